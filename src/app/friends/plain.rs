//! A game between friends in lines of text: one round, with nobody to press Ready.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};

use super::party::Party;
use super::referee::{Agreed, LocalRound};
use super::wording;
use crate::app::context::AppContext;
use crate::app::invitation::Invitation;
use crate::app::launch::Launcher;
use crate::app::mailbox::Mailbox;
use crate::app::play::Autosaver;
use crate::files::typed_lines;
use crate::game::{Context, Game, Participant, PlainGame, Terms, UsageError, Wake};
use crate::net::{Entry, LinkState, NetError, Reach, Rejection, Round};

/// How long the last move gets to reach the others.
const FLUSH_TIMEOUT: Duration = Duration::from_secs(3);

type TypedLine = Result<String, &'static str>;

struct PlainRound {
    game: &'static dyn Game,
    lines: Box<dyn PlainGame>,
    cx: Context,
    autosaver: Option<Autosaver>,
    /// The game time and the app's time at which it began.
    began: (Duration, Duration),
}

impl LocalRound for PlainRound {
    fn can_play(terms: &dyn Terms) -> Result<()> {
        ensure!(
            terms.has_plain_form(),
            UsageError("only chess can be played with friends in --plain".into())
        );
        Ok(())
    }

    fn start(
        agreed: &Agreed,
        round: &Round,
        mut cx: Context,
        autosaver: Option<Autosaver>,
        app: &mut AppContext,
    ) -> Result<Self> {
        let lines = agreed.terms.start_plain(round, &mut cx)?;
        Ok(Self { game: agreed.game, lines, began: (cx.now, app.now), cx, autosaver })
    }

    fn participant(&self) -> &dyn Participant {
        self.lines.as_ref()
    }

    fn receive(&mut self, entry: &Entry, _: &mut AppContext) -> Result<(), Rejection> {
        self.lines.receive(entry, &mut self.cx)
    }

    fn context(&mut self) -> &mut Context {
        &mut self.cx
    }

    fn autosaver(&mut self) -> Option<&mut Autosaver> {
        self.autosaver.as_mut()
    }
}

struct PlainLoop<'a> {
    party: Party<PlainRound>,
    app: &'a mut AppContext,
    output: &'a mut dyn Write,
    errors: &'a mut dyn Write,
    input: Receiver<TypedLine>,
    /// A line that was typed before its turn.
    early: Option<TypedLine>,
    has_shown_code: bool,
    /// The last thing said of the connection.
    said: String,
}

/// Plays on standard input until the round is over, the player quits or the input ends.
pub fn play_plain(
    mut invitation: Invitation,
    app: &mut AppContext,
    mailbox: &Mailbox,
    output: &mut dyn Write,
    errors: &mut dyn Write,
) -> Result<()> {
    let launchers = Launcher::load_for(&mut invitation, app.games, &app.store, &*app.environment.platform)?;
    let party = Party::open(invitation, launchers, app)?;
    if party.session.ticket().reach == Reach::Internet {
        writeln!(errors, "{}", wording::privacy(Reach::Internet, app.relay().as_deref()))?;
    }
    let (input, has_shown_code) = (read_input(mailbox.wake())?, !party.session.is_host());
    let mut plain =
        PlainLoop { party, app, output, errors, input, early: None, has_shown_code, said: String::new() };
    let result = plain.run(mailbox);
    plain.leave();
    app.workers.finish_within(FLUSH_TIMEOUT);
    result
}

/// The thread is left behind, since a read of the keyboard cannot be interrupted.
fn read_input(wake: Wake) -> io::Result<Receiver<TypedLine>> {
    let (sender, lines) = mpsc::sync_channel(1);
    thread::Builder::new().spawn(move || {
        for line in typed_lines(io::stdin().lock()).map_while(Result::ok) {
            if sender.send(line).is_err() {
                return;
            }
            wake();
        }
        drop(sender);
        wake();
    })?;
    Ok(lines)
}

