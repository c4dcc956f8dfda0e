//! Headings, panels, buttons and figures.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};

use crate::text;
use crate::ui::{Canvas, Click, Role, Style, centred, right_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    Quiet,
    /// In the game's accent: the active panel, or the button that Enter presses.
    Strong,
}

impl Emphasis {
    pub fn when(strong: bool) -> Self {
        if strong { Self::Strong } else { Self::Quiet }
    }
}

/// A screen's first line, as in "**Chess** two players". Returns the column after it.
pub fn heading(canvas: &mut Canvas, row: Rect, name: &str, detail: &str) -> u16 {
    let x = canvas.text_in(row, name, canvas.accent.bold()) + 1;
    canvas.text_in(right_of(row, x), detail, Role::Dim)
}

/// Centres a page of at most `max` in the canvas, and returns its title row and the body below.
pub fn page_areas(canvas: &Canvas, max: Size) -> [Rect; 2] {
    let area = centred(canvas.area(), max.width, max.height).inner(Margin::new(1, 0));
    let [title, body] = Layout::vertical([Length(1), Fill(1)]).spacing(1).areas(area);
    [right_of(title, title.x + 1), body]
}

/// Blanks `area`, draws a rounded border with a title, and returns what lies inside the border.
pub fn panel(canvas: &mut Canvas, area: Rect, title: &str, emphasis: Emphasis) -> Rect {
    if area.width < 2 || area.height < 2 {
        return Rect { width: 0, height: 0, ..area };
    }
    let (border, title_colour) = match emphasis {
        Emphasis::Quiet => (Role::Border, Role::Text),
        Emphasis::Strong => (canvas.accent, canvas.accent),
    };
    let (right, bottom) = (area.right() - 1, area.bottom() - 1);
    canvas.fill(area, Role::Background);
    for y in [area.y, bottom] {
        canvas.tile(Rect { y, height: 1, ..area }, '─', border);
    }
    for x in [area.x, right] {
        canvas.tile(Rect { x, width: 1, ..area }, '│', border);
    }
    for (x, y, corner) in
        [(area.x, area.y, "╭"), (right, area.y, "╮"), (area.x, bottom, "╰"), (right, bottom, "╯")]
    {
        canvas.text(x, y, corner, border);
    }
    if !title.is_empty() {
        let title = [" ", &text::truncated(title, area.width.saturating_sub(6)), " "].concat();
        canvas.text(area.x + 2, area.y, &title, title_colour.bold());
    }
    area.inner(Margin::new(1, 1))
}

pub fn button_width(label: &str) -> u16 {
    text::width(label) + 4
}

/// A button that fills `area`, with its label in the middle.
pub fn button(canvas: &mut Canvas, area: Rect, label: &str, emphasis: Emphasis, click: Click) {
    let style = match emphasis {
        Emphasis::Quiet => Role::Text.on(Role::Selection),
        Emphasis::Strong => Role::OnAccent.on(canvas.accent).bold().marked(),
    };
    let row = Rect { y: area.y + area.height.saturating_sub(1) / 2, height: 1, ..area };
    canvas.tile(area, ' ', style);
    canvas.text_centred(row, label, style);
    if canvas.look.few_colours() {
        canvas.text_in(row, "[", style);
        canvas.text_right(row, "]", style);
    }
    canvas.on_click(area, click);
}

/// A dim label on the left of `row` and its value on the right.
pub fn stat_row(canvas: &mut Canvas, row: Rect, label: &str, value: &str, style: impl Into<Style>) {
    let x = canvas.text_in(row, label, Role::Dim) + 1;
    canvas.text_right(right_of(row, x), value, style);
}
