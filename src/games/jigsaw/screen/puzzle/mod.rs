//! Puzzle and Daily on the screen.

mod moves;

use std::time::Duration;

use super::daily::DailyRun;
use super::mode::{Mode, Reply, best, guide, how_to_place, reported};
use super::table::{Hand, Table};
use crate::game::{Aid, Context, Outcome, Score, Task, Verdict};
use crate::games::jigsaw::controls::{self, Action};
use crate::games::jigsaw::record::{Damage, SavedGame, SavedPuzzle, replay};
use crate::games::jigsaw::rules::daily::Finish;
use crate::games::jigsaw::rules::puzzle::{Advice, Difficulty, Placed, Puzzle};
use crate::games::jigsaw::rules::{Cell, Cells, Placement, Refusal, Shape};
use crate::games::jigsaw::view::{Board, Figures, Laid, Message, Plan, Tint, TrayKind, Waiting};
use crate::text;
use crate::ui::{Keymap, Role, Scope};

pub struct PuzzleMode {
    puzzle: Puzzle,
    /// How each piece is turned while it is in the tray.
    facing: Vec<Shape>,
    hints: u32,
    advice: Option<Advice>,
    search: Option<Task<Option<Advice>>>,
    daily: Option<DailyRun>,
    best: String,
}

impl PuzzleMode {
    pub fn new(saved: SavedPuzzle, cx: &Context) -> Result<Self, Damage> {
        let SavedPuzzle { date, deal, moves, facing, hints, advice } = saved;
        deal.check()?;
        let mut puzzle = Puzzle::new(deal);
        replay(&moves, |next| puzzle.play(next))?;
        let daily = date.map(|date| DailyRun::new(date, cx));
        let mut mode = Self { puzzle, facing, hints, advice, search: None, daily, best: String::new() };
        mode.best = best(&mode.table(), cx, |score| text::clock(Duration::from_millis(score.value())));
        mode.is_consistent().then_some(mode).ok_or(Damage::Hand)
    }

    /// Whether the stored turns and hint belong to this puzzle.
    fn is_consistent(&self) -> bool {
        let deal = self.puzzle.deal();
        let is_placed = |&piece: &usize| self.puzzle.placement_of(piece).is_some();
        let advice_holds = match &self.advice {
            Some(Advice::Place(hinted)) => {
                deal.check_turn(hinted.piece, hinted.placement.shape).is_ok()
                    && self.puzzle.grid_for(hinted.piece).check(hinted.placement).is_ok()
            }
            Some(Advice::DeadEnd(pieces)) => {
                pieces.len() <= deal.pieces.len() && pieces.iter().all(is_placed)
            }
            None => true,
        };
        advice_holds
            && self.facing.len() == deal.pieces.len()
            && self.facing.iter().enumerate().all(|(piece, &shape)| deal.check_turn(piece, shape).is_ok())
    }

    fn difficulty(&self) -> Difficulty {
        self.puzzle.deal().difficulty
    }

    fn table(&self) -> String {
        format!("{}, {}", text::capitalised(self.id()), self.difficulty().name())
    }

    fn placed(&self) -> String {
        format!("{}/{}", self.puzzle.placed().len(), self.facing.len())
    }

    fn finish(&self, time: Duration) -> Finish {
        Finish {
            milliseconds: time.as_millis() as u64,
            placements: self.puzzle.placements(),
            hints: self.hints.into(),
        }
    }

    fn boast(&self) -> Option<String> {
        self.daily.as_ref()?.boast(self.difficulty())
    }

    /// Whether the date has its result, and no second try has begun.
    fn is_solved_before(&self) -> bool {
        !self.has_progress() && self.daily.as_ref().is_some_and(|daily| daily.first.is_some())
    }

    fn is_stale(&self) -> bool {
        self.daily.as_ref().is_some_and(|daily| daily.is_stale)
    }

    fn advice_prompt(&self, hand: Hand, keys: &Keymap) -> Option<Message> {
        let [place, take_off] = [Action::Place, Action::TakeOff].map(|action| keys.label(action));
        if self.search.is_some() {
            Some(Message::plain("Looking for a hint…"))
        } else if !self.blamed().is_empty() {
            let pieces = text::count(self.blamed().len(), "marked piece");
            Some(Message::new(format!("Dead end. Take off {pieces} ({take_off})."), Role::Warning))
        } else {
            let text = format!("Hint: {place} or a click puts the piece in the outline.");
            self.hinted(hand).filter(|_| hand.corner.is_none()).map(|_| Message::new(text, Role::Good))
        }
    }

