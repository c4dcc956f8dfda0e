//! A theme's colours, brought down to what the terminal can show.

pub(super) mod contrast;
mod rgb;

use ratatui::style::Color;

pub use rgb::{Rgb, RgbPalette, distance};

use super::style::{Colour, Role};
use super::theme::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    Monochrome,
    Sixteen,
    Indexed,
    TrueColour,
}

#[derive(Clone, Debug)]
pub struct Palette {
    colours: Vec<Color>,
    rgb: RgbPalette,
    depth: Depth,
    pub(super) stars: bool,
}

impl Palette {
    pub fn new(theme: &Theme, depth: Depth) -> Self {
        let colours = match depth {
            Depth::Monochrome => vec![Color::Reset; Role::ALL.len()],
            Depth::Sixteen => theme.in_sixteen_colours(),
            Depth::Indexed | Depth::TrueColour => theme.colours.clone(),
        };
        let has_own_colours = colours.iter().any(|colour| matches!(colour, Color::Rgb(..)));
        let depth = if has_own_colours { depth } else { depth.min(Depth::Sixteen) };
        // Pictures keep the theme's full colours, except where they must match the terminal's defaults.
        let is_default = |shown| shown == Color::Reset && depth != Depth::Monochrome;
        let full = colours.iter().zip(&theme.colours);
        let rgb = RgbPalette::new(full.map(|(&shown, &own)| if is_default(shown) { shown } else { own }));
        Self { colours, rgb, depth, stars: theme.stars }
    }

    /// The colours that pictures are drawn in.
    pub(super) fn rgb(&self) -> &RgbPalette {
        &self.rgb
    }

    /// The colour of text that comes nearest to one of a picture's.
    pub(super) fn nearest(&self, rgb @ [r, g, b]: Rgb) -> Color {
        if self.depth <= Depth::Sixteen {
            return self.resolve(self.rgb.nearest_role(rgb).into());
        }
        self.reduce(Color::Rgb(r, g, b))
    }

    /// As [`Self::nearest`] for a bitmap, whose colours have nothing to do with the theme's roles.
    pub fn nearest_for_bitmap(&self, rgb: Rgb) -> Color {
        if self.depth == Depth::Sixteen { Color::Indexed(rgb::nearest_named(rgb)) } else { self.nearest(rgb) }
    }

    /// How many colours are really in use: a theme of the terminal's own has sixteen anywhere.
    pub fn depth(&self) -> Depth {
        self.depth
    }

    /// With sixteen colours bold also means brighter, which turns black to grey and fades text on white.
    /// The terminal's own background may be white, where bright yellow cannot be read at all.
    pub fn allows_bold(&self, colour: Color) -> bool {
        const BLACK: Color = Color::Indexed(0);
        const YELLOW: Color = Color::Indexed(3);
        const WHITE: Color = Color::Indexed(7);
        !matches!(
            (colour, self.colours[Role::Background as usize]),
            (BLACK, _) | (_, WHITE) | (YELLOW, Color::Reset)
        )
    }

    #[inline]
    pub fn resolve(&self, colour: Colour) -> Color {
        let (from, towards) = (self.colours[colour.from as usize], self.colours[colour.towards as usize]);
        let (Color::Rgb(r, g, b), Color::Rgb(to_r, to_g, to_b), 1..) = (from, towards, colour.percent) else {
            return self.reduce(if colour.percent > 50 { towards } else { from });
        };
        let [r, g, b] = rgb::blend([r, g, b], [to_r, to_g, to_b], colour.percent);
        self.reduce(Color::Rgb(r, g, b))
    }

    fn reduce(&self, colour: Color) -> Color {
        match colour {
            Color::Rgb(r, g, b) if self.depth == Depth::Indexed => Color::Indexed(nearest_index([r, g, b])),
            _ => colour,
        }
    }
}

const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];

/// The nearer of the colour cube and the greys. The first sixteen are the user's to change, so never those.
fn nearest_index(rgb: [u8; 3]) -> u8 {
    let step =
        |value: u8| (0..6).min_by_key(|&step| CUBE_LEVELS[usize::from(step)].abs_diff(value)).unwrap_or(0u8);
    let steps = rgb.map(step);
    let mean = rgb.iter().map(|&value| u16::from(value)).sum::<u16>() / 3;
    let grey = (mean.saturating_sub(3) / 10).min(23) as u8;
    if distance(rgb, steps.map(|step| CUBE_LEVELS[usize::from(step)])) <= distance(rgb, [8 + 10 * grey; 3]) {
        16 + 36 * steps[0] + 6 * steps[1] + steps[2]
    } else {
        232 + grey
    }
}

#[cfg(test)]
mod tests;
