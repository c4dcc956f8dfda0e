//! A terminal that decodes the three picture protocols into pixels, and fails on whatever they forbid.

use std::collections::{BTreeMap, HashMap};
use std::num::NonZeroU16;

use base64::prelude::{BASE64_STANDARD, Engine};
use ratatui::layout::{Rect, Size};
use vtparse::{CollectingVTActor, CsiParam, VTAction, VTParser};

use crate::ui::Rgb;
use crate::ui::picture::CellSize;

pub struct Image {
    width: usize,
    pixels: Vec<[u8; 4]>,
}

struct Placement {
    z_index: usize,
    position: (usize, usize),
    /// Left, top, width and height.
    source: [usize; 4],
}

pub struct Emulator {
    pub text: vt100::Parser,
    /// Whether writing a character removes the picture in its cell. Erasing always does.
    pub text_erases: bool,
    pub colour_registers: usize,
    pub images: HashMap<usize, Image>,
    size: Size,
    cell: CellSize,
    parser: VTParser,
    /// What sixel and iTerm2 images have painted, by `(x, y)`.
    painted: HashMap<(usize, usize), Rgb>,
    /// By the ids of image and placement.
    placements: BTreeMap<(usize, usize), Placement>,
    /// The data of the sixel or kitty image that is being received, and the latter's id.
    incoming: (Vec<u8>, usize),
}

impl Emulator {
    pub fn new(size: Size, cell: CellSize) -> Self {
        let (rows, columns) = (NonZeroU16::new(size.height).unwrap(), NonZeroU16::new(size.width).unwrap());
        let mut text = vt100::Parser::new(rows, columns, 0);
        text.process(b"\x1b[?7l");
        let (images, painted, placements, incoming) = Default::default();
        let parser = VTParser::new();
        Self {
            text,
            text_erases: true,
            colour_registers: 256,
            images,
            size,
            cell,
            parser,
            painted,
            placements,
            incoming,
        }
    }

    /// Changes the window and the font. The pictures stay as they are.
    pub fn resize(&mut self, size: Size, cell: CellSize) {
        let Self { text, .. } = Self::new(size, cell);
        (self.text, self.size, self.cell) = (text, size, cell);
    }

    pub fn process(&mut self, bytes: &[u8]) {
        let mut unread = 0;
        for (index, &byte) in bytes.iter().enumerate() {
            let mut actions = CollectingVTActor::default();
            self.parser.parse_byte(byte, &mut actions);
            for action in actions {
                let cursor = self.text.screen().cursor_position();
                if let VTAction::Print(_) | VTAction::CsiDispatch { .. } = action {
                    self.text.process(&bytes[unread..=index]);
                }
                unread = index + 1;
                self.perform(action, cursor);
            }
        }
    }

