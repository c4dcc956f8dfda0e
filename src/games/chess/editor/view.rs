//! Draws the editor: the board, the palette, the position's settings and a summary.

use ratatui::layout::{Layout, Margin, Rect, Size};

use super::mouse::EditorTarget;
use super::{Editor, EditorAction};
use crate::games::chess::commands::sentence;
use crate::games::chess::rules::{Letters, Piece, PieceType, Position, SetupError, Shade};
use crate::games::chess::view::{EvaluationBar, Figurine, Marks, Tile, Tone};
use crate::ui::widgets::{Emphasis, button, heading, panel};
use crate::ui::{Action as _, Canvas, Click, Key, Role, centred, right_of, take_bottom, take_top};

const MAX_TILE_ROWS: u16 = 5;
const LABEL_WIDTH: u16 = 9;
/// Wide enough for the longest row of chips with spaces in and between them.
const MIN_PADDED_WIDTH: u16 = 26;
const MAX_CHIPS_IN_ROW: usize = 4;
const MAX_SUMMARY_HEIGHT: u16 = 10;

/// A word in a row of settings that can be clicked.
struct Chip {
    label: String,
    is_on: bool,
    target: EditorTarget,
}

struct ChipRow {
    label: &'static str,
    action: EditorAction,
    chips: Vec<Chip>,
}

impl Editor {
    pub(super) fn draw_all(&self, canvas: &mut Canvas) {
        let mut layout = self.board.layout(canvas.area(), canvas.look);
        let position = self.draft.position();
        heading(canvas, layout.heading, self.variant().name(), "editor");
        self.board.draw(canvas, &layout, self.draft.setup.clone(), self.marks(position.as_ref().ok()));
        self.draw_side(canvas, layout.side, &position);
        if self.line.is_open() {
            self.line.draw(canvas, take_top(&mut layout.prompt, 1));
            if layout.prompt.is_empty() {
                layout.prompt = layout.heading;
                canvas.fill(layout.prompt, Role::Background);
            }
        }
        self.status.draw(canvas, &layout, &self.prompt(canvas), Tone::Plain);
        self.modal.draw(canvas);
    }

    fn prompt(&self, canvas: &Canvas) -> String {
        if self.line.is_open() {
            return "Type a position, or pieces as in Ke1 ke8.".into();
        }
        let (variant, key) = (self.variant(), canvas.keys.label(EditorAction::Put));
        let (colour, kind) = (variant.player_name(self.brush.owner), &variant.kind(self.brush.kind).name);
        let (piece, cell) =
            (format!("{colour} {kind}").to_lowercase(), variant.board().name(self.board.cursor()));
        if self.draft.setup.piece_at(self.board.cursor()) == Some(self.brush) {
            format!("{key} or a click takes the {piece} off {cell}.")
        } else {
            format!("{key} or a click puts a {piece} on {cell}.")
        }
    }

    fn marks(&self, position: Option<&Position>) -> Marks {
        let best = self.evaluation.as_ref().and_then(|evaluation| evaluation.latest()?.best_move());
        Marks {
            hint: best,
            cursor: Some(self.board.cursor()),
            ..position.map(|position| self.board.marks(position, None)).unwrap_or_default()
        }
    }

    fn draw_side(&self, canvas: &mut Canvas, mut side: Rect, position: &Result<Position, SetupError>) {
        let settings = self.settings();
        let settings_height = settings.len() as u16 + 3;
        let spare = side.height.saturating_sub(settings_height + EvaluationBar::HEIGHT + 1);
        self.draw_palette(canvas, &mut side, spare);
        self.draw_settings(canvas, take_top(&mut side, settings_height), &settings);
        side.height = side.height.min(MAX_SUMMARY_HEIGHT + 1);
        let play = take_bottom(&mut side, 1).inner(Margin::new(1, 0));
        let label = format!("Play from here ({})", canvas.keys.label(EditorAction::Play));
        button(canvas, play, &label, Emphasis::when(position.is_ok()), EditorAction::Play.click());
        self.draw_summary(canvas, side, position);
    }

    /// Takes its rows from `side`, and no more than `spare` if it can help it.
    fn draw_palette(&self, canvas: &mut Canvas, side: &mut Rect, spare: u16) {
        let (kinds, armies) = (self.variant().kinds().len() as u16, self.variant().players().len() as u16);
        let rows_each = |tile: Size| kinds.div_ceil((side.width.saturating_sub(2) / tile.width).max(1));
        let height = |tile: Size| armies * rows_each(tile) * tile.height + 2;
        let tile = Tile::largest(canvas.look, MAX_TILE_ROWS, |tile| height(tile) <= spare);
        let (rows, height) = (rows_each(tile), height(tile));
        let columns = kinds.div_ceil(rows);
        let inside = panel(canvas, take_top(side, height), "Pieces", Emphasis::Quiet);
        let cells = Layout::horizontal(vec![tile.width; columns.into()]);
        let lines = Layout::vertical(vec![tile.height; (armies * rows).into()]).split(centred(
            inside,
            columns * tile.width,
            inside.height,
        ));
        for piece in self.palette() {
            let index = piece.kind.index() as u16;
            let (column, row) = (index % columns, piece.owner.index() as u16 * rows + index / columns);
            let place = cells.split(lines[usize::from(row)])[usize::from(column)];
            let shade = if (column + row) % 2 == 0 { Shade::Light } else { Shade::Dark };
            if place.as_size() == tile {
                self.draw_tile(canvas, place, piece, shade);
                canvas.on_click(place, Click::on(EditorTarget::Brush(piece)));
            }
        }
    }

