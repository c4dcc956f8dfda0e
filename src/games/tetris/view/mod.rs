//! Draws a game, the same in play and in a replay.

mod digits;
mod effects;
mod layout;
mod panels;
mod tiles;
mod timeline;
mod well;

pub use self::layout::Areas;
pub use self::tiles::{Tile, TileGrid, draw_grid, supports_shading};
pub use self::timeline::Timeline;
use super::INFO;
use super::labels::{self, SplitDelta};
use super::rules::{GameState, Ms};
use crate::ui::{Canvas, Look, widgets};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Countdown(u32),
    Playing,
    /// Every piece and block is hidden.
    Paused,
    Results,
    Replay,
    PausedReplay,
}

pub struct Scene<'a> {
    pub game: &'a GameState,
    pub phase: Phase,
    /// The time for effects. Unlike the game's own, it runs on after the end.
    pub time: Ms,
    pub shows_ghost: bool,
    pub split: Option<SplitDelta>,
}

/// Draws everything but the status line, and returns the areas so that the caller can fill that.
pub fn draw(canvas: &mut Canvas, scene: &Scene) -> Areas {
    let game = scene.game;
    let areas = Areas::new(canvas.area(), game.mode(), scene.phase, canvas.look);
    widgets::heading(canvas, areas.title, INFO.name, &labels::title(game.mode()));
    well::draw(&mut canvas.within(areas.body), scene, None, areas.player.well, areas.scale);
    panels::draw_sides(canvas, scene, &game.player, &areas.player, areas.scale);
    if let Some(bot) = &game.bot {
        well::draw(&mut canvas.within(areas.body), scene, Some(bot), areas.bot.well, areas.scale);
        panels::draw_sides(canvas, scene, bot, &areas.bot, areas.scale);
    }
    if let Some(area) = areas.dashboard {
        panels::draw_dashboard(canvas, scene, area, areas.scale);
    }
    areas
}

/// When the clock or an effect next changes the screen, if nothing happens in the game.
pub fn next_redraw(game: &GameState, time: Ms, look: &Look) -> Option<Ms> {
    let next_second = (!game.is_over()).then_some((time / 1000 + 1) * 1000);
    let players = game.bot.iter().chain([&game.player]);
    players.filter_map(|player| effects::next_frame(player, time, look)).chain(next_second).min()
}
