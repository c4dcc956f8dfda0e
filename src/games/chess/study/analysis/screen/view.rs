//! Draws the review: the board, and a side column shared out among whatever is switched on.

use ratatui::layout::{Margin, Rect};

use super::{AnalysisBoard, chart, notes, prompt};
use crate::games::chess::computer::LiveEvaluation;
use crate::games::chess::pgn::{Nag, UNFINISHED};
use crate::games::chess::rules::{Player, Setup};
use crate::games::chess::view::{EvaluationBar, Marks, MoveList, MoveMark, SeatPanel};
use crate::ui::widgets::heading;
use crate::ui::{Canvas, Role, take_bottom, take_top};

const MIN_MOVES: u16 = 5;
/// With this many rows for them and the moves, the players get panels rather than a line each.
const MIN_ROWS_FOR_SEATS: u16 = 15;
const MIN_PANEL: u16 = 4;
const DEFAULT_PANEL: u16 = 6;
const MAX_PANEL: u16 = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
enum SidePanel {
    Evaluation,
    Chart,
    Notes,
}

pub fn colour_of(nag: Nag) -> Role {
    match nag {
        Nag::BLUNDER => Role::Bad,
        Nag::MISTAKE => Role::Warning,
        Nag::DUBIOUS => Role::Blue,
        _ => Role::Good,
    }
}

impl AnalysisBoard {
    pub(super) fn draw_all(&self, canvas: &mut Canvas) {
        let layout = self.board.layout(canvas.area(), canvas.look);
        heading(
            canvas,
            layout.heading,
            self.cursor.variant().name(),
            &prompt::heading_detail(&self.cursor.tree),
        );
        self.board.draw(canvas, &layout, Setup::of(self.cursor.position()), self.marks());
        let rest = self.draw_panels(canvas, layout.side);
        let rest = self.draw_players(canvas, rest);
        self.draw_moves(canvas, rest);
        let (prompt, tone) = self.prompt(canvas.keys);
        self.status.draw(canvas, &layout, &prompt, tone);
        self.modal.draw(canvas);
    }

    fn marks(&self) -> Marks {
        let best = self.evaluation.as_ref().and_then(|live| live.latest()?.best_move());
        let better = self.move_analysis().and_then(|analysis| analysis.mistake).map(|mistake| mistake.better);
        let marks =
            self.board.marks(self.cursor.position(), self.cursor.last_move().map(|(_, played)| played));
        Marks { hint: better.or(best), ..marks }
    }

    /// The panels that are wanted, in the order in which they get room.
    fn panels(&self) -> Vec<SidePanel> {
        let wanted = [
            (SidePanel::Evaluation, self.evaluation.is_some() && !self.is_analysing()),
            (SidePanel::Chart, self.is_analysing()),
            (SidePanel::Notes, self.has_notes),
            (SidePanel::Chart, self.analysis.is_some() && !self.is_analysing()),
        ];
        wanted.into_iter().filter_map(|(panel, is_wanted)| is_wanted.then_some(panel)).collect()
    }

    /// Stacks them at the foot of `side`, and returns what is left.
    fn draw_panels(&self, canvas: &mut Canvas, mut side: Rect) -> Rect {
        let mut spare = side.height.saturating_sub(self.cursor.variant().players().len() as u16 + MIN_MOVES);
        let mut panels = self.panels();
        panels.truncate((spare / MIN_PANEL).into());
        let wanted = (side.height / (2 + panels.len() as u16)).clamp(DEFAULT_PANEL, MAX_PANEL);
        for (left, panel) in (1..=panels.len() as u16).rev().zip(panels) {
            let wanted = if panel == SidePanel::Evaluation { EvaluationBar::HEIGHT } else { wanted };
            let area = take_bottom(&mut side, wanted.min(spare / left));
            spare -= area.height;
            match (panel, &self.evaluation, &self.analysis) {
                (SidePanel::Evaluation, Some(live), _) => self.evaluation_bar(live).draw(canvas, area),
                (SidePanel::Chart, _, Some(analysis)) => {
                    chart::draw(analysis, self.cursor.variant(), canvas, area, self.cursor.main_plies())
                }
                _ => notes::draw(self, canvas, area),
            }
        }
        side
    }

    fn evaluation_bar(&self, live: &LiveEvaluation) -> EvaluationBar {
        EvaluationBar::live(self.cursor.variant(), self.cursor.position(), live, self.board.letters)
    }

    /// Returns the room that is left for the moves.
    fn draw_players(&self, canvas: &mut Canvas, mut area: Rect) -> Rect {
        let variant = self.cursor.variant();
        let mut seats: Vec<_> = variant.players().iter().map(|&player| self.seat(player)).collect();
        if area.height >= MIN_ROWS_FOR_SEATS {
            return self.board.draw_seats(canvas, area, &seats);
        }
        seats.iter_mut().for_each(|seat| seat.status.clone_from(&seat.name));
        let lines = take_top(&mut area, seats.len() as u16).inner(Margin::new(1, 0));
        self.board.draw_seats(canvas, lines, &seats);
        area
    }

    fn seat(&self, player: Player) -> SeatPanel {
        let (cursor, variant) = (&self.cursor, self.cursor.variant());
        let own_plies = || (0..cursor.shown()).filter(|&ply| cursor.positions()[ply].turn() == player);
        let captured = own_plies().flat_map(|ply| {
            let before = &cursor.positions()[ply];
            variant
                .captured_cells(before, cursor.moves()[ply])
                .iter()
                .filter_map(|cell| before.piece_at(cell))
        });
        let clock = own_plies().rev().find_map(|ply| cursor.tree.annotations(cursor.nodes()[ply]).clock);
        let mut seat = SeatPanel {
            name: cursor.tree.player(player).unwrap_or_default().into(),
            clock: clock.map(prompt::clock),
            captured: captured.collect(),
            ..SeatPanel::new(variant, cursor.position(), player)
        };
        if cursor.is_at_end_of_game() && cursor.tree.result != UNFINISHED {
            seat.status =
                cursor.tree.score(player).map(|score| format!("scores {score}")).unwrap_or_default();
            seat.is_active = false;
        }
        seat
    }

    fn draw_moves(&self, canvas: &mut Canvas, area: Rect) {
        let cursor = &self.cursor;
        let annotations: Vec<_> = (0..cursor.nodes().len()).map(|ply| self.annotation(ply)).collect();
        let list = MoveList {
            variant: cursor.variant(),
            positions: cursor.positions(),
            moves: cursor.moves(),
            annotations: &annotations,
            shown: cursor.shown(),
            letters: self.board.letters,
        };
        let title = match (cursor.variation_exit(), cursor.tree.result.as_str()) {
            (Some(_), _) => "Variation".into(),
            (None, UNFINISHED) => "Moves".into(),
            (None, result) => format!("Moves · {result}"),
        };
        list.draw(canvas, area, &title, &self.scroll);
    }

    /// A move's judgement, or else a sign that it has variations or a comment.
    fn annotation(&self, ply: usize) -> Option<MoveMark> {
        let notes = self.cursor.tree.annotations(self.cursor.nodes()[ply]);
        match notes.assessment() {
            Some(nag) => Some(MoveMark { sign: nag.suffix()?, role: colour_of(nag) }),
            None if self.cursor.has_variations_at(ply) => Some(MoveMark { sign: "›", role: Role::Yellow }),
            None => notes.has_text().then_some(MoveMark { sign: "•", role: Role::Dim }),
        }
    }
}
