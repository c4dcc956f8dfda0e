//! The controller of Puzzle, Levels and Daily.

mod level;
mod moves;

use std::time::Duration;

use super::controller::{Controller, MoveResult, game_over, place_prompt, placement_prompt};
use super::daily::{Daily, copy_result};
use super::state::{Selection, UiState};
use crate::game::{Aid, Context, Outcome, Score, Snapshot, Task, Verdict};
use crate::games::jigsaw::config::Mode;
use crate::games::jigsaw::controls::Action;
use crate::games::jigsaw::record::{RecordError, Saved, SavedGame, SavedLevel, SavedPuzzle, SavedUi, replay};
use crate::games::jigsaw::rules::daily::DailyResult;
use crate::games::jigsaw::rules::puzzle::{Difficulty, Hint, Placed, Puzzle};
use crate::games::jigsaw::rules::{AnyMove, Cell, CellSet, MoveError, Placement, Shape};
use crate::games::jigsaw::view::{Board, LayoutSpec, Message, PieceColour, Scene, TrayKind, TrayPiece};
use crate::text;
use crate::ui::{Keymap, Role};

pub struct PuzzleController {
    puzzle: Puzzle,
    /// How each piece is rotated while it is in the tray.
    orientations: Vec<Shape>,
    hints_used: u32,
    hint: Option<Hint>,
    search: Option<Task<Option<Hint>>>,
    solving: Option<Task<Option<Vec<Placed>>>>,
    daily: Option<Daily<DailyResult>>,
    level: Option<SavedLevel>,
    best: Option<Score>,
}

impl PuzzleController {
    pub fn new(saved: SavedPuzzle, cx: &Context) -> Result<Self, RecordError> {
        let SavedPuzzle { date, spec, moves, orientations, hints_used, hint, level } = saved;
        spec.check()?;
        let mut puzzle = Puzzle::new(spec);
        replay(&moves, |next| puzzle.play(next))?;
        let daily = date.map(|date| Daily::new(date, cx));
        let mut new = Self { orientations, hints_used, hint, daily, level, ..Self::unranked(puzzle) };
        new.best = cx.bests.get(&new.score_table()).map(|best| best.score);
        new.is_consistent().then_some(new).ok_or(RecordError::Selection)
    }

    pub fn unranked(puzzle: Puzzle) -> Self {
        let orientations = puzzle.spec().pieces.clone();
        Self {
            puzzle,
            orientations,
            hints_used: 0,
            hint: None,
            search: None,
            solving: None,
            daily: None,
            level: None,
            best: None,
        }
    }

    /// Whether the stored orientations and hint belong to this puzzle.
    fn is_consistent(&self) -> bool {
        let (spec, dead_end) = (self.puzzle.spec(), self.dead_end());
        !matches!(self.hint, Some(Hint::Place(hinted)) if self.puzzle.check(hinted).is_err())
            && dead_end.len() <= spec.pieces.len()
            && dead_end.iter().all(|&piece| self.puzzle.placement_of(piece).is_some())
            && self.orientations.len() == spec.pieces.len()
            && (0..)
                .zip(&self.orientations)
                .all(|(piece, &shape)| spec.check_orientation(piece, shape).is_ok())
    }

    fn difficulty(&self) -> Difficulty {
        self.puzzle.spec().difficulty
    }

    fn score_table(&self) -> String {
        let name = self.mode().info().name;
        if self.level.is_some() { name.into() } else { format!("{name}, {}", self.difficulty().name()) }
    }

    fn placed_count(&self) -> String {
        format!("{}/{}", self.puzzle.placed().len(), self.orientations.len())
    }

    fn result(&self, time: Duration) -> DailyResult {
        let (milliseconds, hints) = (time.as_millis() as u64, self.hints_used.into());
        DailyResult { milliseconds, placements: self.puzzle.placements(), hints }
    }

    /// The date's result in one line, for the clipboard.
    fn share_text(&self) -> Option<String> {
        let Daily { date, streak, result, .. } = self.daily?;
        let DailyResult { milliseconds, placements, hints } = result?;
        let (level, time) = (self.difficulty().name(), text::clock(Duration::from_millis(milliseconds)));
        let (placements, hints) = (text::count(placements, "placement"), text::count(hints, "hint"));
        Some(format!("Jigsaw {date} {level}: {time}, {placements}, {hints}, streak {streak}"))
    }

    /// The date's result, if it has one and no second try has begun.
    fn earlier_result(&self) -> Option<DailyResult> {
        self.daily?.result.filter(|_| self.puzzle.history().is_empty())
    }

    fn is_outdated(&self) -> bool {
        self.daily.is_some_and(|daily| !daily.is_today)
    }
}

impl Controller for PuzzleController {
    fn mode(&self) -> Mode {
        match (self.daily, self.level) {
            (Some(_), _) => Mode::Daily,
            (_, Some(_)) => Mode::Levels,
            _ => Mode::Puzzle(self.difficulty()),
        }
    }

