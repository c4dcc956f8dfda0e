//! Values and best moves in a drill. The tablebase says which moves are right, and the engine chooses the most
//! natural of them.

use std::sync::atomic::AtomicBool;

use super::drill::{Drill, Goal};
use super::tablebase::{Cancelled, Man, Mirror, Placement, Role, Side, Square, Tablebase};
use crate::games::chess::coach::Hint;
use crate::games::chess::computer::{Engine, Score};
use crate::games::chess::rules::{Game, Move, PieceType, Player, Position, Variant};

const SEARCH_NODES: u64 = 10_000;
/// A mate this short is played even if a capture or a pawn move would come sooner.
const MAX_PREFERRED_MATE: u32 = 3;
/// In centipawns, for an attacker who cannot win by force: for a move to which every reply loses, for a pawn
/// move, and for a move that repeats a position.
const TRAP_BONUS: usize = 120;
const PAWN_MOVE_BONUS: i32 = 30;
const REPETITION_PENALTY: i32 = 80;

/// Every question may have to generate tables, so it is asked in a job.
pub struct Oracle<'a> {
    tablebase: &'a mut Tablebase,
    drill: &'a Drill,
    variant: &'a Variant,
    /// The side that plays for a win.
    attacker: Player,
    cancel: &'a AtomicBool,
}

impl<'a> Oracle<'a> {
    pub fn new(
        tablebase: &'a mut Tablebase,
        drill: &'a Drill,
        game: &'a Game,
        cancel: &'a AtomicBool,
    ) -> Self {
        let player = game.start().turn();
        let attacker = if drill.goal == Goal::Draw { game.start().player_after(player) } else { player };
        Self { tablebase, drill, variant: game.variant(), attacker, cancel }
    }

    /// The position as the tablebase takes it, with the attacker's pawns going up.
    fn placement(&self, position: &Position) -> (Placement, Square) {
        let board = self.variant.board();
        let mirror = if self.attacker == self.variant.first_player() { Mirror::NONE } else { Mirror::RANKS };
        let men = position.players().flat_map(|player| position.pieces(player)).map(|(cell, piece)| Man {
            side: if piece.owner == self.attacker { Side::Attacker } else { Side::Defender },
            role: match self.variant.kind(piece.kind).piece_type {
                PieceType::King => Role::King,
                PieceType::Queen => Role::Queen,
                PieceType::Rook => Role::Rook,
                PieceType::Bishop => Role::Bishop,
                PieceType::Knight => Role::Knight,
                _ => Role::Pawn,
            },
            square: mirror.square(board.rank(cell) * 8 + board.file(cell)),
        });
        let (king, others): (Vec<_>, _) =
            men.partition(|man| (man.side, man.role) == (Side::Defender, Role::King));
        (Placement::new(others).expect("no drill has more than five men"), king[0].square)
    }

    /// Whether the attacker wins with best play, whoever is to move.
    pub fn is_won(&mut self, position: &Position) -> Result<bool, Cancelled> {
        if position.turn() != self.attacker {
            return Ok(self.distance(position)?.is_some());
        }
        let (men, king) = self.placement(position);
        self.tablebase.attacker_wins(&men, king, self.cancel)
    }

    /// The moves that the attacker needs to mate, capture or move a pawn, and still win. `None` without a win.
    pub fn distance(&mut self, position: &Position) -> Result<Option<u32>, Cancelled> {
        if position.turn() == self.attacker {
            let distances = self.distances(position)?;
            return Ok(distances.into_iter().filter_map(|(_, distance)| Some(distance? + 1)).min());
        }
        let (men, king) = self.placement(position);
        Ok(self.tablebase.distance_to_loss(&men, king, self.cancel)?.map(u32::from))
    }

    /// Each legal move with the distance that it leaves, which is 0 after a capture or a pawn move.
    fn distances(&mut self, position: &Position) -> Result<Vec<(Move, Option<u32>)>, Cancelled> {
        let mut distances = Vec::new();
        for played in self.variant.legal_moves(position) {
            let after = self.variant.after(position, played);
            let distance = match self.is_won(&after)? {
                false => None,
                true if after.halfmove_clock() == 0 => Some(0),
                true => self.distance(&after)?,
            };
            distances.push((played, distance));
        }
        Ok(distances)
    }

    /// The moves after which the attacker `wins`, or else those after which it does not.
    pub fn moves_where(&mut self, position: &Position, wins: bool) -> Result<Vec<Move>, Cancelled> {
        let mut moves = Vec::new();
        for played in self.variant.legal_moves(position) {
            if self.is_won(&self.variant.after(position, played))? == wins {
                moves.push(played);
            }
        }
        Ok(moves)
    }

