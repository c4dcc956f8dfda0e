//! Classic on the screen.

use std::time::Duration;

use super::mode::{Mode, Reply, best, guide, reported};
use super::table::{Hand, Table};
use crate::game::{Aid, Context, Outcome, Score, Verdict};
use crate::games::jigsaw::controls::{self, Action};
use crate::games::jigsaw::record::{Damage, SavedGame, replay};
use crate::games::jigsaw::rules::classic::{AnyShape, Classic, Move, share_of_board};
use crate::games::jigsaw::rules::{BOX, SIDE};
use crate::games::jigsaw::view::{Board, Figures, Laid, Message, Plan, Timing, Tint, TrayKind, Waiting};
use crate::rng::SeededRng;
use crate::text;
use crate::ui::{Keymap, Role, Scope};

const TABLE: &str = "Classic";

pub struct ClassicMode {
    seed: u64,
    game: Classic,
    best: String,
}

impl ClassicMode {
    pub fn new(seed: u64, moves: &[Move], cx: &Context) -> Result<Self, Damage> {
        let mut game = Classic::new(AnyShape(SeededRng::new(seed)));
        replay(moves, |next| game.play(next).map(drop))?;
        Ok(Self { seed, game, best: best(TABLE, cx, |score| score.to_string()) })
    }

    fn filled(&self) -> Score {
        Score::Percent(share_of_board(self.game.grid().filled.len()))
    }

    fn moves(&self) -> usize {
        self.game.fixed().len()
    }
}

impl Mode for ClassicMode {
    fn id(&self) -> &'static str {
        "classic"
    }

    fn plan(&self) -> Plan {
        Plan { side: SIDE, tray: TrayKind::Window, columns: 1, rows: 1, span: BOX }
    }

    fn scope(&self) -> Scope {
        controls::CLASSIC
    }

    fn finished(&self) -> Option<Scope> {
        None
    }

    fn take(&self, slot: usize) -> Option<Hand> {
        (slot == 0).then(|| Hand::in_tray(0, self.game.piece()))
    }

    fn act(&mut self, action: Action, table: &mut Table, cx: &mut Context) -> Reply {
        match action {
            Action::NextTurn => {
                let fixed = self.game.play(Move::Fix(table.hand.placement()?.corner))?;
                table.flash(Timing::SETTLE, fixed.cells(), cx);
                self.pick(0, table)?;
            }
            Action::Undo => table.hand = Hand::on_board(0, self.game.play(Move::Undo)?),
            _ => {}
        }
        Ok(())
    }

    fn board(&self, _hand: Option<Hand>) -> Board {
        let fixed = self.game.fixed().iter().enumerate();
        let pieces = fixed.map(|(number, piece)| Laid { cells: piece.cells(), tint: Tint::fixed(number) });
        Board::new(self.game.grid(), true, pieces.collect())
    }

    fn tray(&self) -> Vec<Option<Waiting>> {
        vec![Some(Waiting { shape: self.game.piece(), tint: Tint::LOOSE, has_room: self.game.has_room() })]
    }

    fn tint(&self, _hand: Hand) -> Tint {
        Tint::LOOSE
    }

    fn figures(&self) -> Figures {
        let (grid, moves) = (self.game.grid(), self.moves().to_string());
        Figures {
            rows: vec![("Moves", moves), ("Filled", self.filled().to_string()), ("Best", self.best.clone())],
            progress: Some([grid.filled, grid.region()].map(|cells| cells.len() as u64)),
        }
    }

    fn buttons(&self) -> Vec<(Action, &'static str)> {
        vec![(Action::NextTurn, "Next Turn"), (Action::Undo, "Undo"), (Action::End, "End Game")]
    }

    fn offers(&self, action: Action, _hand: Hand) -> bool {
        matches!(action, Action::NextTurn | Action::Undo | Action::End)
    }

    fn prompt(&self, hand: Hand, keys: &Keymap) -> Message {
        let [next, end, undo] =
            [Action::NextTurn, Action::End, Action::Undo].map(|action| keys.label(action));
        if self.game.has_room() {
            guide(self.game.grid(), hand, format!("Next Turn ({next}) fixes the piece here."))
        } else {
            Message::new(format!("No room for this piece. End Game ({end}) or undo ({undo})."), Role::Warning)
        }
    }

    fn summary(&self) -> String {
        format!("Classic, {} filled", self.filled())
    }

    fn has_progress(&self) -> bool {
        self.moves() > 0
    }

    fn saved(&self) -> SavedGame {
        SavedGame::Classic { seed: self.seed, moves: self.game.history().to_vec() }
    }

    fn outcome(&self, time: Duration) -> Outcome {
        let (filled, moves) = (self.filled(), self.moves());
        Outcome {
            title: "Game Over".into(),
            message: String::new(),
            figures: reported([
                ("Time", text::clock(time)),
                ("Moves", moves.to_string()),
                ("Filled", filled.to_string()),
            ]),
            chart: None,
            table: TABLE.into(),
            summary: format!("{filled}, {}", text::count(moves, "move")),
            verdict: Verdict::Played,
            score: (moves > 0).then_some(filled),
            time,
            again: Outcome::NEW_GAME,
            aids: self.game.history().contains(&Move::Undo).then_some(Aid::Undo).into_iter().collect(),
        }
    }
}