    fn layout(&self) -> LayoutSpec {
        let (pieces, side) = (&self.puzzle.spec().pieces, self.puzzle.spec().grid().side);
        let rows = if pieces.len() <= 6 { 2 } else { 3 };
        let span = pieces.iter().map(|piece| piece.span()).max().unwrap_or(1);
        LayoutSpec {
            racers: 0,
            side,
            tray: TrayKind::Open,
            slots: pieces.len(),
            columns: pieces.len().div_ceil(rows),
            span,
        }
    }

    fn is_finished(&self) -> bool {
        self.puzzle.is_solved()
    }

    fn piece(&self, slot: usize) -> Option<Selection> {
        let placed = self.puzzle.placement_of(slot).map(|placement| Selection::on_board(slot, placement));
        placed.or_else(|| self.orientations.get(slot).map(|&shape| Selection::in_tray(slot, shape)))
    }

    fn is_valid(&self, selection: Selection) -> bool {
        self.puzzle.spec().check_orientation(selection.slot, selection.shape).is_ok()
    }

    fn move_at(&self, index: usize) -> Option<AnyMove> {
        self.puzzle.history().get(index).copied().map(AnyMove::Puzzle)
    }

    fn on_action(&mut self, action: Action, ui: &mut UiState, cx: &mut Context) -> MoveResult {
        match action {
            Action::Place => self.place(ui, cx)?,
            Action::TakeOff if ui.selection.corner.is_none() => return Err(MoveError::NotPlaced),
            Action::TakeOff => self.take_off(ui)?,
            Action::Rotate => self.rotate(ui)?,
            Action::Hint => self.request_hint(ui, cx)?,
            Action::Undo => self.undo(ui)?,
            Action::Copy | Action::CopyEarlier => copy_result(self.share_text(), ui, cx),
            Action::Today => self.daily.iter().for_each(|daily| daily.go_to_today(Mode::Daily, ui, cx)),
            _ => self.on_level_action(action, ui, cx),
        }
        Ok(())
    }

    fn on_drop(&mut self, ui: &mut UiState, cx: &mut Context) -> MoveResult {
        match ui.selection.corner {
            None => self.take_off(ui),
            Some(_) if self.is_placed(ui.selection) => Ok(()),
            Some(_) => self.place(ui, cx),
        }
    }

    fn on_click(&mut self, cell: Cell, ui: &mut UiState, cx: &mut Context) -> MoveResult {
        if self.hinted(ui.selection).is_some_and(|hinted| hinted.cells().contains(cell)) {
            ui.selection.corner = None;
            return self.place(ui, cx);
        }
        ui.selection.move_to(cell, self.layout().side);
        Ok(())
    }

    fn poll(&mut self, ui: &mut UiState) -> Option<MoveResult> {
        if let Some(result) = self.poll_solution() {
            return Some(result);
        }
        (self.hint, self.search) = (self.search.as_ref()?.answer()?, None);
        self.hints_used = self.hints_used.saturating_add(self.hint.is_some().into());
        Some(if self.hint.is_some() { self.show_hint(ui) } else { Err(MoveError::Unsolvable) })
    }

    fn scene(&self, selection: Option<Selection>) -> Scene {
        let (puzzle, count) = (&self.puzzle, self.orientations.len());
        let lifted = selection.map_or(count, |selection| selection.slot);
        let others = puzzle.placed().iter().filter(|placed| placed.piece != lifted);
        let pieces = others.map(|placed| (placed.placement.cells(), PieceColour::numbered(placed.piece)));
        let dead_end = self.dead_end().iter().filter_map(|&piece| puzzle.placement_of(piece));
        let tray_piece = |(piece, &shape)| {
            puzzle.placement_of(piece).is_none().then_some(TrayPiece { shape, has_room: true })
        };
        let best = self.best.map_or("none".into(), |best| text::clock(Duration::from_millis(best.value())));
        let (title, last_stat) = match self.daily {
            Some(Daily { date, streak, .. }) => (format!("Daily {date}"), ("Streak", streak.to_string())),
            None => ("Puzzle".into(), ("Best", best)),
        };
        let rotates = self.difficulty().allows_rotation();
        let scene = Scene {
            title: format!("{title}, {}", self.difficulty().name()),
            board: Board {
                hinted: selection
                    .and_then(|piece| self.hinted(piece))
                    .map_or(CellSet::NONE, Placement::cells),
                is_shaped: puzzle.spec().shaped_side.is_some(),
                dead_end: dead_end.map(Placement::cells).collect(),
                ..Board::new(puzzle.grid_for(lifted), false, pieces.collect())
            },
            tray: self.orientations.iter().enumerate().map(tray_piece).collect(),
            colours: (0..count).map(PieceColour::numbered).collect(),
            stats: vec![("Placed", self.placed_count()), ("Hints", self.hints_used.to_string()), last_stat],
            progress: Some([puzzle.placed().len(), count]),
            buttons: vec![
                if rotates { (Action::Rotate, "Turn") } else { (Action::Place, "Place") },
                (Action::Hint, "Hint"),
                self.earlier_result().map_or((Action::Undo, "Undo"), |_| (Action::CopyEarlier, "Copy")),
                if self.is_outdated() { (Action::Today, "Today") } else { (Action::End, "End Game") },
            ],
            record_rule: "A hint rules out a record",
        };
        if let Some(level) = self.level { self.level_scene(level, scene) } else { scene }
    }

