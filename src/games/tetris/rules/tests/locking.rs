use super::*;

const O_ON_THE_FLOOR: &str = "....oo.... ....oo....";

#[test]
fn a_piece_spawns_over_the_rim_and_steps_down_at_once() {
    let player = Player::new(MARATHON, 1);
    let columns = |kind| player.spawned(kind).map(sorted_cells).map(|cells| (cells[0].0, cells[3].0));
    assert_eq!([Kind::I, Kind::O, Kind::T].map(columns), [Some((3, 6)), Some((4, 5)), Some((3, 5))]);
    assert_eq!(Kind::ALL.map(|kind| player.spawned(kind).unwrap().bottom()), [19; 7]);
}

#[test]
fn gravity_follows_its_formula() {
    for level in 1..20 {
        let seconds = (0.8 - 0.007 * f64::from(level - 1)).powf(f64::from(level - 1));
        let interval = Mode::Marathon { level, endless: true }.fall_interval(&Default::default());
        assert_eq!(interval, (seconds * 1e6).round() as u64, "level {level}");
    }
    assert_eq!(Round::new(Mode::Marathon { level: 15, endless: true }, 1).at(71).piece().bottom(), 9);
}

#[test]
fn from_level_twenty_a_piece_lands_as_it_spawns() {
    let mut round = Round::new(Mode::Marathon { level: 1, endless: true }, 1);
    round.player.tally.lines = 190;
    let piece = round.tap(&[Move::Drop]).piece();
    assert_eq!(piece, round.player.well.landed(piece));
}

#[test]
fn fifteen_moves_gain_time_and_the_sixteenth_does_not() {
    let mut round = situation(MARATHON, O_ON_THE_FLOOR);
    for (shift, action) in (1..=16).zip([LEFT, RIGHT].into_iter().cycle()) {
        round.at(shift * 400).tap(&[action]);
    }
    assert_eq!(round.at(6499).piece(), drawn_piece(O_ON_THE_FLOOR));
    assert_eq!(round.placed(), 0);
    assert_eq!(round.at(6500).placed(), 1);
}

#[test]
fn a_new_lowest_row_starts_the_lock_delay_over() {
    let ledge = "
        ...oo.....
        ...oo.....
        ####......";
    let mut round = situation(MARATHON, ledge);
    round.tap(&[LEFT, RIGHT].repeat(8)).at(400).tap(&[RIGHT]);
    assert_eq!(
        round.at(1399).piece().bottom(),
        1,
        "it hangs past its deadline, and does not lock in mid-air"
    );
    assert_eq!(round.at(1800).tap(&[RIGHT]).at(2299).placed(), 0);
    assert_eq!(round.at(2300).placed(), 1);
}

#[test]
fn no_turning_keeps_a_piece_on_the_floor_for_ever() {
    for picture in ["...oooo...", "....o..... ...ooo....", "....oo.... ...oo....."] {
        for turn in [Turn::Clockwise, Turn::Anticlockwise, Turn::Half] {
            let mut round = situation(MARATHON, picture);
            for beat in 1..200 {
                round.at(beat * 100).tap(&[Move::Turn(turn)]);
            }
            assert!(round.placed() > 0, "{turn:?} in {picture}");
        }
    }
}

#[test]
fn drops_score_by_the_row_and_a_soft_drop_never_locks() {
    let mut round = Round::new(Mode::Marathon { level: 5, endless: false }, 1);
    assert_eq!(round.tap(&[Move::Down; 30]).player.tally.score, 19);
    assert_eq!(round.placed(), 0);
    let rows = round.tap(&[Move::Drop]).piece().y - round.player.well.landed(round.piece()).y;
    assert_eq!(round.tap(&[Move::Drop]).player.tally.score, 19 + 2 * rows as u64);
}

#[test]
fn hold_swaps_once_for_each_lock() {
    let mut round = Round::new(MARATHON, 1);
    let (first, second) = (round.piece(), round.player.queue.next());
    assert_eq!(round.tap(&[LEFT, Move::Hold, Move::Hold]).piece().kind, second);
    assert_eq!(round.tap(&[Move::Drop, Move::Hold]).piece(), first);
}

fn tower(rows: usize) -> String {
    "...####... ".repeat(rows)
}

#[test]
fn a_piece_locked_wholly_over_the_rim_loses() {
    let mut round = situation(MARATHON, &format!("...oooo... {}", tower(20)));
    assert_eq!(round.tap(&[Move::Drop]).ending(), Some(Ending::LockOut));
}

#[test]
fn a_piece_with_no_room_to_spawn_loses() {
    let mut round = situation(MARATHON, &format!("....oo.... ....oo.... {}", tower(19)));
    assert_eq!(round.tap(&[Move::Drop]).ending(), Some(Ending::BlockOut));
}

#[test]
fn rows_above_a_cleared_one_fall_without_filling_holes() {
    let picture = "
        .##.......
        ######oooo
        #..#######";
    let mut round = situation(MARATHON, picture);
    round.tap(&[Move::Drop]);
    assert_eq!([round.row(1), round.row(0)], [".##.......", "#..#######"]);
}
