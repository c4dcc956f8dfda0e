//! Compositing a scene from cached sprites.

use std::collections::HashMap;

use ratatui::layout::Rect;
use tiny_skia::Pixmap;

use super::geometry::PixelRect;
use super::scene::{Scene, Sprite};

/// Past this the cache starts afresh. A board that fills a 4K screen takes about a third of it.
const MAX_CACHED_BYTES: usize = 64 << 20;

/// Rasterised sprites by [`Sprite::key`].
#[derive(Clone, Debug, Default)]
pub struct SpriteCache {
    pixmaps: HashMap<u64, Pixmap>,
    bytes: usize,
}

impl SpriteCache {
    /// The pixels of these cells as RGBA, row by row. Each is blended with the scene's background, and is
    /// opaque unless nothing at all is drawn there.
    pub fn composite(&mut self, scene: &Scene, cells: Rect) -> Vec<[u8; 4]> {
        let target = scene.cell.pixels(cells);
        let [r, g, b] = scene.background;
        let mut pixels = vec![[r, g, b, 0]; target.width() as usize * target.height() as usize];
        for sprite in &scene.sprites {
            let Some(shared) = sprite.bounds.intersection(target) else { continue };
            let Some(pixmap) = self.get(scene, sprite) else { continue };
            let (source, _) = pixmap.data().as_chunks::<4>();
            for y in shared.top..shared.bottom {
                let row = |of: PixelRect| {
                    let start =
                        (y - of.top) as usize * of.width() as usize + (shared.left - of.left) as usize;
                    start..start + shared.width() as usize
                };
                blend_row(&mut pixels[row(target)], &source[row(sprite.bounds)]);
            }
        }
        pixels
    }

    fn get(&mut self, scene: &Scene, sprite: &Sprite) -> Option<&Pixmap> {
        if !self.pixmaps.contains_key(&sprite.key) {
            let pixmap = scene.rasterise(sprite)?;
            if self.bytes > MAX_CACHED_BYTES {
                *self = Self::default();
            }
            self.bytes += pixmap.data().len();
            self.pixmaps.insert(sprite.key, pixmap);
        }
        self.pixmaps.get(&sprite.key)
    }
}

/// Source-over blending of premultiplied pixels.
fn blend_row(row: &mut [[u8; 4]], sources: &[[u8; 4]]) {
    for (pixel, source) in row.iter_mut().zip(sources) {
        match source[3] {
            0 => {}
            u8::MAX => *pixel = *source,
            alpha => {
                let rest = u16::from(u8::MAX - alpha);
                let blend =
                    |i: usize| source[i].saturating_add(((u16::from(pixel[i]) * rest + 127) / 255) as u8);
                *pixel = [blend(0), blend(1), blend(2), u8::MAX];
            }
        }
    }
}
