//! A round as it is being played: every input is logged, and the bot is given its turns.

use super::bot::{self, Level, TimedMove};
use super::record::{Log, Mark, Playback};
use super::rules::{Handling, Input, Mode, Ms, Round};

pub struct Live {
    round: Round,
    log: Log,
    end: Mark,
}

impl Live {
    pub fn new(log: Log) -> Self {
        let playback = Playback::new(&log);
        Self::resume(log, playback)
    }

    /// Goes on from a log that has been played to its end.
    pub fn resume(log: Log, Playback { round, mark }: Playback) -> Self {
        Self { round, log, end: mark }
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    /// Plays and logs an input, if the round allows it.
    pub fn apply(&mut self, input: Input) {
        if self.round.allows(input) {
            self.log.append(&mut self.end, self.round.now(), input);
            self.round.apply(input);
        }
    }

    /// Logs the player's handling, at the start and whenever it has changed.
    pub fn tune(&mut self, handling: Handling) {
        if self.end == Mark::default() || handling != self.round.handling() {
            self.apply(Input::Tune(handling));
        }
    }

    pub fn advance(&mut self, time: Ms) {
        // The bot looks again after everything that happens, since a fall may have blocked its way.
        while let Some(due) = self.next_due().filter(|&due| due <= time) {
            self.round.advance(due);
            if let Some(next) = self.bot_move().filter(|next| next.at <= due) {
                self.apply(Input::Bot(next.action));
            }
        }
        self.round.advance(time);
        self.log.length = self.round.now();
    }

    pub fn next_due(&self) -> Option<Ms> {
        let due = self.round.next_due()?;
        Some(self.bot_move().map_or(due, |next| next.at.clamp(self.round.now(), due)))
    }

    fn bot_move(&self) -> Option<TimedMove> {
        let Mode::Versus { level } = self.round.mode() else { return None };
        bot::next_move(self.round.bot.as_ref()?, Level::numbered(level), self.log.seed)
    }
}
