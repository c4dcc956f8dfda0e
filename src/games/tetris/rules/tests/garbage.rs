use super::*;

const VERSUS: Mode = Mode::Versus { level: 1 };
const NO_CLEAR: &str = "oo........ oo........";

fn bots_meter(round: &Round) -> u32 {
    round.bot.as_ref().unwrap().waiting_garbage()
}

#[test]
fn an_attack_cancels_the_oldest_rows_and_the_rest_rise_after_an_idle_lock() {
    let mut round = Round::new(VERSUS, 1);
    round.player.garbage.queue(3, 2, 0);
    round.player.garbage.queue(4, 7, 0);
    round.at(1000).arrange(T_SPIN_DOUBLE).tap(&[CLOCKWISE, Move::Drop]);
    assert_eq!((round.player.waiting_garbage(), bots_meter(&round)), (3, 0));
    assert_eq!(round.row(0), "####......");

    round.tap(&[Move::Drop]);
    assert_eq!([0, 1, 2].map(|y| round.row(y)), ["#######.##"; 3]);
    assert!(round.row(3).starts_with("####"));
}

#[test]
fn what_is_not_cancelled_goes_to_the_opponent() {
    let mut round = situation(VERSUS, FOUR_ROWS);
    round.player.garbage.queue(1, 0, 0);
    assert_eq!(bots_meter(round.tap(&[Move::Drop])), 3);
}

#[test]
fn garbage_waits_half_a_second_and_rises_eight_rows_at_most() {
    let mut round = Round::new(VERSUS, 1);
    round.player.garbage.queue(10, 9, 0);
    assert_eq!(round.at(499).arrange(NO_CLEAR).tap(&[Move::Drop]).player.waiting_garbage(), 10);
    assert_eq!(round.at(500).arrange(NO_CLEAR).tap(&[Move::Drop]).player.waiting_garbage(), 2);
}

#[test]
fn garbage_that_pushes_a_block_out_of_the_well_loses() {
    let mut round = Round::new(VERSUS, 1);
    round.player.garbage.queue(2, 9, 0);
    round.at(500).arrange(&format!("{} {NO_CLEAR}", ".........# ".repeat(37)));
    assert_eq!(round.tap(&[Move::Drop]).ending(), Some(Ending::TopOut));
}

#[test]
fn both_sides_get_the_same_pieces_and_the_one_left_standing_wins() {
    let mut round = Round::new(VERSUS, 1);
    assert_eq!(round.player.queue, round.bot.as_ref().unwrap().queue);
    while round.ending().is_none() {
        round.apply(Input::Bot(Move::Drop));
    }
    assert_eq!(round.ending(), Some(Ending::OpponentOut));
}

#[test]
fn dig_starts_with_ten_rows_whose_holes_never_line_up() {
    for seed in 0..50 {
        let round = Round::new(Mode::Dig, seed);
        let rows: Vec<_> = (0..10).map(|y| round.row(y)).collect();
        assert_eq!(round.player.well.stack_height(), 10);
        assert!(rows.iter().all(|row| row.matches('.').count() == 1));
        assert!(rows.windows(2).all(|pair| pair[0] != pair[1]), "{rows:?}");
    }
}

#[test]
fn dig_keeps_ten_rows_in_the_well_until_all_eighteen_have_come() {
    let mut round = Round::new(Mode::Dig, 3);
    for left in (0..18).rev() {
        // An upright I plugs the top row's hole, and what is left of it is swept away.
        let rows = round.player.well.garbage_rows() as i32;
        let garbage: Vec<_> = (0..rows).rev().map(|y| round.row(y)).collect();
        let plug = garbage[0].replace('.', "o").replace('#', ".") + " ";
        round.arrange(&(plug.repeat(4) + &garbage.join(" "))).tap(&[Move::Drop]);
        assert_eq!(round.player.well.garbage_rows(), left.min(10));
    }
    assert_eq!(round.ending(), Some(Ending::GoalReached));
}
