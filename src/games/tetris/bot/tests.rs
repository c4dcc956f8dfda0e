use super::evaluator::{Bitboard, Features};
use super::*;
use crate::games::tetris::record::Recording;
use crate::games::tetris::recorder::Recorder;
use crate::games::tetris::rules::{Tetromino, WellSize};

const MARATHON: Mode = Mode::Marathon { level: 1, endless: true };

fn best(picture: &str, kind: Tetromino, strategy: Strategy) -> Piece {
    ranked_placements(&Well::from_diagram(WellSize::MODERN, picture), [kind], strategy)[0]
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
    assert_eq!(Bitboard::of(&Well::from_diagram(WellSize::MODERN, picture)).features(), expected);
}

#[test]
fn every_distinct_orientation_and_column_is_tried() {
    let count = |kind| ranked_placements(&Well::new(WellSize::MODERN), [kind], Strategy::Survive).len();
    assert_eq!(Tetromino::ALL.map(count), [17, 34, 34, 9, 17, 34, 17]);
}

#[test]
fn stacking_saves_the_last_column_for_four_rows() {
    let uses_last_column =
        |rows, strategy| best(&"#########. ".repeat(rows), Tetromino::I, strategy).cells()[0].0 == 9;
    assert!(uses_last_column(3, Strategy::Survive));
    assert!(!uses_last_column(3, Strategy::Stack));
    assert!(uses_last_column(4, Strategy::Stack));
}

#[test]
fn a_placement_with_a_blocked_path_is_skipped() {
    let mut player = Player::new(MARATHON, 1);
    let tower = "..#....... ".repeat(19) + &"..######## ".repeat(4);
    player.well = Well::from_diagram(WellSize::MODERN, &tower);
    let Placement { target, moves } = choose_placement(&player, Level::numbered(2), 0).unwrap();
    moves.into_iter().for_each(|action| player.play(action, 0));
    assert_eq!(player.last_lock.unwrap().piece, target);
    assert!(target.cells().iter().all(|&(x, _)| x > 2));
}

#[test]
fn a_hint_is_for_the_active_piece() {
    let mut player = Player::new(MARATHON, 1);
    for _ in 0..30 {
        assert_eq!(hint(&player).map(|place| place.kind), player.piece().map(|piece| piece.kind));
        let placement = choose_placement(&player, Level::STRONGEST, 0).unwrap();
        placement.moves.into_iter().for_each(|action| player.play(action, 0));
    }
}

#[test]
fn the_strongest_bot_survives_and_mostly_clears_four_rows_at_once() {
    let player = play_alone(3000, 1);
    assert_eq!((player.stats.pieces, player.piece().is_some()), (3000, true));
    assert!(player.stats.clears[3] * 4 > player.stats.lines / 2, "{:?}", player.stats.clears);
}

#[test]
fn each_level_keeps_its_pace() {
    for number in Mode::BOT_LEVELS {
        let mut recorder = Recorder::new(Recording::new(Mode::Versus { level: number }, 1, false));
        recorder.advance(20_000);
        let placed = recorder.game().bot.as_ref().unwrap().stats.pieces;
        let due = 2 * Level::numbered(number).pieces_in_ten_seconds;
        assert!(placed.abs_diff(due) <= 2, "level {number} placed {placed}, not {due}");
    }
}
