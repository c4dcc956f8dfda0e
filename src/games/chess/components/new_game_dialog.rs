//! The box that asks for the opponent, level, side and clock of a game from a given position.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;

use super::Popup;
use crate::game::{Context, Event, Field, Setup};
use crate::games::chess::config::{ChessConfig, ChessMode, MatchOptions, Side};
use crate::games::chess::options;
use crate::games::chess::pgn::GameTree;
use crate::games::chess::rules::Game;
use crate::games::chess::settings::Settings;
use crate::ui::widgets::{ListCursor, list_row, ok_or_cancel, popup};
use crate::ui::{Canvas, Click, Key, Role};

const WIDTH: u16 = 44;
const HEIGHT: u16 = 8;
const VALUE_WIDTH: u16 = 24;

/// The click target of a row or an arrow, which steps that row's value.
#[derive(Clone, Copy)]
struct StepTarget {
    row: usize,
    forwards: bool,
}

pub struct NewGameDialog {
    game: Game,
    /// The form's values, as on the game's page.
    chosen: Setup,
    cursor: ListCursor,
}

impl NewGameDialog {
    /// It suggests `mode` and `options`, with the player on the side that is to move.
    pub fn new(game: Game, mode: ChessMode, options: &MatchOptions) -> Self {
        let variant = game.variant();
        let side = Side::Colours(vec![variant.colour(game.position().turn())]);
        let chosen = options::match_setup(mode, &MatchOptions { side, ..options.clone() });
        Self { game, chosen, cursor: ListCursor::default() }
    }

    /// The first row chooses the mode, and the others are that mode's options.
    fn rows(&self) -> Vec<(Field, String)> {
        let fields = options::match_fields(ChessMode::from_id(&self.chosen.mode), self.game.variant());
        let with_value = |field: Field| {
            let value = self.chosen.options.text(field.id).unwrap_or(&field.default).to_owned();
            (field, value)
        };
        let mode = (options::opponent_field(), self.chosen.mode.clone());
        [mode].into_iter().chain(fields.into_iter().map(with_value)).collect()
    }

    fn step(&mut self, StepTarget { row, forwards }: StepTarget) {
        let Some((field, value)) = self.rows().into_iter().nth(row) else { return };
        self.cursor.index = row;
        match row {
            0 => self.chosen.mode = field.step(&value, forwards),
            _ => self.chosen.options.set(field.id, field.step(&value, forwards)),
        }
    }
}

impl Popup for NewGameDialog {
    /// `None` if the player said no.
    type Answer = Option<Box<ChessConfig>>;

    fn handle(&mut self, event: &Event, cx: &mut Context) -> Option<Self::Answer> {
        let Event::Key(key) = event else {
            self.step(event.clicked()?);
            return None;
        };
        match key.normalized() {
            Key::Enter | Key::Char('y') => {
                let ChessConfig { mode, options, .. } = options::from_setup(&self.chosen);
                let (game, engine) = (GameTree::of(&self.game), Settings::of(cx).engine);
                return Some(Some(Box::new(ChessConfig::continuing(mode, game, options, engine))));
            }
            Key::Char('n') => return Some(None),
            key @ (Key::Left | Key::Right | Key::SPACE) => {
                self.step(StepTarget { row: self.cursor.index, forwards: key != Key::Left })
            }
            key => _ = self.cursor.key(if key == Key::Tab { Key::Down } else { key }, self.rows().len()),
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas) {
        let inside = popup(canvas, "Play from here", WIDTH, HEIGHT);
        let [text, form, buttons] = Layout::vertical([Length(2), Fill(1), Length(1)]).areas(inside);
        let mover = self.game.variant().player_name(self.game.position().turn());
        canvas.text_in(text, &format!("{mover} moves first. ↑ ↓ choose a row."), Role::Text);
        for (row, ((field, value), area)) in self.rows().into_iter().zip(form.rows()).enumerate() {
            let is_chosen = row == self.cursor.index;
            let area = list_row(canvas, area, StepTarget { row, forwards: true }, is_chosen);
            let [label, back, shown, on] =
                Layout::horizontal([Fill(1), Length(2), Length(VALUE_WIDTH - 4), Length(2)]).areas(area);
            let style = if is_chosen { canvas.accent.bold() } else { Role::Text.into() };
            canvas.text_in(label, field.label, Role::Text);
            canvas.text_in(back, "‹", style);
            canvas.text_centred(shown, &field.show(&value), style);
            canvas.text_right(on, "›", style);
            canvas.on_click(back, Click::on(StepTarget { row, forwards: false }));
        }
        ok_or_cancel(canvas, buttons, "Start");
    }
}
