//! The editor: setting up a position in any variant, to play from or to have solved.

mod action;
mod draft;
mod mouse;
mod panels;
mod questions;
mod record;
mod screen;
#[cfg(test)]
mod tests;
mod typed;

use std::fmt::Display;
use std::sync::Arc;

use anyhow::Result;

pub use self::action::Action;
use self::draft::Draft;
use self::mouse::Grip;
use self::questions::Question;
pub use self::record::is_draft;
use super::commands::{CommandLine, sentence};
use super::computer::{Engine, LiveEvaluation};
use super::options;
use super::rules::{
    Bitboard, Cell, Cursor, Game, Kind, Letters, Orientation, Piece, Position, Setup, Variant,
};
use super::table::Table;
use super::view::Tone;
use crate::game::{self, Context, Record};

/// The option that brings changes already made to [`options::POSITION`].
const EDITED: &str = "edited";

pub struct Editor {
    draft: Draft,
    /// Opened from a game, to which Esc goes back.
    is_over_game: bool,
    /// The level, engine and clock for a game that is played from here.
    terms: Vec<(&'static str, String)>,
    cursor: Cursor,
    /// The piece that is taken from the palette.
    brush: Piece,
    view: Orientation,
    letters: Letters,
    shows_threats: bool,
    evaluation: Option<LiveEvaluation>,
    grip: Option<Grip>,
    question: Option<Question>,
    line: CommandLine,
    /// Replaces the usual prompt until the next input.
    message: Option<(String, Tone)>,
}

impl Editor {
    /// Opens on the position that the options give, after any moves, or else on the variant's start.
    pub fn start(setup: &game::Setup, cx: &Context) -> Result<Self> {
        let variant = options::variant(&setup.options)?;
        let number = setup.options.text(options::NUMBER).and_then(|number| number.parse().ok());
        let start = number.and_then(|number| variant.numbered_start(number)).unwrap_or(variant.start());
        let mut given = match setup.options.text(options::POSITION) {
            Some(text) => variant.read_setup(text)?,
            None => Setup::of(&start),
        };
        if let Some(moves) = setup.options.text(options::MOVES) {
            let mut position = given.validate(&variant)?;
            for word in moves.split_whitespace() {
                position = variant.after(&position, variant.read_recorded_move(&position, word)?);
            }
            given = Setup::of(&position);
        }
        let mut draft = Draft::new(variant, given);
        if let Some(text) = setup.options.text(EDITED) {
            draft.replace(draft.variant.read_setup(text)?);
        }
        Ok(Self { terms: options::overrides(&setup.options), ..Self::new(draft, cx) })
    }

    pub fn over_game(table: &Table, given: &Position, edited: Setup, cx: &Context) -> Self {
        let mut draft = Draft::new(Arc::clone(table.variant()), Setup::of(given));
        draft.replace(edited);
        Self { is_over_game: true, terms: table.carried_options(), ..Self::new(draft, cx) }
    }

    pub fn resume(record: &Record, cx: &Context) -> Result<Self> {
        Ok(Self::new(Draft::restore(record)?, cx))
    }

    fn new(draft: Draft, cx: &Context) -> Self {
        let board = draft.variant.board();
        let middle = board.at(board.files() / 2, (board.ranks() - 1) / 2).unwrap_or_default();
        let first = board.playable().iter().min_by_key(|&cell| board.distance(cell, middle));
        Self {
            cursor: Cursor::at(first.unwrap_or(middle)),
            brush: Piece::new(Kind::PAWN, draft.variant.players()[0]),
            draft,
            is_over_game: false,
            terms: Vec::new(),
            view: Orientation::Upright,
            letters: options::letters(&cx.settings),
            // While pieces are being placed, threats would come and go with each.
            shows_threats: false,
            evaluation: None,
            grip: None,
            question: None,
            line: CommandLine::default(),
            message: None,
        }
    }

    fn variant(&self) -> &Variant {
        &self.draft.variant
    }

