use ratatui::layout::Position;
use ratatui::style::Color;

use super::*;
use crate::ui::{Canvas, Depth, Frame, Keymap, Palette, Theme};

const SCREEN: Rect = Rect::new(0, 0, 8, 4);

fn look(resolution: Resolution) -> Look {
    let palette = Palette::new(&Theme::default(), Depth::TrueColour);
    Look { palette, ascii: false, effects: false, graphics: Graphics { resolution, ..Graphics::default() } }
}

fn drawn(look: &Look, draw: impl FnOnce(&mut Canvas)) -> Frame {
    let mut frame = Frame::default();
    draw(&mut frame.begin(SCREEN, look, Keymap::DEFAULT));
    frame
}

fn rows(frame: &Frame) -> Vec<String> {
    SCREEN
        .rows()
        .map(|row| {
            row.positions().map(|position| frame.buffer.unpack()[position].symbol().to_owned()).collect()
        })
        .collect()
}

fn block(role: Role) -> Drawing {
    Drawing::new(1.0, 1.0).fill(Shape::svg("M0 0h1v1H0z"), role)
}

fn with_block(look: &Look, bounds: Bounds) -> Picture {
    let mut picture = Picture::new(look, SCREEN);
    picture.place(&block(Role::Bad), bounds);
    picture
}

#[test]
fn a_mosaic_follows_an_edge_to_the_nearest_block() {
    let bounds = Bounds::new(5.0, 12.0, 30.0, 28.0);
    let look_at = |resolution| {
        let look = look(resolution);
        drawn(&look, |canvas| canvas.picture(&with_block(&look, bounds)))
    };
    let (quadrants, sextants) = (look_at(Resolution::Quadrants), look_at(Resolution::Sextants));
    assert_eq!(rows(&quadrants)[..2], ["▗▄▄▖    ", "▐  ▌    "]);
    assert_eq!(rows(&sextants)[..2], ["🬞🬭🬭🬏    ", "▐  ▌    "]);
    let red = look(Resolution::Sextants).palette.resolve(Role::Bad.into());
    assert_eq!((sextants.buffer.unpack()[(0, 0)].fg, sextants.buffer.unpack()[(1, 1)].bg), (red, red));
    assert!(sextants.scenes().is_empty());
}

#[test]
fn every_set_of_sextants_has_its_own_character() {
    let mut glyphs: Vec<_> = (0..64).map(mosaic::sextant).collect();
    assert_eq!((glyphs[1], glyphs[62]), ('\u{1fb00}', '\u{1fb3b}'));
    glyphs.sort_unstable();
    glyphs.dedup();
    assert_eq!(glyphs.len(), 64);
}

#[test]
fn a_mosaic_in_sixteen_colours_uses_the_roles_own_and_keeps_the_terminals_background() {
    let palette = Palette::new(&Theme::built_in(5).unwrap(), Depth::Sixteen);
    let look = Look { palette, ..look(Resolution::Quadrants) };
    let frame = drawn(&look, |canvas| canvas.picture(&with_block(&look, Bounds::new(0.0, 0.0, 5.0, 20.0))));
    let cell = &frame.buffer.unpack()[(0, 0)];
    assert_eq!((cell.symbol(), cell.fg, cell.bg), ("▌", Color::Indexed(1), Color::Reset));
}

#[test]
fn whatever_is_drawn_later_hides_a_picture_in_its_cells() {
    let look = look(Resolution::Pixels);
    let frame = drawn(&look, |canvas| {
        canvas.text(0, 0, "under", Role::Text);
        canvas.picture(&with_block(&look, Bounds::new(0.0, 0.0, 80.0, 80.0)));
        canvas.text(1, 1, "a字", Role::Text);
        canvas.fill(Rect::new(6, 0, 9, 2), Role::Panel);
        canvas.picture(&Picture::new(&look, Rect::new(0, 3, 2, 1)));
    });
    let sign = |position: Position| if frame.scenes()[0].shows(position) { '#' } else { '.' };
    let shown: Vec<String> = SCREEN.rows().map(|row| row.positions().map(sign).collect()).collect();
    assert_eq!(shown, ["######..", "#...##..", "########", "..######"]);
    assert_eq!(rows(&frame)[0].trim(), "");
}

#[test]
fn sprites_are_equal_by_content_and_size_wherever_they_stand() {
    let look = look(Resolution::Pixels);
    let mut picture = Picture::new(&look, SCREEN);
    picture.place(&block(Role::Bad), Bounds::new(0.0, 0.0, 10.0, 10.0));
    picture.fit(&block(Role::Bad), Bounds::new(20.2, 31.0, 30.0, 10.0));
    picture.place(&block(Role::Good), Bounds::new(0.0, 0.0, 10.0, 10.0));
    picture.place(&block(Role::Bad), Bounds::new(0.0, 0.0, 10.0, 11.0));
    picture.place(&block(Role::Bad).opacity(50), Bounds::new(0.0, 0.0, 10.0, 10.0));
    let frame = drawn(&look, |canvas| canvas.picture(&picture));
    let sprites = &frame.scenes()[0].sprites;
    let is_same: Vec<_> = sprites.iter().map(|sprite| sprite.key == sprites[0].key).collect();
    assert_eq!(is_same, [true, true, false, false, false]);
}

#[test]
fn an_overlay_covers_only_its_shapes_and_blends_with_what_is_below() {
    let look = look(Resolution::Pixels);
    let mut picture = with_block(&look, Bounds::new(0.0, 0.0, 40.0, 80.0));
    let line = Shape::polyline([(10.0, 10.0), (60.0, 10.0)]);
    let line = Drawing::new(80.0, 80.0).stroke(line, Paint::translucent(Role::Good, 50), 4.0);
    picture.overlay(&Drawing::new(80.0, 80.0).include(&line, Transform::from_translate(0.0, 20.0)));
    let frame = drawn(&look, |canvas| canvas.picture(&picture));
    let scene = &frame.scenes()[0];
    assert_eq!(scene.sprites[1].bounds, PixelRect { left: 8, top: 28, right: 62, bottom: 32 });

    let pixels = SpriteCache::default().composite(scene, SCREEN);
    for (x, below) in [(20, Role::Bad), (50, Role::Background)] {
        let expected = look.palette.rgb().resolve(below.mix(Role::Good, 50));
        assert!((0..3).all(|i| pixels[30 * 80 + x][i].abs_diff(expected[i]) <= 2), "over {below:?}");
    }
    assert_eq!(pixels[50][3], 0);
}

#[test]
fn no_size_or_position_can_panic() {
    let numbers = [f32::NAN, f32::INFINITY, -1e30, -3.0, 0.0, 0.2, 30.0, 1e7];
    for resolution in [Resolution::Sextants, Resolution::Pixels] {
        let look = look(resolution);
        let mut picture = Picture::new(&look, Rect::new(2, 1, 30, 30));
        for (a, b) in numbers.iter().flat_map(|&a| numbers.map(|b| (a, b))) {
            let drawing = Drawing::new(a, b).fill(Shape::circle((a, 5.0), b), Role::Bad);
            picture.fit(&drawing, Bounds::new(a, 0.0, b, b));
            picture.place(&block(Role::Bad), Bounds::new(a, a, b, b));
            picture.overlay(&drawing);
        }
        for scene in drawn(&look, |canvas| canvas.picture(&picture)).scenes() {
            assert_eq!(SpriteCache::default().composite(scene, scene.area).len(), 60 * 60);
        }
    }
}
