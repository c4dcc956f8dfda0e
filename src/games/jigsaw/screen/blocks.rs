//! The controller of Blocks and Daily Blocks.

use std::time::Duration;

use jiff::civil::Date;

use super::controller::{Controller, MoveResult, game_over, place_prompt, placement_prompt};
use super::daily::{Daily, copy_result};
use super::state::{Selection, UiState};
use crate::game::{Aid, Context, Outcome, Score, Snapshot};
use crate::games::jigsaw::config::Mode;
use crate::games::jigsaw::controls::Action;
use crate::games::jigsaw::record::{RecordError, Saved, SavedGame, SavedUi, replay};
use crate::games::jigsaw::rules::blocks::{Blocks, DAILY_PIECES, Move, MoveOutcome, Stats, TRAY_SIZE};
use crate::games::jigsaw::rules::daily::{BlocksResult, seed_for};
use crate::games::jigsaw::rules::{AnyMove, MoveError, SIDE};
use crate::games::jigsaw::view::{
    Board, LayoutSpec, Message, PieceColour, Scene, Timing, TrayKind, TrayPiece,
};
use crate::text;
use crate::ui::{Keymap, Role};

const MAX_SPAN: i16 = 5;

pub struct BlocksController {
    game: Blocks,
    daily: Option<Daily<BlocksResult>>,
    best: Option<Score>,
}

impl BlocksController {
    pub fn new(seed: u64, moves: &[Move], cx: &Context) -> Result<Self, RecordError> {
        Self::unranked(Blocks::new(seed)).after(moves, cx)
    }

    pub fn daily(date: Date, moves: &[Move], cx: &Context) -> Result<Self, RecordError> {
        Self { daily: Some(Daily::new(date, cx)), ..Self::unranked(Blocks::daily(seed_for(date))) }
            .after(moves, cx)
    }

    fn after(mut self, moves: &[Move], cx: &Context) -> Result<Self, RecordError> {
        replay(moves, |next| self.game.play(next))?;
        Ok(Self { best: cx.bests.get(self.name()).map(|best| best.score), ..self })
    }

    pub fn unranked(game: Blocks) -> Self {
        Self { game, daily: None, best: None }
    }

    /// Also its table in the scores.
    fn name(&self) -> &'static str {
        self.mode().info().name
    }

    fn result(&self) -> BlocksResult {
        BlocksResult { points: self.game.stats().score, pieces: self.game.stats().moves }
    }

    /// The date's result in one line, for the clipboard.
    fn share_text(&self) -> Option<String> {
        let Daily { date, streak, result, .. } = self.daily?;
        let BlocksResult { points, pieces } = result?;
        Some(format!(
            "Blocks {date}: {}, {pieces}/{DAILY_PIECES} pieces, streak {streak}",
            Score::Points(points)
        ))
    }

    fn daily_scene(&self, daily: Daily<BlocksResult>, mut scene: Scene) -> Scene {
        let moves = self.game.stats().moves;
        scene.stats.splice(
            1..,
            [("Pieces", format!("{moves}/{DAILY_PIECES}")), ("Day streak", daily.streak.to_string())],
        );
        let other = daily.result.map(|_| (Action::CopyEarlier, "Copy"));
        scene.buttons.splice(1..2, if daily.is_today { other } else { Some((Action::Today, "Today")) });
        let progress = Some([moves as usize, DAILY_PIECES as usize]);
        Scene { title: format!("Daily Blocks {}", daily.date), progress, record_rule: "", ..scene }
    }

    /// What placing the selected piece would do, if it would clear anything.
    fn pending_clear(&self, selection: Selection) -> Option<MoveOutcome> {
        self.game.preview(selection.slot, selection.corner?).ok().filter(|outcome| outcome.clear.groups > 0)
    }

    fn place(&mut self, ui: &mut UiState, cx: &mut Context) -> MoveResult {
        let outcome = self.game.place(ui.selection.slot, ui.selection.placement()?.corner)?;
        if outcome.clear.groups == 0 {
            ui.flash(Timing::PLACE, outcome.placed, cx);
        } else {
            ui.flash(Timing::CLEAR, outcome.clear.cells, cx);
            ui.notice = (!self.game.is_over()).then(|| clear_message(&outcome));
        }
        let tray = (0..TRAY_SIZE).filter_map(|slot| self.piece(slot));
        ui.selection = tray.min_by_key(|piece| !self.game.fits(piece.slot)).unwrap_or(ui.selection);
        let result = self.result();
        if let Some(daily) = self.daily.as_mut().filter(|_| self.game.is_over()) {
            daily.finish(result, cx);
        }
        Ok(())
    }

    /// The piece comes loose where it lay.
    fn undo(&mut self, ui: &mut UiState) -> MoveResult {
        let last = self.game.history().last().copied();
        self.game.undo()?;
        if let Some(Move::Place(slot, corner)) = last {
            self.select(slot, ui)?;
            (ui.selection.corner, ui.effect) = (Some(corner), None);
        }
        Ok(())
    }
}

