//! What the lobby holds, and how a round is hosted in it.

use std::collections::VecDeque;
use std::time::Duration;

use anyhow::Result;

use crate::app::context::AppContext;
use crate::app::friends::party::Party;
use crate::app::friends::referee::{Agreed, LocalRound};
use crate::app::play::{Autosaver, Play};
use crate::game::{Context, OnlineScreen, Participant, Terms};
use crate::net::{ChatLine, Entry, LinkState, Rejection, Round};
use crate::ui::Role;
use crate::ui::widgets::{Dialog, TextLine};

pub struct ScreenRound {
    pub(super) play: Play<dyn OnlineScreen>,
    /// Until the lobby has shown it.
    pub(super) is_new: bool,
}

impl LocalRound for ScreenRound {
    fn can_play(_: &dyn Terms) -> Result<()> {
        Ok(())
    }

    fn start(
        agreed: &Agreed,
        round: &Round,
        mut cx: Context,
        autosaver: Option<Autosaver>,
        app: &mut AppContext,
    ) -> Result<Self> {
        let screen = agreed.terms.start(round, &mut cx)?;
        Ok(Self { play: Play::new(agreed.game, screen, cx, autosaver, app), is_new: true })
    }

    fn participant(&self) -> &dyn Participant {
        self.play.participant()
    }

    fn receive(&mut self, entry: &Entry, app: &mut AppContext) -> Result<(), Rejection> {
        self.play.receive(entry, app)
    }

    fn context(&mut self) -> &mut Context {
        self.play.context()
    }

    fn autosaver(&mut self) -> Option<&mut Autosaver> {
        self.play.autosaver()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Stay,
    Connect,
    Leave,
    /// Leaves a saved game for good.
    Forfeit,
    StopWaiting,
    Watch,
}

/// The page of a game between friends. It shows the lobby, or the round that is being played.
pub struct Lobby {
    pub(super) party: Party<ScreenRound>,
    pub(super) shows_round: bool,
    pub(super) is_visible: bool,
    pub(super) chat: VecDeque<ChatLine>,
    /// Until when the last line of the chat shows in a round's footer.
    pub(super) chat_shown_until: Option<Duration>,
    pub(super) typed: TextLine,
    /// In a round, whether keys go to the chat.
    pub(super) is_chatting: bool,
    pub(super) dialog: Option<Dialog<Answer>>,
    /// Who is contacted, as a sentence.
    pub(super) privacy: String,
}

impl Lobby {
    pub(super) fn accent(&self) -> Role {
        self.party.game.agreed.as_ref().map_or(Role::Blue, |agreed| agreed.game.info().accent)
    }

    /// The round, while it is on the screen.
    pub(super) fn play(&self) -> Option<&Play<dyn OnlineScreen>> {
        self.party.game.round.as_ref().filter(|_| self.shows_round).map(|round| &round.play)
    }

    pub(super) fn is_connected(&self) -> bool {
        matches!(self.party.session.link_state(), LinkState::Open | LinkState::Connecting)
    }

    pub(super) fn esc_leads_to_lobby(&self) -> bool {
        self.play().is_some_and(Play::is_over) && self.is_connected()
    }

    pub(super) fn is_watcher(&self) -> bool {
        self.party.session.me().is_some_and(|me| me.is_watcher)
    }
}
