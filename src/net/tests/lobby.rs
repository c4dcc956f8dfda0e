use std::time::Duration;

use super::table::{SAVED, Table, UNSAVED};
use crate::net::{Message, NetError, Payload, Referee, SeatAction};

#[test]
fn a_round_starts_only_when_all_are_ready() {
    let mut table = Table::in_lobby(UNSAVED, 3);
    (0..2).for_each(|who| table[who].session.set_ready(true));
    table.wait(2000);
    assert!(table[0].game.round.is_none());
    table.all_ready();
    let round = table[2].game.round.clone().unwrap();
    assert_eq!((round.names, round.seat), (vec!["Ana".into(), "Ben".into(), "Cleo".into()], Some(2)));
    assert_eq!(round.seed, table[0].game.round.as_ref().unwrap().seed);
}

#[test]
fn a_rematch_keeps_the_running_score() {
    let mut table = Table::playing(SAVED, 2);
    table.count_to(SAVED.goal);
    table.all_ready();
    assert_eq!(table[1].game.round.as_ref().unwrap().number, 1);
    table.count_to(SAVED.goal);
    let scores: Vec<_> = table[1].session.roster().players().map(|player| player.half_points).collect();
    assert_eq!(scores, [0, 4]);
}

#[test]
fn a_full_table_says_whether_it_can_be_watched() {
    let mut table = Table::playing(SAVED, 2);
    table.join("Cleo", false);
    assert_eq!(table[2].error(), Some(&NetError::Full { can_watch: true }));
    let mut table = Table::in_lobby(UNSAVED, 4);
    table.join("Eli", false);
    table.join("Fay", true);
    assert_eq!(table[4].error(), Some(&NetError::Full { can_watch: false }));
    assert_eq!(table[5].error(), Some(&NetError::NoWatchers));
}

#[test]
fn someone_who_comes_to_watch_gets_the_game_so_far() {
    let mut table = Table::playing(SAVED, 2);
    table.count_to(5);
    table.join("Cleo", true);
    assert_eq!((table[2].game.count, table[2].game.round.as_ref().unwrap().seat), (5, None));
    table.count_to(SAVED.goal);
    table.assert_one_game();
}

#[test]
fn names_and_chat_are_short_and_safe_to_show() {
    let mut table = Table::in_lobby(UNSAVED, 1);
    ["Ana", "", "\u{1b}]0;x\u{7}\nA very long name indeed"]
        .into_iter()
        .for_each(|name| table.join(name, false));
    table[3].network.forge(format!(r#"{{"chat":"\u001b[2J{}"}}"#, "x".repeat(5000)));
    table.settle();
    let names: Vec<_> = table[1].session.roster().players().map(|player| player.name.clone()).collect();
    assert_eq!(names[..3], ["Ana", "Ana 2", "Player 3"]);
    for (text, limit) in [(&names[3], 14), (table[1].chat.last().unwrap(), 200)] {
        assert!(crate::text::width(text) == limit && !text.contains(char::is_control), "{text:?}");
    }
}

#[test]
fn a_private_part_reaches_only_its_seat() {
    let mut table = Table::playing(UNSAVED, 3);
    let private = Some((2, Payload::of(&"secret")));
    table[0].session.submit(Message { public: Payload::of(&0), private: private.clone() });
    table.settle();
    let seen = |who: usize| match &table[who].game.log[0].action {
        SeatAction::Sent(message) => message.private.clone(),
        _ => panic!("nothing was sent"),
    };
    assert_eq!([seen(0), seen(1), seen(2)], [private.clone(), None, private]);
    assert_eq!(table.network.frames().iter().filter(|frame| frame.contains("secret")).count(), 1);
}

#[test]
fn the_delay_between_guests_goes_through_the_host() {
    let mut table = Table::in_lobby(UNSAVED, 3);
    table.network.set_delay(Duration::from_millis(100));
    table.wait(3000);
    let session = &table[1].session;
    let delay_to = |who: usize| session.delay_to(&session.roster().members[who]).unwrap().as_millis();
    assert_eq!([delay_to(0), delay_to(2)], [200, 400]);
}

#[test]
fn a_host_who_is_alone_never_wakes() {
    assert_eq!(Table::in_lobby(SAVED, 1)[0].session.deadline(), None);
    assert!(Table::in_lobby(SAVED, 2)[0].session.deadline().is_some());
}

#[test]
fn whoever_leaves_a_game_that_cannot_be_saved_loses_it() {
    for (leaver, half_points) in [(0, vec![0, 2]), (1, vec![2, 0])] {
        let mut table = Table::playing(UNSAVED, 2);
        table.count_to(3);
        let player = &mut table[leaver];
        player.session.leave(&mut player.game);
        table.settle();
        assert_eq!(table[0].game.half_points(), Some(half_points.clone()));
        assert_eq!(table[1].game.half_points(), Some(half_points));
    }
}