    /// A piece of the palette, with the letter that puts it unless a control has that key.
    fn draw_tile(&self, canvas: &mut Canvas, place: Rect, piece: Piece, shade: Shade) {
        let kind = self.variant().kind(piece.kind);
        let is_lettered =
            kind.piece_type == PieceType::Fairy && place.height == 1 || !canvas.look.has_blocks();
        let is_free = |&letter: &char| {
            EditorAction::controls()
                .iter()
                .all(|control| !canvas.keys.keys(control).contains(&Key::Char(letter)))
        };
        let letters =
            [self.board.letters, Letters::English].map(|set| kind.letter_in(set).to_ascii_lowercase());
        let key = letters.into_iter().find(is_free).filter(|_| !is_lettered);
        let figurine = Figurine::new(self.variant(), piece, self.board.letters);
        Tile { figurine, shade, is_selected: piece == self.brush, key }.draw(canvas, place);
    }

    /// Who moves, and the rights that the placement supports.
    fn settings(&self) -> Vec<ChipRow> {
        let (variant, setup) = (self.variant(), &self.draft.setup);
        let chip = |label, is_on, target| Chip { label, is_on, target };
        let turns = variant.players().iter().map(|&player| {
            chip(variant.player_name(player).into(), setup.turn == player, EditorTarget::Turn(player))
        });
        let rooks = setup.possible_castling(variant).iter().map(|rook| {
            chip(variant.board().name(rook), setup.castling.contains(rook), EditorTarget::Castling(rook))
        });
        let skipped = self.draft.en_passant_choices().into_iter().map(|cell| {
            let label = cell.map_or("none".into(), |cell| variant.board().name(cell));
            chip(label, setup.en_passant == cell, EditorTarget::EnPassant(cell))
        });
        let row = |label, action, chips| ChipRow { label, action, chips };
        let turn = row("Turn", EditorAction::Turn, turns.collect());
        let mut castling = row("Castle", EditorAction::Castling, rooks.collect());
        let en_passant = row("En passant", EditorAction::EnPassant, skipped.collect());
        let overflow = castling.chips.split_off(castling.chips.len().min(MAX_CHIPS_IN_ROW));
        let more = (!overflow.is_empty()).then(|| row("", EditorAction::Castling, overflow));
        let rights = [castling].into_iter().chain(more).chain([en_passant]).filter(|_| variant.has_check());
        [turn].into_iter().chain(rights).collect()
    }

    fn draw_settings(&self, canvas: &mut Canvas, area: Rect, settings: &[ChipRow]) {
        let inside = panel(canvas, area, "Position", Emphasis::Quiet).inner(Margin::new(1, 0));
        let canvas = &mut canvas.within(inside);
        for (setting, row) in settings.iter().zip(inside.rows()) {
            let mut x = row.x + LABEL_WIDTH;
            if !setting.label.is_empty() {
                x = x.max(draw_key_hint(canvas, row, setting.action, setting.label));
            }
            let room = right_of(row, x);
            if setting.chips.iter().all(|chip| chip.label == "none") {
                canvas.text_in(room, "not possible", Role::Dim);
            } else {
                draw_chips(canvas, room, &setting.chips);
            }
        }
        let mut row = Rect { y: inside.y + settings.len() as u16, height: 1, ..inside };
        let given =
            (self.draft.given != self.draft.start_position()).then_some((EditorAction::Given, "Reset"));
        for (action, label) in
            [(EditorAction::Empty, "Empty"), (EditorAction::StartPosition, "Start")].into_iter().chain(given)
        {
            row.x =
                draw_key_hint(canvas, row, action, label) + u16::from(given.is_none() || inside.width > 30);
        }
    }

    /// Why the position cannot be played, or else its evaluation, or else its text.
    fn draw_summary(&self, canvas: &mut Canvas, area: Rect, position: &Result<Position, SetupError>) {
        let variant = self.variant();
        let ending = position.as_ref().ok().and_then(|position| variant.ending(&[*position]));
        let (title, words, role) = match (position, ending, &self.evaluation) {
            (Err(error), ..) => ("Not playable", sentence(error), Role::Bad),
            (_, Some(ending), _) => {
                ("Already over", format!("{}.", variant.ending_text(ending)), Role::Warning)
            }
            (Ok(position), _, Some(live)) => {
                return EvaluationBar::live(variant, position, live, self.board.letters).draw(canvas, area);
            }
            _ => ("Ready to play", self.draft.text(), Role::Dim),
        };
        let inside = panel(canvas, area, title, Emphasis::Quiet).inner(Margin::new(1, 0));
        canvas.paragraph(inside, &words, role);
        canvas.on_click(inside, EditorAction::Copy.click());
    }
}

/// A key and what it does, as in the footer. Returns the column at which the next thing may start.
fn draw_key_hint(canvas: &mut Canvas, row: Rect, action: EditorAction, label: &str) -> u16 {
    let x = canvas.text(row.x, row.y, &canvas.keys.label(action), canvas.accent.bold());
    let end = canvas.text(x + 1, row.y, label, Role::Text);
    canvas.on_click(Rect { width: end - row.x, ..row }, action.click());
    end + 1
}

fn draw_chips(canvas: &mut Canvas, row: Rect, chips: &[Chip]) {
    let padding = if row.width >= MIN_PADDED_WIDTH { " " } else { "" };
    let mut x = row.x;
    for chip in chips {
        let (sign, style) = if chip.is_on { ('●', Role::Text.bold()) } else { ('○', Role::Dim.into()) };
        let start = canvas.text(
            x,
            row.y,
            &format!("{sign}{padding}"),
            if chip.is_on { canvas.accent } else { Role::Dim },
        );
        let end = canvas.text(start, row.y, &chip.label, style);
        canvas.on_click(Rect { x, width: end - x, ..row }, Click::on(chip.target));
        x = end + 1 + padding.len() as u16;
    }
}
