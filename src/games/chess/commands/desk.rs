//! Carries commands out at a table.

use std::path::PathBuf;
use std::time::Duration;

use super::lists::{self, List};
use super::{Command, Edit, Question, Refusal, storage};
use crate::games::chess::rules::{Cell, Game, Kind, Letters, Move, MoveError, Player, ReadMoveError};
use crate::games::chess::table::{Entry, Seat, Span, Table};
use crate::text;

/// What came of a command, or what is left to do for whoever shows the game.
#[derive(Clone, Debug)]
pub enum Reply {
    /// Of a chain of jumps, the player has already seen so many landings.
    Moved {
        landings_seen: usize,
    },
    /// A piece was picked up or put down, and the prompt says what comes next.
    Entering,
    /// The game changed in some other way. The sentence may be empty, since an ending speaks for itself.
    Changed(String),
    Said(String),
    List(List),
    Ask(Question),
    /// The computer has to be asked whether it takes a draw.
    DrawOffered,
    Start(Box<Game>),
    Edit(Edit),
    Load(PathBuf),
    Save(PathBuf),
    Position,
    Replay,
    Hint,
    Flip,
    Help,
    Quit,
}

/// A table, and the move that someone is entering at it.
pub struct Desk {
    pub table: Table,
    pub entry: Entry,
    pub letters: Letters,
}

impl Desk {
    pub fn new(table: Table, letters: Letters) -> Self {
        Self { table, entry: Entry::default(), letters }
    }

    pub fn run(&mut self, command: Command, now: Duration) -> Result<Reply, Refusal> {
        let (variant, position) = (self.table.variant(), self.table.position());
        Ok(match command {
            Command::Move(text) => return self.type_move(&text, now),
            Command::Undo(span) => return self.undo(span, now),
            Command::Redo(span) => return self.redo(span, now),
            Command::Draw(played) => return self.draw(played.as_deref(), now),
            Command::Resign => return self.resign(now),
            Command::Play => return Err(Refusal::NotSettingUp),
            Command::Moves(whose) => Reply::List(lists::moves(variant, position, whose, self.letters)?),
            Command::Threats => Reply::List(lists::threats(variant, position)),
            Command::History => Reply::List(lists::history(self.table.game(), self.letters)),
            Command::SetPosition(text) => Reply::Start(Box::new(storage::game_at(&text, variant)?)),
            Command::Hint => self.check_may_move().map(|()| Reply::Hint)?,
            Command::Edit(edit) => Reply::Edit(edit),
            Command::Load(path) => Reply::Load(path),
            Command::Save(path) => Reply::Save(path),
            Command::ShowPosition => Reply::Position,
            Command::ShowPieces => Reply::List(lists::pieces(variant, position)),
            Command::Replay => Reply::Replay,
            Command::Flip => Reply::Flip,
            Command::Help => Reply::Help,
            Command::Quit => Reply::Quit,
        })
    }

    /// Takes a cell as the piece to move, or as where it goes.
    pub fn choose(&mut self, cell: Cell, now: Duration) -> Result<Reply, Refusal> {
        self.check_may_move()?;
        let (variant, position) = (self.table.variant(), self.table.position());
        if variant.must_pass(position) {
            return self.play(Move::PASS, now);
        }
        let landings_seen = self.entry.legs().len();
        match self.entry.choose(variant, position, cell)? {
            Some(played) => self.play(played, now).map(|_| Reply::Moved { landings_seen }),
            None => Ok(Reply::Entering),
        }
    }

    pub fn promote(&mut self, kind: Kind, now: Duration) -> Result<Reply, Refusal> {
        let chosen = self.entry.promotions().iter().find(|choice| choice.promotion() == Some(kind)).copied();
        let refusal = || ReadMoveError::WrongPromotion(self.table.variant().kind(kind).name.to_lowercase());
        self.play(chosen.ok_or_else(refusal)?, now)
    }

    /// Does what a yes to `question` asks of the table.
    pub fn agree_to(&mut self, question: &Question, now: Duration) -> Result<Reply, Refusal> {
        match *question {
            Question::AgreeDraw => self.table.agree_draw(now),
            Question::Resign => return self.resign(now),
            Question::PlayOn(plies) => self.table.take_back(self.table.plies().saturating_sub(plies), now),
            Question::UseBuiltIn(_) => {
                self.table.terms.engine = None;
                return Ok(Reply::Said("The built-in engine takes over.".into()));
            }
            Question::Overwrite(ref path) => return Ok(Reply::Save(path.clone())),
        }
        Ok(self.changed(String::new()))
    }

