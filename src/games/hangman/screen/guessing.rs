//! Input during a round: typed and clicked letters, the arrow keys' cursor and the input line.

use super::animation::{Animation, Trigger};
use crate::game::{Context, Event, Navigation};
use crate::games::hangman::controls::{Action, GUESSING, MARKED, TYPING};
use crate::games::hangman::help::COMMANDS_TITLE;
use crate::games::hangman::rules::typed::{self, Prefer};
use crate::games::hangman::rules::{Command, Move, Round, Status};
use crate::games::hangman::view::Areas;
use crate::text;
use crate::ui::widgets::TextLine;
use crate::ui::{Key, Role, Scope};

/// What the message line shows in place of its prompt.
pub struct Message {
    pub text: String,
    pub colour: Role,
}

impl Message {
    pub fn warning(reason: impl ToString) -> Self {
        Self { text: reason.to_string(), colour: Role::Warning }
    }
}

/// What an input asks for.
pub enum Intent {
    Play(Move),
    Say(Message),
}

/// The click target of a key of the on-screen alphabet.
#[derive(Clone, Copy)]
pub struct LetterKey(pub char);

pub struct InputLine {
    pub text: TextLine,
    pub prefer: Prefer,
}

pub struct Guessing {
    pub round: Round,
    pub line: Option<InputLine>,
    /// The index in the alphabet of the marked letter, once an arrow has been pressed.
    pub cursor: Option<usize>,
    pub animation: Option<Animation>,
}

impl Guessing {
    pub fn new(round: Round) -> Self {
        Self { round, line: None, cursor: None, animation: None }
    }

    /// Returns what the message line should say about the event.
    pub fn handle(&mut self, event: &Event, cx: &mut Context) -> Option<Message> {
        Some(match self.interpret(event, &Areas::new(cx.area), cx)? {
            Intent::Say(message) => message,
            Intent::Play(chosen) => match self.round.play(&chosen) {
                Ok(_) => self.show_last_turn(cx)?,
                Err(error) => Message::warning(error),
            },
        })
    }

    /// Moves the cursor and edits the line, but leaves any move to the caller.
    pub fn interpret(&mut self, event: &Event, areas: &Areas, cx: &mut Context) -> Option<Intent> {
        if let Some(action) = event.action() {
            return self.act(action, areas, cx);
        }
        if let Some(LetterKey(key)) = event.clicked() {
            let Some(line) = &mut self.line else { return Some(Intent::Play(Move::Letter(key))) };
            line.text.key(Key::Char(key));
        }
        match (event, &mut self.line) {
            (Event::Cancel, _) => self.line = None,
            (Event::Key(key), Some(line)) => _ = line.text.key(*key),
            (Event::Paste(text), Some(line)) => line.text.paste(text),
            (Event::Paste(_), None) => {
                return Some(Intent::Say(Message::warning("To paste a word, open the line first.")));
            }
            (Event::Key(Key::Char(':')), None) => self.open_line(Prefer::Command),
            (Event::Key(Key::SPACE), None) if self.cursor.is_none() => self.move_cursor(0),
            (Event::Key(Key::SPACE | Key::Enter), None) => return self.act(Action::GuessMarked, areas, cx),
            (Event::Key(Key::Char(letter)), None) => {
                // A player who types has left the arrows, and expects Enter to open the line again.
                self.cursor = None;
                return Some(Intent::Play(Move::Letter(*letter)));
            }
            _ => {}
        }
        None
    }

    /// Starts the animation of the latest move, and says how it went.
    pub fn show_last_turn(&mut self, cx: &Context) -> Option<Message> {
        let turn = self.round.turns().last()?;
        let trigger = match (self.round.status(), &turn.played) {
            (Status::Won, _) => Trigger::Win,
            (Status::Lost, _) => Trigger::Loss,
            (_, &Move::Letter(key)) if turn.hit => Trigger::Hit(key),
            _ => Trigger::Miss,
        };
        self.animation = cx.look.effects.then_some(Animation { trigger, started: cx.now });
        Some(self.feedback(&turn.played))
    }

    /// Whose controls apply while the round goes on.
    pub fn scope(&self) -> Scope {
        match self.line {
            Some(_) => TYPING,
            None if self.can_guess_marked() => MARKED,
            None => GUESSING,
        }
    }

    /// Whether the cursor is on a letter that has not been tried.
    pub fn can_guess_marked(&self) -> bool {
        self.marked_key().is_some_and(|key| self.round.revealed_by(key).is_none())
    }

    fn marked_key(&self) -> Option<char> {
        self.round.alphabet().keys().get(self.cursor?).copied()
    }

    fn act(&mut self, action: Action, areas: &Areas, cx: &mut Context) -> Option<Intent> {
        let row = areas.keyboard(self.round.alphabet().keys().len()).columns as isize;
        match action {
            Action::OpenLine => self.open_line(Prefer::Word),
            Action::Submit => return self.submit_line(cx),
            Action::Hint => return Some(Intent::Play(Move::Hint)),
            Action::GuessMarked => return Some(Intent::Play(Move::Letter(self.marked_key()?))),
            Action::Left => self.move_cursor(-1),
            Action::Right => self.move_cursor(1),
            Action::Up => self.move_cursor(-row),
            Action::Down => self.move_cursor(row),
            _ => {}
        }
        None
    }

    fn open_line(&mut self, prefer: Prefer) {
        self.line = Some(InputLine { text: TextLine::default(), prefer });
    }

    fn submit_line(&mut self, cx: &mut Context) -> Option<Intent> {
        let line = self.line.take().filter(|line| !line.text.text().trim().is_empty())?;
        match typed::line(line.text.text(), line.prefer, &self.round) {
            Ok(Command::TryLetter(letter)) => return Some(Intent::Play(Move::Letter(letter))),
            Ok(Command::TryWord(word)) => return Some(Intent::Play(Move::Word(word))),
            Ok(Command::Info) => {
                return Some(Intent::Say(Message { text: self.round.guess_summary(), colour: Role::Text }));
            }
            Err(error) => return Some(Intent::Say(Message::warning(format!("{error} That cost nothing.")))),
            Ok(Command::Help) => cx.navigate(Navigation::Help(COMMANDS_TITLE.into())),
            Ok(Command::Quit) => cx.navigate(Navigation::Leave),
        }
        None
    }

    /// Moves the cursor by `step` keys, wrapping around at the ends.
    fn move_cursor(&mut self, step: isize) {
        let count = self.round.alphabet().keys().len() as isize;
        self.cursor = Some(self.cursor.map_or(0, |index| (index as isize + step).rem_euclid(count) as usize));
    }

    fn feedback(&self, played: &Move) -> Message {
        let (answer, colour) = match *played {
            Move::Letter(key) => match self.round.revealed_by(key).unwrap_or(0) {
                0 => (format!("There is no \"{key}\"."), Role::Bad),
                1 => (format!("Yes, there is one \"{key}\"."), Role::Good),
                count => (format!("Yes, \"{key}\" is there {count} times."), Role::Good),
            },
            Move::Word(ref word) => (format!("It is not \"{}\".", text::truncate(word, 30)), Role::Bad),
            Move::Hint if !self.round.hint_opens_letter() => {
                ("The hint cost one attempt.".into(), Role::Text)
            }
            Move::Hint => ("The hint opened a letter, for one attempt.".into(), Role::Text),
        };
        let next =
            if self.round.attempts_left() == 1 { "This is your last attempt!" } else { "Next letter?" };
        Message { text: format!("{answer} {next}"), colour }
    }
}
