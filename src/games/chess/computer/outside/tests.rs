//! Outside engines, played by shell scripts.

use std::fs;
use std::time::Instant;

use tempfile::TempDir;

use super::*;
use crate::games::chess::computer::Advantage;
use crate::games::chess::rules::CastlingStyle;

static RUN: AtomicBool = AtomicBool::new(false);

const BRIEF: Duration = Duration::from_millis(40);
const AMPLE: Duration = Duration::from_secs(60);
const PATIENT: Patience = Patience { greeting: AMPLE, readiness: AMPLE, overtime: AMPLE, stopping: AMPLE };
const OPTIONS: &str = "echo 'option name UCI_LimitStrength type check default false'
    echo 'option name UCI_Elo type spin default 1350 min 1350 max 2850'
    echo 'option name UCI_Chess960 type check default false'";

struct Mock {
    engine: Outside,
    folder: TempDir,
}

impl Mock {
    /// `cases` are arms of a `case` over each command, and come before the well-behaved ones.
    fn new(cases: &str, timeout: Patience) -> Self {
        let folder = tempfile::Builder::new().prefix("an engine").tempdir().unwrap();
        let script = format!(
            "cd \"$1\"; echo $$ >> pids; echo 'A banner'; echo noise >&2
            while read -r line; do echo \"$line\" >> heard; case $line in
                {cases}
                uci) echo uciok;; isready) echo readyok;; go*) echo bestmove e2e4 ponder e7e5;; quit) exit;;
            esac; done"
        );
        fs::write(folder.path().join("engine.sh"), script).unwrap();
        let engine = Outside::new(&format!("sh '{0}/engine.sh' '{0}'", folder.path().display()));
        Self { engine: Outside { timeout, ..engine }, folder }
    }

    fn play(&self, game: &Game, level: Level) -> Result<String, EngineError> {
        let best = self.engine.best_move(&Errand { level, ..errand(game) }, &RUN)?;
        Ok(game.variant().uci_text(game.position(), best, CastlingStyle::KingToRook))
    }

    /// The message for a failure at the start of a game, after which no process may be left.
    fn complaint(self) -> String {
        let error = self.play(&start(), Level::STRONGEST).unwrap_err();
        self.lines("pids").iter().for_each(|pid| await_end(pid));
        error.to_string()
    }

    fn lines(&self, file: &str) -> Vec<String> {
        fs::read_to_string(self.folder.path().join(file))
            .unwrap_or_default()
            .lines()
            .map(Into::into)
            .collect()
    }
}

fn start() -> Game {
    Game::new(Variant::standard(), Variant::standard().start())
}

fn errand(game: &Game) -> Errand<'_> {
    Errand { game, ply: game.moves().len(), level: Level::STRONGEST, time: Duration::from_millis(1) }
}

fn exists(pid: &str) -> bool {
    rustix::process::test_kill_process(rustix::process::Pid::from_raw(pid.parse().unwrap()).unwrap()).is_ok()
}

/// An orphan that has been killed stays a zombie until the system reaps it.
fn await_end(pid: &str) {
    let is_zombie =
        || fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|stat| stat.contains(") Z "));
    let deadline = Instant::now() + AMPLE;
    while exists(pid) && !is_zombie() {
        assert!(Instant::now() < deadline, "process {pid} lives on");
        thread::sleep(GLANCE);
    }
}

#[test]
fn one_process_serves_a_game_and_hears_only_options_that_it_lists() {
    let mock = Mock::new("'go depth'*) echo bestmove e7e5;;", PATIENT);
    let mut game = start();
    for level in [Level::STRONGEST, Level::WEAKEST] {
        let best = mock.play(&game, level).unwrap();
        game.play(game.variant().read_recorded_move(game.position(), &best).unwrap()).unwrap();
    }
    let expected = "uci, ucinewgame, isready, position startpos, go movetime 1, \
        position startpos moves e2e4, go depth 1 movetime 1";
    assert_eq!(mock.lines("heard").join(", "), expected);
    let pids = mock.lines("pids");
    assert!(pids.len() == 1 && exists(&pids[0]));
    drop(mock);
    assert!(!exists(&pids[0]), "it is ended and reaped");
}

#[test]
fn a_rating_is_kept_within_what_the_engine_offers() {
    let mock = Mock::new(&format!("uci) {OPTIONS}; echo uciok;;"), PATIENT);
    mock.play(&start(), Level::WEAKEST).unwrap();
    let heard = mock.lines("heard");
    assert_eq!(
        heard[2..4],
        ["setoption name UCI_LimitStrength value true", "setoption name UCI_Elo value 1350"]
    );
    mock.play(&start(), Level::STRONGEST).unwrap();
    assert!(mock.lines("heard").contains(&"setoption name UCI_LimitStrength value false".into()));
}

#[test]
fn chess960_is_announced_and_needs_an_engine_that_knows_it() {
    let variant = Variant::chess960();
    let game = Game::new(variant.clone(), variant.read_position("1r4kr/8/8/8/8/8/8/1R4KR w KQkq").unwrap());
    let able = Mock::new(&format!("uci) {OPTIONS}; echo uciok;; go*) echo bestmove g1b1;;"), PATIENT);
    assert_eq!(able.play(&game, Level::STRONGEST).unwrap(), "g1b1");
    assert_eq!(able.lines("heard")[1], "setoption name UCI_Chess960 value true");
    let refusal = Mock::new("", PATIENT).play(&game, Level::STRONGEST).unwrap_err();
    assert_eq!(refusal.to_string(), "the engine sh does not play Chess960");
}

