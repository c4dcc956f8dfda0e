//! Moves that are typed straight onto the board.
//!
//! A move is played as soon as it is complete. Many players still end it with Enter or a check sign, so those
//! are ignored right after it.

use std::time::Duration;

use super::{CursorAction, as_key};
use crate::game::Event;
use crate::games::chess::commands::sentence;
use crate::games::chess::matches::{Candidates, MoveEntry};
use crate::games::chess::rules::{Bitboard, Letters, Move, Position, ReadMoveError, Variant};
use crate::games::chess::view::{Marks, Tone};
use crate::ui::{Action, Key, Keymap};

const MAX_CHARACTERS: usize = 40;
/// For this long after a typed move is played, Enter and its signs still count as its end.
const MOVE_END_TIME: Duration = Duration::from_secs(2);
/// After a typed move ends the game, the results wait this long, so that a late Enter presses no button.
const RESULTS_DELAY: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Typing {
    text: String,
    /// The text was refused on Enter, so the next character starts a new move.
    was_refused: bool,
    /// When a move was played without Enter, if only its signs have been typed since.
    played_at: Option<Duration>,
}

/// What an event did to the typed text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typed {
    /// The event is no part of a typed move.
    Ignored,
    Edited,
    /// The text has grown, and may now be a whole move.
    Character,
    Enter,
    Tab,
}

/// The position that a move is typed in.
#[derive(Clone, Copy)]
pub struct TypingContext<'a> {
    pub variant: &'a Variant,
    pub position: &'a Position,
    pub entry: &'a MoveEntry,
    pub letters: Letters,
}

impl TypingContext<'_> {
    fn move_name(self, played: Move) -> String {
        self.variant.move_text(self.position, played, self.letters)
    }
}

impl Typing {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_active(&self) -> bool {
        !self.text.is_empty()
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    pub fn refuse(&mut self) {
        self.was_refused = true;
    }

    /// Notes that the text was played without Enter.
    pub fn played(&mut self, now: Duration) {
        *self = Self { played_at: Some(now), ..Self::default() };
    }

    pub fn has_just_played(&self, now: Duration) -> bool {
        self.played_at.is_some_and(|time| now < time + MOVE_END_TIME)
    }

    /// Until when the results stay hidden.
    pub fn hides_results_until(&self, now: Duration) -> Option<Duration> {
        self.played_at.map(|time| time + RESULTS_DELAY).filter(|&until| now < until)
    }

    /// Edits the text. A letter starts a new one only if `may_begin`.
    pub fn handle(&mut self, event: &Event, may_begin: bool, now: Duration) -> Typed {
        let has_just_played = self.has_just_played(now);
        let played_at = self.played_at.take();
        match *as_key(event) {
            Event::Key(Key::Char('+' | '#' | '!')) if has_just_played => self.played_at = played_at,
            Event::Key(Key::Enter | Key::SPACE) if has_just_played => {}
            _ if has_just_played && event.action() == Some(CursorAction::Choose) => {}
            Event::Key(Key::Char(letter)) if self.is_active() || (may_begin && letter.is_alphanumeric()) => {
                self.push(letter);
                return Typed::Character;
            }
            _ if !self.is_active() => return Typed::Ignored,
            Event::Key(Key::Enter) => return Typed::Enter,
            Event::Key(Key::Tab) => return Typed::Tab,
            Event::Key(Key::Backspace) => (_, self.was_refused) = (self.text.pop(), false),
            Event::Key(Key::Ctrl('u')) | Event::Cancel => self.clear(),
            Event::Key(_) => {}
            _ => {
                self.clear();
                return Typed::Ignored;
            }
        }
        Typed::Edited
    }

    fn push(&mut self, letter: char) {
        if self.was_refused {
            self.clear();
        }
        if self.text.chars().count() < MAX_CHARACTERS && (self.is_active() || letter != ' ') {
            self.text.push(letter);
        }
    }

    pub fn candidates(&self, at: TypingContext) -> Candidates {
        if !self.is_active() {
            return Candidates::default();
        }
        Candidates::of(at.variant, at.position, at.entry, &self.text)
    }

    /// Spells out the first candidate, which Enter then plays.
    pub fn complete(&mut self, at: TypingContext) {
        if let Some(&first) = self.candidates(at).moves.first() {
            *self = Self { text: at.move_name(first), ..Self::default() };
        }
    }

    /// The text with its candidates, or with the reason why it is no move.
    pub fn prompt(&self, at: TypingContext) -> (String, Tone) {
        let (text, mover) = (&self.text, at.variant.player_name(at.position.turn()));
        let names: Vec<_> =
            self.candidates(at).moves.into_iter().map(|played| at.move_name(played)).collect();
        let (detail, tone) = match at.variant.read_typed_move(at.position, text) {
            Err(error @ ReadMoveError::Ambiguous { .. }) => (sentence(error), Tone::Refusal),
            Ok(played) if at.entry.piece().is_none() && names.len() != 1 => {
                let others =
                    if names.is_empty() { String::new() } else { format!(" Or: {}", names.join(" ")) };
                (format!("Enter plays {}.{others}", at.move_name(played)), Tone::Plain)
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
    pub fn mark_candidates(&self, at: TypingContext, marks: &mut Marks) {
        let moves: Vec<_> =
            self.candidates(at).moves.into_iter().filter(|played| !played.is_pass()).collect();
        let occupied = at.position.occupied();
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

/// Whether `key` names a file, a numbered square or a piece of this variant.
pub fn is_move_key(variant: &Variant, key: &Key) -> bool {
    let (&Key::Char(letter), board) = (key, variant.board()) else { return false };
    variant.kind_from_letter(letter).is_some()
        || (board.is_numbered() && letter.is_ascii_digit())
        || (!board.is_numbered() && (0..board.files()).any(|file| board.file_label(file) == letter))
}

/// Unbinds those of `A`'s default keys that are letters of this variant's moves. A player's own bindings stay.
pub fn free_move_letters<A: Action>(keys: &mut Keymap, variant: &Variant) {
    let is_free = |key: &Key| !is_move_key(variant, key);
    for control in A::controls() {
        if !keys.is_changed(control) && !keys.keys(control).iter().all(is_free) {
            keys.set(control, keys.keys(control).iter().copied().filter(is_free).collect());
        }
    }
}
