//! The editor as the app sees it: input in, a picture and a record out.

use super::{Action, Editor, Question, next_after};
use crate::game::{Context, Event, HelpPage, InputMode, Screen, Snapshot, Status};
use crate::games::chess::rules::Setup;
use crate::games::chess::view::{Layout, Tone};
use crate::games::chess::{controls, help};
use crate::text;
use crate::ui::PointerKind;
use crate::ui::{Canvas, Controls, Key, Scope};

/// No control has this scope, so Enter and the arrows reach the open question.
const ANSWERING: Scope = "Answering";

impl Screen for Editor {
    fn status(&self, _: &Context) -> Status {
        Status {
            controls: Controls::of(self.scope(), |action| self.in_footer(action)),
            input: if self.question.is_some() { InputMode::Text } else { InputMode::Commands },
            can_cancel: self.question.is_some() || self.would_lose_changes(),
            min_size: Layout::min_size(self.variant().board()),
            ..Status::default()
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Control(..) => event.action().into_iter().for_each(|action| self.act(action, cx)),
            Event::Cancel => self.step_back(cx),
            Event::Tick => {}
            _ => self.handle_other(event, cx),
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.draw_all(canvas);
    }

    fn help(&self) -> Vec<HelpPage> {
        [help::editor()].into_iter().chain(help::pages(&self.draft.variant, self.letters)).collect()
    }

    fn snapshot(&self) -> Option<Snapshot> {
        let pieces = text::count(self.draft.setup.pieces().count(), "piece");
        let summary = format!("Editor, {}, {pieces}", self.variant().name());
        Some(Snapshot::new(summary, self.draft.setup != self.draft.given, self.draft.clone()))
    }
}

impl Editor {
    pub fn scope(&self) -> Scope {
        if self.question.is_some() { ANSWERING } else { controls::EDITOR }
    }

    fn in_footer(&self, action: Action) -> bool {
        use Action::{Evaluation, NextPiece, Play, Remove, Type, Undo};
        matches!(action, NextPiece | Remove | Undo | Play | Evaluation | Type)
    }

    pub fn act(&mut self, action: Action, cx: &mut Context) {
        (self.message, self.grip, self.question) = (None, None, None);
        let players = self.variant().players();
        match action {
            Action::Cursor(arrow) => {
                self.cursor = self.cursor.stepped(self.variant().board(), self.view, arrow)
            }
            Action::Put => self.stamp(self.cursor.cell()),
            Action::NextPiece => self.turn_palette(1),
            Action::PreviousPiece => self.turn_palette(-1),
            Action::OtherColour => self.next_colour(),
            Action::Remove => self.remove(self.cursor.cell()),
            Action::Undo => {
                if !self.draft.undo() {
                    self.refuse("there is nothing to undo");
                }
            }
            Action::Turn => self.draft.set_turn(next_after(players, self.draft.setup.turn)),
            Action::Castling => self.toggle_castling(),
            Action::EnPassant => self.next_en_passant(),
            Action::Empty => self.draft.replace(Setup::empty(self.variant())),
            Action::Usual => self.draft.replace(self.draft.usual()),
            Action::Given => self.draft.replace(self.draft.given.clone()),
            Action::Play => self.ask_opponent(),
            Action::Evaluation => self.toggle_evaluation(cx),
            Action::Type => {
                self.line.begin("");
                self.question = Some(Question::Line);
            }
            Action::Copy => {
                cx.copy(self.draft.text());
                self.message = Some((format!("Sent to the clipboard: {}", self.draft.text()), Tone::Good));
            }
            Action::Flip => self.view = self.variant().next_orientation(self.view),
            Action::Threats => {
                self.shows_threats = !self.shows_threats;
                let state = if self.shows_threats { "marked with !" } else { "not marked" };
                self.message = Some((format!("The mover's threatened pieces are {state}."), Tone::Plain));
            }
        }
        self.follow(cx);
    }

    fn handle_other(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Answer => {
                if let Some(failure) = self.evaluation.as_mut().and_then(|evaluation| evaluation.poll()) {
                    cx.notify(failure.fallback_notice());
                }
            }
            Event::Paused | Event::Resumed => self.grip = None,
            // The refusal of a press must outlast the release.
            Event::Pointer(pointer) if pointer.kind == PointerKind::Up => self.take(event, cx),
            _ => {
                self.message = None;
                self.take(event, cx);
            }
        }
        self.follow(cx);
    }

    fn step_back(&mut self, _: &mut Context) {
        self.message = None;
        if self.question.take().is_none() {
            self.ask_to_keep();
        }
    }
}

impl Editor {
    /// Hands the player's input to the open question, or else to the board.
    fn take(&mut self, event: Event, cx: &mut Context) {
        match (&mut self.question, event) {
            (Some(Question::Line), Event::Key(key)) => {
                if let Some(typed) = self.line.key(key, &self.draft.variant, None, self.letters) {
                    self.enter(&typed);
                }
            }
            (Some(Question::Line), Event::Paste(pasted)) => self.line.paste(&pasted),
            (Some(Question::Choice(dialog)), Event::Key(key)) => {
                if let Some(answer) = dialog.key(key) {
                    self.answer(answer, cx);
                }
            }
            (Some(Question::Choice(dialog)), Event::Click(target)) => {
                if let Some(answer) = dialog.click(&target) {
                    self.answer(answer, cx);
                }
            }
            (None, Event::Key(key)) => {
                if let Key::Char(letter) = key.normalized() {
                    self.put_lettered(letter);
                }
            }
            (None, Event::Paste(pasted)) => self.paste(&pasted),
            (None, Event::Item(item)) => self.choose(item),
            (None, Event::Pointer(pointer)) => self.point(pointer, cx),
            _ => {}
        }
    }
}