#[test]
fn a_game_that_uci_does_not_cover_starts_no_process() {
    let (mock, variant) = (Mock::new("", PATIENT), Variant::built_in("glinski").unwrap());
    let refusal = mock.play(&Game::new(variant.clone(), variant.start()), Level::STRONGEST).unwrap_err();
    assert_eq!(
        (refusal.to_string(), mock.lines("pids").len()),
        ("the engine sh does not play Glinski".into(), 0)
    );
}

#[test]
fn a_command_that_cannot_run_says_why() {
    let folder = TempDir::new().unwrap();
    let (missing, text) = (folder.path().join("missing"), folder.path().join("plain text"));
    fs::write(&text, "").unwrap();
    let error = |command: &str| Outside::new(command).best_move(&errand(&start()), &RUN).unwrap_err();
    assert!(matches!(error(missing.to_str().unwrap()), EngineError::Missing(_)));
    let denied = "the engine \"plain text\" could not be started: permission denied";
    assert_eq!(error(text.to_str().unwrap()).to_string(), denied);
    assert_eq!(error("\"unclosed"), EngineError::BadCommand);
}

#[test]
fn a_program_that_never_greets_is_given_up_on() {
    let complaint = Mock::new("uci) ;;", Patience { greeting: BRIEF, ..PATIENT }).complaint();
    assert_eq!(complaint, "the engine sh did not answer as a UCI engine; some need an option such as --uci");
}

#[test]
fn a_hanging_engine_is_killed_with_all_that_it_started() {
    let hang = "isready) sleep 600 & echo $! >> pids; echo readyok;; go*) trap '' TERM HUP; wait;;";
    let hasty = Patience { overtime: BRIEF, stopping: BRIEF, ..PATIENT };
    assert_eq!(Mock::new(hang, hasty).complaint(), "the engine sh stopped answering");
}

#[test]
fn chatter_does_not_extend_a_deadline() {
    let chatter = "go*) while sleep 0.01; do echo info depth 1; done;;";
    let hasty = Patience { overtime: BRIEF, stopping: BRIEF, ..PATIENT };
    assert_eq!(Mock::new(chatter, hasty).complaint(), "the engine sh stopped answering");
}

#[test]
fn an_engine_that_overruns_is_told_to_stop_and_its_move_counts() {
    let mock = Mock::new("go*) ;; stop) echo bestmove d2d4;;", Patience { overtime: BRIEF, ..PATIENT });
    assert_eq!(mock.play(&start(), Level::STRONGEST).unwrap(), "d2d4");
}

#[test]
fn a_flood_is_cut_off_with_or_without_line_ends() {
    for flood in ["go*) yes info;;", "uci) cat /dev/zero;;"] {
        assert_eq!(
            Mock::new(flood, PATIENT).complaint(),
            "the engine sh kept printing without giving an answer"
        );
    }
}

#[test]
fn a_crash_is_reported_and_the_next_question_starts_afresh() {
    let mock =
        Mock::new("go*) [ -e crashed ] && echo bestmove g1f3 || { : > crashed; kill -9 $$; };;", PATIENT);
    assert_eq!(
        mock.play(&start(), Level::STRONGEST).unwrap_err().to_string(),
        "the engine sh quit unexpectedly"
    );
    assert_eq!(mock.play(&start(), Level::STRONGEST).unwrap(), "g1f3");
}

#[test]
fn an_illegal_answer_is_quoted_harmlessly() {
    for (answer, quoted) in
        [("e2e5", "e2e5"), ("(none)", "(none)"), ("", ""), (r"\033[2J\377", "[2J\u{fffd}")]
    {
        let complaint = Mock::new(&format!(r"go*) printf 'bestmove {answer}\r\n';;"), PATIENT).complaint();
        assert_eq!(complaint, format!("the engine sh answered \"{quoted}\", which is not a legal move"));
    }
}

#[test]
fn the_answer_to_a_cancelled_question_is_thrown_away() {
    let cases = "'go movetime'*) echo info depth 1 score cp 5 pv a2a3;; stop) echo bestmove a2a3;;";
    let (mock, cancel, game) = (Mock::new(cases, PATIENT), AtomicBool::new(false), start());
    let outcome =
        mock.engine.evaluate(&errand(&game), &cancel, &mut |_| cancel.store(true, Ordering::Relaxed));
    assert_eq!(outcome, Err(EngineError::Cancelled));
    assert_eq!(mock.play(&game, Level::WEAKEST).unwrap(), "e2e4");
    assert_eq!(mock.lines("pids").len(), 1);
}

#[test]
fn an_evaluation_keeps_the_last_exact_score_and_the_legal_part_of_its_line() {
    let cases = "go*) echo info depth 9 score mate -3 nodes 77 pv e2e4 e7e5 e4e5 g8f6
        echo info depth 10 score cp 80 lowerbound pv d2d4; echo info string score cp 1; echo bestmove e2e4;;";
    let found = Mock::new(cases, PATIENT).engine.evaluate(&errand(&start()), &RUN, &mut |_| {}).unwrap();
    assert_eq!(
        (found.advantage, found.depth, found.nodes, found.line.len()),
        (Advantage::MatedIn(3), 9, 77, 2)
    );
}
