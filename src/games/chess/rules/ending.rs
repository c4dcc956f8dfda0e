//! How games end, and what each player scores.

use std::fmt;

use super::rule_set::{InsufficientMaterial, Stalemate};
use super::{MAX_PLAYERS, PieceType, Player, Position, Variant};

const REPETITIONS: usize = 3;
/// Where draws have to be claimed, fivefold repetition and the 75-move rule apply without a claim.
const AUTOMATIC_DRAW_REPETITIONS: usize = 5;
const AUTOMATIC_DRAW_MOVES: u32 = 75;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Checkmate,
    Stalemate,
    /// In checkers, blocked or out of pieces.
    NoMoves,
    InsufficientMaterial,
    /// The same position occurred this many times.
    Repetition(usize),
    /// This many moves by each player without a capture or a pawn move, as in the 50-move rule.
    MoveLimit(u32),
    /// A checkers ending that was not won in the moves allowed for its material.
    EndgameLimit,
    Agreement,
    Resignation(Player),
    Time(Player),
    /// The flag fell, but the opponent could never have mated.
    TimeWithoutMaterial(Player),
    /// The player left a game over a network.
    Forfeit(Player),
    /// A game over a network cannot go on, and has no result.
    Stopped,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Checkmate => f.write_str("checkmate"),
            Self::Stalemate => f.write_str("stalemate"),
            Self::NoMoves => f.write_str("leaving no move"),
            Self::InsufficientMaterial => f.write_str("insufficient material"),
            Self::Repetition(AUTOMATIC_DRAW_REPETITIONS) => f.write_str("fivefold repetition"),
            Self::Repetition(_) => f.write_str("threefold repetition"),
            Self::MoveLimit(moves) => write!(f, "the {moves}-move rule"),
            Self::EndgameLimit => f.write_str("the move limit for this material"),
            Self::Agreement => f.write_str("agreement"),
            Self::Resignation(_) => f.write_str("resignation"),
            Self::Time(_) => f.write_str("timeout"),
            Self::TimeWithoutMaterial(_) => f.write_str("timeout against insufficient material"),
            Self::Forfeit(_) => f.write_str("forfeit"),
            Self::Stopped => f.write_str("being stopped"),
        }
    }
}

/// A player's share of the result, counted in quarters of a point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(pub u8);

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 % 4 {
            0 => write!(f, "{}", self.0 / 4),
            2 => write!(f, "{}/2", self.0 / 2),
            _ => write!(f, "{}/4", self.0),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub reason: Reason,
    scores: [Points; MAX_PLAYERS],
}

impl Ending {
    pub(super) const STOPPED: Self = Self { reason: Reason::Stopped, scores: [Points(0); MAX_PLAYERS] };

    pub fn score(&self, player: Player) -> Points {
        self.scores[player.index()]
    }

    /// The one player who scored most.
    pub fn winner(&self) -> Option<Player> {
        let beats = |player, other| player == other || self.score(player) > self.score(other);
        Player::ALL.into_iter().find(|&player| Player::ALL.into_iter().all(|other| beats(player, other)))
    }
}

impl Variant {
    /// The ending that the rules impose on the last position of `history`, which lists a game's positions.
    pub fn ending(&self, history: &[Position]) -> Option<Ending> {
        let position = history.last()?;
        let hash = position.zobrist_hash();
        let reversible = history.iter().rev().take((position.halfmove_clock as usize).saturating_add(1));
        self.ending_with(history, reversible.filter(|earlier| earlier.zobrist_hash() == hash).count())
    }

    /// Like [`Self::ending`], in constant time, given how often the last position has occurred.
    pub(super) fn ending_with(&self, history: &[Position], occurrences: usize) -> Option<Ending> {
        let position = history.last()?;
        if self.count_moves(position) == 0 {
            return Some(self.ending_without_moves(position));
        }
        let reason = if self.is_insufficient_material(position) {
            Some(Reason::InsufficientMaterial)
        } else if self.generator.is_endgame_limit_reached(history) {
            Some(Reason::EndgameLimit)
        } else if self.rules.draws_need_claim {
            repetition_or_move_limit(position, occurrences, AUTOMATIC_DRAW_REPETITIONS, AUTOMATIC_DRAW_MOVES)
        } else {
            repetition_or_move_limit(position, occurrences, REPETITIONS, self.rules.move_limit)
        };
        reason.map(|reason| self.scored(position, reason, None))
    }

    /// The ending of a position that has no legal move.
    pub fn ending_without_moves(&self, position: &Position) -> Ending {
        let stuck = position.turn;
        match self.rules.stalemate {
            _ if self.is_in_check(position, stuck) => self.scored(position, Reason::Checkmate, Some(stuck)),
            Stalemate::Loses => self.scored(position, Reason::NoMoves, Some(stuck)),
            Stalemate::Draws => self.scored(position, Reason::Stalemate, None),
            Stalemate::ScoresAQuarter => {
                let mut scores = [Points(0); MAX_PLAYERS];
                scores[stuck.index()] = Points(1);
                scores[position.player_after(stuck).index()] = Points(3);
                Ending { reason: Reason::Stalemate, scores }
            }
        }
    }

