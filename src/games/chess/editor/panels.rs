//! Draws the editor: the board, the palette, the position's settings and what can be said of it.

use ratatui::layout::{Margin, Position as Point, Rect, Size};

use super::mouse::{Choice, Grip};
use super::{Action, Editor, Question};
use crate::games::chess::commands::sentence;
use crate::games::chess::rules::{Letters, Piece, PieceType, Position, SetupError};
use crate::games::chess::view::{BoardPicture, Drag, EvaluationBar, Figurine, Layout, Marks, Tone};
use crate::ui::widgets::{Emphasis, button, heading, panel};
use crate::ui::{Action as _, Canvas, Click, Key, Role, centred, take_bottom, take_top};

/// The palette's tiles, the largest first.
const TILES: [Size; 5] =
    [Size::new(13, 5), Size::new(9, 4), Size::new(7, 3), Size::new(5, 1), Size::new(3, 1)];
const LABEL_WIDTH: u16 = 9;
/// Wide enough for the longest row of chips with spaces in and between them.
const ROOMY_ROW: u16 = 26;
const CHIPS_IN_A_ROW: usize = 4;
const TALLEST_VERDICT: u16 = 10;

/// A word in a row of settings that can be clicked.
struct Chip {
    label: String,
    is_on: bool,
    click: Click,
}

struct Setting {
    label: &'static str,
    action: Action,
    chips: Vec<Chip>,
}

impl Editor {
    pub(super) fn draw_all(&self, canvas: &mut Canvas) {
        let layout = Layout::new(canvas.area(), canvas.look, self.variant().board());
        let position = self.draft.position();
        heading(canvas, layout.heading, self.variant().name(), "editor");
        self.picture(position.as_ref().ok()).draw(canvas, &layout.grid);
        self.draw_side(canvas, layout.side, &position);
        match &self.question {
            Some(Question::Line) => {
                let mut rest = layout;
                self.line.draw(canvas, take_top(&mut rest.prompt, 1));
                if rest.prompt.is_empty() {
                    rest.prompt = layout.heading;
                    canvas.fill(rest.prompt, Role::Background);
                }
                self.draw_message(canvas, &rest, "Type a position, or pieces as in Ke1 ke8.");
            }
            Some(Question::Choice(dialog)) => dialog.draw(canvas),
            None => self.draw_message(canvas, &layout, &self.invitation(canvas)),
        }
    }

    fn draw_message(&self, canvas: &mut Canvas, layout: &Layout, usual: &str) {
        let (message, tone) =
            self.message.as_ref().map_or((usual, Tone::Plain), |(text, tone)| (text, *tone));
        layout.draw_prompt(canvas, message, tone);
    }

    fn invitation(&self, canvas: &Canvas) -> String {
        let (variant, key) = (self.variant(), canvas.keys.label(Action::Put));
        let (colour, kind) = (variant.player_name(self.brush.owner), &variant.kind(self.brush.kind).name);
        let (piece, cell) =
            (format!("{colour} {kind}").to_lowercase(), variant.board().name(self.cursor.cell()));
        if self.draft.setup.piece_at(self.cursor.cell()) == Some(self.brush) {
            format!("{key} or a click takes the {piece} off {cell}.")
        } else {
            format!("{key} or a click puts a {piece} on {cell}.")
        }
    }

