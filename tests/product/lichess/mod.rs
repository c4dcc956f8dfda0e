//! Lichess, against a mock on loopback. Waits and time-outs are tested in `src/games/chess/lichess/tests`.

mod faults;
mod games;
mod logging_in;
mod mock;
mod starting;
mod watching;

use self::mock::{Lichess, Mock, TOKEN, Terms};
use crate::support::{BINARY, Home, Terminal};

const F2: &str = "\x1bOQ";
const F3: &str = "\x1b[13~";
const DRAW: &str = "\x04";
const RESIGN: &str = "\x18";

/// A home, and the only Lichess that it knows.
struct Site {
    home: Home,
    mock: Mock,
}

impl Site {
    fn new() -> Self {
        Self { home: Home::new(), mock: Mock::start() }
    }

    fn lichess(&self) -> std::sync::MutexGuard<'_, Lichess> {
        self.mock.lichess()
    }

    /// `arcade chess ARGUMENTS` on a terminal, with this in `LICHESS_TOKEN`.
    fn play_with(&self, token: &str, arguments: &str) -> Terminal {
        let mut command = self.home.on_terminal(BINARY, &format!("chess {arguments}"));
        command.env("ARCADE_LICHESS_URL", &self.mock.url);
        command.env("LICHESS_TOKEN", token);
        Terminal::run(command)
    }

    fn command(&self, arguments: &str) -> assert_cmd::Command {
        let mut command = self.home.command(&format!("chess lichess {arguments}"));
        command.env("ARCADE_LICHESS_URL", &self.mock.url);
        command
    }

    /// The Lichess page, logged in and with its list complete.
    fn page(&self) -> Terminal {
        let mut terminal = self.play_with(TOKEN, "--mode lichess");
        terminal.wait_for("Vera 1700");
        terminal
    }

    /// Joins a game that has these moves already.
    fn game(&self, terms: Terms, moves: &str) -> Terminal {
        let id = self.lichess().start_game(terms, moves);
        let mut terminal = self.play_with(TOKEN, &format!("--mode lichess --game {id}"));
        terminal.wait_for("Mira 1480");
        self.wait_until(&mut terminal, "the event stream", |lichess| lichess.is_listening());
        terminal
    }

    #[track_caller]
    fn wait_until(&self, terminal: &mut Terminal, what: &str, condition: impl Fn(&mut Lichess) -> bool) {
        terminal.wait_until(what, |_| condition(&mut self.lichess()));
    }

    /// Types a move, and waits until Lichess has it.
    #[track_caller]
    fn make_move(&self, terminal: &mut Terminal, typed: &str, uci: &str) {
        terminal.send(typed);
        self.wait_until(terminal, uci, |lichess| lichess.game().moves.last().is_some_and(|last| last == uci));
    }
}

/// Clicks a row of the page's list, and then the button beside it.
#[track_caller]
fn choose(terminal: &mut Terminal, row: &str, button: &str) {
    if !terminal.wait_for(row).shows(&format!("▶ {row}")) {
        terminal.click_text(&format!("  {row}")).wait_for(&format!("▶ {row}"));
    }
    terminal.click_text(&format!("  {button}  "));
}

fn text_of(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into()
}