    /// Every piece, army by army.
    fn palette(&self) -> Vec<Piece> {
        let army = |&player| self.variant().kinds().map(move |kind| Piece::new(kind, player));
        self.variant().players().iter().flat_map(army).collect()
    }

    fn turn_palette(&mut self, steps: isize) {
        let palette = self.palette();
        let index = palette.iter().position(|&piece| piece == self.brush).unwrap_or(0);
        self.brush = palette[(index as isize + steps).rem_euclid(palette.len() as isize) as usize];
    }

    fn next_colour(&mut self) {
        self.turn_palette(self.variant().kinds().len() as isize);
    }

    /// Puts the brush's piece on the cell, or takes it off if it is there already.
    fn stamp(&mut self, cell: Cell) {
        if self.draft.setup.piece_at(cell) == Some(self.brush) {
            self.draft.remove(cell);
        } else {
            self.put(cell);
        }
    }

    fn put(&mut self, cell: Cell) {
        if let Err(refusal) = self.draft.put(cell, self.brush) {
            self.refuse(refusal);
        }
    }

    /// A piece's letter puts that piece, and changes its colour when it is typed again.
    fn put_lettered(&mut self, letter: char) {
        let Some(kind) = self.variant().kind_from_letter(letter) else {
            return self.refuse(format!("no piece has the letter {}", letter.to_uppercase()));
        };
        self.brush.kind = kind;
        if self.draft.setup.piece_at(self.cursor.cell()) == Some(self.brush) {
            self.next_colour();
        }
        self.put(self.cursor.cell());
    }

    fn remove(&mut self, cell: Cell) {
        if self.draft.setup.piece_at(cell).is_none() {
            self.refuse(format!("there is no piece on {}", self.variant().board().name(cell)));
        }
        self.draft.remove(cell);
    }

    fn toggle_castling(&mut self) {
        let possible = self.draft.setup.possible_castling(self.variant());
        let pointed = possible & Bitboard::from_cell(self.cursor.cell());
        if possible.is_empty() {
            self.refuse("no king and rook stand where they could castle");
        }
        self.draft.toggle_castling(if pointed.is_empty() { possible } else { pointed });
    }

    fn next_en_passant(&mut self) {
        let choices = self.draft.en_passant_choices();
        if choices.len() == 1 {
            self.refuse("the player to move has no pawn that could take en passant");
        }
        self.draft.set_en_passant(next_after(&choices, self.draft.setup.en_passant));
    }

    /// Takes a position, or the end of a game.
    fn paste(&mut self, pasted: &str) {
        match typed::pasted(&self.draft.variant, pasted) {
            Ok(setup) => self.draft.replace(setup),
            Err(fault) => return self.refuse(fault),
        }
        self.message = Some(("Pasted the position.".into(), Tone::Good));
    }

    fn game(&self) -> Option<Game> {
        self.draft.position().ok().map(|position| Game::new(Arc::clone(&self.draft.variant), position))
    }

    fn toggle_evaluation(&mut self, cx: &Context) {
        let engine = || options::engine(&cx.settings).map_or_else(Engine::built_in, Engine::from_command);
        self.evaluation = self.evaluation.is_none().then(|| LiveEvaluation::new(engine()));
    }

    /// Keeps the evaluation on the position that is shown.
    fn follow(&mut self, cx: &mut Context) {
        let game = self.game().filter(|game| game.ending().is_none());
        match (&mut self.evaluation, game) {
            (Some(evaluation), Some(game)) => evaluation.follow(cx, &game),
            (Some(evaluation), None) => evaluation.stop(),
            (None, _) => {}
        }
    }

    fn refuse(&mut self, reason: impl Display) {
        self.message = Some((sentence(reason), Tone::Refusal));
    }
}

/// The choice that follows `current`, going round.
fn next_after<T: Copy + PartialEq>(choices: &[T], current: T) -> T {
    let index = choices.iter().position(|&choice| choice == current).map_or(0, |index| index + 1);
    choices.iter().cycle().nth(index).copied().unwrap_or(current)
}
