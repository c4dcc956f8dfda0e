//! Draws the review: the board, and a side column shared out among whatever is switched on.

use ratatui::layout::{Margin, Rect};

use super::{FIRST_MOVE, Question, Review, chart, notes, wording};
use crate::games::chess::computer::LiveEvaluation;
use crate::games::chess::pgn::{Nag, UNFINISHED};
use crate::games::chess::rules::{Bitboard, Player};
use crate::games::chess::view::{
    Annotation, BoardPicture, EvaluationBar, Layout, Marks, MoveList, Seat, draw_seats,
};
use crate::ui::widgets::heading;
use crate::ui::{Canvas, Role, take_bottom, take_top};

const MIN_MOVES: u16 = 5;
/// With this many rows for them and the moves, the players get panels rather than a line each.
const ROOM_FOR_SEATS: u16 = 15;
const MIN_PANEL: u16 = 4;
const DEFAULT_PANEL: u16 = 6;
const TALLEST_PANEL: u16 = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Panel {
    Evaluation,
    Chart,
    Notes,
}

pub fn draw(review: &Review, canvas: &mut Canvas) {
    let layout = Layout::new(canvas.area(), canvas.look, review.walk.variant().board());
    heading(canvas, layout.heading, "Chess", &wording::occasion(&review.walk.tree));
    review.picture().draw(canvas, &layout.grid);
    let rest = review.draw_panels(canvas, layout.side);
    let rest = review.draw_players(canvas, rest);
    review.draw_moves(canvas, rest);
    let (prompt, tone) = review.prompt(canvas.keys);
    layout.draw_prompt(canvas, &prompt, tone);
    match &review.question {
        Some(Question::Menu(menu)) => menu.draw(canvas),
        Some(Question::Saving(saving)) => saving.draw(canvas),
        Some(Question::PlayOn(dialog)) => dialog.draw(canvas),
        None => {}
    }
}

pub fn colour_of(judgement: Nag) -> Role {
    match judgement {
        Nag::BLUNDER => Role::Bad,
        Nag::MISTAKE => Role::Warning,
        Nag::DUBIOUS => Role::Blue,
        _ => Role::Good,
    }
}

impl Review {
    pub(super) fn threatened(&self) -> Bitboard {
        let (variant, position) = (self.walk.variant(), self.walk.position());
        let threats =
            (self.shows_threats && variant.count_moves(position) > 0).then(|| variant.threats(position));
        threats.into_iter().flatten().map(|threat| threat.target).collect()
    }

