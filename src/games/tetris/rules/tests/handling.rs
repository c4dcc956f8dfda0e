use super::*;

const LEFT_KEY: HeldKey = HeldKey::Shift(Side::Left);
const RIGHT_KEY: HeldKey = HeldKey::Shift(Side::Right);

/// An O in columns 4 and 5, ten rows up.
fn with(das: u32, arr: u32, soft_drop: SoftDrop) -> Round {
    let mut round = situation(MARATHON, &format!("....oo.... ....oo.... {}", ".......... ".repeat(10)));
    round.apply(Input::Tune(Handling { das, arr, soft_drop }));
    round
}

fn usual() -> Round {
    with(167, 33, SoftDrop::Times(20))
}

impl Round {
    fn press(&mut self, key: HeldKey) -> &mut Self {
        self.apply(Input::Press(key));
        self
    }

    fn release(&mut self, key: HeldKey) -> &mut Self {
        self.apply(Input::Release(key));
        self
    }

    fn columns<const N: usize>(&mut self, times: [Ms; N]) -> [i32; N] {
        times.map(|time| self.at(time).piece().x)
    }
}

#[test]
fn a_press_shifts_at_once_then_after_das_then_every_arr() {
    assert_eq!(usual().press(LEFT_KEY).columns([0, 166, 167, 199, 200, 233]), [3, 3, 2, 2, 1, 0]);
}

#[test]
fn an_arr_of_zero_slides_to_the_wall_when_das_ends() {
    assert_eq!(with(100, 0, SoftDrop::Instant).press(RIGHT_KEY).columns([99, 100]), [5, 8]);
}

#[test]
fn a_key_held_against_the_wall_asks_for_no_wake_up() {
    assert_eq!(usual().press(LEFT_KEY).at(300).next_due(), Some(1000));
}

#[test]
fn the_later_direction_wins_and_the_earlier_resumes_without_das() {
    let mut round = usual();
    assert_eq!(round.press(LEFT_KEY).at(50).press(RIGHT_KEY).columns([216, 217]), [4, 5]);
    assert_eq!(round.release(RIGHT_KEY).columns([249, 250, 283]), [5, 4, 3]);
    assert_eq!(round.release(LEFT_KEY).columns([900]), [3]);
}

#[test]
fn releasing_the_earlier_direction_leaves_the_later_repeating() {
    let mut round = usual();
    round.press(LEFT_KEY).press(RIGHT_KEY).release(LEFT_KEY);
    assert_eq!(round.at(167).release(RIGHT_KEY).columns([167, 900]), [5, 5]);
}

#[test]
fn the_charge_survives_turns_hold_and_spawns() {
    let mut round = with(100, 0, SoftDrop::Instant);
    round.press(LEFT_KEY).at(100);
    for action in [Move::Hold, CLOCKWISE, Move::Drop] {
        assert_eq!(sorted_cells(round.tap(&[action]).piece())[0].0, 0, "{action:?}");
    }
}

#[test]
fn a_held_soft_drop_multiplies_gravity_and_scores_only_the_rows_fallen() {
    let mut round = usual();
    assert_eq!(round.press(HeldKey::Down).at(149).piece().bottom(), 7);
    assert_eq!(round.release(HeldKey::Down).at(1099).piece().bottom(), 7);
    assert_eq!(round.at(1100).press(HeldKey::Down).at(1800).player.tally.score, 9);
}

#[test]
fn an_instant_soft_drop_lands_without_locking_and_a_held_direction_tucks() {
    let picture = "
        ....oo....
        ....oo....
        ####......
        ..........
        ..........";
    let mut round = with(0, 0, SoftDrop::Instant);
    round.arrange(picture).tap(&[Move::Down]).press(LEFT_KEY).press(HeldKey::Down);
    assert_eq!((round.piece().x, round.piece().bottom(), round.placed()), (0, 0, 0));
}

#[test]
fn releasing_everything_stops_both_keys() {
    let mut round = usual();
    round.press(LEFT_KEY).press(HeldKey::Down).apply(Input::ReleaseAll);
    let stopped = round.piece();
    assert_eq!(round.at(900).piece(), stopped);
}