impl PlainLoop<'_> {
    fn run(&mut self, mailbox: &Mailbox) -> Result<()> {
        let started = Instant::now();
        loop {
            self.app.now = started.elapsed();
            self.update()?;
            let game_deadline = self.update_round()?;
            if self.party.game.round.as_ref().is_some_and(|round| round.lines.half_points().is_some()) {
                return self.explain_early_end();
            }
            if let LinkState::Ended(cause) = self.party.session.link_state() {
                bail!(cause.clone());
            }
            match self.take_line()? {
                Some(true) => continue,
                Some(false) => return Ok(()),
                None => {}
            }
            let deadline = game_deadline.into_iter().chain(self.party.session.deadline()).min();
            mailbox.next(deadline.map(|deadline| deadline.saturating_sub(started.elapsed())));
        }
    }

    fn update(&mut self) -> Result<()> {
        if let Some(round) = &mut self.party.game.round {
            round.cx.now = round.began.0 + (self.app.now - round.began.1);
        }
        self.party.update(self.app);
        let session = &mut self.party.session;
        if !self.has_shown_code && *session.link_state() == LinkState::Open {
            self.has_shown_code = true;
            writeln!(self.output, "code: {}", session.ticket().code)?;
            if let Reach::Address(address) = session.ticket().reach {
                writeln!(self.output, "address: {address}")?;
            }
        }
        let roster = session.roster();
        let is_full = !session.is_host() || roster.players().count() == roster.max_players;
        if self.party.game.round.is_none() && session.is_ready() != is_full {
            session.set_ready(is_full);
            self.party.update(self.app);
        }
        for line in self.party.session.take_chat() {
            // The mark keeps a peer's text from passing for the game's own.
            writeln!(self.output, "* {}", wording::chat_line(&line))?;
        }
        self.report_connection()?;
        Ok(self.output.flush()?)
    }

    fn report_connection(&mut self) -> io::Result<()> {
        let news = match self.party.session.absence() {
            Some(absence) if absence.can_claim => format!("Type claim to stop waiting for {}.", absence.name),
            Some(absence) => wording::waiting_for(&absence),
            None => String::new(),
        };
        if std::mem::replace(&mut self.said, news) != self.said && self.party.session.is_playing() {
            writeln!(self.errors, "{}", if self.said.is_empty() { "Connected again." } else { &self.said })?;
        }
        Ok(())
    }

    /// Returns when the game next needs this.
    fn update_round(&mut self) -> Result<Option<Duration>> {
        let Some(round) = &mut self.party.game.round else { return Ok(None) };
        let wake = round.lines.update(&mut round.cx);
        self.app.apply_requests(round.game, &mut round.cx);
        let has_messages = !round.cx.outbox.is_empty();
        if let Some(autosaver) = round.autosaver.as_mut().filter(|autosaver| autosaver.due().is_some()) {
            autosaver.autosave(Some(round.lines.snapshot()), round.cx.now, self.app);
        }
        write!(self.output, "{}", round.lines.take_output())?;
        self.output.flush()?;
        let wake = wake.map(|wake| self.app.now + wake.saturating_sub(round.cx.now));
        Ok(if has_messages { Some(self.app.now) } else { wake })
    }

    /// Acts on a typed line if one is due: `Some(false)` if the player has gone.
    fn take_line(&mut self) -> Result<Option<bool>> {
        let wants_line = self.party.game.round.as_ref().is_some_and(|round| round.lines.wants_line());
        let line = match self.early.take().map_or_else(|| self.input.try_recv(), Ok) {
            Ok(line) => line,
            Err(TryRecvError::Disconnected) if wants_line && self.party.session.is_playing() => {
                return Ok(Some(false));
            }
            Err(_) => return Ok(None),
        };
        let can_claim = self.party.session.absence().is_some_and(|absence| absence.can_claim);
        match (line, &mut self.party.game.round) {
            (Err(problem), _) => writeln!(self.output, "{problem}")?,
            (Ok(line), _) if line.starts_with("say ") => self.party.session.say(&line["say ".len()..]),
            (Ok(line), _) if can_claim && line.eq_ignore_ascii_case("claim") => {
                self.party.session.stop_waiting(&mut self.party.game.referee(self.app))
            }
            (Ok(line), Some(round)) if wants_line => {
                return Ok(Some(round.lines.read_line(&line, &mut round.cx)));
            }
            (line, _) => {
                self.early = Some(line);
                return Ok(None);
            }
        }
        Ok(Some(true))
    }

    /// A host who leaves after the last move needs no mention.
    fn explain_early_end(&mut self) -> Result<()> {
        match self.party.session.link_state() {
            LinkState::Ended(cause) if *cause != NetError::HostLeft => bail!(cause.clone()),
            _ => Ok(()),
        }
    }

    /// Saves the round or enters it in the scores.
    fn leave(mut self) {
        self.party.keep_for_saving();
        let is_saved = self.party.session.is_resumable();
        self.party.session.leave(&mut self.party.game.referee(self.app));
        let Some(PlainRound { lines, cx, autosaver: Some(mut autosaver), .. }) = self.party.game.round else {
            return;
        };
        if is_saved {
            autosaver.save_now(&lines.snapshot(), cx.now, self.app);
            let _ = writeln!(self.errors, "The game is saved. Continue it with: arcade rejoin --plain");
        } else if let Some(outcome) = lines.outcome(&cx) {
            autosaver.finish(&outcome, lines.snapshot(), self.app);
        }
    }
}
