//! Boxes that open over a screen.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect};

use super::boxes::{Emphasis, button, button_width, panel};
use crate::text;
use crate::ui::{Canvas, Click, Key, Role, Target, centred};

const DEFAULT_WIDTH: u16 = 44;
const GAP: u16 = 2;

/// Opens a panel in the middle with this much room inside, blocks clicks on everything else, and returns that room.
pub fn popup(canvas: &mut Canvas, title: &str, width: u16, height: u16) -> Rect {
    canvas.on_click(canvas.area(), Click::Nothing);
    let area = centred(canvas.area(), width.saturating_add(6), height.saturating_add(4));
    panel(canvas, area, title, Emphasis::Strong).inner(Margin::new(2, 1))
}

/// Two buttons on the right of `row`: one with this label that presses Enter, and Cancel, which presses Esc.
pub fn ok_or_cancel(canvas: &mut Canvas, row: Rect, label: &str) {
    let buttons = [(label, Key::Enter), ("Cancel", Key::Esc)];
    let widths = buttons.map(|(label, _)| button_width(label));
    let places: [_; 2] = Layout::horizontal(widths).spacing(GAP).flex(Flex::End).areas(row);
    for ((label, key), place) in buttons.into_iter().zip(places) {
        button(canvas, place, label, Emphasis::when(key == Key::Enter), Click::Key(key));
    }
}

#[derive(Clone, Copy)]
struct DialogButton(usize);

/// A question with a row of answers. The first is selected, so it should be the harmless one.
/// The keys `y` and `n` always answer it.
#[derive(Clone, Debug)]
pub struct Dialog<T> {
    title: String,
    question: String,
    answers: Vec<(String, T)>,
    selected: usize,
    yes: T,
    no: T,
}

impl Dialog<bool> {
    /// A question with two answers: the labels of no and of yes.
    pub fn confirm(title: &str, question: &str, [no, yes]: [&str; 2]) -> Self {
        Self::new(title, question, [(no, false), (yes, true)], true, false)
    }
}

impl<T: Clone> Dialog<T> {
    /// `yes` and `no` are the answers that the keys `y` and `n` give.
    pub fn new<'a>(
        title: &str,
        question: &str,
        answers: impl IntoIterator<Item = (&'a str, T)>,
        yes: T,
        no: T,
    ) -> Self {
        let answers = answers.into_iter().map(|(label, answer)| (label.to_owned(), answer)).collect();
        Self { title: title.into(), question: question.into(), answers, selected: 0, yes, no }
    }

    /// Moves the selection, or returns the answer that the key gives.
    pub fn key(&mut self, key: Key) -> Option<T> {
        let count = self.answers.len().max(1);
        match key.normalized() {
            Key::Left | Key::Up | Key::BackTab | Key::Char('k') => {
                self.selected = (self.selected + count - 1) % count
            }
            Key::Right | Key::Down | Key::Tab | Key::Char('j') => self.selected = (self.selected + 1) % count,
            Key::Enter | Key::SPACE => return self.answer(self.selected),
            Key::Char('y') => return Some(self.yes.clone()),
            Key::Char('n') => return Some(self.no.clone()),
            _ => {}
        }
        None
    }

    /// The answer that was clicked, if any was.
    pub fn click(&self, target: &Target) -> Option<T> {
        self.answer(target.get::<DialogButton>()?.0)
    }

    pub fn offers(&self, wanted: &T) -> bool
    where
        T: PartialEq,
    {
        self.answers.iter().any(|(_, answer)| answer == wanted)
    }

    fn answer(&self, item: usize) -> Option<T> {
        self.answers.get(item).map(|(_, answer)| answer.clone())
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let buttons: u16 = self.answers.iter().map(|(label, _)| button_width(label) + GAP).sum();
        let buttons = buttons.saturating_sub(GAP);
        let width = buttons.max(DEFAULT_WIDTH).min(canvas.area().width.saturating_sub(6));
        let lines = text::wrap(&self.question, width).len() as u16;
        let inside = popup(canvas, &self.title, width, lines.saturating_add(2));
        let [question, row] = Layout::vertical([Fill(1), Length(1)]).areas(inside);
        canvas.paragraph(question, &self.question, Role::Text);
        let widths = self.answers.iter().map(|(label, _)| button_width(label));
        let places = Layout::horizontal(widths).spacing(GAP).split(centred(row, buttons, 1));
        for (index, ((label, _), &place)) in self.answers.iter().zip(places.iter()).enumerate() {
            let emphasis = Emphasis::when(index == self.selected);
            button(canvas, place, label, emphasis, Click::on(DialogButton(index)));
        }
    }
}
