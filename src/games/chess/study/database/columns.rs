//! The columns of a list of games: which there are, where they stand and what they show.

use ratatui::layout::{Constraint, Layout, Rect};

use super::entry::{GameEntry, PlayerResult, or_unknown};
use super::sort::Sort;
use crate::ui::{Canvas, Click, Role, Style, right_of};

/// From this width on there is room for the whole date.
const MIN_WIDTH_FOR_DATE: u16 = 90;
/// The event gives way until the players have this much each. The line under the list still shows it.
const MIN_NAME_WIDTH: u16 = 18;

/// Also the click target of its heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Number,
    White,
    Black,
    Result,
    Rating,
    Accuracy,
    Moves,
    Eco,
    Date,
    Event,
}

impl Column {
    const ALL: [Self; 10] = {
        use Column::*;
        [Number, White, Black, Result, Rating, Accuracy, Moves, Eco, Date, Event]
    };

    pub fn heading(self) -> &'static str {
        match self {
            Self::Number => "#",
            Self::White => "White",
            Self::Black => "Black",
            Self::Result => "Result",
            Self::Rating => "Elo",
            Self::Accuracy => "Accuracy",
            Self::Moves => "Moves",
            Self::Eco => "ECO",
            Self::Date => "Date",
            Self::Event => "Event",
        }
    }

    /// The narrowest list that has room for it.
    fn min_list_width(self) -> u16 {
        match self {
            Self::Number | Self::White | Self::Black | Self::Result => 0,
            Self::Moves | Self::Accuracy => 50,
            Self::Rating | Self::Eco | Self::Date | Self::Event => 60,
        }
    }

    fn text(self, index: usize, game: &GameEntry) -> String {
        match self {
            Self::Number => (index + 1).to_string(),
            Self::White => or_unknown(&game.white).into(),
            Self::Black => or_unknown(&game.black).into(),
            Self::Result => game.result.to_string(),
            Self::Rating => game.rating().map(|rating| rating.to_string()).unwrap_or_default(),
            Self::Accuracy => game.accuracy.map(|percent| format!("{percent}%")).unwrap_or_default(),
            Self::Moves => game.moves.to_string(),
            Self::Eco => game.eco.to_string(),
            Self::Date => game.date.to_string(),
            Self::Event => game.event.to_string(),
        }
    }
}

/// The columns in which some game has something to show.
#[derive(Clone, Copy, Debug, Default)]
pub struct UsedColumns {
    has_rating: bool,
    has_accuracy: bool,
    has_eco: bool,
    has_date: bool,
    has_event: bool,
}

impl UsedColumns {
    pub fn add(&mut self, game: &GameEntry) {
        self.has_rating |= game.ratings != [None; 2];
        self.has_accuracy |= game.accuracy.is_some();
        self.has_eco |= !game.eco.is_empty();
        self.has_date |= !game.date.is_empty();
        self.has_event |= !game.event.is_empty();
    }

    pub fn list(self) -> Vec<Column> {
        let is_used = |column: &Column| match column {
            Column::Rating => self.has_rating,
            Column::Accuracy => self.has_accuracy,
            Column::Eco => self.has_eco,
            Column::Date => self.has_date,
            Column::Event => self.has_event,
            _ => true,
        };
        Column::ALL.into_iter().filter(is_used).collect()
    }
}

pub struct ColumnLayout(Vec<(Column, Rect)>);

impl ColumnLayout {
    pub fn new(header: Rect, used: UsedColumns, games: usize) -> Self {
        let mut columns = used.list();
        columns.retain(|column| header.width >= column.min_list_width());
        let layout = Self::of(&columns, header, games);
        if layout.0.iter().all(|&(column, area)| column != Column::White || area.width >= MIN_NAME_WIDTH) {
            return layout;
        }
        columns.retain(|&column| column != Column::Event);
        Self::of(&columns, header, games)
    }

    fn of(columns: &[Column], header: Rect, games: usize) -> Self {
        use Constraint::{Fill, Length};
        let widths = columns.iter().map(|&column| match column {
            Column::Number => Length(games.to_string().len() as u16),
            Column::White | Column::Black => Fill(3),
            Column::Event => Fill(2),
            Column::Date if header.width >= MIN_WIDTH_FOR_DATE => Length(10),
            Column::Rating => Length(4),
            _ => Length(column.heading().len() as u16),
        });
        let areas = Layout::horizontal(widths).spacing(1).split(header);
        Self(columns.iter().copied().zip(areas.iter().copied()).collect())
    }

    /// The arrow of the sorted column stands in the gap after its heading.
    pub fn draw_headings(&self, canvas: &mut Canvas, sort: Sort) {
        for &(column, area) in &self.0 {
            let is_sorted = column == sort.column;
            let area =
                if column == Column::Number { right_of(area, area.right().saturating_sub(1)) } else { area };
            let end = canvas.text_in(
                area,
                column.heading(),
                if is_sorted { canvas.accent } else { Role::Dim }.bold(),
            );
            if is_sorted && column != Column::Number {
                canvas.text(end, area.y, if sort.is_descending { "▾" } else { "▴" }, canvas.accent);
            }
            canvas.on_click(area, Click::on(column));
        }
    }

    pub fn draw_row(&self, canvas: &mut Canvas, row: Rect, index: usize, game: &GameEntry) {
        let has_title = !game.title.is_empty();
        for (place, &(column, area)) in self.0.iter().enumerate() {
            let (area, text) = (Rect { y: row.y, ..area }, column.text(index, game));
            match (column, &game.error) {
                (Column::Black, Some(error)) => {
                    let rest = Rect { width: row.right().saturating_sub(area.x), ..area };
                    canvas.text_in(rest, &format!("✗ {error}"), Role::Bad);
                    return;
                }
                (Column::White, error) if has_title => {
                    let black = self.0.get(place + 1).filter(|_| error.is_none());
                    let both = black.map_or(area, |&(_, black)| area.union(Rect { y: row.y, ..black }));
                    canvas.text_in(both, &game.title, Role::Text);
                }
                (Column::Black, _) if has_title => {}
                (Column::White | Column::Black, _) => drop(canvas.text_in(area, &text, Role::Text)),
                (Column::Result, _) => {
                    let text = if canvas.look.ascii { text.replace('½', "=") } else { text };
                    canvas.text_centred(area, &text, result_style(game));
                }
                (Column::Accuracy, _) => canvas.text_right(area, &text, Role::Text),
                (Column::Number | Column::Rating | Column::Moves, _) => {
                    canvas.text_right(area, &text, Role::Dim)
                }
                // A narrow column shows the year, with no ellipsis.
                (Column::Date | Column::Eco, _) => {
                    canvas.within(area).text(area.x, area.y, &text, Role::Dim);
                }
                (Column::Event, _) => drop(canvas.text_in(area, &text, Role::Dim)),
            }
        }
    }
}

fn result_style(game: &GameEntry) -> Style {
    match game.my_result() {
        Some(PlayerResult::Won) => Role::Good.bold(),
        Some(PlayerResult::Lost) => Role::Bad.bold(),
        Some(PlayerResult::Drawn) | None => Role::Text.bold(),
    }
}
