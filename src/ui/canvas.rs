//! The surface that views draw on. It clips, so no size or position can panic.

use std::collections::HashMap;
use std::time::Duration;

use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};

use super::bindings::Keymap;
use super::cells::{CellBuffer, PackedCell, PackedStyle};
use super::click::Click;
use super::glyphs;
use super::palette::{Depth, Palette};
use super::picture::{Graphics, MosaicCache, Picture, Resolution, Scene};
use super::style::{Colour, Role, Style};
use crate::text;

/// How the player wants things drawn.
#[derive(Clone, Debug)]
pub struct Look {
    pub palette: Palette,
    /// The canvas replaces symbols by itself, but a view must avoid chess glyphs and half blocks.
    pub ascii: bool,
    pub effects: bool,
    pub graphics: Graphics,
}

impl Look {
    /// No colour at all: a filled cell is invisible, so glyphs must carry every meaning.
    pub fn monochrome(&self) -> bool {
        self.palette.depth() == Depth::Monochrome
    }

    /// Sixteen colours or none: shades and blends do not show.
    pub fn few_colours(&self) -> bool {
        self.palette.depth() <= Depth::Sixteen
    }

    /// Whether a [`Picture`] shows at the screen's own resolution, and not as a mosaic.
    pub fn has_pictures(&self) -> bool {
        self.graphics.resolution == Resolution::Pixels
    }

    /// Whether pictures can be made of coloured blocks.
    pub fn has_blocks(&self) -> bool {
        !self.ascii && !self.monochrome()
    }
}

/// A drawn screen: its cells, its pictures, and what can be clicked.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    pub buffer: CellBuffer,
    /// For each cell, whether anything has been drawn in it, even a blank.
    is_drawn: Vec<bool>,
    hotspots: Vec<(Rect, Click)>,
    /// Most frames have no wide character, which saves checking for one that is half overwritten.
    has_wide: bool,
    scenes: Vec<Scene>,
    /// Kept from frame to frame.
    mosaics: MosaicCache,
}

impl Frame {
    /// Clears the frame, and returns a canvas over all of it.
    pub fn begin<'a>(&'a mut self, area: Rect, look: &'a Look, keys: &'a Keymap) -> Canvas<'a> {
        self.buffer.reset(area, look.palette.resolve(Role::Background.into()));
        self.is_drawn.clear();
        self.is_drawn.resize(self.buffer.cells.len(), false);
        self.hotspots.clear();
        self.scenes.clear();
        self.has_wide = false;
        Canvas { frame: self, area, clip: area, look, keys, accent: Role::Blue, now: Duration::ZERO }
    }

    /// The pictures that the terminal is to show as pixels. No two show in the same cell.
    pub fn scenes(&self) -> &[Scene] {
        &self.scenes
    }

    pub fn click_at(&self, position: Position) -> Option<Click> {
        self.hotspots.iter().rev().find(|(area, _)| area.contains(position)).map(|(_, click)| click.clone())
    }

    /// Gives `write` each row of `area`, which must lie in the frame.
    #[inline]
    fn overwrite(&mut self, area: Rect, mut write: impl FnMut(&mut [PackedCell])) {
        let Some(first) = self.buffer.index_of(area.as_position()).filter(|_| !area.is_empty()) else {
            return;
        };
        if self.has_wide || !self.scenes.is_empty() {
            self.uncover(area);
        }
        for row in 0..usize::from(area.height) {
            let start = first + row * usize::from(self.buffer.area.width);
            let run = start..start + usize::from(area.width);
            self.is_drawn[run.clone()].fill(true);
            write(&mut self.buffer.cells[run]);
        }
    }

    /// Hides the pictures in `area`, and blanks each wide character that is only half inside it.
    fn uncover(&mut self, area: Rect) {
        self.scenes.iter_mut().for_each(|scene| scene.hide(area));
        let blank = PackedStyle::new(Color::Reset, None, Modifier::empty());
        for y in area.top()..area.bottom() {
            for x in [area.left(), area.right()] {
                let is_second_half = |&index: &usize| self.buffer.cells[index].symbol().is_empty();
                if let Some(second) = self.buffer.index_of(Position { x, y }).filter(is_second_half) {
                    self.buffer.cells[second - 1..=second].iter_mut().for_each(|cell| blank.write(cell, ' '));
                }
            }
        }
    }
}

