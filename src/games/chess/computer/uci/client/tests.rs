//! The client against a scripted engine, and against a real process where that is what is tested.

use super::mock::{CRASH, FLOOD, MockEngine, Script, TRICKLE};
use super::*;
use crate::games::chess::computer::Score;
use crate::games::chess::rules::{CastlingStyle, testing};
use crate::platform::FakePlatform;

static NOT_CANCELLED: AtomicBool = AtomicBool::new(false);

const OPTIONS: &str = "option name UCI_LimitStrength type check default false
option name UCI_Elo type spin default 1350 min 1350 max 2850
option name UCI_Chess960 type check default false
uciok";

fn client(command: &str) -> UciClient {
    UciClient { now: mock::now, ..UciClient::new(command) }
}

fn scripted(script: Script) -> (UciClient, MockEngine) {
    (client("/bin/mock --uci"), MockEngine::new(script))
}

fn start() -> Game {
    testing::game("standard", "start", "")
}

fn request(game: &Game, level: Level) -> UciRequest<'_> {
    UciRequest { level, ..UciRequest::new(game, game.moves().len(), Duration::from_secs(1)) }
}

/// The best move, or the error message.
fn play(client: &UciClient, platform: &dyn Platform, game: &Game, level: Level) -> String {
    match client.search(&request(game, level), platform, &NOT_CANCELLED, &mut |_| {}) {
        Ok(best) => game.variant().uci_text(game.position(), best, CastlingStyle::KingToRook),
        Err(error) => error.to_string(),
    }
}

fn first_answer(script: Script, game: &Game) -> (String, String) {
    let (client, engine) = scripted(script);
    (play(&client, &engine, game, Level::MAX), engine.received())
}

#[test]
fn one_process_serves_a_game_and_gets_only_options_that_it_lists() {
    let ((client, engine), mut game) = (scripted(&[("go depth", "bestmove e7e5")]), start());
    for level in [Level::MAX, Level::MIN] {
        let best = play(&client, &engine, &game, level);
        testing::play(&mut game, &best);
    }
    drop(client);
    let expected = "uci, ucinewgame, isready, position startpos, go movetime 1000, \
        position startpos moves e2e4, go depth 1 movetime 1000, quit";
    assert_eq!(engine.received(), expected);
}

#[test]
fn each_new_game_is_announced_but_no_move_or_undo_within_one() {
    let (client, engine) = scripted(&[("go", "bestmove a2a3")]);
    let is_announced = |game: &Game| {
        assert_eq!(play(&client, &engine, game, Level::MAX), "a2a3");
        engine.received().contains("ucinewgame, isready, position")
    };
    let after = |moves| testing::game("standard", "start", moves);
    let mut game = after("e4 e5 Nf3 Nc6");
    assert!(is_announced(&after("e4 e5")) && !is_announced(&game));
    game.undo(2);
    assert!(!is_announced(&game));
    assert!(is_announced(&after("d4 d5")) && is_announced(&start()));
    assert!(is_announced(&Game::new(Variant::standard(), *game.position())));
}

#[test]
fn the_elo_is_kept_within_what_the_engine_offers() {
    let (client, engine) = scripted(&[("uci", OPTIONS)]);
    play(&client, &engine, &start(), Level::MIN);
    assert!(engine.received().contains("UCI_LimitStrength value true, setoption name UCI_Elo value 1350,"));
    play(&client, &engine, &start(), Level::MAX);
    assert!(engine.received().contains("setoption name UCI_LimitStrength value false"));
}

#[test]
fn chess960_is_announced_and_needs_an_engine_that_knows_it() {
    let game = testing::game("chess960", "1r4kr/8/8/8/8/8/8/1R4KR w KQkq", "");
    let (best, received) = first_answer(&[("uci", OPTIONS), ("go", "bestmove g1b1")], &game);
    assert!(best == "g1b1" && received.starts_with("uci, setoption name UCI_Chess960 value true"));
    assert_eq!(first_answer(&[], &game).0, "the engine mock does not play Chess960");
}

#[test]
fn an_engine_with_multi_pv_gives_its_name_and_several_lines() {
    const ANSWER: &str =
        "info depth 1 multipv 1 score cp 30 pv e2e4\ninfo depth 1 multipv 2 score cp 20 pv d2d4
        info depth 2 multipv 1 score cp 35 pv d2d4 d7d5\nbestmove d2d4";
    const HANDSHAKE: &str = "id name Mock 7\noption name MultiPV type spin default 1 min 1 max 9\nuciok";
    let ((client, engine), game) = (scripted(&[("uci", HANDSHAKE), ("go", ANSWER)]), start());
    let request = UciRequest { lines: 2, nodes: Some(500), ..request(&game, Level::MAX) };
    let info = client.analyse(&request, &engine, &NOT_CANCELLED, &mut |_| {}).unwrap();
    let lines: Vec<_> = info.lines().map(|(score, pv)| (score, pv.len())).collect();
    assert_eq!(lines, [(Score::Centipawns(35), 2), (Score::Centipawns(30), 1)]);
    assert_eq!((client.id_name(), info.depth), (Some("Mock 7"), 2));
    let received = engine.received();
    assert!(
        received.contains("MultiPV value 2,") && received.contains("go nodes 500 movetime"),
        "{received}"
    );
}

#[test]
fn a_variant_that_uci_does_not_cover_starts_no_process() {
    let answer = first_answer(&[], &testing::game("glinski", "start", ""));
    assert_eq!(answer, ("the engine mock does not play Glinski".into(), String::new()));
}

