//! Chooses the next line to practise in some chapters, and keeps the score of the answers.

use std::ops::Range;
use std::sync::Arc;

use jiff::civil::Date;

use super::chapter::Chapter;
use super::reading::Repertoire;
use super::schedule::{CardId, Schedule, Standing, Tally};
use crate::game::Context;
use crate::games::chess::pgn::NodeId;
use crate::games::chess::progress::ProgressSection;
use crate::rng::SeededRng;

/// The player's moves that lead up to the first that is due. Earlier ones are on the board already.
const LEAD_IN_MOVES: usize = 2;

/// It ends with a move of the player's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    chapter: usize,
    pub nodes: Vec<NodeId>,
    /// The ply of the first move that the player makes.
    pub first_asked: usize,
}

pub struct Queue {
    pub repertoire: Arc<Repertoire>,
    schedule: Schedule,
    today: Date,
    /// Each own move of the chosen chapters, as its chapter and its index there.
    moves: Vec<(usize, usize)>,
    /// Where in `moves` the search for the next line begins.
    cursor: usize,
    tally: Tally,
    /// Nothing was due or new at the start, so lines are chosen at random, without end.
    is_extra_practice: bool,
}

impl Queue {
    pub fn new(
        repertoire: &Arc<Repertoire>,
        chapters: Range<usize>,
        schedule: Schedule,
        today: Date,
    ) -> Self {
        let own_moves =
            |chapter: usize| (0..repertoire.chapters[chapter].own_moves.len()).map(move |own| (chapter, own));
        let mut queue = Self {
            repertoire: Arc::clone(repertoire),
            schedule,
            today,
            moves: chapters.flat_map(own_moves).collect(),
            cursor: 0,
            tally: Tally::default(),
            is_extra_practice: false,
        };
        queue.count();
        queue.is_extra_practice = queue.tally.is_done();
        queue
    }

    pub fn chapter(&self, line: &Line) -> &Chapter {
        &self.repertoire.chapters[line.chapter]
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    pub fn is_finished(&self) -> bool {
        self.tally.is_done() && !self.is_extra_practice
    }

    pub fn standing(&self, card: CardId) -> Standing {
        self.schedule.standing(card, self.today)
    }

    fn card(&self, (chapter, own): (usize, usize)) -> CardId {
        self.repertoire.chapters[chapter].own_moves[own].card
    }

    fn count(&mut self) {
        self.tally = self.schedule.tally(self.moves.iter().map(|&own| self.card(own)), self.today);
    }

    pub fn record(&mut self, card: CardId, is_right: bool, cx: &mut Context) {
        let today = self.today;
        if self.schedule.counts(card, is_right, today) {
            self.schedule.record(card, is_right, today);
            Schedule::update(cx, move |schedule| schedule.record(card, is_right, today));
            self.count();
        }
    }

    /// Reviews come before new moves. The search goes round from where it last stopped, so that a line that is
    /// skipped does not come straight back.
    pub fn next_line(&mut self, rng: &mut SeededRng) -> Line {
        let in_turn = (self.cursor..self.moves.len()).chain(0..self.cursor);
        let first =
            |wanted| in_turn.clone().find(|&index| self.standing(self.card(self.moves[index])) == wanted);
        let needed = first(Standing::Due).or_else(|| first(Standing::New));
        let index = needed.unwrap_or_else(|| rng.below(self.moves.len()));
        let (chapter_index, own) = self.moves[index];
        let chapter = &self.repertoire.chapters[chapter_index];
        let is_needed = |card| needed.is_none() || !matches!(self.standing(card), Standing::Known(_));
        let last = chapter.last_needed_after(own, is_needed);
        let nodes = chapter.line_to(last);
        let game = chapter.tree.game_along(&nodes);
        let own_plies: Vec<_> =
            (0..nodes.len()).filter(|&ply| game.positions()[ply].turn() == chapter.player).collect();
        let card_at =
            |ply: usize| CardId::of(chapter.tree.variant(), &game.positions()[ply], game.moves()[ply]);
        let first_needed = own_plies.iter().position(|&ply| is_needed(card_at(ply))).unwrap_or(0);
        let first_asked = own_plies[first_needed.saturating_sub(LEAD_IN_MOVES)];
        self.cursor = index + (last - own) + 1;
        Line { chapter: chapter_index, nodes, first_asked }
    }
}
