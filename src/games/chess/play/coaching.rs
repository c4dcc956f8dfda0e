//! The coach, premoves and automatic queening on the play screen.

use super::{Play, PlayAnswer};
use crate::game::{Aid, Context};
use crate::games::chess::coach::{Advice, Blunder};
use crate::games::chess::commands::{CommandError, Question, Reply, sentence};
use crate::games::chess::components::Premove;
use crate::games::chess::rules::{Move, Player};
use crate::ui::widgets::Dialog;

impl Play {
    /// Returns whether aids are off, and then says so.
    pub(super) fn refuses_aid(&mut self) -> bool {
        let is_refused = !self.game_match().allows_aids();
        if is_refused {
            self.status.error(CommandError::AidsAreOff);
        }
        is_refused
    }

    pub(super) fn ask_for_hint(&mut self, cx: &mut Context) {
        if !self.refuses_aid() {
            self.coach.ask_for_hint(self.controller.game_match.game(), &self.engine, cx);
        }
    }

    pub(super) fn watch_for_mate(&mut self, cx: &mut Context) {
        if self.board.shows_threats && self.game_match().is_persons_turn() {
            self.coach.watch_for_mate(self.controller.game_match.game(), cx);
        }
    }

    /// The move is shown at once, and taken back if the search finds that it is a blunder. One that has
    /// been sent to another player cannot be.
    pub(super) fn check_for_blunder(&mut self, cx: &mut Context) {
        if !self.settings.warns_of_blunders || self.game_match().is_remote() {
            return;
        }
        let game = self.controller.game_match.game();
        match Blunder::stalemate(game) {
            Some(blunder) => self.warn_of(blunder, cx),
            None if game.ending().is_none() => self.coach.check_last_move(game, cx),
            None => {}
        }
    }

    pub(super) fn collect_advice(&mut self, cx: &mut Context) {
        match self.coach.collect() {
            Some(Advice::HintGiven) => self.controller.game_match.record_aid(Aid::Hints),
            Some(Advice::HintFailed(error)) => self.ask(Question::UseBuiltIn(error)),
            Some(Advice::Blunder(blunder)) => self.warn_of(blunder, cx),
            None => {}
        }
    }

    fn warn_of(&mut self, blunder: Blunder, cx: &Context) {
        self.controller.game_match.take_back(1, cx.now);
        self.premove = Premove::None;
        self.typing.clear();
        self.game_changed();
        self.show_latest();
        let warning = blunder.text(self.variant(), self.game_match().position(), self.board.letters);
        let dialog = Dialog::confirm("Are you sure?", &warning, ["Think again", "Play it"]);
        self.modal.open(dialog, move |is_yes| match is_yes {
            true => PlayAnswer::PlayAnyway(blunder.played),
            false => PlayAnswer::Closed(String::new()),
        });
    }

    pub(super) fn play_anyway(&mut self, played: Move, cx: &mut Context) {
        match self.controller.play(played, cx.now) {
            Ok(_) => self.show_move(0, cx),
            Err(error) => self.status.error(error),
        }
    }

    /// The person here who could enter a premove now: anyone else is to move, the computer or someone elsewhere.
    pub(super) fn premover(&self) -> Option<Player> {
        let game_match = self.game_match();
        let is_waiting =
            self.settings.allows_premoves && !game_match.is_over() && !game_match.is_persons_turn();
        game_match.acting_person().filter(|_| is_waiting)
    }

    /// Plays the premove, or hands over the piece that is held, once the turn has come.
    pub(super) fn play_premove(&mut self, cx: &mut Context) {
        if !self.premove.is_begun() || !self.game_match().is_persons_turn() {
            return;
        }
        let (premove, game_match) = (std::mem::take(&mut self.premove), &self.controller.game_match);
        match premove.enter(game_match.variant(), game_match.position(), &mut self.controller.entry) {
            Ok(Some(played)) => {
                let reply = self.controller.play(played, cx.now);
                self.show_reply(reply, cx);
            }
            Ok(None) => self.show_reply(Ok(Reply::Entering), cx),
            Err(error) => self.status.announce(sentence(error)),
        }
        self.board.keep_drag_of(self.controller.entry.piece());
    }

    /// The promotion to the strongest piece, if the player has asked not to choose.
    pub(super) fn automatic_promotion(&self) -> Option<Move> {
        let value = |choice: &Move| choice.promotion().map(|kind| self.variant().kind(kind).value);
        let choices = self.controller.entry.promotions().iter().copied();
        choices.max_by_key(value).filter(|_| self.settings.queens_automatically)
    }
}
