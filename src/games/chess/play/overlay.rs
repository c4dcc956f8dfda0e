//! What opens over the game and takes the keys: the `:` line, questions, the promotion chooser and lists.

use super::actions::{LIST, QUESTION, TYPING};
use super::listing::Listing;
use super::{Browser, Play};
use crate::game::Context;
use crate::games::chess::commands::lists::List;
use crate::games::chess::commands::storage::Existing;
use crate::games::chess::commands::{Command, Question, Reply};
use crate::games::chess::rules::Kind;
use crate::games::chess::view::Chooser;
use crate::ui::widgets::Dialog;
use crate::ui::{Key, Scope};

pub enum Overlay {
    Line,
    Question(Question, Dialog<bool>),
    Promotion(Chooser),
    Listing(Listing),
}

impl Overlay {
    pub fn scope(&self) -> Scope {
        match self {
            Self::Line => TYPING,
            Self::Question(..) | Self::Promotion(_) => QUESTION,
            Self::Listing(_) => LIST,
        }
    }
}

impl Play {
    /// Whether something covers the board. The line does not.
    pub(super) fn is_modal(&self) -> bool {
        !matches!(self.overlay, None | Some(Overlay::Line))
    }

    pub(super) fn open_line(&mut self, text: &str) {
        self.line.begin(text);
        self.overlay = Some(Overlay::Line);
    }

    pub(super) fn ask(&mut self, question: Question) {
        let answers = question.answers().into_iter().zip([false, true]);
        let dialog = Dialog::new(question.title(), &question.text(self.table()), answers);
        self.overlay = Some(Overlay::Question(question, dialog));
    }

    pub(super) fn show_lists(&mut self, lists: Vec<List>) {
        match &lists[..] {
            [only] if only.lines.is_empty() => self.tell(format!("{}.", only.title)),
            _ => self.overlay = Some(Overlay::Listing(Listing::new(lists))),
        }
    }

    pub(super) fn offer_promotions(&mut self) {
        let kinds: Vec<_> =
            self.desk.entry.promotions().iter().filter_map(|choice| choice.promotion()).collect();
        if !kinds.is_empty() {
            self.overlay = Some(Overlay::Promotion(Chooser::new(self.table().position().turn(), kinds)));
        }
    }

    pub(super) fn work_overlay(&mut self, key: Key, cx: &mut Context) {
        let table = &self.desk.table;
        self.message = None;
        match &mut self.overlay {
            Some(Overlay::Line) if key == Key::Backspace && self.line.is_empty() => self.overlay = None,
            Some(Overlay::Line) => {
                if let Some(text) =
                    self.line.key(key, table.variant(), Some(table.position()), self.desk.letters)
                {
                    self.submit(&text, cx);
                }
            }
            Some(Overlay::Question(_, dialog)) => {
                let answer = match key.normalized() {
                    Key::Char('y') => Some(true),
                    Key::Char('n') => Some(false),
                    _ => dialog.key(key),
                };
                self.answer(answer, cx);
            }
            Some(Overlay::Promotion(chooser)) => {
                let kind = chooser.key(key, table.variant());
                self.promote(kind, cx);
            }
            Some(Overlay::Listing(listing)) => {
                let stays_open = listing.key(key);
                self.overlay.take_if(|_| !stays_open);
            }
            None => {}
        }
    }

    pub(super) fn click_answer(&mut self, item: usize, cx: &mut Context) {
        match &self.overlay {
            Some(Overlay::Promotion(chooser)) => self.promote(chooser.answer(item), cx),
            _ => {}
        }
    }

    /// A refused line stays open with its text, and one that picked a piece up stays open for its square.
    fn submit(&mut self, text: &str, cx: &mut Context) {
        self.overlay = None;
        if text.trim_matches([':', ' ']).is_empty() {
            return;
        }
        let reply = Command::parse(text, self.variant()).and_then(|command| self.carry_out(command, cx));
        match reply {
            Ok(Reply::Entering) => self.open_line(""),
            // The refusal is about the latest position, so that is shown.
            Err(_) => (self.overlay, self.browser) = (Some(Overlay::Line), Browser::default()),
            Ok(_) => {}
        }
        self.follow(reply, cx);
    }

    fn promote(&mut self, kind: Option<Kind>, cx: &mut Context) {
        if let Some(kind) = kind {
            self.overlay = None;
            let reply = self.desk.promote(kind, cx.now);
            self.follow(reply, cx);
        }
    }

    pub(super) fn answer(&mut self, answer: Option<bool>, cx: &mut Context) {
        let Some(is_yes) = answer else { return };
        let Some(Overlay::Question(question, _)) = self.overlay.take() else { return };
        match question {
            _ if !is_yes => self.report(question.declined().into()),
            Question::Overwrite(path) => self.save(path, Existing::Replace, cx),
            Question::UseBuiltIn(_) => {
                let table = self.table();
                let was_for_hint = !self.thinker.is_held() && !table.is_computers_turn() && !table.is_over();
                let reply = self.desk.agree_to(&question, cx.now);
                self.engine = self.table().engine();
                self.game_changed(cx);
                self.follow(reply, cx);
                if was_for_hint {
                    self.ask_for_hint(cx);
                }
            }
            _ => {
                self.browser = Browser::default();
                let reply = self.desk.agree_to(&question, cx.now);
                self.follow(reply, cx);
            }
        }
    }
}
