//! The editor's `:` line and questions: whom to play, and whether to keep a position that is not saved.

use super::{Editor, text_input};
use crate::game::{Context, Event, Navigation};
use crate::games::chess::commands::GameCommand;
use crate::games::chess::components::NewGameDialog;
use crate::games::chess::config::{ChessConfig, ChessMode, Start, VariantChoice};
use crate::ui::widgets::Dialog;

pub enum EditorAnswer {
    Play(Option<Box<ChessConfig>>),
    /// Whether to keep the position, unless the player stays in the editor.
    Leave(Option<bool>),
}

impl Editor {
    /// A refused line stays open, so that it can be corrected.
    pub(super) fn edit_line(&mut self, event: &Event) {
        let variant = &self.draft.variant;
        let Some(line) = self.line.handle(event, variant, None, self.board.letters) else { return };
        let edited = match text_input::command(variant, &line) {
            Ok(GameCommand::Play) => return self.ask_opponent(),
            Ok(command) => text_input::applied(variant, self.draft.setup.clone(), &command),
            Err(error) => Err(error.into()),
        };
        match edited {
            Ok(setup) => self.draft.replace(setup),
            Err(error) => {
                self.line.reopen();
                self.status.error(error);
            }
        }
    }

    pub(super) fn ask_opponent(&mut self) {
        match self.draft.game() {
            Ok(game) => self
                .modal
                .open(NewGameDialog::new(game, ChessMode::TwoPlayers, &self.options), EditorAnswer::Play),
            Err(error) => self.status.error(format!("this cannot be played: {error}")),
        }
    }

    /// Over a game the editor has no save of its own, so leaving would lose its changes.
    pub(super) fn would_lose_changes(&self) -> bool {
        self.is_over_game && self.draft.setup != self.draft.given
    }

    pub(super) fn ask_to_keep(&mut self) {
        let question = "Keep this position in the Editor mode, or discard it and go back to the game? \
            The game is saved either way.";
        let answers = [("Keep", Some(true)), ("Discard", Some(false)), ("Cancel", None)];
        let dialog = Dialog::new("Leave the editor", question, answers, Some(true), Some(false));
        self.modal.open(dialog, EditorAnswer::Leave);
    }

    pub(super) fn handle_modal(&mut self, event: &Event, cx: &mut Context) {
        match self.modal.handle(event, cx) {
            Some(EditorAnswer::Play(Some(config))) => cx.navigate(Navigation::Start(config)),
            Some(EditorAnswer::Leave(Some(true))) => cx.navigate(Navigation::Start(Box::new(ChessConfig {
                mode: ChessMode::Editor,
                variant: VariantChoice::of(&self.draft.variant),
                start: Start::Edited(Box::new([self.draft.given.clone(), self.draft.setup.clone()])),
                options: self.options.clone(),
                engine: None,
            }))),
            Some(EditorAnswer::Leave(Some(false))) => cx.navigate(Navigation::Leave),
            Some(EditorAnswer::Play(None) | EditorAnswer::Leave(None)) | None => {}
        }
    }
}
