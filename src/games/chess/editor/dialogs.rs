//! The editor's `:` line and questions: whom to play, and whether to keep a position that is not saved.

use std::sync::Arc;

use super::{Editor, text_input};
use crate::game::{Context, Event, Navigation};
use crate::games::chess::commands::GameCommand;
use crate::games::chess::config::{ChessConfig, ChessMode, Start, VariantChoice};
use crate::games::chess::rules::{Game, Position};
use crate::games::chess::settings::Settings;
use crate::ui::widgets::Dialog;

#[derive(Clone, Copy, Debug)]
pub enum EditorAnswer {
    Play(ChessMode, Position),
    Keep,
    Discard,
    Cancel,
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
        let position = match self.draft.position() {
            Ok(position) => position,
            Err(error) => return self.status.error(format!("this cannot be played: {error}")),
        };
        let mover = self.variant().player_name(position.turn());
        let question = format!("{mover} moves first. Against the computer, you are {mover}.");
        let [people, computer] =
            [ChessMode::TwoPlayers, ChessMode::Computer].map(|mode| EditorAnswer::Play(mode, position));
        let answers = [("Two players", people), ("Computer", computer), ("Cancel", EditorAnswer::Cancel)];
        self.modal
            .open(Dialog::new("Play", &question, answers, people, EditorAnswer::Cancel), |answer| answer);
    }

    /// Over a game the editor has no save of its own, so leaving would lose its changes.
    pub(super) fn would_lose_changes(&self) -> bool {
        self.is_over_game && self.draft.setup != self.draft.given
    }

    pub(super) fn ask_to_keep(&mut self) {
        use EditorAnswer::{Cancel, Discard, Keep};
        let question = "Keep this position in the Editor mode, or discard it and go back to the game? \
            The game is saved either way.";
        let answers = [("Keep", Keep), ("Discard", Discard), ("Cancel", Cancel)];
        self.modal.open(Dialog::new("Leave the editor", question, answers, Keep, Discard), |answer| answer);
    }

    pub(super) fn handle_modal(&mut self, event: &Event, cx: &mut Context) {
        let Some(answer) = self.modal.handle(event, cx) else { return };
        let (draft, options) = (&self.draft, self.options.clone());
        let config = match answer {
            EditorAnswer::Play(mode, position) => {
                let game = Game::new(Arc::clone(&draft.variant), position);
                ChessConfig::continuing(mode, game, options, Settings::of(cx).engine)
            }
            EditorAnswer::Keep => ChessConfig {
                mode: ChessMode::Editor,
                variant: VariantChoice::of(&draft.variant),
                start: Start::Edited(Box::new([draft.given.clone(), draft.setup.clone()])),
                options,
                engine: None,
            },
            EditorAnswer::Discard => return cx.navigate(Navigation::Leave),
            EditorAnswer::Cancel => return,
        };
        cx.navigate(Navigation::Start(Box::new(config)));
    }
}