    fn in_footer(&self, action: Action, selection: Selection) -> bool {
        match action {
            Action::CopyEarlier => self.earlier_result().is_some(),
            Action::Undo => self.earlier_result().is_none() && self.level.is_none(),
            Action::Rotate => self.difficulty().allows_rotation(),
            Action::Place => !self.is_placed(selection),
            Action::TakeOff => self.is_placed(selection),
            _ => matches!(action, Action::NextPiece | Action::Hint | Action::LevelList),
        }
    }

    fn prompt(&self, selection: Selection, keys: &Keymap) -> Message {
        let [place, take_off, today] =
            [Action::Place, Action::TakeOff, Action::Today].map(|it| keys.label(it));
        let is_in_tray = selection.corner.is_none();
        if self.puzzle.is_solved() {
            Message::new("Every piece is in its place.", Role::Good)
        } else if self.search.is_some() {
            Message::plain("Looking for a hint…")
        } else if !self.dead_end().is_empty() {
            let pieces = text::count(self.dead_end().len(), "marked piece");
            Message::new(format!("Dead end. Take off {pieces} ({take_off})."), Role::Warning)
        } else if is_in_tray && self.hinted(selection).is_some() {
            Message::new(format!("Hint: {place} or a click puts the piece in the outline."), Role::Good)
        } else if is_in_tray && self.is_outdated() {
            Message::plain(format!("Finish this puzzle, or go to today's ({today})."))
        } else if let Some(result) = self.earlier_result().filter(|_| is_in_tray) {
            let time = text::clock(Duration::from_millis(result.milliseconds));
            Message::plain(format!("Solved today in {time}. Play it again just for fun."))
        } else if self.is_placed(selection) {
            Message::plain(format!("Move this piece, or take it off ({take_off})."))
        } else {
            placement_prompt(self.puzzle.grid_for(selection.slot), selection)
                .unwrap_or_else(|| place_prompt(keys))
        }
    }

    fn is_daily_done(&self) -> bool {
        self.daily.is_some_and(|daily| daily.result.is_some())
    }

    fn snapshot(&self, ui: SavedUi) -> Snapshot {
        let name = match (self.daily, self.level) {
            (Some(daily), _) => format!("Daily {}", daily.date),
            (_, Some(level)) => format!("Level {}", level.number),
            _ => self.score_table(),
        };
        let game = SavedGame::Puzzle(SavedPuzzle {
            date: self.daily.map(|daily| daily.date),
            spec: self.puzzle.spec().clone(),
            moves: self.puzzle.history().to_vec(),
            orientations: self.orientations.clone(),
            hints_used: self.hints_used,
            hint: self.hint.clone(),
            level: self.level,
        });
        let has_progress = !self.puzzle.history().is_empty();
        Snapshot::new(format!("{name}, {}", self.placed_count()), has_progress, Saved { game, ui })
    }

    fn outcome(&self, time: Duration) -> Outcome {
        let result @ DailyResult { milliseconds, placements, hints } = self.result(time);
        let is_repeat = self.daily.and_then(|daily| daily.result).is_some_and(|first| first != result);
        let (clock, placed) = (text::clock(time), format!("{} pieces placed", self.placed_count()));
        let figures =
            [("Time", clock.clone()), ("Placements", placements.to_string()), ("Hints", hints.to_string())];
        let aids = [(hints > 0).then_some(Aid::Hints), is_repeat.then_some(Aid::Repeat)];
        let outcome = Outcome {
            again: if self.daily.is_some() { Some("Play again") } else { Outcome::NEW_GAME },
            aids: aids.into_iter().flatten().collect(),
            ..game_over(&self.score_table(), placed.clone(), time, &figures)
        };
        if !self.puzzle.is_solved() {
            return Outcome { message: format!("{placed}."), verdict: Verdict::Lost, ..outcome };
        }
        if let Some(level) = self.level {
            return self.level_outcome(level, outcome);
        }
        Outcome {
            title: "Solved".into(),
            message: self.share_text().unwrap_or_default(),
            summary: format!("{clock}, {}", text::count(hints, "hint")),
            verdict: Verdict::Won,
            score: Some(Score::Milliseconds(milliseconds)),
            ..outcome
        }
    }
}