fn clear_message(outcome: &MoveOutcome) -> Message {
    let name = match outcome.clear.groups {
        _ if outcome.empties_board => "A clean board!".into(),
        1 => "Cleared!".into(),
        groups => format!("Combo of {groups}!"),
    };
    let streak = if outcome.streak > 1 { format!(", {} in a row", outcome.streak) } else { String::new() };
    Message::new(format!("{name} +{} points{streak}.", outcome.points()), Role::Good)
}

impl Controller for BlocksController {
    fn mode(&self) -> Mode {
        if self.daily.is_some() { Mode::DailyBlocks } else { Mode::Blocks }
    }

    fn layout(&self) -> LayoutSpec {
        LayoutSpec {
            racers: 0,
            side: SIDE,
            tray: TrayKind::Keyed,
            slots: TRAY_SIZE,
            columns: TRAY_SIZE,
            span: MAX_SPAN,
        }
    }

    fn is_finished(&self) -> bool {
        self.game.is_over()
    }

    fn piece(&self, slot: usize) -> Option<Selection> {
        self.game.piece(slot).map(|shape| Selection::in_tray(slot, shape))
    }

    /// The new piece takes the place of the old, so that each can be tried in the same gap.
    fn select(&mut self, slot: usize, ui: &mut UiState) -> MoveResult {
        ui.selection.reshape(self.game.piece(slot).ok_or(MoveError::NoSuchPiece)?, SIDE);
        ui.selection.slot = slot;
        Ok(())
    }

    fn move_at(&self, index: usize) -> Option<AnyMove> {
        self.game.history().get(index).copied().map(AnyMove::Blocks)
    }

    fn on_action(&mut self, action: Action, ui: &mut UiState, cx: &mut Context) -> MoveResult {
        match action {
            Action::Place => self.place(ui, cx)?,
            Action::Undo => self.undo(ui)?,
            Action::Copy | Action::CopyEarlier => copy_result(self.share_text(), ui, cx),
            Action::Today => self.daily.iter().for_each(|daily| daily.go_to_today(Mode::DailyBlocks, ui, cx)),
            _ => {}
        }
        Ok(())
    }

    fn on_drop(&mut self, ui: &mut UiState, cx: &mut Context) -> MoveResult {
        match ui.selection.corner {
            Some(_) => self.place(ui, cx).inspect_err(|_| ui.selection.corner = None),
            None => Ok(()),
        }
    }

