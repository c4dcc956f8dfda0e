//! The position being set up, with its undo history.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::games::chess::rules::{Bitboard, Cell, Game, Piece, Player, Position, Setup, SetupError, Variant};

pub const MAX_UNDOS: usize = 200;

#[derive(Clone, Debug)]
pub struct Draft {
    pub variant: Arc<Variant>,
    /// What the editor opened with.
    pub given: Setup,
    pub setup: Setup,
    /// The oldest first.
    pub earlier: VecDeque<Setup>,
}

impl Draft {
    pub fn new(variant: Arc<Variant>, given: Setup) -> Self {
        let given = normalized(&variant, given);
        Self { variant, setup: given.clone(), given, earlier: VecDeque::new() }
    }

    pub fn position(&self) -> Result<Position, SetupError> {
        self.setup.validate(&self.variant)
    }

    pub fn game(&self) -> Result<Game, SetupError> {
        Ok(Game::new(Arc::clone(&self.variant), self.position()?))
    }

    pub fn text(&self) -> String {
        self.variant.setup_text(&self.setup)
    }

    pub fn start_position(&self) -> Setup {
        Setup::of(&self.variant.start())
    }

    /// Makes `setup` the position, as one step that can be undone.
    pub fn replace(&mut self, setup: Setup) {
        let setup = normalized(&self.variant, setup);
        if setup != self.setup {
            self.earlier.push_back(std::mem::replace(&mut self.setup, setup));
            self.earlier.drain(..self.earlier.len().saturating_sub(MAX_UNDOS));
        }
    }

    fn change(&mut self, edit: impl FnOnce(&mut Setup)) {
        let mut setup = self.setup.clone();
        edit(&mut setup);
        self.replace(setup);
    }

    /// `false` if there is nothing to take back.
    pub fn undo(&mut self) -> bool {
        self.earlier.pop_back().map(|setup| self.setup = setup).is_some()
    }

    pub fn put(&mut self, cell: Cell, piece: Piece) -> Result<(), SetupError> {
        self.variant.check_placement(cell, piece)?;
        self.change(|setup| _ = setup.put(cell, piece));
        Ok(())
    }

    pub fn remove(&mut self, cell: Cell) {
        self.change(|setup| _ = setup.remove(cell));
    }

    pub fn move_piece(&mut self, from: Cell, to: Cell) -> Result<(), SetupError> {
        let Some(piece) = self.setup.piece_at(from) else { return Ok(()) };
        self.variant.check_placement(to, piece)?;
        self.change(|setup| {
            setup.remove(from);
            setup.put(to, piece);
        });
        Ok(())
    }

    pub fn set_turn(&mut self, player: Player) {
        self.change(|setup| setup.turn = player);
    }

    /// Takes these rooks' rights away if they have any, and otherwise grants them.
    pub fn toggle_castling(&mut self, rooks: Bitboard) {
        self.change(|setup| {
            setup.castling = if setup.castling.intersects(rooks) {
                setup.castling - rooks
            } else {
                setup.castling | rooks
            };
        });
    }

    pub fn set_en_passant(&mut self, skipped: Option<Cell>) {
        self.change(|setup| setup.en_passant = skipped);
    }

    /// None, then each cell that the placement supports.
    pub fn en_passant_choices(&self) -> Vec<Option<Cell>> {
        [None].into_iter().chain(self.setup.possible_en_passant(&self.variant).iter().map(Some)).collect()
    }
}

/// Drops the rights that the placement does not support, so that what is shown is what will be played.
fn normalized(variant: &Variant, mut setup: Setup) -> Setup {
    setup.castling &= setup.possible_castling(variant);
    setup.en_passant = setup.en_passant.filter(|&cell| setup.possible_en_passant(variant).contains(cell));
    if let Ok(position) = setup.validate(variant) {
        setup.castling = position.castling_rooks();
    }
    setup
}
