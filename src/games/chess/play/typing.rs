//! Moves and commands that are typed straight onto the board.

use super::{Play, PlayAction};
use crate::game::{Context, Event};
use crate::games::chess::commands::{CommandError, GameCommand};
use crate::games::chess::components::{Premove, Typed, TypingContext};
use crate::games::chess::matches::Candidates;
use crate::games::chess::view::Tone;

impl Play {
    /// Returns whether the event belonged to a typed move.
    pub(super) fn handle_typing(&mut self, event: &Event, cx: &mut Context) -> bool {
        let has_just_promoted = self.typing.has_just_played(cx.now)
            && self.game_match().game().moves().last().is_some_and(|last| last.promotion().is_some());
        match self.typing.handle(event, !self.game_match().is_over(), cx.now) {
            // The `u` of `e8=Queen` must not undo the move.
            Typed::Ignored => return has_just_promoted && event.action() == Some(PlayAction::Undo),
            Typed::Edited => {}
            Typed::Character => self.play_if_complete(cx),
            Typed::Enter => self.submit_typed(cx),
            Typed::Tab if self.game_match().is_persons_turn() => {
                let mut typing = std::mem::take(&mut self.typing);
                typing.complete(self.typing_context());
                self.typing = typing;
            }
            Typed::Tab => {}
        }
        true
    }

    /// An ambiguous move stays, with its candidates listed.
    fn play_if_complete(&mut self, cx: &mut Context) {
        self.show_latest();
        if !self.candidates().is_complete {
            return;
        }
        let reply = self.controller.run(GameCommand::Move(self.typing.text().into()), cx.now);
        if reply.is_ok() {
            self.typing.clear();
            self.show_reply(reply, cx);
            if !self.modal.is_open() {
                self.typing.played(cx.now);
            }
        }
    }

    /// Enter plays the text as it is, or else its only candidate. The name of a command works too.
    fn submit_typed(&mut self, cx: &mut Context) {
        let command = GameCommand::parse(self.typing.text(), self.variant());
        if let (Ok(GameCommand::Move(text)), Some(player)) = (&command, self.premover())
            && let Some(premove) = Premove::typed(self.variant(), self.game_match().position(), player, text)
        {
            self.premove = premove;
            return self.typing.clear();
        }
        let mut reply = command.and_then(|command| self.execute(command, cx));
        if let (Err(CommandError::Unknown(_)), &[only]) = (&reply, &self.candidates().moves[..]) {
            reply = self.controller.play(only, cx.now);
        }
        match reply {
            Ok(_) => {
                self.typing.clear();
                self.show_reply(reply, cx);
            }
            Err(error) => {
                self.typing.refuse();
                let names_the_text = matches!(error, CommandError::Unknown(_));
                let label = if names_the_text { String::new() } else { format!("{}: ", self.typing.text()) };
                self.status.error(format!("{label}{error}"));
            }
        }
    }

    pub(super) fn typing_context(&self) -> TypingContext<'_> {
        TypingContext {
            variant: self.variant(),
            position: self.game_match().position(),
            entry: &self.controller.entry,
            letters: self.board.letters,
        }
    }

    fn candidates(&self) -> Candidates {
        if !self.game_match().is_persons_turn() {
            return Candidates::default();
        }
        self.typing.candidates(self.typing_context())
    }

    pub(super) fn typed_move_prompt(&self) -> (String, Tone) {
        let game_match = self.game_match();
        let state = match self.variant().player_name(game_match.position().turn()) {
            _ if game_match.is_persons_turn() => return self.typing.prompt(self.typing_context()),
            _ if game_match.is_over() => "The game is over.".into(),
            mover if self.premover().is_some() => format!("{mover} is to move. Enter makes this a premove."),
            mover => format!("{mover} is to move."),
        };
        (format!("{}_  {state}", self.typing.text()), Tone::Plain)
    }
}