    fn picture(&self) -> BoardPicture<'_> {
        let (variant, position) = (self.walk.variant(), self.walk.position());
        let best = self.evaluation.as_ref().and_then(|live| live.latest()?.best_move());
        let better = self.finding().and_then(|finding| finding.fault).map(|fault| fault.better);
        let mut picture = BoardPicture::new(variant, position, self.view, self.preferences.letters);
        picture.marks = Marks {
            threats: self.threatened(),
            hint: better.or(best).map_or(Bitboard::EMPTY, Marks::ends),
            ..Marks::after(variant, position, self.walk.last_turn().map(|(_, played)| played))
        };
        picture
    }

    /// The panels that are wanted, in the order in which they get room.
    fn panels(&self) -> Vec<Panel> {
        let wanted = [
            (Panel::Evaluation, self.evaluation.is_some() && !self.is_analysing()),
            (Panel::Chart, self.is_analysing()),
            (Panel::Notes, self.has_notes),
            (Panel::Chart, self.analysis.is_some() && !self.is_analysing()),
        ];
        wanted.into_iter().filter_map(|(panel, is_wanted)| is_wanted.then_some(panel)).collect()
    }

    /// Stacks them at the foot of `side`, and returns what is left.
    fn draw_panels(&self, canvas: &mut Canvas, mut side: Rect) -> Rect {
        let mut spare = side.height.saturating_sub(self.walk.variant().players().len() as u16 + MIN_MOVES);
        let mut panels = self.panels();
        panels.truncate((spare / MIN_PANEL).into());
        let wish = (side.height / (2 + panels.len() as u16)).clamp(DEFAULT_PANEL, TALLEST_PANEL);
        for (left, panel) in (1..=panels.len() as u16).rev().zip(panels) {
            let wish = if panel == Panel::Evaluation { EvaluationBar::HEIGHT } else { wish };
            let area = take_bottom(&mut side, wish.min(spare / left));
            spare -= area.height;
            match (panel, &self.evaluation, &self.analysis) {
                (Panel::Evaluation, Some(live), _) => self.evaluation_bar(live).draw(canvas, area),
                (Panel::Chart, _, Some(analysis)) => {
                    chart::draw(analysis, self.walk.variant(), canvas, area, self.walk.main_plies())
                }
                _ => notes::draw(self, canvas, area),
            }
        }
        side
    }

    fn evaluation_bar(&self, live: &LiveEvaluation) -> EvaluationBar {
        EvaluationBar::live(self.walk.variant(), self.walk.position(), live, self.preferences.letters)
    }

    /// Returns the room that is left for the moves.
    fn draw_players(&self, canvas: &mut Canvas, mut area: Rect) -> Rect {
        let (variant, letters) = (self.walk.variant(), self.preferences.letters);
        let mut seats: Vec<_> = variant.players().iter().map(|&player| self.seat(player)).collect();
        if area.height >= ROOM_FOR_SEATS {
            return draw_seats(canvas, area, variant, self.view, letters, &seats);
        }
        seats.iter_mut().for_each(|seat| seat.status.clone_from(&seat.name));
        let lines = take_top(&mut area, seats.len() as u16).inner(Margin::new(1, 0));
        draw_seats(canvas, lines, variant, self.view, letters, &seats);
        area
    }

    fn seat(&self, player: Player) -> Seat {
        let (walk, variant) = (&self.walk, self.walk.variant());
        let own_plies = || (0..walk.shown()).filter(|&ply| walk.positions()[ply].turn() == player);
        let captured = own_plies().flat_map(|ply| {
            let before = &walk.positions()[ply];
            variant.captured_cells(before, walk.moves()[ply]).iter().filter_map(|cell| before.piece_at(cell))
        });
        let clock = own_plies().rev().find_map(|ply| walk.tree.annotations(walk.nodes()[ply]).clock);
        let mut seat = Seat {
            name: walk.tree.player(player).unwrap_or_default().into(),
            clock: clock.map(wording::clock),
            captured: captured.collect(),
            ..Seat::new(variant, walk.position(), player)
        };
        if walk.is_at_end_of_game() && walk.tree.result != UNFINISHED {
            seat.status = walk
                .tree
                .result
                .split('-')
                .nth(player.index())
                .map(|score| format!("scores {score}"))
                .unwrap_or_default();
            seat.is_active = false;
        }
        seat
    }

    fn draw_moves(&self, canvas: &mut Canvas, area: Rect) {
        let walk = &self.walk;
        let annotations: Vec<_> = (0..walk.nodes().len()).map(|ply| self.annotation(ply)).collect();
        let list = MoveList {
            variant: walk.variant(),
            positions: walk.positions(),
            moves: walk.moves(),
            annotations: &annotations,
            shown: walk.shown(),
            letters: self.preferences.letters,
            first_item: FIRST_MOVE,
        };
        let title = match (walk.way_out(), walk.tree.result.as_str()) {
            (Some(_), _) => "Variation".into(),
            (None, UNFINISHED) => "Moves".into(),
            (None, result) => format!("Moves · {result}"),
        };
        list.draw(canvas, area, &title, &self.scroll);
    }

    /// A move's judgement, or else a sign that it has variations or a comment.
    fn annotation(&self, ply: usize) -> Option<Annotation> {
        let notes = self.walk.tree.annotations(self.walk.nodes()[ply]);
        match notes.assessment() {
            Some(nag) => Some(Annotation { sign: nag.suffix()?, role: colour_of(nag) }),
            None if self.walk.forks_at(ply) => Some(Annotation { sign: "›", role: Role::Yellow }),
            None => notes.has_text().then_some(Annotation { sign: "•", role: Role::Dim }),
        }
    }
}
