//! An endgame tablebase, generated when it is needed and kept in memory.
//!
//! It answers one question: can the attacker force mate? It is exact with up to three pieces besides the
//! defending king and the pawns, which covers every ending of four men. Rook and pawn against rook is solved
//! too, except that what follows a promotion with both rooks on the board is estimated.

mod placement;
mod squares;
mod table;

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};

use self::placement::without_moves;
pub use self::placement::{Man, Placement, Role, Side};
pub use self::squares::{Mirror, Square};
use self::squares::{Squares, bit, king_steps};
use self::table::{Seed, Table};

/// Any question may have to generate tables first, which takes up to a few seconds.
#[derive(Default)]
pub struct Tablebase {
    tables: Vec<Table>,
    /// By [`Placement::material`].
    indices: HashMap<Placement, usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cancelled;

impl Tablebase {
    /// With the attacker to move, and the defending king on `king`.
    pub fn attacker_wins(
        &mut self,
        men: &Placement,
        king: Square,
        cancel: &AtomicBool,
    ) -> Result<bool, Cancelled> {
        Ok(self.holds(men, cancel)? & bit(king) == 0)
    }

    /// With the defender to move: the attacker's moves up to mate or the next capture or pawn move that wins.
    /// `None` if the defender holds.
    pub fn distance_to_loss(
        &mut self,
        men: &Placement,
        king: Square,
        cancel: &AtomicBool,
    ) -> Result<Option<u8>, Cancelled> {
        if men.has_table() {
            return Ok(self.table(men, cancel)?.distance(men, king));
        }
        Ok((self.losses(men, cancel)? & bit(king) != 0).then_some(0))
    }

    fn holds(&mut self, men: &Placement, cancel: &AtomicBool) -> Result<Squares, Cancelled> {
        Ok(match men.has_table() {
            true => self.table(men, cancel)?.holds(men),
            false if men.is_rook_ahead() => 0,
            false => men.legal_for_attacker(),
        })
    }

    fn losses(&mut self, men: &Placement, cancel: &AtomicBool) -> Result<Squares, Cancelled> {
        if men.has_table() {
            Ok(self.table(men, cancel)?.losses(men))
        } else {
            self.estimate_losses(men, cancel)
        }
    }

    fn table(&mut self, men: &Placement, cancel: &AtomicBool) -> Result<&Table, Cancelled> {
        let material = men.material();
        if let Some(&index) = self.indices.get(&material) {
            return Ok(&self.tables[index]);
        }
        let seeds = material.all_in_table().map(|placement| self.seed(placement, cancel));
        let table = Table::solve(material.table_size(), seeds.collect::<Result<_, _>>()?, cancel);
        self.tables.push(table.ok_or(Cancelled)?);
        self.indices.insert(material, self.tables.len() - 1);
        Ok(&self.tables[self.tables.len() - 1])
    }

    fn seed(&mut self, placement: Placement, cancel: &AtomicBool) -> Result<Seed, Cancelled> {
        if cancel.load(Ordering::Relaxed) {
            return Err(Cancelled);
        }
        let mut wins = 0;
        for step in placement.conversions(Side::Attacker) {
            wins |= self.losses(&step.after, cancel)? & !step.path;
        }
        Ok(Seed { placement, wins, may_lose: self.without_saving_conversion(&placement, cancel)? })
    }

    /// Where the defender is to move, is not stalemated, and no capture or pawn move saves the game.
    fn without_saving_conversion(
        &mut self,
        men: &Placement,
        cancel: &AtomicBool,
    ) -> Result<Squares, Cancelled> {
        let mut squares = men.legal_for_defender();
        if squares == 0 {
            return Ok(0);
        }
        for (victim, after) in men.king_captures() {
            squares &= !king_steps(self.holds(&after, cancel)? & bit(victim));
        }
        for step in men.conversions(Side::Defender) {
            squares &= !(self.holds(&step.after, cancel)? & !step.path);
        }
        Ok(squares & !men.stalemates(squares))
    }

    /// Beyond the tables, an attacker who is a rook ahead wins unless a capture or a skewer takes that away.
    fn estimate_losses(&mut self, men: &Placement, cancel: &AtomicBool) -> Result<Squares, Cancelled> {
        let mut losses = if men.is_rook_ahead() { self.without_saving_conversion(men, cancel)? } else { 0 };
        for skewer in men.quiet_moves(Side::Defender).filter(|step| step.after.is_skewered()) {
            let mut saved = losses & skewer.after.legal_for_attacker() & !skewer.path;
            for capture in skewer.after.conversions(Side::Attacker) {
                saved &= !(self.losses(&capture.after, cancel)? & !capture.path);
            }
            let still_wins = |after: &Placement| self.without_saving_conversion(after, cancel).unwrap_or(0);
            losses &= !without_moves(saved, skewer.after.quiet_moves(Side::Attacker), still_wins);
        }
        if cancel.load(Ordering::Relaxed) { Err(Cancelled) } else { Ok(losses) }
    }
}
