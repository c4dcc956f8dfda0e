//! Draws a round, the same in play and in a replay.

mod digits;
mod effects;
mod layout;
mod panels;
mod tiles;
mod timeline;
mod well;

use ratatui::layout::Rect;

pub use self::layout::Layout;
pub use self::tiles::{Tile, Tiles, draw_grid, is_smooth};
pub use self::timeline::Timeline;
use super::rules::{Mode, Ms, Round};
use super::wording::Gap;
use super::{INFO, modes};
use crate::text;
use crate::ui::{Canvas, Look, widgets};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Countdown(u32),
    Playing,
    /// No piece or block shows.
    Paused,
    Results,
    Replay,
    StoppedReplay,
}

pub struct Scene<'a> {
    pub round: &'a Round,
    pub phase: Phase,
    /// The round's time, but running on after its end.
    pub time: Ms,
    pub shows_ghost: bool,
    pub gap: Option<Gap>,
}

/// Draws everything but the right of the first row, which it returns.
pub fn draw(canvas: &mut Canvas, scene: &Scene) -> Rect {
    let (round, mode) = (scene.round, scene.round.mode());
    let layout = Layout::new(canvas.area(), mode, scene.phase, is_smooth(canvas.look));
    widgets::heading(canvas, layout.heading, INFO.name, &modes::title(mode));

    well::draw_own(&mut canvas.within(layout.body), scene, layout.player.well, layout.scale);
    panels::draw_sides(canvas, scene, &round.player, &layout.player, layout.scale);
    if let (Some(bot), Some(seat)) = (&round.bot, layout.bot.as_ref()) {
        well::draw_bots(&mut canvas.within(layout.body), scene, bot, seat.well, layout.scale);
        panels::draw_sides(canvas, scene, bot, seat, layout.scale);
    }
    if let Some(area) = layout.dashboard {
        panels::draw_dashboard(canvas, scene, area, layout.scale);
    }
    spare_heading(layout.heading, mode)
}

/// What the game's name and mode leave of the first row.
pub fn spare_heading(row: Rect, mode: Mode) -> Rect {
    let used = (text::width(INFO.name) + text::width(&modes::title(mode)) + 3).min(row.width);
    Rect { x: row.x + used, width: row.width - used, ..row }
}

/// When the picture next changes though nothing happens in the round: the clock, or an effect.
pub fn next_change(round: &Round, time: Ms, look: &Look) -> Option<Ms> {
    let tick = round.ending().is_none().then_some((time / 1000 + 1) * 1000);
    let players = [Some(&round.player), round.bot.as_ref()].into_iter().flatten();
    players.filter_map(|player| effects::next_frame(player, time, look)).chain(tick).min()
}
