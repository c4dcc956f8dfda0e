//! Whether a move has reached a drill's goal or put it out of reach, and the computer's reply.

use super::drill::Goal;
use super::oracle::Oracle;
use super::tablebase::Cancelled;
use crate::games::chess::rules::{Game, Move, Reason};

/// A draw that has lasted this many moves has been held.
pub const MOVES_TO_HOLD: usize = 15;
/// The 50-move rule.
const MAX_QUIET_PLIES: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Success(Success),
    Failure(Failure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Success {
    Checkmate,
    DecisiveLead,
    Drawn(Reason),
    DangerOver,
    Held,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    WinGone,
    DrawGone,
    /// The position is won, but not before the 50-move rule draws it.
    TooSlow,
    Drawn(Reason),
    Checkmated,
}

/// What follows a move of the player's. After a mistake, the reply is its refutation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Response {
    pub reply: Option<Move>,
    pub verdict: Option<Verdict>,
}

impl Response {
    pub fn to_last_move(game: &Game, goal: Goal, oracle: &mut Oracle) -> Result<Self, Cancelled> {
        let verdict = match by_the_rules(game, goal) {
            Some(ended) => return Ok(Self { reply: None, verdict: Some(ended) }),
            None => by_the_tablebase(game, goal, oracle)?,
        };
        if matches!(verdict, Some(Verdict::Success(_) | Verdict::Failure(Failure::TooSlow))) {
            return Ok(Self { reply: None, verdict });
        }
        let (reply, mut after) = (oracle.best_move(game)?, game.clone());
        let ended = after.play(reply).ok().and_then(|()| by_the_rules(&after, goal));
        Ok(Self { reply: Some(reply), verdict: verdict.or(ended) })
    }
}

/// A draw that could be claimed counts as one.
fn by_the_rules(game: &Game, goal: Goal) -> Option<Verdict> {
    let reason = game.ending().map(|ending| ending.reason).or(game.claimable_draw())?;
    Some(match game.ending().and_then(|ending| ending.winner()) {
        Some(winner) if winner == game.start().turn() => Verdict::Success(Success::Checkmate),
        Some(_) => Verdict::Failure(Failure::Checkmated),
        None if goal == Goal::Draw => Verdict::Success(Success::Drawn(reason)),
        None => Verdict::Failure(Failure::Drawn(reason)),
    })
}

fn by_the_tablebase(game: &Game, goal: Goal, oracle: &mut Oracle) -> Result<Option<Verdict>, Cancelled> {
    let position = game.position();
    if goal == Goal::Draw {
        return Ok(match oracle.is_won(position)? {
            true => Some(Verdict::Failure(Failure::DrawGone)),
            false if oracle.has_nothing_left(position) => Some(Verdict::Success(Success::DangerOver)),
            false => {
                (game.moves().len().div_ceil(2) >= MOVES_TO_HOLD).then_some(Verdict::Success(Success::Held))
            }
        });
    }
    Ok(match oracle.distance(position)? {
        None => Some(Verdict::Failure(Failure::WinGone)),
        Some(moves) if position.halfmove_clock() + 2 * moves > MAX_QUIET_PLIES => {
            Some(Verdict::Failure(Failure::TooSlow))
        }
        Some(_) => {
            let is_done = goal != Goal::Mate && oracle.is_decisively_ahead(position);
            is_done.then_some(Verdict::Success(Success::DecisiveLead))
        }
    })
}

impl Success {
    pub fn text(self) -> String {
        match self {
            Self::Checkmate => "Checkmate.".into(),
            Self::DecisiveLead => "The rest is easy.".into(),
            Self::Drawn(reason) => format!("Draw by {reason}."),
            Self::DangerOver => "The danger is over.".into(),
            Self::Held => format!("You have held for {MOVES_TO_HOLD} moves."),
        }
    }
}

impl Failure {
    /// `mistake` is the name of the player's last move.
    pub fn text(self, mistake: &str) -> String {
        match self {
            Self::WinGone => format!("The win has gone after {mistake}."),
            Self::DrawGone => format!("The draw has gone after {mistake}."),
            Self::TooSlow => format!("The win has gone after {mistake}: the 50-move rule comes first."),
            Self::Drawn(reason) => format!("The win has gone: draw by {reason}."),
            Self::Checkmated => format!("{mistake} allows mate."),
        }
    }
}
