//! The play screen in a match that is kept elsewhere: following its source, and offers.
//!
//! An offer opens no dialog, which would take the keys of a move that is being entered while the clock runs.

use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Margin, Rect};

use super::{Play, PlayAction};
use crate::game::Context;
use crate::games::chess::components::Premove;
use crate::games::chess::matches::{Change, Match, OfferKind};
use crate::ui::widgets::{Emphasis, button};
use crate::ui::{Canvas, Click, Keymap, Role, take_bottom};

#[derive(Clone, Copy)]
pub struct OfferButton {
    pub accepts: bool,
}

impl Play {
    /// For the source, which takes its actions and sets its time.
    pub fn game_match_mut(&mut self) -> &mut Match {
        &mut self.controller.game_match
    }

    /// Shows the source's match. `news` is a sentence on what the board does not show, or empty.
    pub fn follow_source(&mut self, latest: Match, news: String, cx: &mut Context) {
        match self.controller.follow(latest) {
            Change::Nothing => {}
            Change::Moved if self.browsed.is_some() => self.game_changed(),
            Change::Moved => self.show_move(0, cx),
            Change::Other => {
                self.premove = Premove::None;
                self.modal.close_at_game_end();
                self.game_changed();
                self.show_latest();
            }
        }
        if !news.is_empty() {
            self.status.announce(news);
        }
        self.run_computer(cx);
    }

    /// Shows a sentence of the source's in front of the prompt.
    pub fn announce(&mut self, news: String) {
        self.status.announce(news);
    }

    /// Whether the prompt is needed for what the player is doing.
    pub fn is_in_use(&self) -> bool {
        self.browsed.is_some() || self.line.is_open() || self.typing.is_active() || self.modal.is_open()
    }

    pub(super) fn answer_offer(&mut self, accepts: bool, cx: &mut Context) {
        let reply = self.controller.answer_offer(accepts);
        self.show_reply(reply, cx);
    }

    /// The footer keeps its room for what concerns the other players.
    pub(super) fn is_in_remote_footer(&self, action: PlayAction) -> bool {
        let is_free = self.browsed.is_none() && self.controller.entry.piece().is_none();
        is_free
            && self.controller.acting_person().is_ok()
            && matches!(action, PlayAction::Undo | PlayAction::Draw | PlayAction::Resign)
    }

    pub(super) fn offer_prompt(&self, keys: &Keymap) -> String {
        let is_draw = self.game_match().offer().is_some_and(|offer| offer.kind == OfferKind::Draw);
        let accept = keys.label(if is_draw { PlayAction::Draw } else { PlayAction::Undo });
        format!("{}: {accept} accepts, Esc declines.", self.controller.offer_text().unwrap_or_default())
    }

    /// Takes its rows from the foot of `area`.
    pub(super) fn draw_offer(&self, canvas: &mut Canvas, area: &mut Rect) {
        let Some(mut text) = self.controller.offer_text() else { return };
        let mut row = || take_bottom(area, 1).inner(Margin::new(2, 0));
        if let Some(offer) = self.game_match().offer_to_answer() {
            text =
                if offer.kind == OfferKind::Draw { "Agree to a draw?" } else { "Allow a takeback?" }.into();
            let [accept, decline] = Layout::horizontal([Fill(1); 2]).spacing(1).areas(row());
            button(canvas, accept, "Accept", Emphasis::Strong, Click::on(OfferButton { accepts: true }));
            button(canvas, decline, "Decline", Emphasis::Quiet, Click::on(OfferButton { accepts: false }));
        }
        canvas.text_in(row(), &text, Role::Warning.bold());
    }
}
