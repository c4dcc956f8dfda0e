//! The `:` line and the boxes of the play screen: questions, promotion and lists.

use super::{Play, PlayAction};
use crate::game::{Context, Event};
use crate::games::chess::commands::lists::List;
use crate::games::chess::commands::{GameCommand, Question, Reply};
use crate::games::chess::components::{ListViewer, PromotionChooser};
use crate::games::chess::rules::{Kind, Move};
use crate::ui::widgets::Dialog;

pub enum PlayAnswer {
    Yes(Question),
    Promote(Kind),
    Perform(PlayAction),
    /// The move that the coach has warned of.
    PlayAnyway(Move),
    /// The box has closed, and this is what to say about it.
    Closed(String),
}

impl Play {
    pub(super) fn ask(&mut self, question: Question) {
        let (title, answers) = question.labels();
        let dialog = Dialog::confirm(title, &question.text(self.game_match()), answers);
        self.modal.open(dialog, move |is_yes| match is_yes {
            true => PlayAnswer::Yes(question.clone()),
            false => PlayAnswer::Closed(question.declined().into()),
        });
    }

    pub(super) fn show_lists(&mut self, lists: Vec<List>) {
        match &lists[..] {
            [only] if only.lines.is_empty() => self.status.info(format!("{}.", only.title)),
            _ => self.modal.open(ListViewer::new(lists), |()| PlayAnswer::Closed(String::new())),
        }
    }

    pub(super) fn offer_promotions(&mut self) {
        let (game_match, choices) = (self.game_match(), self.controller.entry.promotions());
        if !choices.is_empty() {
            let kinds = choices.iter().filter_map(|choice| choice.promotion()).collect();
            let mover = game_match.position().turn();
            let chooser = PromotionChooser::new(game_match.variant(), self.board.letters, mover, kinds);
            self.line.close();
            self.modal.open(chooser, PlayAnswer::Promote);
        }
    }

    /// A refused line stays open with its text, and one that picked a piece up stays open for its square.
    pub(super) fn edit_line(&mut self, event: &Event, cx: &mut Context) {
        let (variant, position) =
            (self.controller.game_match.variant(), self.controller.game_match.position());
        let Some(text) = self.line.handle(event, variant, Some(position), self.board.letters) else { return };
        let reply = GameCommand::parse(&text, variant).and_then(|command| self.execute(command, cx));
        match reply {
            Ok(Reply::Entering) => self.line.open(""),
            Ok(_) => {}
            Err(_) => {
                self.line.reopen();
                // The error is about the latest position, so that one is shown.
                self.show_latest();
            }
        }
        self.show_reply(reply, cx);
    }

    pub(super) fn handle_modal(&mut self, event: &Event, cx: &mut Context) {
        let reply = match self.modal.handle(event, cx) {
            None => return,
            Some(PlayAnswer::Closed(text)) => return self.status.announce(text),
            Some(PlayAnswer::PlayAnyway(played)) => return self.play_anyway(played, cx),
            Some(PlayAnswer::Perform(action)) => return self.perform(action, cx),
            Some(PlayAnswer::Promote(kind)) => self.controller.promote(kind, cx.now),
            Some(PlayAnswer::Yes(question @ Question::UseBuiltIn(_))) => {
                let was_for_hint = !self.engine_turn.is_suspended() && self.game_match().is_persons_turn();
                let reply = self.controller.agree_to(&question, cx.now);
                self.engine = self.game_match().engine();
                self.game_changed();
                if was_for_hint {
                    self.ask_for_hint(cx);
                }
                reply
            }
            Some(PlayAnswer::Yes(question)) => self.controller.agree_to(&question, cx.now),
        };
        self.show_reply(reply, cx);
    }
}
