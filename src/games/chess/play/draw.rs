//! Draws the game from the parts in `view`.

use std::time::Duration;

use ratatui::layout::Rect;

use super::effect::Frame;
use super::mouse::Grip;
use super::overlay::Overlay;
use super::{FIRST_MOVE_ITEM, Play};
use crate::games::chess::rules::{Bitboard, Cell, Leg, Player, Setup};
use crate::games::chess::table::clock_face;
use crate::games::chess::view::{BoardPicture, Layout, Marks, MoveList, Seat, draw_seats};
use crate::ui::widgets::heading;
use crate::ui::{Canvas, Role, take_bottom};

const SHORT_OF_TIME: Duration = Duration::from_secs(10);

impl Play {
    pub(super) fn draw_game(&self, canvas: &mut Canvas) {
        let mut layout = self.layout(canvas.area());
        let threats = self.threatened();
        self.draw_heading(canvas, &layout);
        let mut side = layout.side;
        let foot = take_bottom(&mut side, 1);
        self.draw_side(canvas, side);
        self.draw_threats(canvas, foot, threats);
        if matches!(self.overlay, Some(Overlay::Line)) {
            let is_roomy = layout.prompt.height > 1 && layout.prompt.width > side.width;
            let row = if is_roomy { take_bottom(&mut layout.prompt, 1) } else { foot };
            self.line.draw(canvas, row);
        }
        self.picture(threats, canvas.now).draw(canvas, &layout.grid);
        let (prompt, tone) = self.prompt(canvas.keys);
        layout.draw_prompt(canvas, &prompt, tone);
        match &self.overlay {
            Some(Overlay::Question(_, dialog)) => dialog.draw(canvas),
            Some(Overlay::Promotion(chooser)) => chooser.draw(canvas, self.variant(), self.desk.letters),
            Some(Overlay::Listing(listing)) => listing.draw(canvas),
            Some(Overlay::Line) | None => {}
        }
    }

    /// An empty board and the clocks, so that a pause gives no time to think.
    pub(super) fn draw_without_pieces(&self, canvas: &mut Canvas) {
        let (layout, variant, letters) = (self.layout(canvas.area()), self.variant(), self.desk.letters);
        self.draw_heading(canvas, &layout);
        BoardPicture::of_setup(variant, Setup::empty(variant), self.view(), letters)
            .draw(canvas, &layout.grid);
        draw_seats(canvas, layout.side, variant, self.view(), letters, &self.seats(canvas.now));
    }

    fn draw_heading(&self, canvas: &mut Canvas, layout: &Layout) {
        let (table, variant) = (self.table(), self.variant());
        let number = table.start_number().map(|number| format!("number {number}"));
        let clock = table.time_control().map(|control| control.to_string());
        let details: Vec<_> = [Some(table.company()), number, clock].into_iter().flatten().collect();
        heading(canvas, layout.heading, variant.name(), &details.join(" · "));
    }

    fn draw_side(&self, canvas: &mut Canvas, side: Rect) {
        let (variant, game, letters) = (self.variant(), self.table().game(), self.desk.letters);
        let between = draw_seats(canvas, side, variant, self.view(), letters, &self.seats(canvas.now));
        let list = MoveList {
            variant,
            positions: game.positions(),
            moves: game.moves(),
            annotations: &[],
            shown: self.shown_plies(),
            letters,
            first_item: FIRST_MOVE_ITEM,
        };
        list.draw(canvas, between, &format!("Move {}", self.shown_position().move_number()), &self.scroll);
    }

    fn seats(&self, now: Duration) -> Vec<Seat> {
        self.variant().players().iter().map(|&player| self.seat(player, now)).collect()
    }

