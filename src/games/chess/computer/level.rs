//! The ten levels.

use super::evaluation::has_network;
use crate::games::chess::rules::Variant;

/// How one level plays. All but the last are limited by depth and nodes, so they are alike on every machine.
#[derive(Clone, Copy, Debug)]
pub(super) struct Skill {
    pub depth: u8,
    pub nodes: u64,
    /// Softmax temperature: a move that is this many centipawns worse is e times less likely to be played.
    pub temperature: i32,
    /// The percentage of moves chosen by static evaluation alone, without a look at the reply.
    pub blunder_percent: usize,
}

const fn skill(depth: u8, nodes: u64, temperature: i32, blunder_percent: usize) -> Skill {
    Skill { depth, nodes, temperature, blunder_percent }
}

const NAMES: [&str; 10] = [
    "First lesson",
    "Beginner",
    "Learner",
    "Casual",
    "Keen",
    "Club player",
    "Strong",
    "Expert",
    "Master",
    "Champion",
];

// A better evaluation plays better on the same search, so each kind of evaluation has limits of its own.
const CHESS_NETWORK: [Skill; NAMES.len()] = [
    skill(1, 10_000, 80, 80),
    skill(1, 10_000, 60, 45),
    skill(2, 10_000, 45, 22),
    skill(2, 10_000, 32, 9),
    skill(3, 10_000, 22, 4),
    skill(4, 10_000, 12, 1),
    skill(6, 10_000, 5, 0),
    skill(u8::MAX, 4_000, 0, 0),
    skill(u8::MAX, 12_000, 0, 0),
    skill(u8::MAX, u64::MAX, 0, 0),
];
const CHECKERS_NETWORK: [Skill; NAMES.len()] = [
    skill(1, 10_000, 80, 80),
    skill(1, 10_000, 60, 45),
    skill(2, 10_000, 45, 22),
    skill(2, 10_000, 32, 9),
    skill(3, 10_000, 25, 5),
    skill(4, 10_000, 20, 3),
    skill(5, 10_000, 13, 0),
    skill(u8::MAX, 1_200, 0, 0),
    skill(u8::MAX, 5_000, 0, 0),
    skill(u8::MAX, u64::MAX, 0, 0),
];
const CLASSICAL: [Skill; NAMES.len()] = [
    skill(1, 10_000, 90, 88),
    skill(1, 10_000, 60, 48),
    skill(2, 10_000, 45, 24),
    skill(2, 10_000, 32, 9),
    skill(3, 10_000, 22, 4),
    skill(5, 10_000, 12, 1),
    skill(7, 10_000, 5, 0),
    skill(u8::MAX, 10_000, 0, 0),
    skill(u8::MAX, 30_000, 0, 0),
    skill(u8::MAX, u64::MAX, 0, 0),
];

/// Estimates for standard chess. `docs/performance.md` says how they were measured.
const RATINGS: [u16; NAMES.len()] = [250, 550, 850, 1_100, 1_350, 1_750, 2_200, 2_600, 2_950, 3_550];

/// A strength from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    pub const MIN: Self = Self(1);
    pub const MAX: Self = Self(NAMES.len() as u8);

    pub fn new(number: u8) -> Option<Self> {
        Self::all().find(|level| level.0 == number)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (Self::MIN.0..=Self::MAX.0).map(Self)
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    pub fn name(self) -> &'static str {
        NAMES[self.index()]
    }

    pub fn rating(self) -> u16 {
        RATINGS[self.index()]
    }

    pub(super) fn skill(self, variant: &Variant) -> Skill {
        let skills = match (has_network(variant), variant.is_checkers()) {
            (true, false) => &CHESS_NETWORK,
            (true, true) => &CHECKERS_NETWORK,
            (false, _) => &CLASSICAL,
        };
        skills[self.index()]
    }

    /// For an engine whose evaluation is unknown.
    pub(super) fn usual_depth(self) -> u8 {
        CHESS_NETWORK[self.index()].depth
    }

    fn index(self) -> usize {
        usize::from(self.0 - 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_variants_limits_follow_its_evaluation() {
        let nodes = |id| Level(8).skill(&Variant::built_in(id).unwrap()).nodes;
        assert_eq!(
            ["standard", "checkers-english", "frontier", "glinski"].map(nodes),
            [4_000, 1_200, 10_000, 10_000]
        );
    }

    #[test]
    fn each_level_searches_more_or_errs_less_than_the_one_below() {
        for skills in [CHESS_NETWORK, CHECKERS_NETWORK, CLASSICAL] {
            for (low, high) in skills.iter().zip(&skills[1..]) {
                assert!((high.depth, high.nodes) >= (low.depth, low.nodes));
                assert!(high.temperature <= low.temperature && high.blunder_percent <= low.blunder_percent);
                assert!(high.nodes > low.nodes || high.temperature < low.temperature);
            }
        }
    }
}
