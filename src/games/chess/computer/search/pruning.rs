//! How much of the tree may be left out. Margins are in hundredths of a pawn, depths in plies.

use std::sync::LazyLock;

use super::order::{MAX_MERIT, Pick};
use super::tree::Prospect;

/// Margins apply only this near to the leaves.
const SHALLOW: i32 = 7;
const SAFE_LEAD_PER_PLY: i32 = 75;
const QUIET_GAIN: i32 = 90;
const QUIET_GAIN_PER_PLY: i32 = 90;
const LOSS_PER_PLY: i32 = 80;
/// Each such lead over beta makes the search after a pass one ply shallower.
const LEAD_PER_PLY_AFTER_PASS: i32 = 200;
const CREDIT_PER_PLY: i32 = 250;
const MAX_CREDIT: i32 = 2_000;
const TABULATED: usize = 64;

/// By depth, then by the number of moves tried.
static REDUCTIONS: LazyLock<[[u8; TABULATED]; TABULATED]> = LazyLock::new(|| {
    let log = |number: usize| libm::logf(number.max(1) as f32);
    std::array::from_fn(|depth| std::array::from_fn(|tried| (0.75 + log(depth) * log(tried) / 2.25) as u8))
});

/// Whether the mover's lead would survive whatever the remaining plies are likely to bring.
pub fn is_safely_above(prospect: Prospect, beta: i32) -> bool {
    let margin =
        SAFE_LEAD_PER_PLY * prospect.depth - SAFE_LEAD_PER_PLY * i32::from(prospect.is_improving) / 2;
    prospect.depth <= SHALLOW && prospect.glance - margin >= beta
}

/// How deep to look whether the mover would still be ahead after giving up a turn.
pub fn depth_after_pass(Prospect { depth, glance, .. }: Prospect, beta: i32) -> Option<i32> {
    let reduction = 3 + depth / 4 + ((glance - beta) / LEAD_PER_PLY_AFTER_PASS).min(2);
    (depth >= 2).then_some((depth - 1 - reduction).max(0))
}

/// A position that no earlier search has found a move for is unlikely to matter.
pub fn depth_of_stranger(depth: i32) -> i32 {
    depth - i32::from(depth >= 4)
}

/// Whether quiet moves come too late, or can add too little, to reach alpha.
pub fn is_hopeless(
    Prospect { depth, glance, is_improving, is_on_best_line }: Prospect,
    tried: usize,
    alpha: i32,
) -> bool {
    let timeout = (4 + depth * depth) * (1 + i32::from(is_improving) + i32::from(is_on_best_line)) * 2 / 3;
    depth <= SHALLOW && (tried as i32 >= timeout || glance + QUIET_GAIN + QUIET_GAIN_PER_PLY * depth <= alpha)
}

/// The most material that a move may give away and still be searched, if there is a limit.
pub fn affordable_loss(prospect: Prospect, pick: Pick) -> Option<i32> {
    let is_doubtful = pick.is_plain() || pick.is_losing_capture();
    (is_doubtful && prospect.depth <= SHALLOW).then_some(LOSS_PER_PLY * prospect.depth)
}

/// How many plies shallower a late move is searched at first.
pub fn reduction(prospect: Prospect, pick: Pick, tried: usize, is_forcing: bool) -> i32 {
    if prospect.depth < 3 || tried < 2 {
        return 0;
    }
    let usual = REDUCTIONS[(prospect.depth as usize).min(TABULATED - 1)][tried.min(TABULATED - 1)];
    let promise = i32::from(prospect.is_on_best_line)
        + i32::from(prospect.is_improving)
        + i32::from(is_forcing)
        + i32::from(pick.is_losing_capture()) * 3
        + pick.merit() * 2 / MAX_MERIT;
    (i32::from(usual) + 1 - promise).clamp(0, prospect.depth - 2)
}

/// What a refutation adds to its move's history.
pub fn credit(depth: i32) -> i32 {
    (CREDIT_PER_PLY * depth - CREDIT_PER_PLY / 2).min(MAX_CREDIT)
}
