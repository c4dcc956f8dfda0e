use std::sync::atomic::AtomicBool;

use super::idea::Idea;
use super::*;
use crate::games::chess::rules::testing::{game, random_game};
use crate::games::chess::rules::{BUILT_IN, Bitboard, Letters};
use crate::rng::SeededRng;

static RUNNING: AtomicBool = AtomicBool::new(false);

#[test]
fn a_piece_can_be_won_only_if_the_exchange_pays() {
    for (variant, position, winnable, why) in [
        ("standard", "4k3/8/2n5/4P3/8/8/8/4K3 w", "e5", "undefended"),
        ("standard", "4k3/8/2n5/4P3/3P4/2P5/8/4K3 w", "", "defended"),
        ("standard", "4k3/8/2n5/4R3/3P4/2P5/8/6K1 b", "", "Black's knight is not attacked"),
        ("standard", "6k1/8/2n5/4R3/3P4/2P5/8/6K1 w", "e5", "attacked by a cheaper piece"),
        ("standard", "6k1/8/2n5/4B3/3P4/2P5/8/6K1 w", "", "an even trade"),
        ("standard", "3r2k1/8/6n1/4P3/3P4/2P5/8/3K4 w", "e5", "its defender is pinned"),
        ("standard", "r5k1/8/6n1/4P3/3P4/8/8/K7 w", "", "defended, though the king is in check"),
        ("checkers-russian", "W:Wd4,a1:Be5,f6", "d4", "no recapture"),
        ("checkers-russian", "W:Wd4,b2,a1:Be5,h8", "", "one for one"),
    ] {
        let game = game(variant, position, "");
        let cells = winnable_pieces(game.variant(), game.position());
        let names: Vec<_> = cells.iter().map(|cell| game.variant().board().name(cell)).collect();
        assert_eq!(names.join(" "), winnable, "{why}");
    }
}

#[test]
fn in_every_variant_winnable_pieces_are_attacked_ones_and_any_move_has_an_idea() {
    for (seed, entry) in (0..).zip(&BUILT_IN) {
        let variant = entry.variant();
        let mut game = random_game(&variant, variant.start(), 60, &mut SeededRng::new(seed));
        while game.undo(6) > 0 {
            let attacked: Bitboard =
                variant.threats(game.position()).iter().map(|threat| threat.target).collect();
            assert_eq!(
                winnable_pieces(&variant, game.position()) - attacked,
                Bitboard::EMPTY,
                "{}",
                entry.id
            );
            let line = Engine::search_nodes(&game, game.moves().len(), None, 200, &RUNNING);
            assert!(Idea::of(&game, line.pv[0], &line, &RUNNING).to_string().ends_with('.'));
        }
    }
}

#[test]
fn a_threat_of_mate_is_named() {
    for (position, moves, threat) in [
        ("start", "e4 e5 Bc4 Nc6 Qh5", Some("White threatens mate with Qxf7#.")),
        ("2r3k1/5ppp/8/8/8/8/4RPPP/4R1K1 b", "", Some("White threatens mate in 2 with Re8+.")),
        ("start", "e4 e5 Bc4 Nc6 Qh5 g6", None),
    ] {
        let game = game("standard", position, moves);
        let found = MateThreat::find(game.variant(), game.position(), &RUNNING);
        let text = found.map(|found| found.text(game.variant(), game.position(), Letters::English));
        assert_eq!(text.as_deref(), threat);
    }
}

#[test]
fn the_idea_says_what_the_move_is_for() {
    for (variant, position, moves, best, idea) in [
        ("standard", "2r3k1/5ppp/8/8/8/8/4RPPP/4R1K1 w", "", "Re8+", Idea::Mate(2)),
        ("standard", "start", "e4 e5 Bc4 Nc6 Qh5", "g6", Idea::StopMate),
        ("standard", "start", "e4 e5 Nf3 Qh4", "Nxh4", Idea::WinPiece),
        ("standard", "start", "e4 d5 exd5", "Qxd5", Idea::Recapture),
        ("standard", "start", "e4 d5 exd5 Qxd5 Nc3", "Qa5", Idea::Rescue),
        ("standard", "r3k3/7p/8/3N4/8/8/6PP/6K1 w", "", "Nc7+", Idea::DoubleAttack),
        ("standard", "start", "", "e4", Idea::Centre),
        ("standard", "start", "d4 d5", "Nf3", Idea::Develop),
        ("standard", "8/5k2/5p2/8/8/5P2/8/6K1 w", "", "Kf2", Idea::ActivateKing),
        ("checkers-english", "start", "11-15 22-18", "15x22", Idea::OnlyMove),
    ] {
        let game = game(variant, position, moves);
        let played = game.variant().read_typed_move(game.position(), best).unwrap();
        let line = Engine::search_nodes(&game, game.moves().len(), Some(played), 3_000, &RUNNING);
        assert_eq!(Idea::of(&game, played, &line, &RUNNING), idea, "{best}");
    }
}

#[test]
fn a_blunder_is_explained_and_a_sound_move_is_left_alone() {
    for (moves, warning) in [
        ("f3 e5 g4", Some("After g4, Black mates with Qh4#.")),
        ("e4 e5 Nf3 Qh4", Some("After Qh4, White plays Nxh4 and you lose material.")),
        ("e4 e5 Nf3 Qh4 a3", Some("a3 misses something much stronger.")),
        ("e4 e5 f4", None),
    ] {
        let game = game("standard", "start", moves);
        let before = &game.positions()[game.moves().len() - 1];
        let text = Blunder::in_last_move(&game, &RUNNING)
            .map(|found| found.text(game.variant(), before, Letters::English));
        assert_eq!(text.as_deref(), warning);
    }
}
