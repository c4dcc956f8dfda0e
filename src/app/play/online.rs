//! What the lobby needs of a round between friends.

use super::autosaver::Autosaver;
use super::state::{AfterRound, Phase, Play};
use crate::app::context::AppContext;
use crate::game::{Context, OnlineScreen, Participant};
use crate::net::{Entry, Rejection};

impl Play<dyn OnlineScreen> {
    /// The results come at once, even while the page is hidden, so that no ending goes unrecorded.
    pub fn receive(&mut self, entry: &Entry, app: &mut AppContext) -> Result<(), Rejection> {
        self.screen.receive(entry, &mut self.cx)?;
        self.status = self.screen.status(&self.cx);
        self.update_phase(app);
        app.apply_requests(self.game, &mut self.cx);
        Ok(())
    }

    pub fn participant(&self) -> &dyn Participant {
        self.screen.as_ref()
    }

    pub fn is_over(&self) -> bool {
        self.screen.half_points().is_some()
    }

    pub fn context(&mut self) -> &mut Context {
        &mut self.cx
    }

    pub fn autosaver(&mut self) -> Option<&mut Autosaver> {
        self.autosaver.as_mut()
    }

    /// For when the others can no longer be reached.
    pub fn withdraw_rematch(&mut self) {
        if let Phase::Over(results) = &mut self.phase {
            results.withdraw_rematch();
        }
    }

    /// Where the player has chosen to go from the results.
    pub fn take_after_round(&mut self) -> Option<AfterRound> {
        self.after_round.take()
    }
}
