//! Works out which side a chapter is written for.

use std::cmp::Reverse;

use super::chapter::{is_mistake, walk};
use crate::games::chess::pgn::GameTree;
use crate::games::chess::rules::{Player, Variant};

/// The colour that a chapter's tags name: Lichess's `Orientation`, or words such as "for Black".
pub fn from_tags(tree: &GameTree) -> Option<Player> {
    let variant = tree.variant();
    let oriented = tree.tags.get("Orientation").and_then(|colour| variant.player_named(colour.trim()));
    let titles = ["ChapterName", "Event", "StudyName", "White", "Black"];
    oriented.or_else(|| titles.into_iter().find_map(|tag| named_in(tree.tags.known(tag)?, variant)))
}

fn named_in(title: &str, variant: &Variant) -> Option<Player> {
    let title = title.to_lowercase();
    variant.players().iter().copied().find(|&player| {
        let colour = variant.player_name(player).to_lowercase();
        let phrases = [format!("for {colour}"), format!("as {colour}"), format!("{colour} repertoire")];
        phrases.iter().any(|phrase| title.contains(phrase))
    })
}

/// A repertoire has one answer to each of many tries, and its lines end with that answer.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shape {
    /// By player: the moves that are alternatives to another. Either side's mistakes may be shown, so they
    /// are not counted.
    alternatives: [usize; Player::ALL.len()],
    /// By player: the lines that end with that player's move.
    last_moves: [usize; Player::ALL.len()],
}

impl Shape {
    pub fn of<'a>(trees: impl IntoIterator<Item = &'a GameTree>) -> Self {
        let mut shape = Self::default();
        for tree in trees {
            for (node, before) in walk(tree, |_, _| true) {
                let is_alternative = tree.parent(node).and_then(|parent| tree.next(parent)) != Some(node);
                shape.alternatives[before.turn().index()] +=
                    usize::from(is_alternative && !is_mistake(tree, node));
                shape.last_moves[before.turn().index()] += usize::from(tree.next(node).is_none());
            }
        }
        shape
    }

    /// The player with the fewest alternatives. The whole `file` breaks a tie, and then the last moves do.
    pub fn owner(&self, file: &Self, variant: &Variant) -> Player {
        let evidence = |player: &Player| {
            let index = player.index();
            (self.alternatives[index], file.alternatives[index], Reverse(self.last_moves[index]))
        };
        variant.players().iter().copied().min_by_key(evidence).unwrap_or_default()
    }
}
