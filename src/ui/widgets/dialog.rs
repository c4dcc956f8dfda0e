//! Boxes that open over a screen.

use ratatui::layout::{Margin, Rect};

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

#[derive(Clone, Copy)]
struct DialogButton(usize);

/// A question with a row of answers. The first is selected, so it should be the harmless one.
#[derive(Clone, Debug)]
pub struct Dialog<T> {
    title: String,
    question: String,
    answers: Vec<(String, T)>,
    selected: usize,
}

impl<T: Clone> Dialog<T> {
    pub fn new<'a>(title: &str, question: &str, answers: impl IntoIterator<Item = (&'a str, T)>) -> Self {
        let answers = answers.into_iter().map(|(label, answer)| (label.to_owned(), answer)).collect();
        Self { title: title.into(), question: question.into(), answers, selected: 0 }
    }

    /// Moves the selection, or returns the answer that Enter chose.
    pub fn key(&mut self, key: Key) -> Option<T> {
        let count = self.answers.len().max(1);
        match key.normalized() {
            Key::Left | Key::Up | Key::BackTab | Key::Char('k') => {
                self.selected = (self.selected + count - 1) % count
            }
            Key::Right | Key::Down | Key::Tab | Key::Char('j') => self.selected = (self.selected + 1) % count,
            Key::Enter | Key::SPACE => return self.answer(self.selected),
            _ => {}
        }
        None
    }

    /// The answer that was clicked, if any was.
    pub fn click(&self, target: &Target) -> Option<T> {
        self.answer(target.get::<DialogButton>()?.0)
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
        canvas.paragraph(inside, &self.question, Role::Text);
        let mut x = centred(inside, buttons, 1).x;
        for (index, (label, _)) in self.answers.iter().enumerate() {
            let area = Rect::new(x, inside.bottom().saturating_sub(1), button_width(label), 1);
            button(
                canvas,
                area,
                label,
                Emphasis::when(index == self.selected),
                Click::on(DialogButton(index)),
            );
            x = area.right().saturating_add(GAP);
        }
    }
}