    /// The [`Position::halfmove_clock`] at which the game is drawn, or can be claimed to be.
    pub fn halfmove_clock_limit(&self, position: &Position) -> u32 {
        self.rules.move_limit * position.players().count() as u32
    }

    /// Whether too little material is left for anyone to win.
    pub fn is_insufficient_material(&self, position: &Position) -> bool {
        let others = position.occupied() - position.kings.into_iter().flatten().collect();
        let all_are =
            |piece_type| others.iter().all(|cell| self.piece_type_at(position, cell) == Some(piece_type));
        match self.rules.insufficient_material {
            InsufficientMaterial::Never => false,
            InsufficientMaterial::BareKings => others.is_empty(),
            InsufficientMaterial::Orthodox if !position.pawns().is_empty() => false,
            InsufficientMaterial::Orthodox => {
                (all_are(PieceType::Knight) && !others.more_than_one())
                    || (all_are(PieceType::Bishop) && self.bishops_share_a_shade(position))
            }
        }
    }

    /// Whether `player` has the material to win by some sequence of moves, however helpful.
    pub fn has_mating_material(&self, position: &Position, player: Player) -> bool {
        let piece_types = |player| {
            let all = position.pieces(player).map(|(_, piece)| self.kind(piece.kind).piece_type);
            all.filter(|&piece_type| piece_type != PieceType::King).collect::<Vec<_>>()
        };
        let (own, theirs) = (piece_types(player), piece_types(position.player_after(player)));
        if own.is_empty() || self.rules.insufficient_material != InsufficientMaterial::Orthodox {
            return !own.is_empty();
        }
        let lone_knight =
            own == [PieceType::Knight] && theirs.iter().all(|&piece_type| piece_type == PieceType::Queen);
        let like_bishops = own.iter().all(|&piece_type| piece_type == PieceType::Bishop)
            && self.bishops_share_a_shade(position)
            && !theirs.iter().any(|piece_type| matches!(piece_type, PieceType::Pawn | PieceType::Knight));
        !lone_knight && !like_bishops
    }

    fn bishops_share_a_shade(&self, position: &Position) -> bool {
        let bishops =
            position.occupied().filter(|cell| self.piece_type_at(position, cell) == Some(PieceType::Bishop));
        let shade = bishops.first().map(|cell| self.board.shade(cell));
        bishops.iter().all(|cell| Some(self.board.shade(cell)) == shade)
    }

    pub(super) fn claimable_draw(&self, position: &Position, occurrences: usize) -> Option<Reason> {
        repetition_or_move_limit(position, occurrences, REPETITIONS, self.rules.move_limit)
            .filter(|_| self.rules.draws_need_claim)
    }

    /// Scores an ending. Eliminated players come last, after `loser`, and the rest share the places above.
    pub(super) fn scored(&self, position: &Position, reason: Reason, loser: Option<Player>) -> Ending {
        let sharing = position.players().filter(|&player| Some(player) != loser).count().max(1);
        let quarters = |places: &[u8]| Points(4 * places.iter().sum::<u8>() / places.len() as u8);
        let mut scores = [Points(0); MAX_PLAYERS];
        for player in position.players() {
            let places = if Some(player) == loser { sharing..sharing + 1 } else { 0..sharing };
            scores[player.index()] = quarters(&self.rules.points[places]);
        }
        Ending { reason, scores }
    }

    /// The result as PGN and PDN write it, with the scores in turn order: `1-0`, `1/2-1/2`, `2-0-1`, or `*`.
    pub fn result_text(&self, ending: Option<Ending>) -> String {
        let Some(ending) = ending.filter(|ending| ending.reason != Reason::Stopped) else {
            return "*".into();
        };
        let scores: Vec<_> = self.turn_order().map(|player| ending.score(player).to_string()).collect();
        scores.join("-")
    }

    /// A sentence without its full stop, as in `White wins by checkmate`.
    pub fn ending_text(&self, ending: Ending) -> String {
        let reason = ending.reason;
        match (ending.winner(), reason) {
            (Some(winner), Reason::Stalemate) => {
                format!("{} scores 3/4 by stalemate", self.player_name(winner))
            }
            (Some(winner), Reason::Time(_)) => format!("{} wins on time", self.player_name(winner)),
            (Some(winner), _) => format!("{} wins by {reason}", self.player_name(winner)),
            (None, Reason::Resignation(loser)) => {
                format!("{} resigns, and the others draw", self.player_name(loser))
            }
            (None, Reason::Time(loser)) => {
                format!("{} loses on time, and the others draw", self.player_name(loser))
            }
            (None, Reason::Forfeit(loser)) => {
                format!("{} has left, and the others draw", self.player_name(loser))
            }
            (None, Reason::Stopped) => "The game was stopped without a result".into(),
            (None, _) => format!("Draw by {reason}"),
        }
    }
}

fn repetition_or_move_limit(
    position: &Position,
    occurrences: usize,
    repetitions: usize,
    move_limit: u32,
) -> Option<Reason> {
    if occurrences >= repetitions {
        return Some(Reason::Repetition(repetitions));
    }
    (position.halfmove_clock >= move_limit * position.players().count() as u32)
        .then_some(Reason::MoveLimit(move_limit))
}