    /// The colour of each pixel that a picture covers, given the colour of the text's background there.
    pub fn pixels(&self, background: Rgb) -> HashMap<(usize, usize), Rgb> {
        let mut screen = self.painted.clone();
        let mut placements: Vec<_> = self.placements.iter().collect();
        placements.sort_by_key(|(_, placement)| placement.z_index);
        for ((image, _), &Placement { position, source: [left, top, width, height], .. }) in placements {
            let image = &self.images[image];
            assert!(left + width <= image.width);
            for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
                let over = image.pixels[(top + y) * image.width + left + x];
                let under = screen.entry((position.0 + x, position.1 + y)).or_insert(background);
                let alpha = f32::from(over[3]) / 255.0;
                *under = [0, 1, 2].map(|i| {
                    (f32::from(over[i]) * alpha + f32::from(under[i]) * (1.0 - alpha)).round() as u8
                });
            }
        }
        screen
    }

    fn perform(&mut self, action: VTAction, (row, column): (u16, u16)) {
        let corner = self.cell.pixels(Rect::new(column, row, 1, 1));
        let position = (corner.left as usize, corner.top as usize);
        match action {
            VTAction::Print(_) if self.text_erases => self.erase(Rect::new(column, row, 1, 1)),
            VTAction::CsiDispatch { byte: b'X', params, .. } => {
                let [CsiParam::Integer(count)] = params[..] else { panic!("ECH with {params:?}") };
                self.erase(Rect::new(column, row, count as u16, 1));
            }
            VTAction::CsiDispatch { byte: b'J', .. } => self.painted.clear(),
            VTAction::ApcDispatch(data) => self.kitty(str::from_utf8(&data).unwrap(), position),
            VTAction::OscDispatch(fields) => {
                self.iterm2(str::from_utf8(&fields.join(&b';')).unwrap(), position)
            }
            VTAction::DcsHook { params, byte, .. } => assert_eq!((params[1], byte), (1, b'q')),
            VTAction::DcsPut(byte) => self.incoming.0.push(byte),
            VTAction::DcsUnhook => {
                let data = std::mem::take(&mut self.incoming.0);
                self.paint(&decode_sixel(&data, self.colour_registers), position);
            }
            _ => {}
        }
    }

    fn erase(&mut self, cells: Rect) {
        let bounds = self.cell.pixels(cells);
        for y in bounds.top..bounds.bottom {
            for x in bounds.left..bounds.right {
                self.painted.remove(&(x as usize, y as usize));
            }
        }
    }

    fn paint(&mut self, image: &Image, (left, top): (usize, usize)) {
        let last_row = usize::from(self.size.height - 1) * usize::from(self.cell.height);
        assert!(top + image.pixels.len() / image.width <= last_row, "the screen has scrolled");
        for (index, &[r, g, b, alpha]) in image.pixels.iter().enumerate() {
            assert!(alpha == 0 || alpha == u8::MAX);
            if alpha != 0 {
                self.painted.insert((left + index % image.width, top + index / image.width), [r, g, b]);
            }
        }
    }

    fn kitty(&mut self, command: &str, (left, top): (usize, usize)) {
        let (keys, data) = command.split_once(';').unwrap_or((command, ""));
        let keys: HashMap<_, _> = keys[1..].split(',').map(|pair| pair.split_once('=').unwrap()).collect();
        let number = |key| keys[key].parse::<usize>().unwrap();
        assert!(number("q") == 2 && data.len() <= 4096);
        match (keys.get("a").copied(), keys.get("d").copied()) {
            (Some("t") | None, _) => {
                if keys.contains_key("a") {
                    self.incoming = (Vec::new(), number("i"));
                }
                self.incoming.0.extend(data.bytes());
                if number("m") == 0 {
                    self.images.insert(self.incoming.1, decode_png(&std::mem::take(&mut self.incoming.0)));
                }
            }
            (Some("p"), _) => {
                assert!(number("X") < self.cell.width.into() && number("Y") < self.cell.height.into());
                assert!(self.images.contains_key(&number("i")) && number("C") == 1);
                let (position, source) =
                    ((left + number("X"), top + number("Y")), ["x", "y", "w", "h"].map(number));
                self.placements
                    .insert((number("i"), number("p")), Placement { z_index: number("z"), position, source });
            }
            (Some("d"), Some("i")) => assert!(self.placements.remove(&(number("i"), number("p"))).is_some()),
            (Some("d"), Some("I")) => {
                assert!(self.images.remove(&number("i")).is_some());
                self.placements.retain(|&(image, _), _| image != number("i"));
            }
            _ => panic!("unknown command {command}"),
        }
    }

    fn iterm2(&mut self, command: &str, position: (usize, usize)) {
        let (arguments, data) = command.strip_prefix("1337;File=").unwrap().split_once(':').unwrap();
        let arguments: HashMap<_, _> =
            arguments.split(';').map(|pair| pair.split_once('=').unwrap()).collect();
        let number = |key| arguments[key].parse::<usize>().unwrap();
        let image = decode_png(data.as_bytes());
        assert_eq!((number("inline"), number("size")), (1, BASE64_STANDARD.decode(data).unwrap().len()));
        assert_eq!(number("width") * usize::from(self.cell.width), image.width);
        assert_eq!(number("height") * usize::from(self.cell.height), image.pixels.len() / image.width);
        self.paint(&image, position);
    }
}

fn decode_png(base64: &[u8]) -> Image {
    let file = std::io::Cursor::new(BASE64_STANDARD.decode(base64).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut bytes).unwrap().width as usize;
    Image { width, pixels: bytes.as_chunks().0.to_vec() }
}

fn decode_sixel(mut data: &[u8], colour_registers: usize) -> Image {
    let mut image = Image { width: 0, pixels: Vec::new() };
    let mut palette = vec![None; colour_registers];
    let (mut x, mut top, mut register, mut repeat) = (0, 0, 0, 1);
    while let [command, rest @ ..] = data {
        let length = rest.iter().take_while(|byte| matches!(byte, b'0'..=b'9' | b';')).count();
        let fields = str::from_utf8(&rest[..length]).unwrap().split_terminator(';');
        let numbers: Vec<usize> = fields.map(|field| field.parse().unwrap()).collect();
        data = &rest[length..];
        match (command, &numbers[..]) {
            (b'"', &[1, 1, width @ ..=1000, height @ ..=1000]) => {
                image = Image { width, pixels: vec![[0; 4]; width * height] };
            }
            (b'#', &[number, 2, r, g, b]) => {
                palette[number] = Some([r, g, b, 100].map(|p| ((p * 255 + 50) / 100) as u8))
            }
            (b'#', &[number]) => register = number,
            (b'!', &[count]) => repeat = count,
            (b'$', []) => x = 0,
            (b'-', []) => (x, top) = (0, top + 6),
            (b'?'..=b'~', []) => {
                assert!(x + repeat <= image.width);
                for y in (0..6).filter(|y| (command - b'?') >> y & 1 == 1) {
                    image.pixels[(top + y) * image.width + x..][..repeat].fill(palette[register].unwrap());
                }
                (x, repeat) = (x + repeat, 1);
            }
            _ => panic!("unknown sixel command {:?} {numbers:?}", char::from(*command)),
        }
    }
    image
}
