//! Classic's controller.

use std::time::Duration;

use super::controller::{Controller, MoveResult, game_over, placement_prompt};
use super::state::{Selection, UiState};
use crate::game::{Aid, Context, Outcome, Score, Snapshot};
use crate::games::jigsaw::config::Mode;
use crate::games::jigsaw::controls::Action;
use crate::games::jigsaw::record::{RecordError, Saved, SavedGame, SavedUi, replay};
use crate::games::jigsaw::rules::classic::{Classic, Move, percent_filled};
use crate::games::jigsaw::rules::{AnyMove, BOX_SIZE, SIDE};
use crate::games::jigsaw::view::{
    Board, LayoutSpec, Message, PieceColour, Scene, Timing, TrayKind, TrayPiece,
};
use crate::text;
use crate::ui::{Keymap, Role};

const SCORE_TABLE: &str = "Classic";

pub struct ClassicController {
    game: Classic,
    best: Option<Score>,
}

impl ClassicController {
    pub fn new(seed: u64, moves: &[Move], cx: &Context) -> Result<Self, RecordError> {
        let mut game = Classic::new(seed);
        replay(moves, |next| game.play(next).map(drop))?;
        Ok(Self { game, best: cx.bests.get(SCORE_TABLE).map(|best| best.score) })
    }

    pub fn unranked(game: Classic) -> Self {
        Self { game, best: None }
    }

    fn filled(&self) -> Score {
        Score::Percent(percent_filled(self.game.grid().filled.len()))
    }
}

impl Controller for ClassicController {
    fn mode(&self) -> Mode {
        Mode::Classic
    }

    fn layout(&self) -> LayoutSpec {
        LayoutSpec { racers: 0, side: SIDE, tray: TrayKind::Window, slots: 1, columns: 1, span: BOX_SIZE }
    }

    fn piece(&self, slot: usize) -> Option<Selection> {
        (slot == 0).then(|| Selection::in_tray(0, self.game.piece()))
    }

    fn move_at(&self, index: usize) -> Option<AnyMove> {
        self.game.history().get(index).copied().map(AnyMove::Classic)
    }

    fn on_action(&mut self, action: Action, ui: &mut UiState, cx: &mut Context) -> MoveResult {
        match action {
            Action::NextTurn => {
                let fixed = self.game.play(Move::Fix(ui.selection.placement()?.corner))?;
                ui.flash(Timing::PLACE, fixed.cells(), cx);
                self.select(0, ui)?;
            }
            Action::Undo => ui.selection = Selection::on_board(0, self.game.play(Move::Undo)?),
            _ => {}
        }
        Ok(())
    }

    fn scene(&self, _: Option<Selection>) -> Scene {
        let (grid, fixed) = (self.game.grid(), self.game.fixed());
        let pieces = fixed.iter().zip(0..).map(|(piece, number)| (piece.cells(), PieceColour::fixed(number)));
        Scene {
            title: "Classic".into(),
            board: Board::new(grid, true, pieces.collect()),
            tray: vec![Some(TrayPiece { shape: self.game.piece(), has_room: self.game.has_room() })],
            colours: vec![PieceColour::LOOSE],
            stats: vec![
                ("Moves", fixed.len().to_string()),
                ("Filled", self.filled().to_string()),
                ("Best", self.best.map_or("none".into(), |best| best.to_string())),
            ],
            progress: Some([grid.filled.len(), grid.region().len()]),
            buttons: vec![(Action::NextTurn, "Next Turn"), (Action::Undo, "Undo"), (Action::End, "End Game")],
            record_rule: "Undo rules out a record",
        }
    }

    fn in_footer(&self, action: Action, _: Selection) -> bool {
        matches!(action, Action::NextTurn | Action::Undo | Action::End)
    }

    fn prompt(&self, selection: Selection, keys: &Keymap) -> Message {
        let [next, end, undo] =
            [Action::NextTurn, Action::End, Action::Undo].map(|action| keys.label(action));
        if self.game.has_room() {
            placement_prompt(self.game.grid(), selection)
                .unwrap_or_else(|| Message::plain(format!("Next Turn ({next}) fixes the piece here.")))
        } else {
            Message::new(format!("No room for this piece. End Game ({end}) or undo ({undo})."), Role::Warning)
        }
    }

    fn snapshot(&self, ui: SavedUi) -> Snapshot {
        let game = SavedGame::Classic { seed: self.game.seed(), moves: self.game.history().to_vec() };
        let summary = format!("Classic, {} filled", self.filled());
        Snapshot::new(summary, !self.game.fixed().is_empty(), Saved { game, ui })
    }

    fn outcome(&self, time: Duration) -> Outcome {
        let (filled, moves) = (self.filled(), self.game.fixed().len());
        let figures =
            [("Time", text::clock(time)), ("Moves", moves.to_string()), ("Filled", filled.to_string())];
        Outcome {
            score: (moves > 0).then_some(filled),
            aids: Vec::from_iter(self.game.history().contains(&Move::Undo).then_some(Aid::Undo)),
            ..game_over(SCORE_TABLE, format!("{filled}, {}", text::count(moves, "move")), time, &figures)
        }
    }
}