    /// For whoever is to move, in a game that is not over.
    pub fn best_move(&mut self, game: &Game) -> Result<Move, Cancelled> {
        if let Some(played) = self.drill.textbook_move(game) {
            return Ok(played);
        }
        let position = game.position();
        let moves = match (position.turn() == self.attacker, self.is_won(position)?) {
            (true, true) => self.quickest_wins(game)?,
            (true, false) => return self.most_testing_move(game),
            (false, true) => self.longest_defences(position)?,
            (false, false) => self.moves_where(position, false)?,
        };
        if let [only] = moves[..] {
            return Ok(only);
        }
        self.engine_choice(game, moves.into_iter().map(|played| (played, 0)).collect())
    }

    fn engine_choice(&self, game: &Game, bonuses: Vec<(Move, i32)>) -> Result<Move, Cancelled> {
        Engine::search_among(game, bonuses, SEARCH_NODES, self.cancel).best_move().ok_or(Cancelled)
    }

    fn quickest_wins(&mut self, game: &Game) -> Result<Vec<Move>, Cancelled> {
        let search = Engine::search_nodes(game, game.moves().len(), None, SEARCH_NODES, self.cancel);
        if matches!(search.score, Score::MateIn(..=MAX_PREFERRED_MATE)) {
            return Ok(search.best_move().into_iter().collect());
        }
        let distances = self.distances(game.position())?;
        let least = distances.iter().filter_map(|&(_, distance)| distance).min();
        Ok(distances
            .into_iter()
            .filter(|&(_, distance)| distance == least)
            .map(|(played, _)| played)
            .collect())
    }

    /// A capture or a pawn move starts the count afresh, so the engine has to compare it with the others.
    fn longest_defences(&mut self, position: &Position) -> Result<Vec<Move>, Cancelled> {
        let distances = self.distances(position)?;
        let most = distances.iter().filter_map(|&(_, distance)| distance).max();
        let longest = distances.into_iter().filter(|&(_, distance)| distance == most || distance == Some(0));
        Ok(longest.map(|(played, _)| played).collect())
    }

    /// In a drawn position the attacker keeps its material, and leaves the defender as much as it can to get wrong.
    fn most_testing_move(&mut self, game: &Game) -> Result<Move, Cancelled> {
        let (position, mut bonuses) = (game.position(), Vec::new());
        for played in self.variant.legal_moves(position) {
            let after = self.variant.after(position, played);
            let (replies, holding) = (self.variant.count_moves(&after), self.moves_where(&after, false)?);
            if replies == 0 || holding.iter().any(|reply| reply.is_capture()) {
                continue;
            }
            let is_repetition =
                game.positions().iter().any(|seen| seen.zobrist_hash() == after.zobrist_hash());
            let bonus = (TRAP_BONUS * (replies - holding.len()) / replies) as i32
                + PAWN_MOVE_BONUS * i32::from(position.pawns().contains(played.from))
                - REPETITION_PENALTY * i32::from(is_repetition);
            bonuses.push((played, bonus));
        }
        self.engine_choice(game, bonuses)
    }

    /// Whether the attacker is a rook or more ahead, and the defender has no pawn.
    pub fn is_decisively_ahead(&self, position: &Position) -> bool {
        let defenders_pawns = position.pawns() - position.occupied_by(self.attacker);
        defenders_pawns.is_empty() && self.placement(position).0.is_rook_ahead()
    }

    /// Whether the attacker has neither a pawn nor more material.
    pub fn has_nothing_left(&self, position: &Position) -> bool {
        let material = |player| self.variant.material(position, player);
        !position.pawns().intersects(position.occupied_by(self.attacker))
            && material(self.attacker) <= material(position.player_after(self.attacker))
    }

    /// Its idea says how narrow the path is.
    pub fn hint(&mut self, game: &Game) -> Result<Hint, Cancelled> {
        let is_attacking = game.position().turn() == self.attacker;
        let good = self.moves_where(game.position(), is_attacking)?.len();
        let (all, aim) =
            (self.variant.count_moves(game.position()), if is_attacking { "win" } else { "draw" });
        let idea = match good {
            1 => format!("Only one move keeps the {aim}."),
            _ if good == all => format!("Every move keeps the {aim}."),
            _ => format!("{good} of your {all} moves keep the {aim}."),
        };
        Ok(Hint { best: self.best_move(game)?, idea })
    }
}