    fn picture(&self, position: Option<&Position>) -> BoardPicture<'_> {
        let variant = self.variant();
        let mut picture = BoardPicture::of_setup(variant, self.draft.setup.clone(), self.view, self.letters);
        if let Some(position) = position {
            picture.marks = Marks::after(variant, position, None);
            if self.shows_threats {
                picture.marks.threats =
                    variant.threats(position).iter().map(|threat| threat.target).collect();
            }
        }
        let best = self.evaluation.as_ref().and_then(|evaluation| evaluation.latest()?.best_move());
        picture.marks.hint = best.map(Marks::ends).unwrap_or_default();
        picture.marks.cursor = Some(self.cursor.cell());
        if let Some(Grip::Piece { from, pointer: Some(pointer) }) = self.grip {
            picture.drag = Some(Drag { from, pointer });
        }
        picture
    }

    fn draw_side(&self, canvas: &mut Canvas, mut side: Rect, position: &Result<Position, SetupError>) {
        let settings = self.settings();
        let settings_height = settings.len() as u16 + 3;
        let spare = side.height.saturating_sub(settings_height + EvaluationBar::HEIGHT + 1);
        self.draw_palette(canvas, &mut side, spare);
        self.draw_settings(canvas, take_top(&mut side, settings_height), &settings);
        side.height = side.height.min(TALLEST_VERDICT + 1);
        let play = take_bottom(&mut side, 1).inner(Margin::new(1, 0));
        let label = format!("Play from here ({})", canvas.keys.label(Action::Play));
        button(canvas, play, &label, Emphasis::when(position.is_ok()), Action::Play.click());
        self.draw_verdict(canvas, side, position);
    }

    /// Takes its rows from `side`, and no more than `spare` if it can help it.
    fn draw_palette(&self, canvas: &mut Canvas, side: &mut Rect, spare: u16) {
        let (kinds, armies) = (self.variant().kinds().len() as u16, self.variant().players().len() as u16);
        let rows_each = |tile: Size| kinds.div_ceil((side.width.saturating_sub(2) / tile.width).max(1));
        let height = |tile: Size| armies * rows_each(tile) * tile.height + 2;
        let fits = |tile: &Size| height(*tile) <= spare && (tile.height == 1 || canvas.look.has_pixels());
        let tile = TILES.into_iter().find(fits).unwrap_or(TILES[TILES.len() - 1]);
        let (rows, height) = (rows_each(tile), height(tile));
        let columns = kinds.div_ceil(rows);
        let inside = panel(canvas, take_top(side, height), "Pieces", Emphasis::Quiet);
        let left = centred(inside, columns * tile.width, 1).x;
        for (item, piece) in self.palette().into_iter().enumerate() {
            let index = piece.kind.index() as u16;
            let (column, row) = (index % columns, piece.owner.index() as u16 * rows + index / columns);
            let place =
                Rect::from((Point::new(left + column * tile.width, inside.y + row * tile.height), tile));
            let shade = if (column + row) % 2 == 0 { Role::SquareLight } else { Role::SquareDark };
            let mut canvas = canvas.within(inside);
            self.draw_tile(&mut canvas, place, piece, shade);
            canvas.on_click(place, Click::Item(item));
        }
    }

    /// A piece of the palette, with the letter that puts it unless a control has that key.
    fn draw_tile(&self, canvas: &mut Canvas, place: Rect, piece: Piece, shade: Role) {
        let bg = if piece == self.brush { Role::SquareSelected } else { shade };
        let figure = Rect { width: if place.height == 1 { 3 } else { place.width }, ..place };
        canvas.fill(place, bg);
        Figurine::new(self.variant(), piece, self.letters).draw_tile(canvas, figure, bg);
        let kind = self.variant().kind(piece.kind);
        let is_lettered =
            kind.piece_type == PieceType::Fairy && place.height == 1 || !canvas.look.has_pixels();
        let is_free = |&letter: &char| {
            Action::controls().iter().all(|control| !canvas.keys.keys(control).contains(&Key::Char(letter)))
        };
        let letters = [self.letters, Letters::English].map(|set| kind.letter_in(set).to_ascii_lowercase());
        if let Some(letter) = letters.into_iter().find(is_free).filter(|_| !is_lettered && place.width > 3) {
            let x = if place.height == 1 { figure.right() } else { place.right() - 1 };
            canvas.text(x, place.y, &letter.to_string(), Role::SquareMark.mix(bg, 25));
        }
        if piece == self.brush {
            let y = figure.y + figure.height / 2;
            canvas.text(figure.x, y, "[", Role::SquareMark.bold());
            canvas.text(figure.right() - 1, y, "]", Role::SquareMark.bold());
        }
    }

    /// Who moves, and the rights that the placement supports.
    fn settings(&self) -> Vec<Setting> {
        let (variant, setup) = (self.variant(), &self.draft.setup);
        let mut settings =
            [("Turn", Action::Turn), ("Castle", Action::Castling), ("En passant", Action::EnPassant)]
                .map(|(label, action)| Setting { label, action, chips: Vec::new() });
        for (item, choice) in self.choices().into_iter().enumerate() {
            let (row, label, is_on) = match choice {
                Choice::Brush(_) => continue,
                Choice::Turn(player) => (0, variant.player_name(player).into(), setup.turn == player),
                Choice::Castling(rook) => (1, variant.board().name(rook), setup.castling.contains(rook)),
                Choice::EnPassant(None) => (2, "none".into(), setup.en_passant.is_none()),
                Choice::EnPassant(Some(cell)) => {
                    (2, variant.board().name(cell), setup.en_passant == Some(cell))
                }
            };
            settings[row].chips.push(Chip { label, is_on, click: Click::Item(item) });
        }
        let [turn, mut castling, en_passant] = settings;
        let overflow = castling.chips.split_off(castling.chips.len().min(CHIPS_IN_A_ROW));
        let more = (!overflow.is_empty()).then_some(Setting {
            label: "",
            action: Action::Castling,
            chips: overflow,
        });
        let rights = [castling].into_iter().chain(more).chain([en_passant]).filter(|_| variant.has_check());
        [turn].into_iter().chain(rights).collect()
    }

    fn draw_settings(&self, canvas: &mut Canvas, area: Rect, settings: &[Setting]) {
        let inside = panel(canvas, area, "Position", Emphasis::Quiet).inner(Margin::new(1, 0));
        let canvas = &mut canvas.within(inside);
        for (setting, row) in settings.iter().zip(inside.rows()) {
            let mut x = row.x + LABEL_WIDTH;
            if !setting.label.is_empty() {
                x = x.max(draw_offer(canvas, row, setting.action, setting.label));
            }
            let room = Rect { x, width: row.right().saturating_sub(x), ..row };
            if setting.chips.iter().all(|chip| chip.label == "none") {
                canvas.text_in(room, "not possible", Role::Dim);
            } else {
                draw_chips(canvas, room, &setting.chips);
            }
        }
        let mut row = Rect { y: inside.y + settings.len() as u16, height: 1, ..inside };
        let given = (self.draft.given != self.draft.usual()).then_some((Action::Given, "Reset"));
        for (action, label) in [(Action::Empty, "Empty"), (Action::Usual, "Start")].into_iter().chain(given) {
            row.x = draw_offer(canvas, row, action, label) + u16::from(given.is_none() || inside.width > 30);
        }
    }

    /// Why the position cannot be played, or else its evaluation, or else its text.
    fn draw_verdict(&self, canvas: &mut Canvas, area: Rect, position: &Result<Position, SetupError>) {
        let variant = self.variant();
        let ending = position.as_ref().ok().and_then(|position| variant.ending(&[*position]));
        let (title, words, role) = match (position, ending, &self.evaluation) {
            (Err(fault), ..) => ("Not playable", sentence(fault), Role::Bad),
            (_, Some(ending), _) => {
                ("Already over", format!("{}.", variant.ending_text(ending)), Role::Warning)
            }
            (Ok(position), _, Some(live)) => {
                return EvaluationBar::live(variant, position, live, self.letters).draw(canvas, area);
            }
            _ => ("Ready to play", self.draft.text(), Role::Dim),
        };
        let inside = panel(canvas, area, title, Emphasis::Quiet).inner(Margin::new(1, 0));
        canvas.paragraph(inside, &words, role);
        canvas.on_click(inside, Action::Copy.click());
    }
}

/// A key and what it does, as in the footer. Returns the column at which the next thing may start.
fn draw_offer(canvas: &mut Canvas, row: Rect, action: Action, label: &str) -> u16 {
    let x = canvas.text(row.x, row.y, &canvas.keys.label(action), canvas.accent.bold());
    let end = canvas.text(x + 1, row.y, label, Role::Text);
    canvas.on_click(Rect { width: end - row.x, ..row }, action.click());
    end + 1
}

fn draw_chips(canvas: &mut Canvas, row: Rect, chips: &[Chip]) {
    let padding = if row.width >= ROOMY_ROW { " " } else { "" };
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
        canvas.on_click(Rect { x, width: end - x, ..row }, chip.click.clone());
        x = end + 1 + padding.len() as u16;
    }
}
