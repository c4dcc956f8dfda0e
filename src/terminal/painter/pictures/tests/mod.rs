//! Decodes what the painter sends back into pixels, and compares those with the drawing.

mod emulator;

use ratatui::layout::{Rect, Size};
use tiny_skia::{Pixmap, PixmapPaint};

use super::*;
use crate::rng::SeededRng;
use crate::terminal::painter::Painter;
use crate::ui::picture::{Bounds, Drawing, Graphics, Paint, Picture, Resolution, Shape, Transform};
use crate::ui::{Depth, Keymap, Look, Palette, Rgb, Role, Theme};
use emulator::Emulator;

const SIXEL: Protocol = Protocol::Sixel { colour_registers: 256 };
const SMALL_SIXEL: Protocol = Protocol::Sixel { colour_registers: 16 };
const PROTOCOLS: [Protocol; 3] = [Protocol::Kitty, SIXEL, Protocol::Iterm2];
const ROLES: [Role; 4] = [Role::ArmyWhite, Role::Bad, Role::Blue, Role::Yellow];

/// What a view might draw: a board with pieces, a second picture, and perhaps a dialog.
struct View {
    look: Look,
    size: Size,
    board: Option<Rect>,
    pieces: Vec<(Drawing, Bounds)>,
    dialog: Option<Rect>,
}

struct Session {
    view: View,
    protocol: Protocol,
    frame: Frame,
    painter: Painter,
    terminal: Emulator,
}

fn piece(paint: impl Into<Paint>) -> Drawing {
    let outline = Shape::svg("M1 9Q5 -4 9 9z");
    Drawing::new(10.0, 10.0).fill(outline.clone(), paint).stroke(outline, Role::ArmyBlack, 0.8)
}

impl View {
    fn draw(&self, frame: &mut Frame) {
        let mut canvas = frame.begin(self.size.into(), &self.look, Keymap::DEFAULT);
        canvas.text(0, 0, "Chess", Role::Text);
        if let Some(area) = self.board {
            let mut picture = Picture::new(&self.look, area);
            let hexagon =
                Shape::polygon([(1.0, 0.0), (3.0, 0.0), (4.0, 1.0), (3.0, 2.0), (1.0, 2.0), (0.0, 1.0)]);
            picture.place(&Drawing::new(4.0, 2.0).fill(hexagon, Role::SquareDark), picture.bounds());
            self.pieces.iter().for_each(|(drawing, bounds)| picture.place(drawing, *bounds));
            canvas.picture(&picture);
            let mut badge = Picture::new(&self.look, Rect::new(10, 1, 3, 2));
            badge.fit(&piece(Role::Good), badge.bounds());
            canvas.picture(&badge);
        }
        if let Some(area) = self.dialog {
            canvas.fill(area, Role::Background);
            canvas.text(area.x, area.y, "a 字?", Role::Text);
        }
    }
}

impl Session {
    fn new(protocol: Protocol, depth: Depth) -> Self {
        let (size, cell) = (Size::new(16, 8), CellSize::new(4, 7).unwrap());
        let (palette, graphics) =
            (Palette::new(&Theme::default(), depth), Graphics { resolution: Resolution::Pixels, cell });
        let look = Look { palette, ascii: false, effects: false, graphics };
        let pieces = vec![(piece(Role::ArmyWhite), Bounds::new(8.0, 21.0, 12.0, 14.0))];
        let view = View { look, size, board: Some(Rect::new(1, 1, 12, 6)), pieces, dialog: None };
        let mut terminal = Emulator::new(size, cell);
        if let Protocol::Sixel { colour_registers } = protocol {
            terminal.colour_registers = colour_registers as usize;
        }
        Self { view, protocol, frame: Frame::default(), painter: Painter::default(), terminal }
    }

    /// Paints the view, and returns what was sent.
    fn show(&mut self) -> String {
        let mut output = Vec::new();
        self.view.draw(&mut self.frame);
        self.painter.paint(&self.frame, Some(self.protocol), &mut output);
        self.terminal.process(&output);
        String::from_utf8(output).unwrap()
    }

    fn resize(&mut self, size: Size, cell: CellSize) {
        (self.view.size, self.view.look.graphics.cell) = (size, cell);
        self.terminal.resize(size, cell);
        self.painter.invalidate();
    }

