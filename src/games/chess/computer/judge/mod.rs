//! Values a position at a glance. These are the only files outside the rules that know pieces by name.

mod activity;
mod endings;
mod geometry;
mod inventory;
mod network;
mod pawns;
mod placement;
mod siege;
mod structure;
mod taper;

use std::cell::RefCell;
use std::sync::Arc;

use self::activity::Attacks;
use self::geometry::Geometry;
use self::inventory::Inventory;
use self::network::Network;
use self::pawns::PawnCache;
use self::siege::Siege;
use self::structure::{Front, Structure};
use self::taper::Taper;
use crate::games::chess::rules::{Bitboard, MAX_PLAYERS, Player, Position, Variant};

const TEMPO: Taper = Taper(24, 22);
const CASTLING_RIGHT: Taper = Taper(25, -7);

/// Its cells only remember work already done: a position's value never depends on those before it.
pub struct Judge {
    variant: Arc<Variant>,
    geometry: Geometry,
    network: Option<Network>,
    structure: Option<Structure>,
    inventory: RefCell<Inventory>,
    pawn_cache: PawnCache,
    corners: Bitboard,
}

impl Judge {
    pub fn new(variant: &Arc<Variant>) -> Self {
        let geometry = Geometry::of(variant);
        Self {
            variant: Arc::clone(variant),
            network: Network::of(variant),
            structure: Structure::of(variant, &geometry),
            inventory: RefCell::new(Inventory::new(variant, &geometry)),
            pawn_cache: PawnCache::new(),
            corners: variant.board().cells().filter(|cell| geometry.centrality(cell) == 0),
            geometry,
        }
    }

    /// How far `hero` is ahead of the average opponent, in hundredths of a pawn.
    pub fn lead(&self, position: &Position, hero: Player) -> i32 {
        // To the network all won games look alike, so it would make no headway against a bare king.
        let is_contested = || position.players().all(|player| position.occupied_by(player).more_than_one());
        let lead = match self.network.as_ref().filter(|_| is_contested()) {
            Some(network) if position.turn() == hero => network.lead(position),
            Some(network) => -network.lead(position),
            None => self.reckon(position, hero),
        };
        match lead {
            _ if position.players().count() > 2 => lead,
            0 => 0,
            1.. => self.in_ending(position, hero, lead),
            _ => -self.in_ending(position, position.player_after(hero), -lead),
        }
    }

    /// The lead by rules of thumb, which serve any board and pieces.
    fn reckon(&self, position: &Position, hero: Player) -> i32 {
        let mut inventory = self.inventory.borrow_mut();
        inventory.update(position);
        let play = self.play(position);
        let standing = |player: Player| play[player.index()] + inventory.worth(player);
        let others: Taper = position.opponents(hero).map(standing).sum();
        inventory.blend(match position.players().count() {
            3.. => standing(hero) - others.percent(50),
            _ if position.turn() == hero => standing(hero) - others + TEMPO,
            _ => standing(hero) - others - TEMPO,
        })
    }

    fn front<'a>(&'a self, position: &'a Position, player: Player) -> Option<Front<'a>> {
        self.structure.as_ref().map(|structure| structure.front(&self.variant, position, player))
    }

    /// Each player's standing, apart from what the pieces are worth where they are.
    fn play(&self, position: &Position) -> [Taper; MAX_PLAYERS] {
        let mut standings = [Taper::ZERO; MAX_PLAYERS];
        if position.king(position.turn()).is_none() {
            position
                .players()
                .for_each(|player| standings[player.index()] = self.formation(position, player));
            return standings;
        }
        let pawns = self.pawns(position);
        let mut attacks = pawns.map(|pawns| Attacks::of_pawns(pawns.attacks));
        let mut sieges = [Siege::default(); MAX_PLAYERS];
        for player in position.players() {
            let (index, front) = (player.index(), self.front(position, player));
            let theirs = Attacks::against(player, &attacks);
            (standings[index], sieges[index]) =
                self.activity(position, player, front.as_ref(), &mut attacks[index], &theirs);
        }
        // Only now is it known what everyone attacks.
        for player in position.players() {
            let (index, theirs) = (player.index(), Attacks::against(player, &attacks));
            let runners = |front: Front| {
                pawns[index].passed.iter().map(|cell| front.passed_pawn(cell, theirs.all)).sum()
            };
            standings[index] += pawns[index].worth
                + self.front(position, player).map_or(Taper::ZERO, runners)
                + self.threats(position, player, &attacks[index], &theirs)
                + sieges[index].worth(self, position, player, &attacks[index], &theirs)
                + CASTLING_RIGHT.when(position.castling_rooks().intersects(position.occupied_by(player)));
        }
        standings
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::chess::rules::BUILT_IN;
    use crate::rng::SeededRng;

    #[test]
    fn a_judge_that_has_seen_other_positions_agrees_with_a_fresh_one() {
        let mut rng = SeededRng::new(1);
        for variant in BUILT_IN.iter().map(|entry| entry.variant()) {
            let judge = Judge::new(&variant);
            for number in 0..4 {
                let mut position = variant.numbered_start(47 * number).unwrap_or(variant.start());
                for _ in 0..300 {
                    let Some(&played) = rng.pick(&variant.legal_moves(&position)) else { break };
                    position = variant.after(&position, played);
                    let lead = |judge: &Judge| judge.lead(&position, position.turn());
                    let (carried, text) = (lead(&judge), variant.position_text(&position));
                    assert!(!rng.chance(10) || carried == lead(&Judge::new(&variant)), "{text}");
                }
            }
        }
    }
}
