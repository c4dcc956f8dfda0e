//! A puzzle's moves and hints, as the hand makes them.

use super::PuzzleMode;
use crate::game::{Context, Navigation, Setup};
use crate::games::jigsaw::rules::Refusal;
use crate::games::jigsaw::rules::puzzle::{Advice, Move, Placed, advise};
use crate::games::jigsaw::screen::mode::{Mode, Reply};
use crate::games::jigsaw::screen::table::{Hand, Table};
use crate::games::jigsaw::view::{Message, Timing};
use crate::ui::Role;

impl PuzzleMode {
    /// The place that a hint has shown for the piece in the hand.
    pub(super) fn hinted(&self, hand: Hand) -> Option<Placed> {
        match self.advice {
            Some(Advice::Place(placed)) if placed.piece == hand.slot => Some(placed),
            _ => None,
        }
    }

    /// The pieces of a dead end, the latest last.
    pub(super) fn blamed(&self) -> &[usize] {
        if let Some(Advice::DeadEnd(pieces)) = &self.advice { pieces } else { &[] }
    }

    /// Whether the piece in the hand lies as it was placed.
    pub(super) fn is_settled(&self, hand: Hand) -> bool {
        self.puzzle.placement_of(hand.slot).is_some_and(|placed| hand.placement() == Ok(placed))
    }

    pub(super) fn place(&mut self, table: &mut Table, cx: &mut Context) -> Reply {
        if let Some(hinted) = self.hinted(table.hand).filter(|_| table.hand.corner.is_none()) {
            table.hand = Hand::on_board(hinted.piece, hinted.placement);
        }
        let (slot, placement) = (table.hand.slot, table.hand.placement()?);
        if !self.is_settled(table.hand) {
            self.play(Move::Place(slot, placement.shape, placement.corner))?;
            self.facing[slot] = placement.shape;
            table.flash(Timing::SETTLE, placement.cells(), cx);
        }
        let count = self.facing.len();
        let mut later = (1..count).map(|step| (slot + step) % count);
        if let Some(next) = later.find(|&piece| self.puzzle.placement_of(piece).is_none()) {
            return self.pick(next, table);
        }
        table.flash(Timing::SOLVED, self.puzzle.deal().grid().region(), cx);
        let finish = self.finish(table.clock.time(cx.now));
        if let Some(daily) = &mut self.daily {
            daily.finish(finish, cx);
        }
        Ok(())
    }

    pub(super) fn take_off(&mut self, table: &mut Table) -> Reply {
        let Hand { slot, shape, .. } = table.hand;
        let mut blamed = self.blamed().to_vec();
        let was_blamed = blamed.contains(&slot);
        if self.puzzle.placement_of(slot).is_some() {
            self.play(Move::TakeOff(slot))?;
        }
        self.facing[slot] = shape;
        // The rest of a dead end stays marked, with its latest piece in the hand.
        blamed.retain(|&piece| piece != slot);
        let next = blamed.last().copied().filter(|_| was_blamed);
        if next.is_some() {
            self.advice = Some(Advice::DeadEnd(blamed));
        }
        self.pick(next.unwrap_or(slot), table)
    }

    pub(super) fn turn(&mut self, table: &mut Table) -> Reply {
        let deal = self.puzzle.deal();
        if !deal.difficulty.allows_turning() {
            return Err(Refusal::NoTurning);
        }
        table.hand.reshape(table.hand.shape.turned(), deal.grid().side);
        self.facing[table.hand.slot] = table.hand.shape;
        Ok(())
    }

    /// Selects the piece that the undo moved.
    pub(super) fn undo(&mut self, table: &mut Table) -> Reply {
        let before: Vec<_> = (0..self.facing.len()).map(|piece| self.puzzle.placement_of(piece)).collect();
        self.play(Move::Undo)?;
        let changed = (0..before.len()).find(|&piece| self.puzzle.placement_of(piece) != before[piece]);
        self.pick(changed.unwrap_or(table.hand.slot), table)
    }

    /// Asking again shows the same hint, and costs nothing more.
    pub(super) fn ask(&mut self, table: &mut Table, cx: &mut Context) -> Reply {
        if self.advice.is_none() && self.search.is_none() {
            let (deal, placed) = (self.puzzle.deal().clone(), self.puzzle.placed().to_vec());
            self.search =
                Some(cx.spawn(move |worker| worker.send(advise(&deal, &placed, worker.cancelled()))));
        }
        self.show_advice(table)
    }

    pub(super) fn show_advice(&mut self, table: &mut Table) -> Reply {
        match &self.advice {
            Some(Advice::Place(placed)) => {
                self.facing[placed.piece] = placed.placement.shape;
                self.pick(placed.piece, table)
            }
            Some(Advice::DeadEnd(pieces)) => self.pick(pieces.last().copied().unwrap_or_default(), table),
            None => Ok(()),
        }
    }

    pub(super) fn copy(&self, table: &mut Table, cx: &mut Context) {
        table.notice = Some(match self.boast() {
            Some(boast) => {
                cx.copy(boast);
                Message::new("Sent to the clipboard.", Role::Good)
            }
            None => Message::plain("Solve it first, and there is a result to copy."),
        });
    }

    pub(super) fn go_to_today(&self, table: &mut Table, cx: &mut Context) {
        if self.daily.as_ref().is_some_and(|daily| daily.date == (cx.today)()) {
            table.notice = Some(Message::plain("This is today's puzzle."));
        } else {
            cx.navigate(Navigation::Start(Box::new(crate::games::jigsaw::JigsawConfig(Setup::new("daily")))));
        }
    }

    /// A move makes any hint stale, and cancels the search for one.
    fn play(&mut self, next: Move) -> Reply {
        self.puzzle.play(next)?;
        (self.advice, self.search) = (None, None);
        Ok(())
    }
}
