use std::time::Duration;

use super::counting::Terms;
use super::table::{SAVED, Table, UNSAVED};
use crate::net::{NetError, Referee};
use crate::rng::SeededRng;

#[test]
fn delay_cuts_and_crashes_end_with_one_game_on_every_side() {
    for seed in 0..60 {
        let mut rng = SeededRng::new(seed);
        let (people, is_resumable) = (2 + rng.below(3), seed % 2 == 0);
        let terms = Terms { goal: 30, max_players: people, is_resumable };
        let mut table = Table::playing(terms, people);
        let mut saves: Vec<_> = table.players.iter().map(|one| one.save()).collect();
        while table[0].game.count < terms.goal - people {
            let who = rng.below(people);
            match rng.below(24) {
                0 => table.network.set_delay(Duration::from_millis(rng.below(500) as u64)),
                1 => {
                    table[who].network.set_cut(true);
                    table[who].count_if_due();
                    table.wait(rng.below(8000) as u64);
                    table[who].network.set_cut(false);
                    table.wait(7000);
                }
                2 => {
                    table.restart(who, &saves[who]);
                    table.wait(7000);
                }
                3..9 => saves[who] = table[who].save(),
                _ => table[who].count_if_due(),
            }
            table.wait(100);
            assert!(table.players.iter().all(|player| player.error().is_none()), "seed {seed}");
        }
        table.count_to(terms.goal);
        table.assert_one_game();
    }
}

#[test]
fn a_move_made_during_a_cut_arrives_after_it() {
    let mut table = Table::playing(UNSAVED, 2);
    table.count_to(1);
    table[1].network.set_cut(true);
    table[1].count_if_due();
    table.wait(20_000);
    assert_eq!(table[0].session.absence().unwrap().name, "Ben");
    assert_eq!(table[1].session.absence().unwrap().name, "Ana");
    table[1].network.set_cut(false);
    table.wait(100);
    assert!(table[0].game.count == 2 && table[0].session.absence().is_none());
}

#[test]
fn a_host_who_crashed_takes_back_what_it_had_not_saved() {
    for lost_until in [7, SAVED.goal] {
        let mut table = Table::playing(SAVED, 2);
        table.count_to(4);
        let save = table[0].save();
        table.count_to(lost_until);
        table.restart(0, &save);
        table.wait(5000);
        assert_eq!(table[0].game.count, lost_until);
        table.assert_one_game();
    }
}

#[test]
fn a_guest_cannot_write_the_moves_that_a_crashed_host_takes_back() {
    let mut table = Table::playing(SAVED, 2);
    let hosts_save = table[0].save();
    table.count_to(2);
    let forged = table[1].save().replace(r#""delay_ms":0},"number":1"#, r#""delay_ms":900},"number":1"#);
    assert_ne!(forged, table[1].save());
    table.restart(0, &hosts_save);
    table.restart(1, &forged);
    table.wait(1000);
    assert_eq!((table[0].game.count, table[1].error()), (1, Some(&NetError::GameIsGone)));
}

#[test]
fn a_guest_who_missed_the_start_of_a_rematch_gets_it_on_returning() {
    let mut table = Table::playing(UNSAVED, 2);
    table.count_to(UNSAVED.goal);
    table[1].session.set_ready(true);
    table.settle();
    table[1].network.set_cut(true);
    table[0].session.set_ready(true);
    table.wait(1000);
    table[1].network.set_cut(false);
    table.wait(5000);
    assert_eq!(table[1].game.round.as_ref().unwrap().number, 1);
}

#[test]
fn a_saved_game_waits_until_the_win_is_claimed() {
    for claimant in [0, 1] {
        let mut table = Table::playing(SAVED, 2);
        table[1 - claimant].network.set_cut(true);
        for (milliseconds, is_over) in [(20_000, false), (120_000, true)] {
            table.wait(milliseconds);
            let player = &mut table[claimant];
            assert!(player.session.is_playing());
            player.session.stop_waiting(&mut player.game);
            assert_eq!(player.game.half_points().map(|points| points[claimant]), is_over.then_some(2));
        }
    }
}

#[test]
fn a_game_that_is_not_resumable_goes_on_without_someone_who_stays_away() {
    let mut table = Table::playing(UNSAVED, 3);
    table[2].network.set_cut(true);
    table.wait(70_000);
    assert_eq!(table[1].game.half_points(), Some(vec![2, 2, 0]));
    assert!(table[1].heard("Cleo did not come back"));
    assert_eq!(table[2].error(), Some(&NetError::HostLeft));
}

#[test]
fn the_round_clock_stands_still_until_all_are_back() {
    let mut table = Table::playing(SAVED, 2);
    table.wait(3000);
    let save = table[0].save();
    table[1].network.set_cut(true);
    table.restart(0, &save);
    table.wait(20_000);
    let peers = table[0].session.peers(Duration::from_secs(23));
    assert_eq!((peers.round_time, peers.is_time_running), (Duration::from_secs(3), false));
}

#[test]
fn a_game_that_is_not_resumable_goes_on_by_the_clock_of_the_first_guest_to_find_its_crashed_host() {
    let mut table = Table::playing(UNSAVED, 3);
    let save = table[0].save();
    table.count_to(4);
    table[0].network.set_cut(true);
    table.wait(20_000);
    table[2].network.set_cut(true);
    table.restart(0, &save);
    table.wait(1000);
    let peers = table[0].session.peers(table.now);
    assert_eq!((peers.round_time, peers.is_time_running), (table.now, true));
    table[2].network.set_cut(false);
    table.count_to(UNSAVED.goal);
    table.assert_one_game();
}

#[test]
fn a_guests_clock_moves_that_of_a_crashed_host_by_about_a_minute_at_most() {
    let mut table = Table::playing(UNSAVED, 2);
    let (host, guest) = (table[0].save(), table[1].save());
    table.restart(1, &guest.replace(r#""round_time_ms":0"#, r#""round_time_ms":99000000"#));
    table.restart(0, &host);
    table.wait(1000);
    assert!((64..66).contains(&table[0].session.peers(table.now).round_time.as_secs()));
}

#[test]
fn someone_who_returns_from_a_crash_too_late_cannot_claim_the_win() {
    for (crasher, cause) in [(0, NetError::NobodyReturned), (1, NetError::HostLeft)] {
        let mut table = Table::playing(UNSAVED, 2);
        let save = table[crasher].save();
        table[1 - crasher].network.set_cut(true);
        table.restart(crasher, &save);
        table.wait(45_000);
        assert!(!table[crasher].session.absence().unwrap().can_claim);
        table.wait(20_000);
        assert_eq!(table[crasher].game.half_points(), Some(vec![0, 0]));
        assert_eq!(table[crasher].error(), Some(&cause));
    }
}
