//! Several gallows side by side: what the setter watches, and what a review shows.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect};

use super::picture::{self, Scene};
use super::{Motif, draw_at_right, draw_message_text};
use crate::games::hangman::rules::{Mask, Move, Round, Status};
use crate::text;
use crate::ui::widgets::{self, Emphasis};
use crate::ui::{Canvas, Role, centred, take_bottom, take_top};

const MAX_IN_ONE_ROW: u16 = 4;
/// The height of the smallest gallows.
const MIN_PICTURE_ROWS: u16 = 7;
/// The border and the word.
const FRAME_ROWS: u16 = 3;
/// A narrower card shows a dot in place of the word "attempts".
const MIN_WIDTH_FOR_LABEL: u16 = 25;
const MIN_HEIGHT_FOR_GAPS: u16 = 26;

pub struct Card {
    pub name: String,
    /// In place of the attempts left, such as "+7" or "away".
    pub remark: Option<(String, Role)>,
    pub scene: Scene,
    /// `None` where the letters are secret.
    pub mask: Option<String>,
    /// The letters found, and how many the word has.
    pub letters: [usize; 2],
    pub misses: String,
    pub is_own: bool,
}

impl Card {
    pub fn of(name: &str, round: &Round, motif: Motif) -> Self {
        let (mask, length) = (Mask::of(round), round.length());
        let costly = round.turns().iter().filter(|turn| !turn.hit).map(|turn| &turn.played);
        Self {
            name: name.into(),
            remark: None,
            scene: Scene::of(round, motif, None),
            letters: [length - mask.hidden_letters(), length],
            mask: Some(mask.text),
            misses: costly.map(Move::to_string).collect::<Vec<_>>().join(" "),
            is_own: false,
        }
    }
}

/// A whole screen of cards.
pub struct Gallery {
    /// After the game's name, and at the right of that line.
    pub heading: [String; 2],
    /// Above the cards: a dim label, the word, and a dim note.
    pub word: [String; 3],
    pub cards: Vec<Card>,
    pub message: (String, Role),
}

pub fn draw_heading(canvas: &mut Canvas, row: Rect, [detail, at_right]: &[String; 2]) {
    let left = draw_at_right(canvas, row, at_right, Role::Text);
    widgets::heading(canvas, left, "Hangman", detail);
}

pub fn draw(canvas: &mut Canvas, gallery: &Gallery) {
    let mut area = canvas.area().inner(Margin::new(1, 0));
    let gap = u16::from(area.height >= MIN_HEIGHT_FOR_GAPS || gallery.cards.len() <= MAX_IN_ONE_ROW.into());
    draw_heading(canvas, take_top(&mut area, 1 + gap).inner(Margin::new(1, 0)), &gallery.heading);
    draw_word(canvas, take_top(&mut area, 1 + gap), &gallery.word);
    let message = take_bottom(&mut area, 1);
    let count = (gallery.cards.len() as u16).max(1);
    let rows = count.div_ceil(MAX_IN_ONE_ROW);
    let columns = count.div_ceil(rows);
    let (max_width, max_height) = (area.width / columns, area.height / rows);
    let height =
        max_height.min(picture::max_rows(max_width.saturating_sub(2)).max(MIN_PICTURE_ROWS) + FRAME_ROWS);
    let width = max_width.min(picture::columns(height.saturating_sub(FRAME_ROWS).max(MIN_PICTURE_ROWS)) + 4);
    let rows = Layout::vertical(vec![height; rows.into()]).flex(Flex::Center).split(area);
    for (&row, cards) in rows.iter().zip(gallery.cards.chunks(columns.into())) {
        let places = Layout::horizontal(vec![width; cards.len()]).flex(Flex::Center).split(row);
        places.iter().zip(cards).for_each(|(&place, card)| draw_card(canvas, place, card));
    }
    draw_message_text(canvas, message, &gallery.message.0, gallery.message.1);
}

fn draw_word(canvas: &mut Canvas, area: Rect, [label, word, note]: &[String; 3]) {
    let row = Rect { height: 1, ..area };
    canvas.fill(row, Role::Background);
    let widths = [Length(text::width(label) + 1), Length(text::width(word) + 2), Fill(1)];
    let whole = centred(row, text::width(label) + text::width(word) + text::width(note) + 3, 1);
    let [left, middle, right] = Layout::horizontal(widths).areas(whole);
    canvas.text_in(left, label, Role::Dim);
    canvas.text_in(middle, word, canvas.accent.bold());
    canvas.text_in(right, note, Role::Dim);
}

fn draw_card(canvas: &mut Canvas, area: Rect, card: &Card) {
    let Scene { attempts, used, status, .. } = card.scene;
    let left = attempts - used;
    let attempts_left =
        if area.width >= MIN_WIDTH_FOR_LABEL { text::count(left, "attempt") } else { format!("●{left}") };
    let (remark, role) = card.remark.clone().unwrap_or((attempts_left, Role::Text));
    let (mut border, remark) = (area.inner(Margin::new(1, 0)), format!(" {remark} "));
    let name = text::truncate(&card.name, border.width.saturating_sub(text::width(&remark) + 3));
    let mut inside = widgets::panel(canvas, area, &name, Emphasis::when(card.is_own));
    canvas.text_right(border, &remark, role.bold());
    if !card.misses.is_empty() {
        canvas.text_centred(take_bottom(&mut border, 1), &format!(" {} ", card.misses), Role::Bad);
    }
    let colour = match status {
        Status::Playing => Role::Text,
        Status::Won => Role::Good,
        Status::Lost => Role::Bad,
    };
    let row = take_bottom(&mut inside, 1);
    canvas.text_centred(row, &word_line(card, row.width), colour.bold());
    if inside.height >= MIN_PICTURE_ROWS {
        picture::draw(canvas, inside, &card.scene);
    }
}

/// The mask with spaces, without them, or as a count: the first that fits.
fn word_line(card: &Card, width: u16) -> String {
    let masks = card.mask.iter().flat_map(|mask| [spaced(mask), mask.clone()]);
    let [found, all] = card.letters;
    let mut forms = masks.chain([format!("{found} of {all} letters")]);
    forms.find(|form| text::width(form) <= width).unwrap_or_else(|| format!("{found}/{all}"))
}

pub fn spaced(mask: &str) -> String {
    mask.chars().map(String::from).collect::<Vec<_>>().join(" ")
}
