//! A round in play: the line, the marked letter, and what the last input did.

use super::effects::{Cause, Effect};
use crate::game::{Context, Navigation};
use crate::games::hangman::help::COMMANDS_TITLE;
use crate::games::hangman::rules::typed::{self, Prefer};
use crate::games::hangman::rules::{Command, Move, Refusal, Round, Status};
use crate::text;
use crate::ui::Role;
use crate::ui::widgets::TextLine;

/// What the message line says in place of its prompt.
#[derive(Clone, Debug)]
pub struct Message {
    pub text: String,
    pub tone: Role,
}

impl Message {
    pub fn refusal(reason: impl ToString) -> Self {
        Self { text: reason.to_string(), tone: Role::Warning }
    }
}

#[derive(Debug)]
pub struct Line {
    pub text: TextLine,
    pub prefer: Prefer,
}

#[derive(Debug)]
pub struct Guessing {
    pub round: Round,
    pub line: Option<Line>,
    /// The place in the alphabet of the letter that Space guesses, once an arrow has been pressed.
    pub cursor: Option<usize>,
    pub effect: Option<Effect>,
}

impl Guessing {
    pub fn new(round: Round) -> Self {
        Self { round, line: None, cursor: None, effect: None }
    }

    pub fn open_line(&mut self, prefer: Prefer) {
        self.line = Some(Line { text: TextLine::default(), prefer });
    }

    pub fn submit_line(&mut self, cx: &mut Context) -> Option<Message> {
        let line = self.line.take().filter(|line| !line.text.text().trim().is_empty())?;
        match typed::line(line.text.text(), line.prefer, &self.round) {
            Ok(Command::TryLetter(letter)) => return Some(self.play(&Move::Letter(letter), cx)),
            Ok(Command::TryWord(word)) => return Some(self.play(&Move::Word(word), cx)),
            Ok(Command::Info) => return Some(Message { text: self.round.info(), tone: Role::Text }),
            Err(refusal) => return Some(Message::refusal(format!("{refusal} That cost nothing."))),
            Ok(Command::Help) => cx.navigate(Navigation::Help(COMMANDS_TITLE.into())),
            Ok(Command::Quit) => cx.navigate(Navigation::Leave),
        }
        None
    }

    /// Moves the mark by `step` keys. It goes round at the ends.
    pub fn move_cursor(&mut self, step: isize) {
        let count = self.round.alphabet().keys().len() as isize;
        self.cursor = Some(self.cursor.map_or(0, |place| (place as isize + step).rem_euclid(count) as usize));
    }

    pub fn press(&mut self, place: usize, cx: &Context) -> Option<Message> {
        let key = *self.round.alphabet().keys().get(place)?;
        self.line = None;
        Some(self.play(&Move::Letter(key), cx))
    }

    pub fn play(&mut self, chosen: &Move, cx: &Context) -> Message {
        self.try_play(chosen, cx).unwrap_or_else(Message::refusal)
    }

    fn try_play(&mut self, chosen: &Move, cx: &Context) -> Result<Message, Refusal> {
        let hit = self.round.play(chosen)?;
        let played = self.round.turns().last().map_or(chosen, |turn| &turn.played);
        let cause = match (self.round.status(), played) {
            (Status::Won, _) => Cause::Win,
            (Status::Lost, _) => Cause::Loss,
            (_, &Move::Letter(key)) if hit => Cause::Hit(key),
            _ => Cause::Miss,
        };
        self.effect = cx.look.effects.then_some(Effect { cause, since: cx.now });
        Ok(self.comment(played))
    }

    fn comment(&self, played: &Move) -> Message {
        let (comment, tone) = match *played {
            Move::Letter(key) => match self.round.revealed_by(key).unwrap_or(0) {
                0 => (format!("There is no \"{key}\"."), Role::Bad),
                1 => (format!("Yes, there is one \"{key}\"."), Role::Good),
                count => (format!("Yes, \"{key}\" is there {count} times."), Role::Good),
            },
            Move::Word(ref word) => (format!("It is not \"{}\".", text::truncate(word, 30)), Role::Bad),
            Move::Hint if self.round.hint().is_some() => ("The hint cost one attempt.".into(), Role::Text),
            Move::Hint => ("The hint opened a letter, for one attempt.".into(), Role::Text),
        };
        let next =
            if self.round.attempts_left() == 1 { "This is your last attempt!" } else { "Next letter?" };
        Message { text: format!("{comment} {next}"), tone }
    }
}