    /// What follows once the computer, if it plays, is willing to draw.
    pub fn put_draw_to_people(&mut self, now: Duration) -> Reply {
        if self.table.people().filter(|&player| self.table.position().is_playing(player)).count() > 1 {
            return Reply::Ask(Question::AgreeDraw);
        }
        self.table.agree_draw(now);
        self.changed(String::new())
    }

    /// The person who could resign or offer a draw now.
    pub fn acting_person(&self) -> Result<Player, Refusal> {
        if self.table.is_over() {
            return Err(MoveError::GameOver.into());
        }
        self.table.acting_person().ok_or(Refusal::NotPlaying)
    }

    /// What the piece that has been picked up is waiting for.
    pub fn entry_question(&self) -> Option<String> {
        let (variant, position) = (self.table.variant(), self.table.position());
        let piece = variant.describe(position, self.entry.piece()?);
        Some(match self.entry.legs().last() {
            _ if !self.entry.promotions().is_empty() => format!("what does the {piece} become?"),
            Some(leg) => format!("where does it jump next from {}?", variant.board().name(leg.to)),
            None => format!("where does the {piece} go?"),
        })
    }

    fn check_may_move(&self) -> Result<(), Refusal> {
        match self.table.seat(self.table.position().turn()) {
            _ if self.table.is_over() => Err(MoveError::GameOver.into()),
            Seat::Computer => Err(Refusal::ComputersTurn),
            Seat::Person => Ok(()),
        }
    }

    fn type_move(&mut self, text: &str, now: Duration) -> Result<Reply, Refusal> {
        let (variant, position) = (self.table.variant(), self.table.position());
        if let Some(kind) = self.kind_named(text).filter(|_| !self.entry.promotions().is_empty()) {
            return self.promote(kind, now);
        }
        let reading = variant.read_typed_move(position, text);
        let is_entered = |&cell: &Cell| match self.entry.piece() {
            Some(_) if self.entry.promotions().is_empty() => true,
            _ => {
                position.occupied_by(position.turn()).contains(cell)
                    || matches!(reading, Err(ReadMoveError::Unreadable(_)))
            }
        };
        if let Some(cell) = variant.board().cell_named(text).filter(is_entered) {
            return self.choose(cell, now);
        }
        if !matches!(reading, Err(ReadMoveError::Unreadable(_))) {
            self.check_may_move()?;
        }
        match reading {
            Err(ReadMoveError::NeedsPromotion { choices, .. }) => {
                self.entry = Entry::promoting(choices);
                Ok(Reply::Entering)
            }
            reading => self.play(reading?, now),
        }
    }

    fn kind_named(&self, text: &str) -> Option<Kind> {
        let (variant, text) = (self.table.variant(), text.trim_start_matches('='));
        let by_letter = text.parse().ok().and_then(|letter| variant.kind_from_letter(letter));
        by_letter.or_else(|| variant.kinds().find(|&kind| variant.kind(kind).name.eq_ignore_ascii_case(text)))
    }

    fn play(&mut self, played: Move, now: Duration) -> Result<Reply, Refusal> {
        self.entry = Entry::default();
        self.table.play(played, now)?;
        Ok(Reply::Moved { landings_seen: 0 })
    }

    fn undo(&mut self, span: Span, now: Duration) -> Result<Reply, Refusal> {
        let news = match (self.table.undo(span, now), span) {
            (None, Span::All) => "This is the start.".into(),
            (None, _) => return Err(Refusal::NothingToUndo),
            (Some(0), _) => "The result is taken back.".into(),
            (Some(plies), _) => format!("Took back {}.", text::count(plies as u64, "move")),
        };
        Ok(self.changed(news))
    }

    fn redo(&mut self, span: Span, now: Duration) -> Result<Reply, Refusal> {
        match self.table.redo(span, now) {
            0 => Err(Refusal::NothingToRedo),
            plies => Ok(self.changed(format!("Played {} again.", text::count(plies as u64, "move")))),
        }
    }

    fn resign(&mut self, now: Duration) -> Result<Reply, Refusal> {
        self.table.resign(self.acting_person()?, now);
        Ok(self.changed(String::new()))
    }

    fn draw(&mut self, by_move: Option<&str>, now: Duration) -> Result<Reply, Refusal> {
        self.acting_person()?;
        let played = by_move
            .map(|text| self.table.variant().read_typed_move(self.table.position(), text))
            .transpose()?;
        let can_claim = self.table.game().claimable_draw().is_some() && !self.table.is_computers_turn();
        if played.is_some() || can_claim {
            self.check_may_move()?;
            self.table.claim_draw(played, now)?;
            return Ok(self.changed(String::new()));
        }
        Ok(if self.table.has_computer() { Reply::DrawOffered } else { self.put_draw_to_people(now) })
    }

    fn changed(&mut self, news: String) -> Reply {
        self.entry = Entry::default();
        Reply::Changed(news)
    }
}
