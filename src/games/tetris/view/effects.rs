//! What lingers after a lock. It all follows from the time, so replays have it too.

use super::tiles::{Tile, Tiles, colour_of};
use crate::games::tetris::rules::{Lock, Ms, Player};
use crate::ui::{Look, Role};

const FRAME: Ms = 60;
const TRAIL_FRAMES: Ms = 2;
const FLASH_FRAMES: Ms = 4;
const LONGEST_TRAIL: i32 = 8;
const ANNOUNCEMENT: Ms = 2000;

/// The clear to announce at `time`.
pub fn announced(player: &Player, time: Ms) -> Option<&Lock> {
    player.last_feat.as_ref().filter(|feat| time < feat.at + ANNOUNCEMENT)
}

/// When an effect or an announcement next changes.
pub fn next_frame(player: &Player, time: Ms, look: &Look) -> Option<Ms> {
    let after = |(lock, frame): (&Lock, Ms)| lock.at + (frame + 1) * FRAME;
    let frames = [trail(player, time, look), flash(player, time, look)].into_iter().flatten().map(after);
    frames.chain(announced(player, time).map(|feat| feat.at + ANNOUNCEMENT)).min()
}

pub fn paint(tiles: &mut Tiles, player: &Player, time: Ms, look: &Look) {
    if let Some((lock, frame)) = trail(player, time, look) {
        paint_trail(tiles, lock, frame, player.well.size().depth);
    }
    if let Some((lock, frame)) = flash(player, time, look) {
        paint_flash(tiles, lock, frame, player.well.size().width);
    }
}

/// The hard drop that is leaving a trail, and the frame that it has reached. A trail is all shades.
fn trail<'a>(player: &'a Player, time: Ms, look: &Look) -> Option<(&'a Lock, Ms)> {
    let lock =
        player.last_lock.as_ref().filter(|lock| lock.dropped > 0 && look.effects && !look.few_colours())?;
    Some((lock, time.saturating_sub(lock.at) / FRAME)).filter(|&(_, frame)| frame < TRAIL_FRAMES)
}

fn flash<'a>(player: &'a Player, time: Ms, look: &Look) -> Option<(&'a Lock, Ms)> {
    let lock = player.last_feat.as_ref().filter(|lock| !lock.cleared_rows.is_empty() && look.effects)?;
    Some((lock, time.saturating_sub(lock.at) / FRAME)).filter(|&(_, frame)| frame < FLASH_FRAMES)
}

fn paint_trail(tiles: &mut Tiles, lock: &Lock, frame: Ms, rim: i32) {
    // The farthest first, so that the nearer and brighter cells cover it.
    for rise in (1..=lock.dropped.min(LONGEST_TRAIL)).rev() {
        let fade = 100 - (LONGEST_TRAIL + 1 - rise) * 4 / (frame as i32 + 1);
        let glow = Tile::Glow(colour_of(lock.piece.kind).mix(Role::Well, fade as u8));
        for cell in lock.piece.moved(0, rise).cells() {
            if cell.1 < rim && matches!(tiles.get(cell), None | Some(Tile::Glow(_))) {
                tiles.put(cell, glow);
            }
        }
    }
}

/// The cleared rows light up, and the light parts from the middle to show the stack that has fallen.
fn paint_flash(tiles: &mut Tiles, lock: &Lock, frame: Ms, width: i32) {
    let lit = width / 2 - width / 2 * frame as i32 / FLASH_FRAMES as i32;
    let glow = Tile::Glow(Role::Flash.mix(Role::Well, 12 * frame as u8));
    for &y in &lock.cleared_rows {
        for x in (0..lit).chain(width - lit..width) {
            tiles.put((x, y), glow);
        }
    }
}
