//! Moves that are typed straight onto the board.
//!
//! A move is played as soon as it is complete. Many players still end it with Enter or a check sign, so those
//! are ignored right after it.

use std::time::Duration;

use super::{Play, PlayAction};
use crate::game::{Context, Event};
use crate::games::chess::commands::{CommandError, GameCommand, Reply, sentence};
use crate::games::chess::components::as_key;
use crate::games::chess::matches::Candidates;
use crate::games::chess::rules::{Bitboard, Move, ReadMoveError, Variant};
use crate::games::chess::view::{Marks, Tone};
use crate::ui::{Action, Key, Keymap};

const MAX_CHARACTERS: usize = 40;
/// For this long after a typed move is played, Enter and its signs still count as its end.
const MOVE_END_TIME: Duration = Duration::from_secs(2);
/// After a typed move ends the game, the results wait this long, so that a late Enter presses no button.
const RESULTS_DELAY: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Typing {
    pub text: String,
    /// The text was refused on Enter, so the next character starts a new move.
    was_refused: bool,
    /// When a move was played without Enter, if only its signs have been typed since.
    played_at: Option<Duration>,
}

impl Typing {
    pub fn is_active(&self) -> bool {
        !self.text.is_empty()
    }

    /// Until when the results stay hidden.
    pub fn hides_results_until(&self, now: Duration) -> Option<Duration> {
        self.played_at.map(|time| time + RESULTS_DELAY).filter(|&until| now < until)
    }
}

/// Whether `key` names a file, a numbered square or a piece of this variant.
pub fn is_move_key(variant: &Variant, key: &Key) -> bool {
    let (&Key::Char(letter), board) = (key, variant.board()) else { return false };
    variant.kind_from_letter(letter).is_some()
        || (board.is_numbered() && letter.is_ascii_digit())
        || (!board.is_numbered() && (0..board.files()).any(|file| board.file_label(file) == letter))
}

/// Unbinds the default keys that are letters of this variant's moves. A player's own bindings stay.
pub fn free_move_letters(keys: &mut Keymap, variant: &Variant) {
    let is_free = |key: &Key| !is_move_key(variant, key);
    for control in PlayAction::controls() {
        if !keys.is_changed(control) && !keys.keys(control).iter().all(is_free) {
            keys.set(control, keys.keys(control).iter().copied().filter(is_free).collect());
        }
    }
}

impl Play {
    /// Returns whether the event belonged to a typed move.
    pub(super) fn handle_typing(&mut self, event: &Event, cx: &mut Context) -> bool {
        let played_at = self.typing.played_at.take().filter(|&time| cx.now < time + MOVE_END_TIME);
        let has_promoted =
            || self.game_match().game().moves().last().is_some_and(|last| last.promotion().is_some());
        let is_choose = event.action() == Some(PlayAction::Choose);
        match *as_key(event) {
            Event::Key(Key::Char('+' | '#' | '!')) if played_at.is_some() => {
                self.typing.played_at = played_at
            }
            Event::Key(Key::Enter | Key::SPACE) if played_at.is_some() => {}
            _ if is_choose && played_at.is_some() => {}
            // The `u` of `e8=Queen` must not undo the move.
            _ if event.action() == Some(PlayAction::Undo) && played_at.is_some() && has_promoted() => {}
            Event::Key(Key::Char(letter)) if self.typing.is_active() => self.type_character(letter, cx),
            Event::Key(Key::Char(letter)) if letter.is_alphanumeric() && !self.game_match().is_over() => {
                self.type_character(letter, cx)
            }
            _ if !self.typing.is_active() => return false,
            Event::Key(Key::Enter) => self.submit_typed(cx),
            Event::Key(Key::Tab) => self.complete_typed(),
            Event::Key(Key::Backspace) => (_, self.typing.was_refused) = (self.typing.text.pop(), false),
            Event::Key(Key::Ctrl('u')) | Event::Cancel => self.typing = Typing::default(),
            Event::Key(_) => {}
            _ => {
                self.typing = Typing::default();
                return false;
            }
        }
        true
    }