    /// What there is to know about the date, said while no piece is on its way.
    fn daily_prompt(&self, hand: Hand, keys: &Keymap) -> Option<Message> {
        let daily = self.daily.as_ref().filter(|_| hand.corner.is_none())?;
        if daily.is_stale {
            return Some(Message::plain(format!(
                "Finish this puzzle, or go to today's ({}).",
                keys.label(Action::Today)
            )));
        }
        let time = Duration::from_millis(daily.first.filter(|_| !self.has_progress())?.milliseconds);
        Some(Message::plain(format!("Solved today in {}. Play it again just for fun.", text::clock(time))))
    }
}

impl Mode for PuzzleMode {
    fn id(&self) -> &'static str {
        if self.daily.is_some() { "daily" } else { "puzzle" }
    }

    fn plan(&self) -> Plan {
        let deal = self.puzzle.deal();
        let rows = if self.difficulty() == Difficulty::Easy { 2 } else { 3 };
        let span = deal.pieces.iter().map(|piece| piece.span()).max().unwrap_or(1);
        Plan {
            side: deal.grid().side,
            tray: TrayKind::Open,
            columns: deal.pieces.len() as u16 / rows,
            rows,
            span,
        }
    }

    fn scope(&self) -> Scope {
        if self.daily.is_some() { controls::DAILY } else { controls::PUZZLE }
    }

    fn finished(&self) -> Option<Scope> {
        self.puzzle.is_solved().then_some(if self.daily.is_some() {
            controls::DAILY_SOLVED
        } else {
            controls::SOLVED
        })
    }

    fn take(&self, slot: usize) -> Option<Hand> {
        let placed = self.puzzle.placement_of(slot).map(|placement| Hand::on_board(slot, placement));
        placed.or_else(|| self.facing.get(slot).map(|&shape| Hand::in_tray(slot, shape)))
    }

    fn may_hold(&self, hand: Hand) -> bool {
        self.puzzle.deal().check_turn(hand.slot, hand.shape).is_ok()
    }

    fn slot_on(&self, cell: Cell) -> Option<usize> {
        let mut placed = self.puzzle.placed().iter();
        placed.find(|placed| placed.placement.cells().contains(cell)).map(|placed| placed.piece)
    }

    fn act(&mut self, action: Action, table: &mut Table, cx: &mut Context) -> Reply {
        match action {
            Action::Place => return self.place(table, cx),
            Action::TakeOff if table.hand.corner.is_none() => return Err(Refusal::NotPlaced),
            Action::TakeOff => return self.take_off(table),
            Action::Turn => return self.turn(table),
            Action::Hint => return self.ask(table, cx),
            Action::Undo => return self.undo(table),
            Action::Copy | Action::CopyEarlier => self.copy(table, cx),
            Action::Today => self.go_to_today(table, cx),
            _ => {}
        }
        Ok(())
    }

    fn dropped(&mut self, table: &mut Table, cx: &mut Context) -> Reply {
        match table.hand.corner {
            None => self.take_off(table),
            Some(_) if self.is_settled(table.hand) => Ok(()),
            Some(_) => self.place(table, cx),
        }
    }

    fn clicked(&mut self, cell: Cell, table: &mut Table, cx: &mut Context) -> Reply {
        if self.hinted(table.hand).is_some_and(|hinted| hinted.placement.cells().contains(cell)) {
            table.hand.corner = None;
            return self.place(table, cx);
        }
        table.hand.jump(cell, self.plan().side);
        Ok(())
    }

    fn listen(&mut self, table: &mut Table) -> Option<Reply> {
        self.advice = self.search.as_ref()?.answer()?;
        self.search = None;
        self.hints = self.hints.saturating_add(self.advice.is_some().into());
        Some(if self.advice.is_some() { self.show_advice(table) } else { Err(Refusal::NoFilling) })
    }

    fn detail(&self) -> String {
        let date = self.daily.as_ref().map(|daily| format!(" {}", daily.date)).unwrap_or_default();
        format!("{}{date}, {}", self.id(), self.difficulty().name())
    }

    fn board(&self, hand: Option<Hand>) -> Board {
        let lifted = hand.map_or(self.facing.len(), |hand| hand.slot);
        let laid =
            |placed: &Placed| Laid { cells: placed.placement.cells(), tint: Tint::numbered(placed.piece) };
        let pieces = self.puzzle.placed().iter().filter(|placed| placed.piece != lifted).map(laid);
        let blamed = self.blamed().iter().filter_map(|&piece| self.puzzle.placement_of(piece));
        Board {
            hinted: hand.and_then(|hand| self.hinted(hand)).map_or(Cells::NONE, |it| it.placement.cells()),
            blamed: blamed.map(Placement::cells).collect(),
            ..Board::new(self.puzzle.grid_for(lifted), false, pieces.collect())
        }
    }

    fn tray(&self) -> Vec<Option<Waiting>> {
        let waiting = |(piece, &shape)| {
            let waiting = Waiting { shape, tint: Tint::numbered(piece), has_room: true };
            self.puzzle.placement_of(piece).is_none().then_some(waiting)
        };
        self.facing.iter().enumerate().map(waiting).collect()
    }

    fn tint(&self, hand: Hand) -> Tint {
        Tint::numbered(hand.slot)
    }

    fn figures(&self) -> Figures {
        let last = match &self.daily {
            Some(daily) => ("Streak", daily.streak.to_string()),
            None => ("Best", self.best.clone()),
        };
        Figures {
            rows: vec![("Placed", self.placed()), ("Hints", self.hints.to_string()), last],
            progress: Some([self.puzzle.placed().len() as u64, self.facing.len() as u64]),
        }
    }

    fn buttons(&self) -> Vec<(Action, &'static str)> {
        let first = if self.difficulty().allows_turning() {
            (Action::Turn, "Turn")
        } else {
            (Action::Place, "Place")
        };
        let last = if self.is_stale() { (Action::Today, "Today") } else { (Action::End, "End") };
        let third =
            if self.is_solved_before() { (Action::CopyEarlier, "Copy") } else { (Action::Undo, "Undo") };
        vec![first, (Action::Hint, "Hint"), third, last]
    }

    fn offers(&self, action: Action, hand: Hand) -> bool {
        match action {
            Action::CopyEarlier => self.is_solved_before(),
            Action::Undo => !self.is_solved_before(),
            Action::NextPiece | Action::Hint => true,
            Action::Turn => self.difficulty().allows_turning(),
            Action::Place => !self.is_settled(hand),
            Action::TakeOff => self.is_settled(hand),
            _ => false,
        }
    }

    fn prompt(&self, hand: Hand, keys: &Keymap) -> Message {
        if self.puzzle.is_solved() {
            Message::new("Every piece is in its place.", Role::Good)
        } else if let Some(news) = self.advice_prompt(hand, keys).or_else(|| self.daily_prompt(hand, keys)) {
            news
        } else if self.is_settled(hand) {
            Message::plain(format!("Move this piece, or take it off ({}).", keys.label(Action::TakeOff)))
        } else {
            guide(self.puzzle.grid_for(hand.slot), hand, how_to_place(keys))
        }
    }

    fn summary(&self) -> String {
        let name = self.daily.as_ref().map_or_else(|| self.table(), |daily| format!("Daily {}", daily.date));
        format!("{name}, {}", self.placed())
    }

    fn has_progress(&self) -> bool {
        !self.puzzle.history().is_empty()
    }

    fn saved(&self) -> SavedGame {
        SavedGame::Puzzle(SavedPuzzle {
            date: self.daily.as_ref().map(|daily| daily.date),
            deal: self.puzzle.deal().clone(),
            moves: self.puzzle.history().to_vec(),
            facing: self.facing.clone(),
            hints: self.hints,
            advice: self.advice.clone(),
        })
    }

    fn outcome(&self, time: Duration) -> Outcome {
        let finish = self.finish(time);
        let is_repeat =
            self.daily.as_ref().and_then(|daily| daily.first).is_some_and(|first| first != finish);
        let aids = [(self.hints > 0).then_some(Aid::Hints), is_repeat.then_some(Aid::Repeat)];
        let unsolved = Outcome {
            title: "Game Over".into(),
            message: format!("{} pieces placed.", self.placed()),
            figures: reported([
                ("Time", text::clock(time)),
                ("Placements", finish.placements.to_string()),
                ("Hints", finish.hints.to_string()),
            ]),
            chart: None,
            table: self.table(),
            summary: format!("{} pieces placed", self.placed()),
            verdict: Verdict::Lost,
            score: None,
            time,
            again: if self.daily.is_some() { Some("Play again") } else { Outcome::NEW_GAME },
            aids: aids.into_iter().flatten().collect(),
        };
        if !self.puzzle.is_solved() {
            return unsolved;
        }
        Outcome {
            title: "Solved".into(),
            message: self.boast().unwrap_or_default(),
            summary: format!("{}, {}", text::clock(time), text::count(finish.hints, "hint")),
            verdict: Verdict::Won,
            score: Some(Score::Milliseconds(finish.milliseconds)),
            ..unsolved
        }
    }
}
