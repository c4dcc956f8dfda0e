//! The last row: the keys that matter now, each of which can be clicked.

use ratatui::layout::{Margin, Rect};

use super::page::{Banner, Esc, PageStatus};
use crate::text;
use crate::ui::{Canvas, Click, Control, Key, Keymap, Role};

const GAP: u16 = 2;

struct Hint {
    /// Each key's name, with what a click on it does.
    keys: Vec<(String, Click)>,
    label: &'static str,
}

impl Hint {
    fn of(name: &str, key: Key, label: &'static str) -> Self {
        Self { keys: vec![(name.into(), Click::Key(key))], label }
    }

    fn width(&self) -> u16 {
        self.keys.iter().map(|(name, _)| text::width(name)).sum::<u16>() + 1 + text::width(self.label) + GAP
    }

    fn draw(&self, canvas: &mut Canvas, left: u16, y: u16) {
        if let Some((_, click)) = self.keys.last() {
            canvas.on_click(Rect::new(left, y, self.width() - GAP, 1), click.clone());
        }
        let mut x = left;
        for (name, click) in &self.keys {
            canvas.on_click(Rect::new(x, y, text::width(name), 1), click.clone());
            x = canvas.text(x, y, name, canvas.accent.bold());
        }
        canvas.text(x + 1, y, self.label, Role::Text);
    }
}

pub fn draw(canvas: &mut Canvas, page: &PageStatus) {
    let row = canvas.area();
    canvas.fill(row, Role::Panel);
    match &page.banner {
        Some(Banner::Typing(prompt, line)) => return line.draw(canvas, row.inner(Margin::new(1, 0)), prompt),
        Some(Banner::Message(text, colour)) => {
            canvas.text_in(row.inner(Margin::new(1, 0)), text, colour.bold());
            return;
        }
        None => {}
    }
    let mut always =
        vec![Hint::of(if page.input.takes_every_character() { "F1" } else { "?" }, Key::F(1), "help")];
    match page.esc {
        Esc::Nothing => {}
        Esc::Leaves => always.push(Hint::of("Esc", Key::Esc, "back")),
        Esc::Cancels(label) => always.push(Hint::of("Esc", Key::Esc, label)),
    }

    let mut hints = hints_of(&page.footer, canvas.keys);
    let mut used: u16 = always.iter().map(Hint::width).sum();
    hints.retain(|hint| {
        used = used.saturating_add(hint.width());
        used <= row.width + 1
    });

    let mut x = row.x + 1;
    for hint in hints.iter().chain(&always) {
        hint.draw(canvas, x, row.y);
        x += hint.width();
    }
}

fn hints_of(controls: &[&'static Control], keymap: &Keymap) -> Vec<Hint> {
    let mut hints: Vec<Hint> = Vec::new();
    for &control in controls {
        let Some(key) = keymap.keys(control).first() else { continue };
        let is_arrow = matches!(key, Key::Left | Key::Right | Key::Up | Key::Down);
        match hints.last_mut().filter(|last| last.label == control.label) {
            Some(last) => {
                let follows_arrow =
                    last.keys.last().is_some_and(|(name, _)| name.ends_with(['←', '→', '↑', '↓']));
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