#[test]
fn a_command_is_split_into_words_unless_it_is_a_file() {
    let platform = FakePlatform::default().with_file("my engine", "");
    let errors = ["my engine", "other engine", "\"unclosed"]
        .map(|command| play(&client(command), &platform, &start(), Level::MAX));
    assert_eq!(*platform.programs.lock().unwrap(), ["my engine", "other"]);
    assert_eq!(errors[1], "the engine \"other\" was not found; give its full path");
    assert_eq!(errors[2], EngineError::BadCommand.to_string());
}

#[test]
fn a_misbehaving_engine_is_given_up_on_in_time_and_told_to_quit() {
    let cases: [(Script, u64, &str); 6] = [
        (&[("uci", "")], 5, "did not answer as a UCI engine; some need an option such as --uci"),
        (&[("isready", "")], 10, "stopped answering"),
        (&[("go", "")], 4, "stopped answering"),
        (&[("go", TRICKLE)], 4, "stopped answering"),
        (&[("go", FLOOD)], 0, "kept printing without giving an answer"),
        (&[("go", CRASH)], 0, "quit unexpectedly"),
    ];
    for (script, seconds, message) in cases {
        let (started, (error, received)) = (mock::now(), first_answer(script, &start()));
        assert_eq!(error, format!("the engine mock {message}"));
        assert_eq!((mock::now() - started).as_secs(), seconds, "{script:?}");
        assert!(received.ends_with("quit"), "{received}");
    }
}

#[test]
fn an_engine_that_overruns_is_told_to_stop_and_its_move_counts() {
    assert_eq!(first_answer(&[("go", ""), ("stop", "bestmove d2d4")], &start()).0, "d2d4");
}

#[test]
fn the_search_after_a_crash_starts_a_new_process() {
    let (client, engine) = scripted(&[("go movetime", CRASH)]);
    assert_eq!(play(&client, &engine, &start(), Level::MAX), "the engine mock quit unexpectedly");
    assert_eq!(play(&client, &engine, &start(), Level::MIN), "e2e4");
}

#[test]
fn an_illegal_answer_is_quoted_harmlessly() {
    let cases: [(Script, &str); 4] = [
        (&[("go", "bestmove e2e5")], "e2e5"),
        (&[("go", "bestmove (none)")], "(none)"),
        (&[("go", "bestmove")], ""),
        (&[("go", "bestmove \x1b[2J")], "[2J"),
    ];
    for (script, quoted) in cases {
        let expected = format!("the engine mock answered \"{quoted}\", which is not a legal move");
        assert_eq!(first_answer(script, &start()).0, expected);
    }
}

#[test]
fn the_answer_to_a_cancelled_search_is_discarded() {
    let (client, engine) =
        scripted(&[("go movetime", "info depth 1 score cp 5 pv a2a3"), ("stop", "bestmove a2a3")]);
    let (cancel, game) = (AtomicBool::new(false), start());
    let mut cancel_at_once = |_: &SearchInfo| cancel.store(true, Ordering::Relaxed);
    let outcome = client.analyse(&request(&game, Level::MAX), &engine, &cancel, &mut cancel_at_once);
    assert_eq!(outcome, Err(EngineError::Cancelled));
    assert_eq!(play(&client, &engine, &game, Level::MIN), "e2e4");
    assert!(!engine.received().contains("quit"));
}

#[test]
fn an_analysis_keeps_the_last_exact_score_and_the_legal_part_of_its_pv() {
    const OUTPUT: &str = "info depth 9 score mate -3 nodes 77 pv e2e4 e7e5 e4e5 g8f6
        info depth 10 score cp 80 lowerbound pv d2d4\ninfo string score cp 1\nbestmove e2e4";
    let (client, engine) = scripted(&[("go", OUTPUT)]);
    let info = client.analyse(&request(&start(), Level::MAX), &engine, &NOT_CANCELLED, &mut |_| {}).unwrap();
    assert_eq!((info.score, info.depth, info.nodes, info.pv.len()), (Score::MatedIn(3), 9, 77, 2));
}

/// The simulated clock stands still in these, so no timeout can end them early on a busy machine.
#[cfg(unix)]
mod real_process {
    use std::fs;

    use super::*;
    use crate::platform::System;

    #[test]
    fn a_file_that_cannot_run_says_why() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("plain text");
        fs::write(&path, "").unwrap();
        let error = play(&client(path.to_str().unwrap()), &System, &start(), Level::MAX);
        assert_eq!(error, "the engine \"plain text\" could not be started: permission denied");
    }

    #[test]
    fn output_without_line_ends_is_a_flood() {
        let error = play(&client("cat /dev/zero"), &System, &start(), Level::MAX);
        assert_eq!(error, "the engine cat kept printing without giving an answer");
    }

    #[test]
    fn an_engine_that_ignores_quit_is_killed_with_all_that_it_started() {
        let folder = tempfile::tempdir().unwrap();
        let pipe = folder.path().join("pipe");
        assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        // The shell and its child hold the pipe open, so reading it ends only when both are gone.
        let script = r#"exec 3>"$0"; trap "" TERM HUP; (sleep 60; echo survived >&3) &
            printf "uciok\r\nreadyok\r\nbestmove \377\r\n"; wait"#;
        let client = client(&format!("sh -c '{script}' '{}'", pipe.display()));
        let reader = thread::spawn(|| fs::read_to_string(pipe).unwrap());
        let error = play(&client, &System, &start(), Level::MAX);
        assert_eq!(error, "the engine sh answered \"\u{fffd}\", which is not a legal move");
        assert_eq!(reader.join().unwrap(), "");
    }
}
