//! Contrast ratios, as WCAG 2 defines them.

use ratatui::style::Color;

use super::rgb::blend;

/// From 1 to 21, or `None` for one of the terminal's own colours, whose values are unknown.
pub fn contrast(a: Color, b: Color) -> Option<f64> {
    let (a, b) = (luminance(a)? + 0.05, luminance(b)? + 0.05);
    Some((a / b).max(b / a))
}

/// `colour`, made just so much darker or lighter that it has `ratio` with each of `others`.
/// It stays as it is where that cannot be done or measured.
pub fn with_contrast(colour: Color, others: &[Color], ratio: f64) -> Color {
    let Color::Rgb(r, g, b) = colour else { return colour };
    let shades = (0..=100).flat_map(|percent| [[0; 3], [255; 3]].map(|end| blend([r, g, b], end, percent)));
    let shows =
        |&shade: &Color| others.iter().all(|&other| contrast(shade, other).is_none_or(|it| it >= ratio));
    shades.map(Color::from).find(shows).unwrap_or(colour)
}

/// The lowest contrast of text in `colour` on `bg` under three common palettes: xterm's and the Linux
/// console's on black, and GNOME Terminal's Tango on white.
#[cfg(test)]
pub fn lowest_contrast(colour: Color, bg: Color) -> f64 {
    /// The sixteen colours, and then the default text and background.
    #[rustfmt::skip]
    const PALETTES: [[u32; 18]; 3] = [
        [0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5, 0x7f7f7f,
         0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff, 0xe5e5e5, 0x000000],
        [0x000000, 0xaa0000, 0x00aa00, 0xaa5500, 0x0000aa, 0xaa00aa, 0x00aaaa, 0xaaaaaa, 0x555555,
         0xff5555, 0x55ff55, 0xffff55, 0x5555ff, 0xff55ff, 0x55ffff, 0xffffff, 0xaaaaaa, 0x000000],
        [0x000000, 0xcc0000, 0x4e9a06, 0xc4a000, 0x3465a4, 0x75507b, 0x06989a, 0xd3d7cf, 0x555753,
         0xef2929, 0x8ae234, 0xfce94f, 0x729fcf, 0xad7fa8, 0x34e2e2, 0xeeeeec, 0x000000, 0xffffff],
    ];
    let ratio = |palette: &[u32; 18]| {
        let value = |colour, default: usize| match colour {
            Color::Indexed(index @ 0..16) => Color::from_u32(palette[usize::from(index)]),
            Color::Reset => Color::from_u32(palette[default]),
            _ => colour,
        };
        contrast(value(colour, 16), value(bg, 17)).unwrap()
    };
    PALETTES.iter().map(ratio).fold(f64::MAX, f64::min)
}

fn luminance(colour: Color) -> Option<f64> {
    let Color::Rgb(r, g, b) = colour else { return None };
    let linear = |value: u8| match f64::from(value) / 255.0 {
        dark if dark <= 0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    };
    Some(0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b))
}
