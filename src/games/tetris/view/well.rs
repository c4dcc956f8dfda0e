//! A well, with its pieces, its garbage meter and the countdown.

use ratatui::layout::{Margin, Rect};

use super::tiles::{Tile, Tiles, colour_of, draw_grid};
use super::{Phase, Scene, digits, effects};
use crate::games::tetris::bot::{self, Level};
use crate::games::tetris::rules::{Mode, Player};
use crate::ui::widgets::{self, Emphasis};
use crate::ui::{Canvas, Role};

/// The rows of a modern well that show above its rim.
const ROWS_OVER_RIM: i32 = 2;
/// The border warns once the stack is this near the rim.
const DANGER_ROWS: i32 = 4;

pub fn draw_own(canvas: &mut Canvas, scene: &Scene, frame: Rect, scale: u16) {
    let (round, player) = (scene.round, &scene.round.player);
    let mut tiles = stack(canvas, scene, player);
    if let Some(piece) = player.piece() {
        if scene.shows_ghost {
            tiles.put_piece(player.well.landed(piece), Tile::Ghost(colour_of(piece.kind)));
        }
        if let Some(place) = round.coach_is_on.then(|| bot::advice(player)).flatten() {
            tiles.put_piece(place, Tile::Advice);
        }
    }
    let name = if round.mode().is_versus() { "You" } else { "" };
    let inside = draw_frame(canvas, scene, player, frame, name);
    draw_contents(canvas, scene, player, tiles, inside, scale);
    if let Phase::Countdown(beats) = scene.phase {
        let area = Rect { y: inside.y + inside.height / 4, height: digits::height(scale), ..inside };
        digits::draw(canvas, area, beats.into(), scale, canvas.accent);
    }
}

pub fn draw_bots(canvas: &mut Canvas, scene: &Scene, bot: &Player, frame: Rect, scale: u16) {
    let Mode::Versus { level } = bot.mode else { return };
    let tiles = stack(canvas, scene, bot);
    let inside = draw_frame(canvas, scene, bot, frame, &format!("{} bot", Level::numbered(level).name));
    draw_contents(canvas, scene, bot, tiles, inside, scale);
}

fn stack(canvas: &Canvas, scene: &Scene, player: &Player) -> Tiles {
    let over_rim = if player.mode.is_classic() { 0 } else { ROWS_OVER_RIM };
    let mut tiles = Tiles::of_well(&player.well, player.well.size().depth + over_rim);
    // An effect would stand frozen while the round's time does.
    if matches!(scene.phase, Phase::Playing | Phase::Results | Phase::Replay) {
        effects::paint(&mut tiles, player, scene.time, canvas.look);
    }
    tiles
}

fn draw_frame(canvas: &mut Canvas, scene: &Scene, player: &Player, frame: Rect, name: &str) -> Rect {
    let height = player.well.stack_height() + player.waiting_garbage() as i32;
    let in_danger = scene.phase != Phase::Paused && height > player.well.size().depth - DANGER_ROWS;
    let mut canvas = canvas.within(canvas.area());
    if in_danger {
        canvas.accent = Role::Bad;
    }
    widgets::panel(&mut canvas, frame, "", Emphasis::Strong);
    if !player.mode.is_classic() {
        // Pieces come in from above, through an open top.
        let rim = format!("╮{}╭", " ".repeat(frame.width.saturating_sub(2).into()));
        canvas.text(frame.x, frame.y, &rim, canvas.accent);
    }
    if !name.is_empty() {
        let floor = Rect { y: frame.bottom().saturating_sub(1), ..frame };
        canvas.text_centred(floor, &format!(" {name} "), canvas.accent.bold());
    }
    frame.inner(Margin::new(1, 1))
}

fn draw_contents(
    canvas: &mut Canvas,
    scene: &Scene,
    player: &Player,
    mut tiles: Tiles,
    inside: Rect,
    scale: u16,
) {
    if scene.phase == Phase::Paused {
        canvas.fill(inside, Role::Well);
        return;
    }
    if let Some(piece) = player.piece() {
        tiles.put_piece(piece, Tile::of(piece.kind));
    }
    draw_grid(canvas, inside, scale);
    tiles.draw(canvas, inside.x, inside.bottom(), scale);

    let meter = (player.waiting_garbage() * u32::from(scale)).div_ceil(2).min(inside.height.into()) as u16;
    let bar = if canvas.look.ascii { '!' } else { '▌' };
    canvas.tile(Rect::new(inside.x.saturating_sub(1), inside.bottom() - meter, 1, meter), bar, Role::Bad);
}
