//! Everyone's progress in a race.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use crate::text;
use crate::ui::widgets::{self, Emphasis};
use crate::ui::{Canvas, Click, Role};

/// Eight players fit in two columns.
pub const MAX_NEEDED_ROWS: u16 = 4;
const BORDER_ROWS: u16 = 2;
/// A narrower line has no progress bar.
const MIN_WIDTH_FOR_BAR: u16 = 28;
const MAX_NAME_WIDTH: u16 = 11;

/// The click target of a line, with its seat.
#[derive(Clone, Copy)]
pub struct RacerRow(pub usize);

pub struct Standing {
    pub place: usize,
    pub name: String,
    pub result: String,
    /// How much is done, and the total.
    pub progress: [u64; 2],
    /// A word in place of the bar, such as "left".
    pub remark: Option<(&'static str, Role)>,
    /// Whether this player's board is on the screen.
    pub is_shown: bool,
}

/// The rows to use out of `available`: a panel, bare lines, or bare lines in two columns.
pub fn height(racers: usize, available: u16) -> u16 {
    let lines = racers as u16;
    [lines + BORDER_ROWS, lines].into_iter().find(|&rows| rows <= available).unwrap_or(lines.div_ceil(2))
}

/// `standings` are by seat, so that no line jumps about.
pub fn draw(canvas: &mut Canvas, area: Rect, standings: &[Standing]) {
    let count = standings.len() as u16;
    let inside =
        if area.height > count { widgets::panel(canvas, area, "Race", Emphasis::Quiet) } else { area };
    canvas.fill(inside, Role::Background);
    let columns = Layout::horizontal(vec![Fill(1); if inside.height < count { 2 } else { 1 }]).spacing(3);
    let columns = columns.split(inside.inner(Margin::new(1, 0)));
    if let [left, _] = columns[..] {
        canvas.tile(Rect { x: left.right() + 1, width: 1, ..left }, '│', Role::Border);
    }
    let widest = |part: fn(&Standing) -> &str| standings.iter().map(|line| text::width(part(line))).max();
    let widths = [widest(|line| &line.name), widest(|line| &line.result)].map(Option::unwrap_or_default);
    for ((seat, standing), row) in
        standings.iter().enumerate().zip(columns.iter().flat_map(|area| area.rows()))
    {
        draw_line(canvas, row, standing, widths);
        canvas.on_click(row, Click::on(RacerRow(seat)));
    }
}

fn draw_line(canvas: &mut Canvas, row: Rect, standing: &Standing, [name_width, result_width]: [u16; 2]) {
    let has_bar = row.width >= MIN_WIDTH_FOR_BAR;
    let [name, bar] =
        if has_bar { [Length(name_width.min(MAX_NAME_WIDTH) + 1), Fill(1)] } else { [Fill(1), Length(0)] };
    let [place, name, bar, result] =
        Layout::horizontal([Length(2), name, bar, Length(result_width + 1)]).areas(row);
    let place_style = if standing.place == 1 { Role::Warning.bold() } else { Role::Dim.into() };
    canvas.text_in(place, &standing.place.to_string(), place_style);
    let name_style = if standing.is_shown { canvas.accent.bold().underlined() } else { Role::Text.into() };
    canvas.text_in(
        Rect { width: name.width.saturating_sub(has_bar.into()), ..name },
        &standing.name,
        name_style,
    );
    match standing.remark {
        Some((remark, role)) if !has_bar && role != Role::Good => {
            return canvas.text_right(result, remark, role);
        }
        _ if !has_bar => {}
        Some((remark, role)) => _ = canvas.text_in(bar, remark, role),
        None => widgets::progress_bar(canvas, bar, standing.progress[0], standing.progress[1]),
    }
    canvas.text_right(result, &standing.result, standing.remark.map_or(Role::Text, |(_, role)| role).bold());
}
