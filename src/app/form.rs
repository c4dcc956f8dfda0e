//! A list of fields to change, for a mode's options and for the settings.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::commands::Command;
use super::event::PageEvent;
use crate::game::{Field, FieldKind, Values};
use crate::text;
use crate::ui::widgets::{ListCursor, TextLine, list_row, scroll_marks, stepper};
use crate::ui::{Canvas, Click, Key, Role, Stroke};

const MAX_VALUE_WIDTH: u16 = 26;

pub enum Row {
    Heading(&'static str, Role),
    Gap,
    Field {
        field: Field,
        value: String,
    },
    /// Leads to another page.
    Link {
        label: &'static str,
        about: &'static str,
    },
}

/// A click on a row, or on one of the arrows around its value.
#[derive(Clone, Copy)]
pub enum FormTarget {
    Row(usize),
    Arrow {
        row: usize,
        forwards: bool,
    },
    /// A row that is scrolled out of view.
    Reveal(usize),
}

/// What the player did to the chosen row.
pub enum Edit {
    Changed { id: &'static str, value: String },
    Opened,
}

#[derive(Default)]
pub struct Form {
    rows: Vec<Row>,
    cursor: ListCursor,
    typing: Option<TextLine>,
    error: Option<String>,
}

impl Row {
    pub fn field(field: Field, values: &Values) -> Self {
        Self::Field { value: values.text(field.id).unwrap_or_default().into(), field }
    }

    fn can_be_chosen(&self) -> bool {
        matches!(self, Self::Field { .. } | Self::Link { .. })
    }
}

impl Form {
    /// Keeps the cursor as near as it can.
    pub fn set_rows(&mut self, rows: Vec<Row>) {
        self.rows = rows;
        self.cursor.index = self.cursor.index.min(self.rows.len().saturating_sub(1));
        self.skip_to_a_choice(Key::Down);
    }

    pub fn height(&self) -> u16 {
        self.rows.len() as u16
    }

    pub fn index(&self) -> usize {
        self.cursor.index
    }

    pub fn chosen(&self) -> Option<&Row> {
        self.rows.get(self.cursor.index)
    }

    pub fn is_typing(&self) -> bool {
        self.typing.is_some()
    }

    pub fn is_at_empty_text(&self) -> bool {
        matches!(self.chosen(), Some(Row::Field { field, value })
            if value.is_empty() && matches!(field.kind, FieldKind::Text { .. }))
    }

    /// Whether there was any typing to stop.
    pub fn stop_typing(&mut self) -> bool {
        self.error = None;
        self.typing.take().is_some()
    }

    /// Why the typed text was refused, or else what the chosen row is for.
    pub fn explanation(&self) -> (&str, Role) {
        match (&self.error, self.chosen()) {
            (Some(error), _) => (error, Role::Bad),
            (_, Some(Row::Field { field, value })) => (field.explain(value), Role::Dim),
            (_, Some(Row::Link { about, .. })) => (about, Role::Dim),
            _ => ("", Role::Dim),
        }
    }

    /// `command` is what `event` means on the form's page.
    pub fn handle(&mut self, command: Option<Command>, event: &PageEvent) -> Option<Edit> {
        let is_at_empty_text = self.is_at_empty_text();
        match (&mut self.typing, command, event) {
            (_, _, PageEvent::Click(target)) => return self.click(target.get()?),
            (Some(_), Some(Command::Choose), _) => return self.accept_typing(),
            (Some(line), _, PageEvent::Key(key, Stroke::Press | Stroke::Repeat)) => _ = line.key(*key),
            (Some(line), _, PageEvent::Paste(text)) => line.paste(text),
            (Some(_), ..) => {}
            // The K of Kate starts a name, while a small k still moves up.
            (None, _, PageEvent::Key(Key::Char(letter), Stroke::Press))
                if is_at_empty_text
                    && letter.is_alphabetic()
                    && (command.is_none() || letter.is_uppercase()) =>
            {
                self.typing = Some(TextLine::new(&letter.to_string()));
            }
            (None, Some(Command::Move(key)), _) => {
                self.cursor.key(key, self.rows.len());
                self.skip_to_a_choice(if key == Key::Up { Key::Up } else { Key::Down });
            }
            (None, Some(Command::Previous), _) => return self.step(false),
            (None, Some(Command::Next), _) => return self.step(true),
            (None, Some(Command::Choose), _) => return self.open(),
            (None, Some(Command::Reset), _) => return self.change(|field, _| field.default.clone()),
            (None, None, PageEvent::Key(Key::Char(digit @ '0'..='9'), Stroke::Press)) => {
                if let Some(Row::Field { field: Field { kind: FieldKind::Number { .. }, .. }, .. }) =
                    self.chosen()
                {
                    self.typing = Some(TextLine::new(&digit.to_string()));
                }
            }
            _ => {}
        }
        None
    }

