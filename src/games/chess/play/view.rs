//! Draws the play screen.

use std::time::Duration;

use ratatui::layout::Rect;

use super::Play;
use crate::games::chess::matches::format_clock;
use crate::games::chess::rules::{Bitboard, Player, Reason, Setup};
use crate::games::chess::view::{Marks, MoveList, SeatPanel, Tone};
use crate::ui::widgets::heading;
use crate::ui::{Canvas, Role, take_bottom};

const LOW_TIME: Duration = Duration::from_secs(10);

impl Play {
    /// `details` follow the heading. A source with more to show takes rows from the moves in `add_rows`.
    pub fn draw_with(
        &self,
        canvas: &mut Canvas,
        details: &str,
        add_rows: impl FnOnce(&mut Canvas, &mut Rect),
    ) {
        let mut layout = self.board.layout(canvas.area(), canvas.look);
        let (pieces, marks) = self.board_contents();
        heading(canvas, layout.heading, self.variant().name(), details);
        let mut side = layout.side;
        let foot = take_bottom(&mut side, 1);
        self.draw_side(canvas, side, add_rows);
        self.draw_threats(canvas, foot, &marks);
        if self.line.is_open() {
            let has_room = layout.prompt.height > 1 && layout.prompt.width > side.width;
            self.line.draw(canvas, if has_room { take_bottom(&mut layout.prompt, 1) } else { foot });
        }
        self.board.draw(canvas, &layout, pieces, marks);
        let (prompt, tone) = if self.typing.is_active() {
            self.typed_move_prompt()
        } else {
            (self.prompt(canvas.keys), Tone::Plain)
        };
        self.status.draw(canvas, &layout, &prompt, tone);
        if self.shows_modal() {
            self.modal.draw(canvas);
        }
    }

    /// An empty board and the clocks, so that a pause gives no time to think.
    pub(super) fn draw_without_pieces(&self, canvas: &mut Canvas) {
        let layout = self.board.layout(canvas.area(), canvas.look);
        heading(canvas, layout.heading, self.variant().name(), &self.details());
        self.board.draw(canvas, &layout, Setup::empty(self.variant()), Marks::default());
        self.board.draw_seats(canvas, layout.side, &self.seats(canvas.now));
    }

    fn draw_threats(&self, canvas: &mut Canvas, row: Rect, marks: &Marks) {
        let [winnable, attacked] = [marks.threats & marks.winnable, marks.threats - marks.winnable]
            .map(|cells| self.board.names(cells, " "));
        let (text, role) = match (winnable.is_empty(), attacked.is_empty()) {
            (true, true) => return,
            (true, false) => (format!("! under attack: {attacked}"), Role::Dim),
            (false, true) => (format!("!! in danger: {winnable}"), Role::Bad),
            (false, false) => (format!("!! in danger: {winnable} · ! {attacked}"), Role::Bad),
        };
        canvas.text_in(row, &text, role);
    }

    pub(super) fn details(&self) -> String {
        let game_match = self.game_match();
        let number = game_match.start_number().map(|number| format!("number {number}"));
        let clock = game_match.time_control().map(|control| control.to_string());
        let details: Vec<_> =
            [number, Some(game_match.players_text()), clock].into_iter().flatten().collect();
        details.join(" · ")
    }

    fn draw_side(&self, canvas: &mut Canvas, side: Rect, add_rows: impl FnOnce(&mut Canvas, &mut Rect)) {
        let game = self.game_match().game();
        let mut between = self.board.draw_seats(canvas, side, &self.seats(canvas.now));
        self.draw_offer(canvas, &mut between);
        add_rows(canvas, &mut between);
        let shown = &game.moves()[..self.shown_plies()];
        let opening = self.openings.find(self.variant(), game.start(), shown);
        if let Some(opening) = opening.filter(|_| self.game_match().allows_aids()) {
            opening.draw_at_foot(canvas, &mut between);
        }
        let list = MoveList {
            variant: self.variant(),
            positions: game.positions(),
            moves: game.moves(),
            shown: self.shown_plies(),
            letters: self.board.letters,
        };
        list.draw(canvas, between, &format!("Move {}", self.shown_position().move_number()), &self.scroll);
    }

    fn seats(&self, now: Duration) -> Vec<SeatPanel> {
        self.variant().players().iter().map(|&player| self.seat(player, now)).collect()
    }

    fn seat(&self, player: Player, now: Duration) -> SeatPanel {
        let (game_match, game, variant) = (self.game_match(), self.game_match().game(), self.variant());
        let left = game_match.time_left(player, now);
        // The clock runs while the board shows an earlier position, so the panels follow the game.
        let is_active = !game_match.is_over() && game_match.position().turn() == player;
        let status = match (game.ending(), game_match.position().is_playing(player)) {
            (Some(ending), _) if ending.reason == Reason::Stopped => "",
            (Some(ending), _) => &format!("scores {}", ending.score(player)),
            (_, false) => "out",
            _ if is_active && self.engine_turn.is_suspended() => "waiting",
            _ if is_active && game_match.is_computers_turn() => "thinking…",
            _ if variant.is_in_check(game_match.position(), player) => "in check",
            _ if is_active => "to move",
            _ => "",
        };
        let name = game_match.seat_name(player).unwrap_or_default();
        SeatPanel {
            name: game_match.rating(player).map(|rating| format!("{name} {rating}")).unwrap_or(name),
            status: status.into(),
            is_active,
            clock: left.map(format_clock),
            is_short_of_time: left.is_some_and(|left| left < LOW_TIME),
            captured: variant.captured_by(player, game.positions(), &game.moves()[..self.shown_plies()]),
            ..SeatPanel::new(variant, self.shown_position(), player)
        }
    }

    fn board_contents(&self) -> (Setup, Marks) {
        let (game_match, entry) = (self.game_match(), &self.controller.entry);
        let last_move = game_match.game().moves()[..self.shown_plies()].last().copied();
        let mut marks = self.board.marks(self.shown_position(), last_move);
        if self.browsed.is_some() {
            return (Setup::of(self.shown_position()), marks);
        }
        if !game_match.is_over() {
            marks.cursor = game_match.acting_person().map(|_| self.board.cursor());
        }
        if !game_match.is_persons_turn() {
            // The threats against the computer would only flash by while it thinks.
            marks.threats = Bitboard::EMPTY;
            if let Some(player) = self.premover() {
                self.premove.mark(self.variant(), game_match.position(), player, &mut marks);
            }
            return (Setup::of(game_match.position()), marks);
        }
        let pieces = self.board.mark_entry(game_match.position(), entry, &mut marks);
        if let Some((hint, step)) = self.coach.hint() {
            hint.mark(step, &mut marks);
        }
        if self.typing.is_active() {
            self.typing.mark_candidates(self.typing_context(), &mut marks);
        }
        (pieces, marks)
    }
}