    fn change(&mut self, rng: &mut SeededRng) {
        let mut rectangle = || {
            let [x, y, width, height] = [8, 5, 14, 8].map(|limit| rng.below(limit) as u16);
            Rect::new(x, y, width + 1, height + 1)
        };
        let (area, view) = (rectangle(), &mut self.view);
        let [x, y, side] = [600, 500, 200].map(|limit| rng.below(limit) as f32 / 10.0);
        let (bounds, role) =
            (Bounds::new(x - 8.0, y - 8.0, side + 4.0, side + 4.0), *rng.pick(&ROLES).unwrap());
        let chosen = rng.below(view.pieces.len());
        match rng.below(14) {
            0 => view.pieces.insert(chosen, (piece(role), bounds)),
            1 => view.pieces.insert(chosen, (piece(Paint::translucent(role, 40)).opacity(80), bounds)),
            2 if view.pieces.len() > 1 => drop(view.pieces.remove(chosen)),
            3 | 4 => view.dialog = Some(area),
            5 => view.dialog = None,
            6 => view.board = Some(area),
            7 => view.board = view.board.xor(Some(Rect::new(1, 1, 14, 7))),
            8 => {
                let cell = CellSize::new(3 + rng.below(3) as u32, 6 + rng.below(3) as u32).unwrap();
                self.resize(Size::new(area.width + 8, area.height + 3), cell);
            }
            _ => view.pieces[chosen].1 = bounds,
        }
    }

    /// The screen's pixels as tiny-skia composites them, without the painter's caches and blending.
    fn expected(&self, background: Rgb) -> Vec<((usize, usize), Option<Rgb>)> {
        let (cell, screen) = (self.view.look.graphics.cell, self.frame.buffer.area);
        let mut layers = Vec::new();
        for scene in self.frame.scenes() {
            let mut pixmap = Pixmap::new(cell.pixels(screen).width(), cell.pixels(screen).height()).unwrap();
            pixmap.fill(tiny_skia::Color::from_rgba8(background[0], background[1], background[2], u8::MAX));
            for sprite in &scene.sprites {
                let (image, paint) = (scene.rasterise(sprite).unwrap(), PixmapPaint::default());
                pixmap.draw_pixmap(
                    sprite.bounds.left,
                    sprite.bounds.top,
                    image.as_ref(),
                    &paint,
                    Transform::identity(),
                    None,
                );
            }
            layers.push((scene, pixmap));
        }
        let mut pixels = Vec::new();
        for position in screen.positions() {
            let can_show = self.protocol == Protocol::Kitty || position.y + 1 < screen.bottom();
            let layer = layers.iter().find(|(scene, _)| can_show && scene.shows(position));
            let bounds = cell.pixels(Rect::new(position.x, position.y, 1, 1));
            for (x, y) in
                (bounds.top..bounds.bottom).flat_map(|y| (bounds.left..bounds.right).map(move |x| (x, y)))
            {
                let pixel = layer.and_then(|(_, pixmap)| pixmap.pixel(x as u32, y as u32));
                pixels.push(((x as usize, y as usize), pixel.map(|p| [p.red(), p.green(), p.blue()])));
            }
        }
        pixels
    }

    /// Checks the text, that no picture lies over it or outside the screen, and each channel of each pixel.
    #[track_caller]
    fn assert_shown(&self, tolerance: u8, context: &str) {
        let buffer = self.frame.buffer.unpack();
        for position in buffer.area.positions() {
            let shown = self.terminal.text.screen().cell(position.y, position.x).unwrap();
            assert_eq!(shown.contents().trim(), buffer[position].symbol().trim(), "{context}");
        }
        let background = self.frame.scenes().first().map_or([0; 3], |scene| scene.background);
        let mut shown = self.terminal.pixels(background);
        for (position, expected) in self.expected(background) {
            let actual = shown.remove(&position);
            let is_right = expected.map_or(actual.is_none(), |expected| {
                expected.iter().zip(actual.unwrap_or(background)).all(|(a, b)| a.abs_diff(b) <= tolerance)
            });
            assert!(is_right, "{context}: {position:?} is {actual:?} and not {expected:?}");
        }
        assert!(shown.is_empty(), "{context}: a picture lies outside the screen");
    }
}

/// PNG loses only rounding. Sixel also lets an edge borrow a near colour.
fn tolerance(protocol: Protocol) -> u8 {
    if protocol == SIXEL { 24 } else { 3 }
}

fn assert_follows_changes(protocol: Protocol) {
    for (seed, depth, text_erases) in
        [(1, Depth::TrueColour, true), (2, Depth::Indexed, false), (3, Depth::Indexed, true)]
    {
        let (mut session, mut rng) = (Session::new(protocol, depth), SeededRng::new(seed));
        session.terminal.text_erases = text_erases;
        for step in 0..80 {
            session.show();
            session.assert_shown(tolerance(protocol), &format!("seed {seed}, step {step}"));
            assert_eq!(session.show(), "", "an unchanged frame costs nothing");
            session.change(&mut rng);
        }
        session.terminal.process(&session.painter.picture_removal());
        assert!(session.terminal.pixels([0; 3]).is_empty() && session.terminal.images.is_empty());
    }
}