    fn skip_to_a_choice(&mut self, direction: Key) {
        while self.rows.iter().any(Row::can_be_chosen) && !self.chosen().is_some_and(Row::can_be_chosen) {
            self.cursor.key(direction, self.rows.len());
        }
    }

    fn click(&mut self, target: FormTarget) -> Option<Edit> {
        self.stop_typing();
        let (FormTarget::Row(row) | FormTarget::Reveal(row) | FormTarget::Arrow { row, .. }) = target;
        let was_chosen = std::mem::replace(&mut self.cursor.index, row) == row;
        match target {
            FormTarget::Row(_) if was_chosen || matches!(self.chosen(), Some(Row::Link { .. })) => {
                self.open()
            }
            FormTarget::Row(_) | FormTarget::Reveal(_) => None,
            FormTarget::Arrow { forwards, .. } => self.step(forwards),
        }
    }

    fn open(&mut self) -> Option<Edit> {
        match self.chosen()? {
            Row::Field { field: Field { kind: FieldKind::Choice(_), .. }, .. } => return self.step(true),
            Row::Field { value, .. } => self.typing = Some(TextLine::new(value)),
            _ => return Some(Edit::Opened),
        }
        None
    }

    fn step(&mut self, forwards: bool) -> Option<Edit> {
        match self.chosen()? {
            Row::Field { field: Field { kind: FieldKind::Text { .. }, .. }, .. } | Row::Link { .. } => {
                forwards.then(|| self.open()).flatten()
            }
            _ => self.change(|field, value| field.step(value, forwards)),
        }
    }

    fn accept_typing(&mut self) -> Option<Edit> {
        let Row::Field { field, .. } = self.chosen()? else { return None };
        match field.accept(self.typing.as_ref()?.text()) {
            Ok(accepted) => {
                self.stop_typing();
                self.change(|_, _| accepted)
            }
            Err(error) => {
                self.error = Some(error.replacen(field.id, field.label, 1) + ".");
                None
            }
        }
    }

    fn change(&mut self, to: impl FnOnce(&Field, &str) -> String) -> Option<Edit> {
        let Row::Field { field, value } = self.rows.get_mut(self.cursor.index)? else { return None };
        *value = to(field, value);
        Some(Edit::Changed { id: field.id, value: value.clone() })
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, has_focus: bool) {
        canvas.fill(area, Role::Background);
        let visible = self.cursor.visible_with_margin(self.rows.len(), area.height, 1);
        for (index, place) in visible.clone().zip(area.rows()) {
            let is_chosen = has_focus && index == self.cursor.index;
            match &self.rows[index] {
                Row::Gap => {}
                Row::Heading(title, colour) => _ = canvas.text(place.x + 1, place.y, title, colour.bold()),
                Row::Link { label, .. } => {
                    let inside = list_row(canvas, place, FormTarget::Row(index), is_chosen);
                    canvas.text_in(inside, &format!("{label}…"), Role::Text);
                }
                Row::Field { field, value } => {
                    let inside = list_row(canvas, place, FormTarget::Row(index), is_chosen);
                    let label_end = canvas.text_in(inside, field.label, Role::Text) + 1;
                    let usual = (inside.width * 11 / 20).min(MAX_VALUE_WIDTH);
                    let wanted = usual.max(text::width(&field.show(value)) + 4);
                    let width = wanted.min(inside.right().saturating_sub(label_end));
                    let [_, slot] = Layout::horizontal([Fill(1), Length(width)]).areas(inside);
                    match self.typing.as_ref().filter(|_| is_chosen) {
                        Some(line) => line.draw(canvas, slot, ""),
                        None => draw_value(canvas, slot, field, value, index, is_chosen),
                    }
                }
            }
        }
        scroll_marks(canvas, area, &visible, self.rows.len());
        // The marks' keys would go to a list beside the form, if that has the focus.
        let can_be_chosen = |&index: &usize| self.rows[index].can_be_chosen();
        let above = (0..visible.start).rfind(can_be_chosen).map(|index| (index, area.y));
        let below = (visible.end..self.rows.len())
            .find(can_be_chosen)
            .map(|index| (index, area.bottom().saturating_sub(1)));
        for (index, y) in above.into_iter().chain(below) {
            canvas.on_click(Rect::new(area.right(), y, 1, 1), Click::on(FormTarget::Reveal(index)));
        }
    }
}

fn draw_value(canvas: &mut Canvas, slot: Rect, field: &Field, value: &str, row: usize, is_chosen: bool) {
    let arrows = [false, true].map(|forwards| Click::on(FormTarget::Arrow { row, forwards }));
    let can_step = !matches!(field.kind, FieldKind::Text { .. });
    stepper(canvas, slot, &field.show(value), is_chosen, can_step.then_some(arrows));
}
