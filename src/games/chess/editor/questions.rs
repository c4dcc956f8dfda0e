//! What the editor asks: a typed line, whom to play, and what to do with a position that is not saved.

use super::{EDITED, Editor, typed};
use crate::game::{Context, Navigation};
use crate::games::chess::commands::Command;
use crate::games::chess::options::{self, COMPUTER, EDITOR, POSITION, TWO_PLAYERS};
use crate::ui::widgets::Dialog;

pub enum Question {
    Line,
    Choice(Dialog<Answer>),
}

#[derive(Clone, Copy, Debug)]
pub enum Answer {
    /// In this mode.
    Play(&'static str),
    Keep,
    Discard,
    Cancel,
}

impl Editor {
    /// A refused line stays open, to be mended.
    pub(super) fn enter(&mut self, line: &str) {
        let command = match typed::command(self.variant(), line) {
            _ if line.trim().is_empty() => return self.question = None,
            Ok(Command::Play) => return self.ask_opponent(),
            Ok(command) => command,
            Err(refusal) => return self.refuse(refusal),
        };
        match typed::applied(self.variant(), self.draft.setup.clone(), &command) {
            Ok(setup) => {
                self.draft.replace(setup);
                self.question = None;
            }
            Err(fault) => self.refuse(fault),
        }
    }

    pub(super) fn ask_opponent(&mut self) {
        let position = match self.draft.position() {
            Ok(position) => position,
            Err(fault) => return self.refuse(format!("this cannot be played: {fault}")),
        };
        let mover = self.variant().player_name(position.turn());
        let question = format!("{mover} moves first. Against the computer, you are {mover}.");
        let answers = [
            ("Two players", Answer::Play(TWO_PLAYERS)),
            ("Computer", Answer::Play(COMPUTER)),
            ("Cancel", Answer::Cancel),
        ];
        self.question = Some(Question::Choice(Dialog::new("Play", &question, answers)));
    }

    /// Over a game the editor has no save of its own, so leaving would lose its changes.
    pub(super) fn would_lose_changes(&self) -> bool {
        self.is_over_game && self.draft.setup != self.draft.given
    }

    pub(super) fn ask_to_keep(&mut self) {
        let question = "Keep this position in the Editor mode, or discard it and go back to the game? \
            The game is saved either way.";
        let answers = [("Keep", Answer::Keep), ("Discard", Answer::Discard), ("Cancel", Answer::Cancel)];
        self.question = Some(Question::Choice(Dialog::new("Leave the editor", question, answers)));
    }

    pub(super) fn answer(&mut self, answer: Answer, cx: &mut Context) {
        self.question = None;
        let request = match answer {
            Answer::Play(mode) => self.game().map(|game| {
                let mut setup = options::game_setup(mode, &game);
                setup.options.extend(self.terms.clone());
                Navigation::Start(Box::new(crate::games::chess::ChessConfig(setup)))
            }),
            Answer::Keep => {
                let given = self.variant().setup_text(&self.draft.given);
                let setup = options::variant_setup(EDITOR, self.variant());
                Some(Navigation::Start(Box::new(crate::games::chess::ChessConfig(
                    setup.with(POSITION, given).with(EDITED, self.draft.text()),
                ))))
            }
            Answer::Discard => Some(Navigation::Leave),
            Answer::Cancel => None,
        };
        cx.navigation = request;
    }
}
