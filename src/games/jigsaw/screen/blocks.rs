//! Blocks on the screen.

use std::time::Duration;

use super::mode::{Mode, Reply, best, guide, how_to_place, reported};
use super::table::{Hand, Table};
use crate::game::{Aid, Context, Outcome, Score, Verdict};
use crate::games::jigsaw::controls::{self, Action};
use crate::games::jigsaw::record::{Damage, SavedGame, replay};
use crate::games::jigsaw::rules::blocks::{Blocks, FittingTrays, Gain, Move, TRAY};
use crate::games::jigsaw::rules::{Cells, Refusal, SIDE};
use crate::games::jigsaw::view::{Board, Figures, Message, Plan, Timing, Tint, TrayKind, Waiting};
use crate::rng::SeededRng;
use crate::text;
use crate::ui::{Keymap, Role, Scope};

const TABLE: &str = "Blocks";
const LONGEST_PIECE: i16 = 5;

pub struct BlocksMode {
    seed: u64,
    game: Blocks,
    best: String,
}

impl BlocksMode {
    pub fn new(seed: u64, moves: &[Move], cx: &Context) -> Result<Self, Damage> {
        let mut game = Blocks::new(FittingTrays(SeededRng::new(seed)));
        replay(moves, |next| game.play(next))?;
        Ok(Self { seed, game, best: best(TABLE, cx, |score| score.value().to_string()) })
    }

    /// What placing the hand would do, if it would clear anything.
    fn promise(&self, hand: Hand) -> Option<Gain> {
        self.game.foresee(hand.slot, hand.corner?).ok().filter(|gain| gain.clear.groups > 0)
    }

    fn place(&mut self, table: &mut Table, cx: &Context) -> Reply {
        let gain = self.game.place(table.hand.slot, table.hand.placement()?.corner)?;
        if gain.clear.groups == 0 {
            table.flash(Timing::SETTLE, gain.placed, cx);
        } else {
            table.flash(Timing::CLEAR, gain.clear.cells, cx);
            table.notice = (!self.game.is_over()).then(|| Message::new(praise(&gain), Role::Good));
        }
        let waiting = (0..TRAY).filter_map(|slot| self.take(slot));
        table.hand = waiting.min_by_key(|hand| !self.game.fits(hand.slot)).ok_or(Refusal::NoSuchPiece)?;
        Ok(())
    }

    /// The piece comes loose where it lay.
    fn undo(&mut self, table: &mut Table) -> Reply {
        let last = self.game.history().last().copied();
        self.game.undo()?;
        if let Some(Move::Place(slot, corner)) = last {
            table.hand = Hand { corner: Some(corner), ..self.take(slot).ok_or(Refusal::NoSuchPiece)? };
        }
        table.effect = None;
        Ok(())
    }

    fn score(&self) -> Score {
        Score::Points(self.game.tally().score)
    }
}

fn praise(gain: &Gain) -> String {
    let feat = match gain.clear.groups {
        _ if gain.empties_board => "A clean board!".into(),
        1 => "Cleared!".into(),
        groups => format!("Combo of {groups}!"),
    };
    let streak = if gain.streak > 1 { format!(", {} in a row", gain.streak) } else { String::new() };
    format!("{feat} +{} points{streak}.", gain.points())
}