#[test]
fn kitty_shows_the_drawing_through_changes_dialogs_and_resizes() {
    assert_follows_changes(Protocol::Kitty);
}

#[test]
fn sixel_shows_the_drawing_through_changes_dialogs_and_resizes() {
    assert_follows_changes(SIXEL);
}

#[test]
fn iterm2_shows_the_drawing_through_changes_dialogs_and_resizes() {
    assert_follows_changes(Protocol::Iterm2);
}

#[test]
fn a_change_of_protocol_or_font_leaves_nothing_of_the_old_pictures() {
    let mut session = Session::new(Protocol::Iterm2, Depth::TrueColour);
    for (side, protocol) in [8, 4, 4, 3].into_iter().zip([SIXEL, SIXEL, Protocol::Kitty, Protocol::Iterm2]) {
        session.show();
        // The terminal's reply can change the cell size without any resize.
        let cell = CellSize::new(side, 2 * side).unwrap();
        (session.protocol, session.view.look.graphics.cell) = (protocol, cell);
        session.terminal.resize(session.view.size, cell);
        session.show();
        session.assert_shown(tolerance(protocol), &format!("{protocol:?}"));
    }
}

#[test]
fn a_picture_survives_a_repaint_of_the_text_beside_it() {
    for protocol in PROTOCOLS {
        let mut session = Session::new(protocol, Depth::TrueColour);
        session.resize(Size::new(50, 12), CellSize::new(3, 6).unwrap());
        session.show();
        session.view.look.palette = Palette::new(&Theme::default(), Depth::Indexed);
        session.show();
        session.assert_shown(tolerance(protocol), &format!("{protocol:?}"));
    }
}

#[test]
fn sixteen_colour_registers_keep_the_flat_colours_exact() {
    let mut session = Session::new(SMALL_SIXEL, Depth::TrueColour);
    session.resize(Size::new(16, 8), CellSize::new(12, 24).unwrap());
    let placed = |(x, role)| (piece(role), Bounds::new(x, 70.0, 34.0, 40.0));
    session.view.pieces = [2.0, 38.0, 74.0, 110.0].into_iter().zip(ROLES).map(placed).collect();
    session.show();
    session.assert_shown(96, "edges");
    let background = session.frame.scenes()[0].background;
    let (shown, expected) = (session.terminal.pixels(background), session.expected(background));
    let mut by_colour: Vec<_> = expected.into_iter().filter_map(|(at, colour)| Some((colour?, at))).collect();
    by_colour.sort_unstable();
    let areas: Vec<_> = by_colour.chunk_by(|a, b| a.0 == b.0).filter(|area| area.len() >= 150).collect();
    assert!(areas.len() > ROLES.len());
    for (colour, position) in areas.concat() {
        let actual = shown.get(&position).unwrap_or(&background);
        assert!(colour.iter().zip(actual).all(|(a, b)| a.abs_diff(*b) <= 1), "{position:?}");
    }
}

#[test]
fn a_picture_wider_than_xterm_allows_is_sent_in_pieces() {
    let mut session = Session::new(SIXEL, Depth::TrueColour);
    session.resize(Size::new(16, 4), CellSize::new(120, 4).unwrap());
    session.view.board = Some(Rect::new(0, 0, 16, 1));
    session.show();
    session.assert_shown(tolerance(SIXEL), "wide");
}

#[test]
fn moving_a_piece_sends_kitty_one_placement_and_the_others_only_its_cells() {
    let moved = |protocol| {
        let mut session = Session::new(protocol, Depth::TrueColour);
        session.show();
        session.view.pieces[0].1.x += 4.0;
        session.show()
    };
    let kitty = moved(Protocol::Kitty);
    assert_eq!(["a=t", "a=p", "a=d"].map(|action| kitty.matches(action).count()), [0, 1, 1]);
    assert!(moved(SIXEL).contains("\x1b[5;4H\x1bP0;1q\"1;1;16;14#"));
    assert!(moved(Protocol::Iterm2).contains(";width=4;height=2;"));
}

#[test]
fn kitty_is_left_with_a_bounded_number_of_images() {
    let mut session = Session::new(Protocol::Kitty, Depth::TrueColour);
    for step in 0..kitty::MAX_IMAGES + 20 {
        let dot = Drawing::new(1.0, 1.0).fill(Shape::circle((0.5, 0.5), step as f32), Role::Bad);
        session.view.pieces[0] = (dot, Bounds::new(9.0, 9.0, 2.0, 2.0));
        session.show();
    }
    assert_eq!(session.terminal.images.len(), kitty::MAX_IMAGES);
    session.assert_shown(tolerance(Protocol::Kitty), "after evictions");
}
