//! Values a position at a glance. These are the only files outside the rules that know pieces by name.

mod activity;
mod endings;
mod geometry;
mod pawns;
mod placement;
mod siege;
mod structure;
mod taper;

use std::sync::Arc;

use self::activity::Attacks;
use self::geometry::{ByCell, Geometry, by_cell};
use self::pawns::PawnCache;
use self::siege::Siege;
use self::structure::{Front, Structure};
use self::taper::Taper;
use crate::games::chess::rules::{CellSet, Kind, MOST_KINDS, MOST_PLAYERS, Move, Player, Position, Variant};

const TEMPO: Taper = Taper(24, 22);
const CASTLING_RIGHT: Taper = Taper(25, -7);

/// What the pieces are worth where they stand. A search carries it from move to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Inventory {
    worths: [Taper; MOST_PLAYERS],
    force: i32,
}

pub struct Judge {
    variant: Arc<Variant>,
    geometry: Geometry,
    structure: Option<Structure>,
    pawn_cache: PawnCache,
    corners: CellSet,
    /// By army, then kind.
    placement: Vec<Vec<ByCell<Taper>>>,
    /// How much each kind keeps the game from being an ending.
    force: [i32; MOST_KINDS],
    full_force: i32,
}

impl Judge {
    pub fn new(variant: &Arc<Variant>) -> Self {
        let (geometry, cells) = (Geometry::of(variant), variant.board().cells());
        let table =
            |army, kind| by_cell(cells, |cell| placement::worth(variant, &geometry, army, kind, cell));
        let tables = |&army| variant.kinds().map(|kind| table(army, kind)).collect();
        let mut force = [0; MOST_KINDS];
        for kind in variant.kinds() {
            force[kind.index()] = match variant.has_check() {
                true if kind == Kind::PAWN => 0,
                true => variant.kind(kind).value,
                false => 1,
            };
        }
        let start = variant.start();
        let kinds_at_start = start.occupied().iter().filter_map(|cell| start.kind_at(cell));
        Self {
            variant: Arc::clone(variant),
            structure: Structure::of(variant, &geometry),
            pawn_cache: PawnCache::new(),
            corners: cells.filter(|cell| geometry.centrality(cell) == 0),
            placement: variant.players().iter().map(tables).collect(),
            full_force: kinds_at_start.map(|kind| force[kind.index()]).sum::<i32>().max(1),
            force,
            geometry,
        }
    }

    /// How far `hero` is ahead of the average opponent, in hundredths of a pawn.
    pub fn lead(&self, position: &Position, hero: Player) -> i32 {
        self.lead_with(self.inventory(position), position, hero)
    }

    /// As [`Self::lead`], for a position whose inventory is known.
    pub fn lead_with(
        &self,
        Inventory { worths, force }: Inventory,
        position: &Position,
        hero: Player,
    ) -> i32 {
        let mut standings = self.play(position);
        standings.iter_mut().zip(worths).for_each(|(standing, worth)| *standing += worth);
        let own = standings[hero.index()];
        let others = standings.into_iter().sum::<Taper>() - own;
        if position.players().count() > 2 {
            return (own - others.percent(50)).blend(force, self.full_force);
        }
        let tempo = if position.turn() == hero { TEMPO } else { TEMPO * -1 };
        match (own - others + tempo).blend(force, self.full_force) {
            0 => 0,
            lead @ 1.. => self.in_ending(position, hero, lead),
            lead => -self.in_ending(position, position.player_after(hero), -lead),
        }
    }

    pub fn inventory(&self, position: &Position) -> Inventory {
        let mut inventory = Inventory::default();
        self.count(&mut inventory, position, CellSet::ALL, 1);
        inventory
    }

    /// Looks only at the cells that `played` has changed.
    pub fn inventory_after(
        &self,
        mut inventory: Inventory,
        before: &Position,
        played: Move,
        after: &Position,
    ) -> Inventory {
        let mut changed = CellSet::only(played.from).with(played.to);
        for player in Player::ALL {
            changed |= (before.men(player) | after.men(player)) - (before.men(player) & after.men(player));
        }
        self.count(&mut inventory, before, changed, -1);
        self.count(&mut inventory, after, changed, 1);
        inventory
    }

    #[inline]
    fn count(&self, inventory: &mut Inventory, position: &Position, cells: CellSet, sign: i32) {
        for player in Player::ALL {
            for (cell, piece) in position.pieces_on(player, cells) {
                inventory.worths[player.index()] +=
                    self.placement[piece.army.index()][piece.kind.index()][cell.index()] * sign;
                inventory.force += self.force[piece.kind.index()] * sign;
            }
        }
    }

    fn front<'a>(&'a self, position: &'a Position, player: Player) -> Option<Front<'a>> {
        self.structure.as_ref().map(|structure| structure.front(&self.variant, position, player))
    }

    /// Each player's standing, apart from what the pieces are worth where they are.
    fn play(&self, position: &Position) -> [Taper; MOST_PLAYERS] {
        let mut standings = [Taper::ZERO; MOST_PLAYERS];
        if position.king(position.turn()).is_none() {
            position
                .players()
                .for_each(|player| standings[player.index()] = self.formation(position, player));
            return standings;
        }
        let pawns = self.pawns(position);
        let mut attacks = pawns.map(|pawns| Attacks::of_pawns(pawns.attacks));
        let mut sieges = [Siege::default(); MOST_PLAYERS];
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
                + CASTLING_RIGHT.when(position.castling_rooks().meets(position.men(player)));
        }
        standings
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Dice;
    use crate::games::chess::rules::BUILT_IN;

    #[test]
    fn an_inventory_carried_through_random_games_equals_a_fresh_one() {
        let mut dice = Dice::new(1);
        for variant in BUILT_IN.iter().map(|entry| entry.variant()) {
            let judge = Judge::new(&variant);
            for number in 0..20 {
                let mut position = variant.numbered_start(47 * number).unwrap_or(variant.start());
                for _ in 0..300 {
                    let Some(&played) = dice.pick(&variant.legal_moves(&position)) else { break };
                    let after = variant.after(&position, played);
                    let carried =
                        judge.inventory_after(judge.inventory(&position), &position, played, &after);
                    assert_eq!(carried, judge.inventory(&after), "{}", variant.position_text(&position));
                    position = after;
                }
            }
        }
    }
}
