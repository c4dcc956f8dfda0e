//! The mate that an opponent would give if the player to move did nothing about it.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::games::chess::rules::{Letters, Move, Player, Position, Variant};

/// The longest mate that is looked for, in the attacker's moves. All of them must be checks.
const MAX_MOVES: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MateThreat {
    attacker: Player,
    first: Move,
    moves: u8,
}

impl MateThreat {
    /// The shortest one. A player in check has none, since the check has to be met first.
    pub fn find(variant: &Variant, position: &Position, cancel: &AtomicBool) -> Option<Self> {
        let victim = position.turn();
        if !variant.has_check() || variant.is_in_check(position, victim) {
            return None;
        }
        // A third player would move between the checks, so nothing longer than one move is forced.
        let max_moves = if position.has_three_players() { 1 } else { MAX_MOVES };
        (1..=max_moves).find_map(|moves| {
            position.opponents(victim).find_map(|attacker| {
                let first = mating_move(variant, &position.with_turn(attacker), victim, moves, cancel)?;
                Some(Self { attacker, first, moves })
            })
        })
    }

    pub fn text(&self, variant: &Variant, position: &Position, letters: Letters) -> String {
        let first = variant.move_text(&position.with_turn(self.attacker), self.first, letters);
        let length = if self.moves == 1 { String::new() } else { format!(" in {}", self.moves) };
        format!("{} threatens mate{length} with {first}.", variant.player_name(self.attacker))
    }
}

fn mating_move(
    variant: &Variant,
    position: &Position,
    victim: Player,
    moves: u8,
    cancel: &AtomicBool,
) -> Option<Move> {
    variant.legal_moves(position).into_iter().find(|&check| {
        let next = variant.after(position, check);
        if moves == 1 {
            return variant.is_mated(&next, victim);
        }
        let still_mates =
            |reply| mating_move(variant, &variant.after(&next, reply), victim, moves - 1, cancel).is_some();
        variant.is_in_check(&next, victim)
            && !cancel.load(Ordering::Relaxed)
            && variant.legal_moves(&next).into_iter().all(still_mates)
    })
}