    fn seat(&self, player: Player, now: Duration) -> Seat {
        let (table, variant, position) = (self.table(), self.variant(), self.shown_position());
        let mut seat = Seat::new(variant, position, player);
        let left = table.time_left(player, now);
        // The clock runs while the board shows an earlier position, so the panels follow the game.
        seat.is_active = !table.is_over() && table.position().turn() == player;
        seat.status = match (table.game().ending(), table.position().is_playing(player)) {
            (Some(ending), _) => format!("scores {}", ending.score(player)),
            (_, false) => "out".into(),
            _ if seat.is_active && self.thinker.is_held() => "waiting".into(),
            _ if seat.is_active && table.is_computers_turn() => "thinking…".into(),
            _ if variant.is_in_check(table.position(), player) => "in check".into(),
            _ if seat.is_active => "to move".into(),
            _ => String::new(),
        };
        Seat {
            name: table.computer_name(player).unwrap_or_default(),
            clock: left.map(clock_face),
            is_short_of_time: left.is_some_and(|left| left < SHORT_OF_TIME),
            captured: table.game().captured_by(player, self.shown_plies()),
            ..seat
        }
    }

    /// The mover's, except while the computer thinks: its worries would only flash by.
    fn threatened(&self) -> Bitboard {
        let is_wanted =
            self.browser.earlier().is_some() || !(self.table().is_over() || self.table().is_computers_turn());
        if !self.shows_threats || !is_wanted {
            return Bitboard::EMPTY;
        }
        self.variant().threats(self.shown_position()).iter().map(|threat| threat.target).collect()
    }

    fn draw_threats(&self, canvas: &mut Canvas, row: Rect, threats: Bitboard) {
        if !threats.is_empty() {
            let names: Vec<_> = threats.iter().map(|cell| self.variant().board().name(cell)).collect();
            canvas.text_in(row, &format!("! under attack: {}", names.join(" ")), Role::Bad);
        }
    }

    fn picture(&self, threats: Bitboard, now: Duration) -> BoardPicture<'_> {
        let (variant, position, entry) = (self.variant(), self.shown_position(), &self.desk.entry);
        let frame = self
            .effect
            .as_ref()
            .filter(|_| self.browser.earlier().is_none())
            .and_then(|effect| effect.frame(now));
        if let Some(Frame::Jumping { before, from, legs }) = frame {
            let mut picture = BoardPicture::new(variant, before, self.view(), self.desk.letters);
            show_jumps(&mut picture, from, legs);
            return picture;
        }
        let mut picture = BoardPicture::new(variant, position, self.view(), self.desk.letters);
        let last_move = self.table().game().moves()[..self.shown_plies()].last().copied();
        picture.marks = Marks { threats, ..Marks::after(variant, position, last_move) };
        if self.browser.earlier().is_none() && !self.table().is_over() {
            self.mark_choices(&mut picture.marks);
        }
        if let Some(Frame::Landed(cell)) = frame {
            picture.marks.flash = Bitboard::from_cell(cell);
        }
        entry.piece().into_iter().for_each(|from| show_jumps(&mut picture, from, entry.legs()));
        picture.drag = self.grip.and_then(Grip::drag);
        picture
    }

    fn mark_choices(&self, marks: &mut Marks) {
        let (table, variant, entry) = (self.table(), self.variant(), &self.desk.entry);
        let landings = |captures: bool| {
            entry.targets().filter(|leg| leg.captures.is_some() == captures).map(|leg| leg.to).collect()
        };
        marks.cursor = table.acting_person().map(|_| self.cursor.cell());
        marks.hint = self.hint.map_or(Bitboard::EMPTY, Marks::ends);
        (marks.moves, marks.captures) = (landings(false), landings(true));
        if entry.piece().is_none() && !table.is_computers_turn() && variant.must_capture(table.position()) {
            marks.must_capture =
                variant.legal_moves(table.position()).iter().map(|capture| capture.from).collect();
        }
    }
}

/// Shows the piece from `from` as chosen, on the last of its landings so far.
fn show_jumps(picture: &mut BoardPicture, from: Cell, legs: &[Leg]) {
    let landing = legs.last().map_or(from, |leg| leg.to);
    if let Some(piece) = picture.pieces.remove(from) {
        picture.pieces.put(landing, piece);
    }
    let marks = &mut picture.marks;
    marks.selected = Some(landing);
    marks.path = legs.iter().map(|leg| leg.to).collect::<Bitboard>().with(from).without(landing);
    marks.jumped = legs.iter().filter_map(|leg| leg.captures).collect();
    marks.threats = marks.threats - marks.path;
}
