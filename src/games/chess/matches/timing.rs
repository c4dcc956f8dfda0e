//! A match's clocks: the time left, and the fall of a flag.

use std::time::Duration;

use super::clock::{Clocks, Turn};
use super::{Match, TimeControl};
use crate::games::chess::rules::Player;

impl Match {
    /// When the mover's flag falls.
    pub fn deadline(&self) -> Option<Duration> {
        self.running_clocks()?.deadline(self.turn())
    }

    /// Ends the game if the mover's time has run out, and says whether it just did.
    pub fn check_flag(&mut self, now: Duration) -> bool {
        let deadline = self.deadline().filter(|_| !self.is_remote());
        let Some(fell_at) = deadline.filter(|&deadline| deadline <= now) else { return false };
        self.game.flag_fell(self.position().turn());
        self.last_event = fell_at;
        true
    }

    pub fn time_control(&self) -> Option<TimeControl> {
        self.clocks.as_ref().map(Clocks::control)
    }

    pub fn time_left(&self, player: Player, now: Duration) -> Option<Duration> {
        let now = if self.is_over() { self.last_event } else { self.clock_time(now) };
        Some(self.clocks.as_ref()?.left(self.turn(), player, now))
    }

    pub fn is_clock_running(&self) -> bool {
        self.running_clocks().is_some()
    }

    /// The game time at which the running clock next shows something else.
    pub fn next_tick(&self, now: Duration) -> Option<Duration> {
        let next = self.running_clocks()?.next_change(self.turn(), self.clock_time(now))?;
        let Some(remote) = &self.remote else { return Some(next) };
        // A copy's clock waits at zero for the source to call the flag.
        remote.state.time.reaches(next).filter(|&tick| tick > now)
    }

    fn running_clocks(&self) -> Option<&Clocks> {
        self.clocks.as_ref().filter(|clocks| !self.is_over() && clocks.have_started(self.plies()))
    }

    pub(super) fn turn(&self) -> Turn {
        Turn { ply: self.plies(), mover: self.position().turn() }
    }

    pub fn restart_turn(&mut self, now: Duration) {
        self.clocks.iter_mut().for_each(|clocks| clocks.restart_turn(now));
        self.last_event = now;
    }
}
