use super::judge::{Features, Rows};
use super::*;
use crate::games::tetris::live::Live;
use crate::games::tetris::record::Log;
use crate::games::tetris::rules::{Kind, Size};

const MARATHON: Mode = Mode::Marathon { level: 1, endless: true };

fn best(picture: &str, kind: Kind, style: Style) -> Piece {
    placements(&Well::drawn(Size::MODERN, picture), [kind], style)[0]
}

#[test]
fn the_features_of_a_known_stack() {
    let picture = "
        ..#.......
        ###.#..#..
        #.####.#.#
        ##.#####.#";
    let expected = Features {
        row_transitions: 52,
        column_transitions: 14,
        holes: 2,
        well_sums: 7,
        hole_depth: 4,
        rows_with_holes: 2,
    };
    assert_eq!(Rows::of(&Well::drawn(Size::MODERN, picture)).features(), expected);
}

#[test]
fn every_distinct_turn_and_column_is_tried() {
    let count = |kind| placements(&Well::new(Size::MODERN), [kind], Style::Survive).len();
    assert_eq!(Kind::ALL.map(count), [17, 34, 34, 9, 17, 34, 17]);
}

#[test]
fn stacking_saves_the_last_column_for_four_rows() {
    let uses_last_column = |rows, style| best(&"#########. ".repeat(rows), Kind::I, style).cells()[0].0 == 9;
    assert!(uses_last_column(3, Style::Survive));
    assert!(!uses_last_column(3, Style::Stack));
    assert!(uses_last_column(4, Style::Stack));
}

#[test]
fn a_blocked_way_is_given_up_for_one_that_is_open() {
    let mut player = Player::new(MARATHON, 1);
    player.well =
        Well::drawn(Size::MODERN, &format!("{}{}", "..#....... ".repeat(19), "..######## ".repeat(4)));
    let Plan { target, moves } = plan(&player, Level::numbered(2), 0).unwrap();
    moves.into_iter().for_each(|action| player.play(action, 0));
    assert_eq!(player.last_lock.unwrap().piece, target);
    assert!(target.cells().iter().all(|&(x, _)| x > 2));
}

#[test]
fn the_coach_speaks_of_the_piece_in_play() {
    let mut player = Player::new(MARATHON, 1);
    for _ in 0..30 {
        assert_eq!(advice(&player).map(|place| place.kind), player.piece().map(|piece| piece.kind));
        plan(&player, Level::STRONGEST, 0)
            .unwrap()
            .moves
            .into_iter()
            .for_each(|action| player.play(action, 0));
    }
}

#[test]
fn the_strongest_bot_survives_and_mostly_clears_four_rows_at_once() {
    let player = play_alone(3000, 1);
    assert_eq!((player.tally.pieces, player.piece().is_some()), (3000, true));
    assert!(player.tally.clears[3] * 4 > player.tally.lines / 2, "{:?}", player.tally.clears);
}

#[test]
fn each_level_keeps_its_pace() {
    for number in Mode::BOT_LEVELS {
        let mut live = Live::new(Log::new(Mode::Versus { level: number }, 1, false));
        live.advance(20_000);
        let (placed, due) = (
            live.round().bot.as_ref().unwrap().tally.pieces,
            2 * Level::numbered(number).pieces_in_ten_seconds,
        );
        assert!(placed.abs_diff(due) <= 2, "level {number} placed {placed}, not {due}");
    }
}
