use ratatui::buffer::Buffer;

use super::progress::{BODY_PARTS, Progress};
use super::*;
use crate::games::hangman::rules::MAX_ATTEMPTS;
use crate::ui::picture::{Graphics, Resolution};
use crate::ui::{Depth, Frame, Keymap, Look, Palette, Theme};

/// The picture's size at 80x24.
const AREA: Rect = Rect::new(0, 0, 36, 13);

fn scene(motif: Motif, used: u32, attempts: u32) -> Scene {
    let status = if used == attempts { Status::Lost } else { Status::Playing };
    Scene { motif, attempts, used, status, animation: None }
}

/// The misses that leave the cells as they were, or the figures where there are pictures.
fn unseen_misses(motif: Motif, attempts: u32, depth: Depth, resolution: Resolution) -> Vec<u32> {
    let graphics = Graphics { resolution, ..Graphics::default() };
    let look =
        Look { palette: Palette::new(&Theme::default(), depth), ascii: false, effects: false, graphics };
    let mut frame = Frame::default();
    let drawn = |used| {
        draw(&mut frame.begin(AREA, &look, Keymap::DEFAULT), AREA, &scene(motif, used, attempts));
        let figures = frame.scenes().iter().flat_map(|scene| &scene.sprites[1..]);
        (frame.buffer.unpack(), figures.map(|sprite| sprite.key).collect())
    };
    let frames: Vec<(Buffer, Vec<u64>)> = (0..=attempts).map(drawn).collect();
    (1..=attempts).filter(|&used| frames[used as usize] == frames[used as usize - 1]).collect()
}

/// Sixteen colours have no landscape, so only the figures can differ.
#[test]
fn every_miss_changes_the_figures() {
    for motif in [Motif::Gallows, Motif::Balloons] {
        for (depth, resolution) in [
            (Depth::TrueColour, Resolution::Pixels),
            (Depth::Sixteen, Resolution::Quadrants),
            (Depth::Monochrome, Resolution::Quadrants),
        ] {
            for attempts in [1, 8, 12, 26, MAX_ATTEMPTS] {
                let unseen = unseen_misses(motif, attempts, depth, resolution);
                assert_eq!(unseen, [0; 0], "{motif:?} with {attempts} attempts at {depth:?}");
            }
        }
    }
}

#[test]
fn every_miss_adds_to_the_gallows_and_only_the_last_completes_it() {
    for attempts in 1..=MAX_ATTEMPTS {
        let built = |used| {
            let Progress { frame, body_parts } = Progress::of(&scene(Motif::Gallows, used, attempts));
            frame.iter().sum::<f32>() + body_parts as f32
        };
        assert!((0..attempts).all(|used| built(used) < built(used + 1)), "{attempts}");
        assert_eq!((built(0), built(attempts)), (0.0, 4.0 + BODY_PARTS as f32));
    }
}
