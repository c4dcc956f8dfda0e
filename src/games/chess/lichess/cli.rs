//! `arcade chess lichess`, and the options of `--mode lichess`.

use std::io::{self, BufRead, IsTerminal, Read};
use std::process::ExitCode;
use std::sync::atomic::AtomicBool;

use anyhow::{Result, bail};
use clap::{ArgMatches, Args, Subcommand, parser::ValueSource, value_parser};

use super::api::{GameTerms, Id, TermsError, Token, UserName};
use super::config::{LichessConfig, Opening};
use super::credentials::{Credentials, TOKEN_VARIABLE};
use super::login::{self, Authorization};
use super::{MODE, past_games};
use crate::game::{Console, Launch, UsageError};
use crate::text::count;

const MAX_INPUT_BYTES: u64 = 4096;
const GAMES_BETWEEN_REPORTS: u64 = 100;

#[derive(Subcommand)]
pub enum LichessCommand {
    /// Log in through the browser, or with a personal token that is pasted or piped in
    Login,
    /// Revoke the stored token, and forget it
    Logout,
    /// Print a player's games as PGN, the newest first
    Games {
        /// The player's name on Lichess
        user: UserName,
        /// Stop after this many games [default: all]
        #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
        max: Option<u32>,
    },
}

#[derive(Args)]
pub struct PageArguments {
    /// Open this game of yours on Lichess, by its id or its address
    #[arg(long, value_name = "ID", conflicts_with = "clock", help_heading = "Lichess")]
    game: Option<Id>,
    /// Make the seek that --clock starts on Lichess a rated one
    #[arg(long, requires = "clock", help_heading = "Lichess")]
    rated: bool,
}

impl PageArguments {
    pub fn ask_for_the_page(&self, mode: Option<&str>) -> bool {
        mode == Some(MODE.id) || self.game.is_some() || self.rated
    }

    pub fn launch(&self, mode: Option<&str>, clock: Option<&str>, matches: &ArgMatches) -> Result<Launch> {
        if mode.map_or(self.rated, |mode| mode != MODE.id) {
            bail!(UsageError(format!(
                "--{} needs --mode {}",
                if self.rated { "rated" } else { "game" },
                MODE.id
            )));
        }
        // Groups of options have ids too, which are the names of their types.
        let is_misplaced = |id: &&str| {
            id.starts_with(char::is_lowercase)
                && !["mode", "clock", "game", "rated"].contains(id)
                && matches.value_source(id) == Some(ValueSource::CommandLine)
        };
        if let Some(option) = matches.ids().map(clap::Id::as_str).find(is_misplaced) {
            bail!(UsageError(format!("--{option} cannot be used with --mode {}", MODE.id)));
        }
        let seek =
            clock.map(|clock| self.seek(clock).map_err(|error| UsageError(format!("--clock: {error}"))));
        let opening = seek.transpose()?.map(Opening::Seek).or(self.game.clone().map(Opening::Game));
        Ok(Launch::Start(Box::new(LichessConfig { opening: opening.unwrap_or_default() })))
    }

    fn seek(&self, clock: &str) -> Result<GameTerms, TermsError> {
        let terms = GameTerms { is_rated: self.rated, ..GameTerms::seek(clock.parse()?) };
        terms.check().map(|()| terms)
    }
}

pub fn run(command: &LichessCommand, console: &mut Console) -> Result<Launch> {
    let credentials = Credentials::read(console.platform, console.cx.data_folder.as_deref())?;
    match command {
        // The page can take a pasted token without showing it.
        LichessCommand::Login if io::stdin().is_terminal() && io::stdout().is_terminal() => {
            return Ok(Launch::Start(Box::new(LichessConfig { opening: Opening::LogIn })));
        }
        LichessCommand::Login => log_in(&credentials, console)?,
        LichessCommand::Logout => {
            let was_logged_in = login::log_out(console.platform, &credentials)?;
            let result =
                if was_logged_in { "Logged out, and the token is revoked." } else { "No token is stored." };
            writeln!(console.output, "{result}")?;
        }
        LichessCommand::Games { user, max } => return print_games(&credentials, user, *max, console),
    }
    if credentials.is_from_environment {
        console.cx.notify(format!("{TOKEN_VARIABLE} is set, and is used in place of a stored token"));
    }
    Ok(Launch::Done(ExitCode::SUCCESS))
}

/// With the token on standard input, or else through the browser.
fn log_in(credentials: &Credentials, console: &mut Console) -> Result<()> {
    let (platform, mut piped) = (console.platform, String::new());
    if !io::stdin().is_terminal() {
        (&mut *console.input).take(MAX_INPUT_BYTES).read_line(&mut piped)?;
    }
    let token = if piped.trim().is_empty() {
        let authorization = Authorization::begin(platform, &credentials.server)?;
        writeln!(console.output, "Open this address in a browser on this machine:\n{}", authorization.url)?;
        console.output.flush()?;
        // The address has been printed for that case.
        let _ = platform.web().open_browser(&authorization.url);
        authorization.finish(platform, credentials, &AtomicBool::new(false))?
    } else {
        Token::try_from(piped)?
    };
    let user = login::verify(platform, credentials, &token)?;
    credentials.store(platform, Some(token))?;
    Ok(writeln!(console.output, "Logged in as {user}.")?)
}

fn print_games(
    credentials: &Credentials,
    user: &UserName,
    max: Option<u32>,
    console: &mut Console,
) -> Result<Launch> {
    for (number, game) in (1u64..).zip(past_games::fetch(console.platform, credentials, user, max)) {
        console.output.write_all(game?.as_bytes())?;
        console.output.flush()?;
        if number.is_multiple_of(GAMES_BETWEEN_REPORTS) {
            writeln!(console.errors, "{} so far", count(number, "game"))?;
        }
    }
    Ok(Launch::Done(ExitCode::SUCCESS))
}