impl Mode for BlocksMode {
    fn id(&self) -> &'static str {
        "blocks"
    }

    fn plan(&self) -> Plan {
        Plan { side: SIDE, tray: TrayKind::Keyed, columns: TRAY as u16, rows: 1, span: LONGEST_PIECE }
    }

    fn scope(&self) -> Scope {
        controls::BLOCKS
    }

    fn finished(&self) -> Option<Scope> {
        self.game.is_over().then_some(controls::RESULTS)
    }

    fn take(&self, slot: usize) -> Option<Hand> {
        self.game.piece(slot).map(|shape| Hand::in_tray(slot, shape))
    }

    /// The new piece takes the place of the old, so that each can be tried in one gap.
    fn pick(&mut self, slot: usize, table: &mut Table) -> Reply {
        table.hand.reshape(self.game.piece(slot).ok_or(Refusal::NoSuchPiece)?, SIDE);
        table.hand.slot = slot;
        Ok(())
    }

    fn act(&mut self, action: Action, table: &mut Table, cx: &mut Context) -> Reply {
        match action {
            Action::Place => self.place(table, cx),
            Action::Undo => self.undo(table),
            _ => Ok(()),
        }
    }

    fn dropped(&mut self, table: &mut Table, cx: &mut Context) -> Reply {
        if table.hand.corner.is_none() {
            return Ok(());
        }
        self.place(table, cx).inspect_err(|_| table.hand.corner = None)
    }

    fn board(&self, hand: Option<Hand>) -> Board {
        let clearing = hand.and_then(|hand| self.promise(hand)).map_or(Cells::NONE, |gain| gain.clear.cells);
        Board { clearing, ..Board::of_blocks(&self.game) }
    }

    fn tray(&self) -> Vec<Option<Waiting>> {
        let waiting = |slot| {
            let shape = self.game.piece(slot)?;
            Some(Waiting { shape, tint: Tint::of_shape(shape), has_room: self.game.fits(slot) })
        };
        (0..TRAY).map(waiting).collect()
    }

    fn tint(&self, hand: Hand) -> Tint {
        Tint::of_shape(hand.shape)
    }

    fn figures(&self) -> Figures {
        let tally = self.game.tally();
        let rows = vec![
            ("Score", tally.score.to_string()),
            ("Streak", tally.streak.to_string()),
            ("Moves", tally.moves.to_string()),
            ("Best", self.best.clone()),
        ];
        Figures { rows, progress: None }
    }

    fn buttons(&self) -> Vec<(Action, &'static str)> {
        vec![(Action::Place, "Place"), (Action::Undo, "Undo"), (Action::End, "End Game")]
    }

    fn offers(&self, action: Action, _hand: Hand) -> bool {
        matches!(action, Action::Place | Action::NextPiece | Action::Undo | Action::End)
    }

    fn prompt(&self, hand: Hand, keys: &Keymap) -> Message {
        if self.game.is_over() {
            Message::new("No room left.", Role::Warning)
        } else if !self.game.fits(hand.slot) {
            Message::new("No room for this piece yet. Pick another.", Role::Warning)
        } else if let Some(gain) = self.promise(hand) {
            let (key, groups) = (keys.label(Action::Place), gain.clear.groups);
            Message::new(format!("{key} clears {groups} for {} points.", gain.points()), Role::Good)
        } else {
            guide(self.game.grid(), hand, how_to_place(keys))
        }
    }

    fn summary(&self) -> String {
        format!("Blocks, {}", self.score())
    }

    fn has_progress(&self) -> bool {
        self.game.tally().moves > 0
    }

    fn saved(&self) -> SavedGame {
        SavedGame::Blocks { seed: self.seed, moves: self.game.history().to_vec() }
    }

    fn outcome(&self, time: Duration) -> Outcome {
        let tally = self.game.tally();
        Outcome {
            title: if self.game.is_over() { "No room left" } else { "Game Over" }.into(),
            message: String::new(),
            figures: reported([
                ("Score", tally.score.to_string()),
                ("Moves", tally.moves.to_string()),
                ("Longest streak", tally.longest_streak.to_string()),
                ("Time", text::clock(time)),
            ]),
            chart: None,
            table: TABLE.into(),
            summary: format!("{}, {}", self.score(), text::count(tally.moves, "move")),
            verdict: Verdict::Played,
            score: self.has_progress().then(|| self.score()),
            time,
            again: Outcome::NEW_GAME,
            aids: self.game.history().contains(&Move::Undo).then_some(Aid::Undo).into_iter().collect(),
        }
    }
}
