use super::*;

fn dealt(mut queue: Queue, pieces: usize) -> String {
    (0..pieces).map(|_| format!("{:?}", queue.deal())).collect()
}

#[test]
fn a_seed_always_deals_the_same_pieces_and_holes() {
    assert_eq!(dealt(Queue::bags(1), 14), "OJZLISTJTLSIOZ");
    assert_eq!(dealt(Queue::independent(1), 14), "TTITJSZOIIZLIL");
    let dig = Round::new(Mode::Dig, 1);
    assert_eq!(
        (0..10).filter_map(|y| dig.row(y).find('.')).collect::<Vec<_>>(),
        [6, 2, 7, 9, 8, 7, 5, 4, 0, 9]
    );
}

#[test]
fn every_bag_holds_each_piece_once() {
    let mut queue = Queue::bags(7);
    for _ in 0..100 {
        let mut bag = [(); 7].map(|()| queue.deal());
        bag.sort_unstable();
        assert_eq!((bag, queue.previews().count()), (Kind::ALL, 5));
    }
}

#[test]
fn races_and_marathon_end_at_their_goal_unless_endless() {
    let endless = Mode::Marathon { level: 1, endless: true };
    let ending_from = |mode, lines| {
        let mut round = situation(mode, FOUR_ROWS);
        round.player.tally.lines = lines;
        round.tap(&[Move::Drop]).ending()
    };
    assert_eq!([35, 36].map(|lines| ending_from(Mode::Sprint, lines)), [None, Some(Ending::GoalReached)]);
    assert_eq!([145, 146].map(|lines| ending_from(MARATHON, lines)), [None, Some(Ending::GoalReached)]);
    assert_eq!(ending_from(endless, 146), None);
}

#[test]
fn ultra_stops_at_two_minutes_and_the_falling_piece_does_not_lock() {
    let mut round = Round::new(Mode::Ultra, 1);
    let placed = round.at(119_500).arrange(FOUR_ROWS).placed();
    assert_eq!(round.at(200_000).ending(), Some(Ending::TimeUp));
    assert_eq!((round.now(), round.placed(), round.next_due()), (120_000, placed, None));
}

#[test]
fn a_game_left_alone_ends_by_itself() {
    for mode in [Mode::Novice, Mode::Master, MARATHON, Mode::Sprint, Mode::Dig, Mode::Versus { level: 1 }] {
        assert!(Round::new(mode, 1).at(3_600_000).ending().is_some(), "{mode:?}");
    }
}