    fn type_character(&mut self, letter: char, cx: &mut Context) {
        self.show_latest();
        if self.typing.was_refused {
            self.typing = Typing::default();
        }
        if self.typing.text.chars().count() < MAX_CHARACTERS && (self.typing.is_active() || letter != ' ') {
            self.typing.text.push(letter);
        }
        if self.candidates().is_complete {
            // An ambiguous move stays, with its candidates listed.
            let reply = self.controller.run(GameCommand::Move(self.typing.text.clone()), cx.now);
            if reply.is_ok() {
                self.finish_typing(reply, cx);
                self.typing.played_at = Some(cx.now).filter(|_| !self.modal.is_open());
            }
        }
    }

    /// Enter plays the text as it is, or else its only candidate. The name of a command works too.
    fn submit_typed(&mut self, cx: &mut Context) {
        let command = GameCommand::parse(&self.typing.text, self.variant());
        let mut reply = command.and_then(|command| self.execute(command, cx));
        if let (Err(CommandError::Unknown(_)), &[only]) = (&reply, &self.candidates().moves[..]) {
            reply = self.controller.play(only, cx.now);
        }
        match reply {
            Ok(_) => self.finish_typing(reply, cx),
            Err(error) => {
                self.typing.was_refused = true;
                self.status.error(format!("{}: {error}", self.typing.text));
            }
        }
    }

    fn finish_typing(&mut self, reply: Result<Reply, CommandError>, cx: &mut Context) {
        self.typing = Typing::default();
        self.show_reply(reply, cx);
    }

    /// Tab spells out the first candidate, which Enter then plays.
    fn complete_typed(&mut self) {
        if let Some(&first) = self.candidates().moves.first() {
            self.typing = Typing { text: self.move_name(first), ..Typing::default() };
        }
    }

    fn move_name(&self, played: Move) -> String {
        self.variant().move_text(self.game_match().position(), played, self.board.letters)
    }

    fn candidates(&self) -> Candidates {
        let game_match = self.game_match();
        if !self.typing.is_active() || !game_match.is_persons_turn() {
            return Candidates::default();
        }
        Candidates::of(game_match.variant(), game_match.position(), &self.controller.entry, &self.typing.text)
    }

    /// The text with its candidates, or with the reason why it is no move.
    pub(super) fn typed_move_prompt(&self) -> (String, Tone) {
        let (game_match, text) = (self.game_match(), &self.typing.text);
        let mover = self.variant().player_name(game_match.position().turn());
        let names: Vec<_> =
            self.candidates().moves.into_iter().map(|played| self.move_name(played)).collect();
        if !game_match.is_persons_turn() {
            let state =
                if game_match.is_over() { "The game is over" } else { &format!("{mover} is to move") };
            return (format!("{text}_  {state}."), Tone::Plain);
        }
        let (detail, tone) = match self.variant().read_typed_move(game_match.position(), text) {
            Err(error @ ReadMoveError::Ambiguous { .. }) => (sentence(error), Tone::Refusal),
            Ok(played) if self.controller.entry.piece().is_none() && names.len() != 1 => {
                let others =
                    if names.is_empty() { String::new() } else { format!(" Or: {}", names.join(" ")) };
                (format!("Enter plays {}.{others}", self.move_name(played)), Tone::Plain)
            }
            _ if text.contains(|letter: char| letter.is_alphabetic() && !letter.is_ascii()) => {
                ("Type Latin letters, or name your keyboard layout in Settings.".into(), Tone::Refusal)
            }
            _ if !names.is_empty() => (names.join(" "), Tone::Plain),
            Ok(_) | Err(ReadMoveError::Unreadable(_)) => ("No move begins like this.".into(), Tone::Refusal),
            Err(error) => (sentence(error), Tone::Refusal),
        };
        (format!("{mover}: {text}_  {detail}"), tone)
    }

    /// Marks where the candidates start and land, in place of the cursor.
    pub(super) fn mark_candidates(&self, marks: &mut Marks) {
        let moves: Vec<_> = self.candidates().moves.into_iter().filter(|played| !played.is_pass()).collect();
        let occupied = self.game_match().position().occupied();
        let targets: Bitboard = moves.iter().map(|played| played.to).collect();
        (marks.moves, marks.captures) = (targets - occupied, targets & occupied);
        let origins: Bitboard = moves.iter().map(|played| played.from).collect();
        marks.cursor = None;
        if origins.more_than_one() {
            marks.origins_to_choose = origins;
        } else {
            marks.selected = origins.first();
        }
    }
}
