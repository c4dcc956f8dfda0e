//! The panel that every game ends with.

use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use crate::app::best_scores::Ranking;
use crate::app::commands::Command;
use crate::game::{Aid, Context, Info, InputMode, Outcome, Score};
use crate::text;
use crate::ui::widgets::{Emphasis, button, chart, panel, stat_row};
use crate::ui::{Canvas, Click, Role, take_top};

/// Enter and Space work only after this long without either, so that presses meant for the game do not skip
/// the results.
const QUIET_TIME: Duration = Duration::from_millis(500);
/// Where keys are held down, the wait must outlast the system's delay before a key repeats.
const QUIET_TIME_AFTER_HELD_KEYS: Duration = Duration::from_millis(750);

const CELEBRATION: Duration = Duration::from_millis(1800);
const CELEBRATION_FRAME: Duration = Duration::from_millis(90);
const CONFETTI: [Role; 4] = [Role::Blue, Role::Green, Role::Yellow, Role::Violet];

const MIN_CHART_HEIGHT: u16 = 3;
const MAX_CHART_HEIGHT: u16 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Again(&'static str),
    Exit,
    /// In a game between friends, these two take the place of the two above.
    Rematch,
    Lobby,
    Review(&'static str),
    Export,
}

pub struct Results {
    outcome: Outcome,
    ranking: Ranking,
    /// In rows of two.
    buttons: Vec<Button>,
    selected: usize,
    since: Duration,
    celebrates: bool,
    quiet_time: Duration,
    /// When Enter or Space was last ignored.
    ignored_at: Option<Duration>,
}

impl Results {
    /// `buttons` are the ways to go on. Those for going through the game are added.
    pub fn new(
        outcome: Outcome,
        ranking: Ranking,
        mut buttons: Vec<Button>,
        info: &Info,
        input: InputMode,
        cx: &Context,
    ) -> Self {
        buttons.extend(info.review.into_iter().flat_map(|label| [Button::Review(label), Button::Export]));
        let celebrates = ranking.is_personal_best && cx.look.effects;
        let quiet_time = if input == InputMode::HeldKeys { QUIET_TIME_AFTER_HELD_KEYS } else { QUIET_TIME };
        Self {
            outcome,
            ranking,
            buttons,
            selected: 0,
            since: cx.now,
            celebrates,
            quiet_time,
            ignored_at: None,
        }
    }

    /// Moves the selection, or returns the button that was pressed.
    pub fn command(&mut self, command: Command, now: Duration) -> Option<Button> {
        let count = self.buttons.len();
        match command {
            Command::Choose if now < self.ignored_at.unwrap_or(self.since) + self.quiet_time => {
                self.ignored_at = Some(now)
            }
            Command::Choose => return Some(self.buttons[self.selected]),
            Command::Move(_) if count > 2 => self.selected = (self.selected + 2) % count,
            Command::Previous => self.selected = (self.selected + count - 1) % count,
            _ => self.selected = (self.selected + 1) % count,
        }
        None
    }

    /// Puts Exit in the place of Rematch and Lobby.
    pub fn withdraw_rematch(&mut self) {
        if self.buttons.starts_with(&[Button::Rematch, Button::Lobby]) {
            self.buttons.splice(..2, [Button::Exit]);
            self.selected = self.selected.saturating_sub(1);
        }
    }

    pub fn next_frame(&self, now: Duration) -> Option<Duration> {
        let confetti = self.celebration_frame(now).map(|frame| self.since + CELEBRATION_FRAME * (frame + 1));
        confetti.into_iter().chain(self.disabled_until(now)).min()
    }

    /// After an ignored press no button is highlighted, until the next press would work.
    fn disabled_until(&self, now: Duration) -> Option<Duration> {
        self.ignored_at.map(|time| time + self.quiet_time).filter(|&until| now < until)
    }

    fn celebration_frame(&self, now: Duration) -> Option<u32> {
        let age = now.saturating_sub(self.since);
        (self.celebrates && age < CELEBRATION)
            .then(|| (age.as_millis() / CELEBRATION_FRAME.as_millis()) as u32)
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let area = area.intersection(canvas.area());
        canvas.on_click(area, Click::Nothing);
        let inside = panel(canvas, area, &self.outcome.title, Emphasis::Strong).inner(Margin::new(1, 0));
        let button_rows = self.buttons.len().div_ceil(2) as u16;
        let button_pitch = if inside.height >= 24 { 2 } else { 1 };
        let buttons_height = ((button_rows - 1) * button_pitch + 1).min(inside.height);
        let [report, buttons] = Layout::vertical([Fill(1), Length(buttons_height)]).spacing(1).areas(inside);
        self.draw_report(canvas, report);
        self.draw_buttons(canvas, buttons, button_pitch);
        if let Some(frame) = self.celebration_frame(canvas.now) {
            draw_confetti(canvas, area, frame);
        }
    }

    fn draw_report(&self, canvas: &mut Canvas, mut room: Rect) {
        let (remark, remark_style) = if self.ranking.is_personal_best {
            ("★ A new personal best!".into(), Role::Warning.bold())
        } else {
            (Aid::remark(&self.outcome.aids), Role::Dim.into())
        };
        // A game that keeps a streak reports its best itself, hinted wins included.
        let best = self
            .ranking
            .best
            .filter(|best| !matches!(best, Score::Streak(_)))
            .map(|best| ("Best".to_owned(), best.to_string()));
        let figures: Vec<_> = self.outcome.figures.iter().chain(&best).collect();
        let lines = |text: &str| text::wrap(text, room.width).len();
        let needed = lines(&self.outcome.message) + lines(&remark) + figures.len();
        let chart_height = if self.outcome.chart.is_some() { MIN_CHART_HEIGHT + 1 } else { 0 };
        let gap = u16::from(needed + 2 + usize::from(chart_height) <= usize::from(room.height));

        take_top(&mut room, gap);
        let used = canvas.paragraph(room, &self.outcome.message, Role::Text.bold());
        take_top(&mut room, used);
        let remarked = canvas.paragraph(room, &remark, remark_style);
        take_top(&mut room, remarked + if used + remarked > 0 { gap } else { 0 });
        for ((label, value), row) in figures.iter().zip(room.rows()) {
            stat_row(canvas, row, label, value, Role::Text.bold());
        }
        take_top(&mut room, figures.len() as u16 + gap);
        if let Some(bars) = self.outcome.chart.as_ref().filter(|_| room.height >= MIN_CHART_HEIGHT) {
            chart(canvas, Rect { height: room.height.min(MAX_CHART_HEIGHT), ..room }, bars);
        }
    }

    fn draw_buttons(&self, canvas: &mut Canvas, area: Rect, pitch: u16) {
        let width = area.width.saturating_sub(1) / 2;
        for (index, kind) in self.buttons.iter().enumerate() {
            let label = match kind {
                Button::Exit => "Exit",
                Button::Rematch => "Rematch",
                Button::Lobby => "Lobby",
                Button::Again(label) | Button::Review(label) => label,
                Button::Export => "Export",
            };
            let x = if index % 2 == 0 { area.x } else { area.right() - width };
            let place = Rect::new(x, area.y + pitch * (index / 2) as u16, width, 1);
            let is_selected = index == self.selected && self.disabled_until(canvas.now).is_none();
            button(canvas, place, label, Emphasis::when(is_selected), Click::on(*kind));
        }
    }
}

/// Coloured sparks that run down the sides and along the foot of the panel.
fn draw_confetti(canvas: &mut Canvas, area: Rect, frame: u32) {
    let on_edge =
        |x: u16, y: u16| y > area.y && (x == area.x || x + 1 == area.right() || y + 1 == area.bottom());
    for place in area.positions().filter(|place| on_edge(place.x, place.y)) {
        let phase = (usize::from(place.x / 2 + place.y) + 3 * frame as usize) % (4 * CONFETTI.len());
        if phase.is_multiple_of(4) {
            canvas.text(place.x, place.y, "✦", CONFETTI[phase / 4].bold());
        }
    }
}
