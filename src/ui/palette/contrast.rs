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

fn luminance(colour: Color) -> Option<f64> {
    let Color::Rgb(r, g, b) = colour else { return None };
    let linear = |value: u8| match f64::from(value) / 255.0 {
        dark if dark <= 0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    };
    Some(0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b))
}
