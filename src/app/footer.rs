//! The last row: the keys that matter now, each of which can be clicked.

use ratatui::layout::Rect;

use super::page::Page;
use crate::text;
use crate::ui::{Canvas, Click, Key, Role};

const GAP: u16 = 2;

struct Hint {
    /// Each key's sign, with what a click on it does.
    keys: Vec<(String, Click)>,
    label: &'static str,
}

impl Hint {
    fn of(sign: &str, key: Key, label: &'static str) -> Self {
        Self { keys: vec![(sign.into(), Click::Key(key))], label }
    }

    fn width(&self) -> u16 {
        self.keys.iter().map(|(sign, _)| text::width(sign)).sum::<u16>() + 1 + text::width(self.label) + GAP
    }

    fn draw(&self, canvas: &mut Canvas, left: u16, y: u16) {
        if let Some(&(_, click)) = self.keys.last() {
            canvas.on_click(Rect::new(left, y, self.width() - GAP, 1), click);
        }
        let mut x = left;
        for (sign, click) in &self.keys {
            canvas.on_click(Rect::new(x, y, text::width(sign), 1), *click);
            x = canvas.text(x, y, sign, canvas.accent.bold());
        }
        canvas.text(x + 1, y, self.label, Role::Text);
    }
}

pub fn draw(canvas: &mut Canvas, page: &dyn Page) {
    let row = canvas.area();
    canvas.fill(row, Role::Panel);
    let mut always = vec![Hint::of(if page.is_typing() { "F1" } else { "?" }, Key::F(1), "help")];
    always.extend(page.back_label().map(|label| Hint::of("Esc", Key::Esc, label)));

    let mut hints = hints_of(page);
    let width = |hints: &[Hint]| hints.iter().map(Hint::width).sum::<u16>();
    while width(&hints) + width(&always) > row.width + 1 && hints.pop().is_some() {}

    let mut x = row.x + 1;
    for hint in hints.iter().chain(&always) {
        hint.draw(canvas, x, row.y);
        x += hint.width();
    }
}

fn hints_of(page: &dyn Page) -> Vec<Hint> {
    let mut hints: Vec<Hint> = Vec::new();
    for control in page.footer() {
        let Some(key) = page.keymap().keys(control).first() else { continue };
        let is_arrow = matches!(key, Key::Left | Key::Right | Key::Up | Key::Down);
        match hints.last_mut().filter(|last| last.label == control.label) {
            Some(last) => {
                let follows_arrow =
                    last.keys.last().is_some_and(|(sign, _)| sign.ends_with(['←', '→', '↑', '↓']));
                let separator = if is_arrow && follows_arrow { "" } else { " " };
                last.keys.push((format!("{separator}{}", key.label()), Click::Control(control)));
            }
            None => {
                hints.push(Hint { keys: vec![(key.label(), Click::Control(control))], label: control.label })
            }
        }
    }
    hints
}