pub struct Canvas<'a> {
    frame: &'a mut Frame,
    area: Rect,
    /// The part of `area` that shows.
    clip: Rect,
    pub look: &'a Look,
    pub keys: &'a Keymap,
    /// The current game's colour.
    pub accent: Role,
    /// The game's time.
    pub now: Duration,
}

impl Canvas<'_> {
    /// Where this canvas draws. Positions are always the screen's own.
    pub fn area(&self) -> Rect {
        self.area
    }

    /// The part of this canvas inside `area`.
    pub fn within(&mut self, area: Rect) -> Canvas<'_> {
        Canvas {
            frame: self.frame,
            area: self.area.intersection(area),
            clip: self.clip.intersection(area),
            ..*self
        }
    }

    /// A canvas over all of `area`, of which only what lies in `window` shows.
    pub fn clipped(&mut self, area: Rect, window: Rect) -> Canvas<'_> {
        Canvas { frame: self.frame, area, clip: self.clip.intersection(area).intersection(window), ..*self }
    }

    pub fn on_click(&mut self, area: Rect, click: Click) {
        self.frame.hotspots.push((self.clip.intersection(area), click));
    }

    /// Blanks `area` in a colour.
    pub fn fill(&mut self, area: Rect, bg: impl Into<Colour>) {
        self.tile(area, ' ', Role::Text.on(bg));
    }

    /// Covers `area` with one narrow character.
    pub fn tile(&mut self, area: Rect, glyph: char, style: impl Into<Style>) {
        let (area, resolved) = (self.clip.intersection(area), self.resolve(style.into()));
        let glyph = self.in_glyph_set(glyph);
        self.frame.overwrite(area, |row| resolved.fill(row, glyph));
    }

    /// Writes one line, without its control characters, and returns the column after it.
    pub fn text(&mut self, mut x: u16, y: u16, text: &str, style: impl Into<Style>) -> u16 {
        let resolved = self.resolve(style.into());
        // Nearly all text has one character to a cell, and can be clipped as a whole.
        let count_narrow = |count: u16, c| (text::char_width(c) == 1).then(|| count.saturating_add(1));
        if let Some(columns) = text.chars().try_fold(0, count_narrow) {
            let line = Rect::new(x, y, columns, 1);
            self.put_narrow(line, text, resolved);
            return line.right();
        }
        let mut previous = None;
        for c in text.chars().filter(|c| !c.is_control()) {
            match text::char_width(c) {
                0 => self.combine(previous, c),
                columns => {
                    previous = self.put(x, y, self.in_glyph_set(c), columns, resolved);
                    x = x.saturating_add(columns);
                }
            }
        }
        x
    }

    /// Writes one line from the left of `area`'s first row, cut to fit.
    pub fn text_in(&mut self, area: Rect, text: &str, style: impl Into<Style>) -> u16 {
        self.text(area.x, area.y, &text::truncated(text, area.width), style)
    }

    /// Writes one line in the middle of `area`'s first row, cut to fit.
    pub fn text_centred(&mut self, area: Rect, text: &str, style: impl Into<Style>) {
        let text = text::truncated(text, area.width);
        self.text(area.x + area.width.saturating_sub(text::width(&text)) / 2, area.y, &text, style);
    }

    /// Writes one line against the right of `area`'s first row, cut to fit.
    pub fn text_right(&mut self, area: Rect, text: &str, style: impl Into<Style>) {
        let text = text::truncated(text, area.width);
        self.text(area.right().saturating_sub(text::width(&text)), area.y, &text, style);
    }

    /// Wraps `text` into `area` and returns the number of rows used.
    pub fn paragraph(&mut self, area: Rect, text: &str, style: impl Into<Style>) -> u16 {
        let (style, lines) = (style.into(), text::wrap(text, area.width));
        for (row, line) in area.rows().zip(&lines) {
            let is_cut = row.bottom() == area.bottom() && lines.len() > area.height.into();
            if is_cut {
                self.text_in(row, &format!("{line}…"), style);
            } else {
                self.text(row.x, row.y, line.as_ref(), style);
            }
        }
        lines.len().min(area.height.into()) as u16
    }

    /// Covers the picture's cells with it. Unless [`Look::has_pictures`], that takes a mosaic, for which a
    /// view must check [`Look::has_blocks`].
    pub fn picture(&mut self, picture: &Picture) {
        self.fill(picture.area, picture.background);
        let (palette, Graphics { resolution, cell }) = (&self.look.palette, self.look.graphics);
        if self.look.has_pictures() {
            return self.frame.scenes.push(Scene::new(picture, self.clip, cell, palette.rgb().clone(), true));
        }
        // A picture has few colours, and finding the nearest that text can have is slow.
        let mut nearest = HashMap::new();
        let find = if picture.has_bitmap() { Palette::nearest_for_bitmap } else { Palette::nearest };
        let mut resolve = |rgb| *nearest.entry(rgb).or_insert_with(|| find(palette, rgb));
        for (position, cell) in
            self.frame.mosaics.cells(picture, self.clip, palette.rgb().clone(), resolution)
        {
            let colour = cell.fg.map_or(Color::Reset, &mut resolve);
            let style = PackedStyle::new(colour, cell.bg.map(&mut resolve), Modifier::empty());
            self.put(position.x, position.y, self.in_glyph_set(cell.glyph), 1, style);
        }
    }

    /// Scatters stars over the cells that are still blank, if the theme has them.
    pub fn stars(&mut self) {
        if !self.look.palette.stars || self.look.monochrome() {
            return;
        }
        for Position { x, y } in self.clip.positions() {
            let hash = (u32::from(x) * 7919 + u32::from(y) * 104_729).wrapping_mul(0x9e37_79b1);
            let hash = (hash ^ hash >> 15).wrapping_mul(0x85eb_ca6b) >> 24;
            let (glyph, colour) = match hash {
                0 => ("✦", Role::Yellow.mix(Role::Background, 25)),
                1 | 2 => ("+", Role::Dim.mix(Role::Background, 35)),
                3..=9 => ("·", Role::Dim.into()),
                _ => continue,
            };
            if (x.saturating_sub(2)..=x.saturating_add(2)).all(|near| self.is_blank(near, y)) {
                self.text(x, y, glyph, colour);
            }
        }
    }

    fn is_blank(&self, x: u16, y: u16) -> bool {
        self.frame.buffer.index_of(Position { x, y }).is_some_and(|index| !self.frame.is_drawn[index])
    }

    fn resolve(&self, style: Style) -> PackedStyle {
        let palette = &self.look.palette;
        let (colour, mut modifier) = (palette.resolve(style.colour), Modifier::empty());
        modifier.set(Modifier::BOLD, style.bold && palette.allows_bold(colour));
        modifier.set(Modifier::UNDERLINED, style.underlined);
        modifier.set(Modifier::REVERSED, style.marked && self.look.monochrome());
        PackedStyle::new(colour, style.bg.map(|bg| palette.resolve(bg)), modifier)
    }

    fn in_glyph_set(&self, glyph: char) -> char {
        if self.look.ascii { glyphs::plain(glyph) } else { glyph }
    }

    /// Writes text that has one character for each cell of `line`.
    fn put_narrow(&mut self, line: Rect, text: &str, resolved: PackedStyle) {
        let (shown, is_ascii) = (self.clip.intersection(line), self.look.ascii);
        self.frame.overwrite(shown, |cells| {
            let mut characters = text.chars();
            (line.x..shown.x).for_each(|_| _ = characters.next());
            for (cell, c) in cells.iter_mut().zip(characters) {
                resolved.write(cell, if is_ascii { glyphs::plain(c) } else { c });
            }
        });
    }

    /// Sets a character if all of it is inside. A wide one leaves the cell that it covers empty.
    fn put(&mut self, x: u16, y: u16, glyph: char, columns: u16, resolved: PackedStyle) -> Option<Position> {
        let end = x.checked_add(columns)?;
        if !self.clip.contains(Position { x, y }) || end > self.clip.right() {
            return None;
        }
        self.frame.overwrite(Rect::new(x, y, columns, 1), |cells| {
            resolved.fill(cells, glyph);
            cells[1..].iter_mut().for_each(PackedCell::clear_symbol);
        });
        self.frame.has_wide |= columns > 1;
        Some(Position { x, y })
    }

    fn combine(&mut self, base: Option<Position>, accent: char) {
        // U+FE0F would turn its character into an emoji two columns wide.
        let base = base.filter(|_| accent != '\u{fe0f}');
        if let Some(index) = base.and_then(|base| self.frame.buffer.index_of(base)) {
            self.frame.buffer.cells[index].combine(accent);
        }
    }
}