    fn scene(&self, selection: Option<Selection>) -> Scene {
        let Stats { score, streak, moves, .. } = self.game.stats();
        let tray_piece =
            |slot| Some(TrayPiece { shape: self.game.piece(slot)?, has_room: self.game.fits(slot) });
        let colour = |slot| self.game.piece(slot).map_or(PieceColour::LOOSE, PieceColour::of_shape);
        let scene = Scene {
            title: "Blocks".into(),
            board: Board::of_blocks(&self.game, selection.and_then(|piece| self.pending_clear(piece))),
            tray: (0..TRAY_SIZE).map(tray_piece).collect(),
            colours: (0..TRAY_SIZE).map(colour).collect(),
            stats: vec![
                ("Score", score.to_string()),
                ("Streak", streak.to_string()),
                ("Moves", moves.to_string()),
                ("Best", self.best.map_or("none".into(), |best| best.value().to_string())),
            ],
            progress: None,
            buttons: vec![(Action::Place, "Place"), (Action::Undo, "Undo"), (Action::End, "End Game")],
            record_rule: "Undo rules out a record",
        };
        if let Some(daily) = self.daily { self.daily_scene(daily, scene) } else { scene }
    }

    fn in_footer(&self, action: Action, _: Selection) -> bool {
        matches!(action, Action::Place | Action::NextPiece | Action::Undo | Action::End)
    }

    fn prompt(&self, selection: Selection, keys: &Keymap) -> Message {
        let unstarted = self.daily.filter(|_| self.game.history().is_empty() && selection.corner.is_none());
        if self.game.is_complete() {
            Message::new("That was the last piece.", Role::Good)
        } else if self.game.is_over() {
            Message::new("No room left.", Role::Warning)
        } else if self.daily.is_some_and(|daily| !daily.is_today) && selection.corner.is_none() {
            Message::plain(format!("Finish this deal, or go to today's ({}).", keys.label(Action::Today)))
        } else if let Some(BlocksResult { points, .. }) = unstarted.and_then(|daily| daily.result) {
            Message::plain(format!(
                "Today's result is {}. Play it again just for fun.",
                Score::Points(points)
            ))
        } else if !self.game.fits(selection.slot) {
            Message::new("No room for this piece yet. Pick another.", Role::Warning)
        } else if let Some(outcome) = self.pending_clear(selection) {
            let (key, points) = (keys.label(Action::Place), outcome.points());
            Message::new(format!("{key} clears the marked cells for {points} points."), Role::Good)
        } else {
            placement_prompt(self.game.grid(), selection).unwrap_or_else(|| place_prompt(keys))
        }
    }

    fn is_daily_done(&self) -> bool {
        self.daily.is_some_and(|daily| daily.result.is_some())
    }

    fn snapshot(&self, ui: SavedUi) -> Snapshot {
        let Stats { score, moves, .. } = self.game.stats();
        let history = self.game.history().to_vec();
        let game = match self.daily {
            Some(Daily { date, .. }) => SavedGame::DailyBlocks { date, moves: history },
            None => SavedGame::Blocks { seed: self.game.seed(), moves: history },
        };
        Snapshot::new(format!("{}, {}", self.name(), Score::Points(score)), moves > 0, Saved { game, ui })
    }

    fn outcome(&self, time: Duration) -> Outcome {
        let Stats { score, moves, longest_streak, .. } = self.game.stats();
        let summary = format!("{}, {}", Score::Points(score), text::count(moves, "move"));
        let figures = [
            ("Score", score.to_string()),
            ("Moves", moves.to_string()),
            ("Longest streak", longest_streak.to_string()),
            ("Time", text::clock(time)),
        ];
        let outcome = Outcome {
            title: if self.game.is_over() { "No room left" } else { "Game Over" }.into(),
            score: (moves > 0).then_some(Score::Points(score)),
            aids: Vec::from_iter(self.game.history().contains(&Move::Undo).then_some(Aid::Undo)),
            ..game_over(self.name(), summary, time, &figures)
        };
        let Some(daily) = self.daily else { return outcome };
        let is_repeat = daily.result.is_some_and(|first| first != self.result());
        Outcome {
            title: if self.game.is_complete() { "All pieces placed".into() } else { outcome.title },
            message: match daily.result {
                Some(_) => format!("Day streak: {}.", daily.streak),
                None => "Play to the end for the streak.".into(),
            },
            again: Some("Play again"),
            aids: Vec::from_iter(is_repeat.then_some(Aid::Repeat)),
            ..outcome
        }
    }
}
