//! The hard drop's trail and the line clear's flash. They depend only on game time, so replays show them too.

use super::tiles::{Tile, TileGrid, colour_of};
use crate::games::tetris::rules::{Lock, Ms, Player};
use crate::ui::{Look, Role};

const FRAME: Ms = 60;
const TRAIL_FRAMES: Ms = 2;
const FLASH_FRAMES: Ms = 4;
const MAX_TRAIL_LENGTH: i32 = 8;
const ACTION_TEXT_TIME: Ms = 2000;

/// The lock whose action text shows at `time`.
pub fn lock_to_announce(player: &Player, time: Ms) -> Option<&Lock> {
    player.last_scoring_lock.as_ref().filter(|lock| time < lock.at + ACTION_TEXT_TIME)
}

/// When an effect or the action text next changes.
pub fn next_frame(player: &Player, time: Ms, look: &Look) -> Option<Ms> {
    let after = |(lock, frame): (&Lock, Ms)| lock.at + (frame + 1) * FRAME;
    let frames = [trail(player, time, look), flash(player, time, look)].into_iter().flatten().map(after);
    frames.chain(lock_to_announce(player, time).map(|lock| lock.at + ACTION_TEXT_TIME)).min()
}

pub fn paint(tiles: &mut TileGrid, player: &Player, time: Ms, look: &Look) {
    if let Some((lock, frame)) = trail(player, time, look) {
        paint_trail(tiles, lock, frame, player.well.size().visible_height);
    }
    if let Some((lock, frame)) = flash(player, time, look) {
        paint_flash(tiles, lock, frame, player.well.size().width);
    }
}

/// The hard drop that is leaving a trail, and its frame. A trail needs shades, so it is off with few colours.
fn trail<'a>(player: &'a Player, time: Ms, look: &Look) -> Option<(&'a Lock, Ms)> {
    let lock =
        player.last_lock.as_ref().filter(|lock| lock.dropped > 0 && look.effects && !look.few_colours())?;
    Some((lock, time.saturating_sub(lock.at) / FRAME)).filter(|&(_, frame)| frame < TRAIL_FRAMES)
}

fn flash<'a>(player: &'a Player, time: Ms, look: &Look) -> Option<(&'a Lock, Ms)> {
    let lock =
        player.last_scoring_lock.as_ref().filter(|lock| !lock.cleared_rows.is_empty() && look.effects)?;
    Some((lock, time.saturating_sub(lock.at) / FRAME)).filter(|&(_, frame)| frame < FLASH_FRAMES)
}

fn paint_trail(tiles: &mut TileGrid, lock: &Lock, frame: Ms, top: i32) {
    // The farthest first, so that the nearer and brighter cells cover it.
    for rise in (1..=lock.dropped.min(MAX_TRAIL_LENGTH)).rev() {
        let fade = 100 - (MAX_TRAIL_LENGTH + 1 - rise) * 4 / (frame as i32 + 1);
        let glow = Tile::Glow(colour_of(lock.piece.kind).mix(Role::Well, fade as u8));
        for cell in lock.piece.moved(0, rise).cells() {
            if cell.1 < top && matches!(tiles.get(cell), None | Some(Tile::Glow(_))) {
                tiles.put(cell, glow);
            }
        }
    }
}

/// The cleared rows light up, and the light recedes from the middle to reveal the fallen stack.
fn paint_flash(tiles: &mut TileGrid, lock: &Lock, frame: Ms, width: i32) {
    let lit = width / 2 - width / 2 * frame as i32 / FLASH_FRAMES as i32;
    let glow = Tile::Glow(Role::Flash.mix(Role::Well, 12 * frame as u8));
    for &y in &lock.cleared_rows {
        for x in (0..lit).chain(width - lit..width) {
            tiles.put((x, y), glow);
        }
    }
}
