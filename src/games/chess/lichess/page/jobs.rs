//! What the page waits for in a box: logging in and out, past games and the daily puzzle.

use std::sync::atomic::Ordering;

use anyhow::Result;

use crate::game::{Context, Task, Worker};
use crate::games::chess::lichess::api::{Call, Token, UserName};
use crate::games::chess::lichess::credentials::Credentials;
use crate::games::chess::lichess::daily_puzzle::DailyPuzzle;
use crate::games::chess::lichess::login::{self, Authorization};
use crate::games::chess::lichess::{blocking, past_games};
use crate::text::count;

/// Five thousand games with their clocks take about a fifth of this.
const MAX_PGN_BYTES: usize = 128 << 20;

pub enum Done {
    /// With why the token could not be stored, if it could not.
    LoggedIn(Token, Result<()>),
    LoggedOut,
    /// With why there are no more, if the connection broke.
    Games {
        player: UserName,
        pgn: String,
        rest: Result<()>,
    },
    Puzzle(DailyPuzzle),
}

enum Report {
    /// The address at which the browser is awaited, and whether one was opened there.
    Address(String, bool),
    Fetched {
        games: u32,
        of: u32,
    },
    Finished(Result<Done>),
}

pub struct Job {
    pub title: &'static str,
    pub text: String,
    /// What the player may need to copy.
    pub address: Option<String>,
    /// How much of how much.
    pub progress: Option<(u32, u32)>,
    task: Task<Report>,
}

impl Job {
    fn start(
        title: &'static str,
        cx: &mut Context,
        work: impl FnOnce(&Worker<Report>) -> Result<Done> + Send + 'static,
    ) -> Self {
        let task = cx.spawn(|worker| worker.send(Report::Finished(work(worker))));
        Self { title, text: "Asking Lichess…".into(), address: None, progress: None, task }
    }

    pub fn log_in_by_browser(credentials: Credentials, cx: &mut Context) -> Self {
        Self::start("Log in", cx, move |worker| {
            let platform = worker.platform();
            let authorization = Authorization::begin(platform, &credentials.server)?;
            let is_opened = platform.web().open_browser(&authorization.url).is_ok();
            worker.send(Report::Address(authorization.url.to_string(), is_opened));
            let token = authorization.finish(platform, &credentials, worker.cancelled())?;
            Ok(Done::LoggedIn(token.clone(), credentials.store(platform, Some(token))))
        })
    }

    pub fn log_in_by_token(credentials: Credentials, token: Token, cx: &mut Context) -> Self {
        Self::start("Log in", cx, move |worker| {
            login::verify(worker.platform(), &credentials, &token)?;
            anyhow::ensure!(!worker.cancelled().load(Ordering::Relaxed), "the log-in was cancelled");
            Ok(Done::LoggedIn(token.clone(), credentials.store(worker.platform(), Some(token))))
        })
    }

    pub fn log_out(credentials: Credentials, cx: &mut Context) -> Self {
        Self::start("Log out", cx, move |worker| {
            login::log_out(worker.platform(), &credentials).map(|_| Done::LoggedOut)
        })
    }

    pub fn daily_puzzle(credentials: Credentials, cx: &mut Context) -> Self {
        Self::start("Daily puzzle", cx, move |worker| {
            Ok(Done::Puzzle(blocking::ask(worker.platform(), &credentials, &Call::daily_puzzle())?))
        })
    }

    pub fn past_games(credentials: Credentials, player: UserName, max: u32, cx: &mut Context) -> Self {
        Self::start("Past games", cx, move |worker| {
            let (mut pgn, mut rest) = (String::new(), Ok(()));
            for (games, game) in
                (1..=max).zip(past_games::fetch(worker.platform(), &credentials, &player, Some(max)))
            {
                match game {
                    _ if worker.cancelled().load(Ordering::Relaxed) || pgn.len() > MAX_PGN_BYTES => break,
                    Ok(game) => pgn += &game,
                    Err(error) => rest = Err(error.into()),
                }
                worker.send(Report::Fetched { games, of: max });
            }
            if pgn.is_empty() {
                return rest.and(Err(anyhow::anyhow!("{player} has no games on Lichess")));
            }
            Ok(Done::Games { player, pgn, rest })
        })
    }

    pub fn poll(&mut self) -> Option<Result<Done>> {
        loop {
            match self.task.answer()? {
                Report::Address(address, is_opened) => {
                    let start =
                        if is_opened { "Say yes in the browser. If none has opened, open" } else { "Open" };
                    self.text =
                        format!("{start} this address on this machine. Over SSH, cancel and paste a token.");
                    self.address = Some(address);
                }
                Report::Fetched { games, of } => {
                    (self.text, self.progress) =
                        (format!("{} so far…", count(games, "game")), Some((games, of)))
                }
                Report::Finished(result) => return Some(result),
            }
        }
    }
}
