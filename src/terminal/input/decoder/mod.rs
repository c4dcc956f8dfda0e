//! Turns the bytes that a terminal sends into input and replies.
//!
//! vtparse finds the standard (ECMA-48) sequences. The states here cover what keyboards add to that
//! standard: the Esc key, Alt as a prefix, and sequences that go on after their final byte.

mod csi;
mod keys;
mod mouse;
mod replies;
#[cfg(test)]
mod tests;

use std::mem;
use std::time::Duration;

use vtparse::{CollectingVTActor, VTAction, VTParser};

use csi::Csi;
use keys::KeyReport;
pub use replies::Reply;

use super::held_keys::HeldKeys;
use super::{Input, MAX_PASTE_BYTES};

/// How long ESC waits for the rest of a sequence before it counts as the Esc key.
const ESC_TIMEOUT: Duration = Duration::from_millis(25);
/// How long a sequence may pause before it is dropped. Alt-[ looks like the start of one.
const SEQUENCE_TIMEOUT: Duration = Duration::from_millis(500);
/// How long a paste may pause before it counts as complete, in case its end marker is lost.
const PASTE_TIMEOUT: Duration = Duration::from_secs(5);
/// The parser buffers strings without a limit, so it is given only this much of one.
const MAX_SEQUENCE_BYTES: usize = 4096;

const BEL: u8 = 0x07;
const ESC: u8 = 0x1b;
const PASTE_START: u32 = 200;
const PASTE_END: &[u8] = b"\x1b[201~";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Input(Input),
    Reply(Reply),
}

#[derive(Default)]
enum State {
    /// Between sequences. The parser may hold part of a UTF-8 character.
    #[default]
    Text,
    /// After ESC, which is the Esc key, the Alt prefix or the start of a sequence.
    Escape,
    /// As `Text`, for the character after the Alt prefix.
    AltText,
    /// Inside a CSI sequence or a string (APC, DCS, OSC, PM or SOS), with its bytes after the ESC.
    Sequence(Vec<u8>),
    /// After `ESC O`.
    Ss3,
    /// After `ESC [ [`, which starts F1 to F5 on the Linux console.
    LinuxFunctionKey,
    /// After `ESC [ M`, which is followed by three raw bytes where SGR mouse reports are unknown.
    X10Mouse(Vec<u8>),
    Paste(Vec<u8>),
}

pub struct Decoder {
    parser: VTParser,
    state: State,
    held_keys: HeldKeys,
    events: Vec<Event>,
}

impl Default for Decoder {
    fn default() -> Self {
        Self {
            parser: VTParser::new(),
            state: State::Text,
            held_keys: HeldKeys::default(),
            events: Vec::new(),
        }
    }
}

impl Decoder {
    /// The events that these bytes complete. How the bytes are split across calls makes no difference.
    pub fn decode(&mut self, bytes: &[u8]) -> Vec<Event> {
        for &byte in bytes {
            let state = mem::take(&mut self.state);
            self.state = self.advance(state, byte);
        }
        mem::take(&mut self.events)
    }

    /// How long to wait for more bytes before calling [`Self::time_out`], if anything is unfinished.
    pub fn timeout(&self) -> Option<Duration> {
        match self.state {
            State::Text if self.parser.is_ground() => None,
            State::Escape => Some(ESC_TIMEOUT),
            State::Paste(_) => Some(PASTE_TIMEOUT),
            _ => Some(SEQUENCE_TIMEOUT),
        }
    }

    /// Ends whatever is unfinished.
    pub fn time_out(&mut self) -> Vec<Event> {
        match mem::take(&mut self.state) {
            State::Escape => self.emit_key(keys::from_char(ESC.into())),
            State::Paste(bytes) => self.emit(Input::paste(&bytes)),
            _ => {}
        }
        self.reset_parser();
        mem::take(&mut self.events)
    }

    fn advance(&mut self, state: State, byte: u8) -> State {
        match (state, byte) {
            (State::Paste(bytes), _) => self.advance_paste(bytes, byte),
            (State::Sequence(bytes), ESC | BEL | b' '..) => self.advance_sequence(bytes, byte),
            (State::Escape, ESC) => {
                self.emit_key(keys::from_char(ESC.into()));
                State::Escape
            }
            (_, ESC) => {
                self.reset_parser();
                State::Escape
            }
            // A control key interrupts any sequence, so that Ctrl-C is never swallowed.
            (State::Text, _) | (_, ..b' ') => self.advance_text(byte, false),
            (State::Escape, b'O') => State::Ss3,
            (State::Escape, b'[' | b']' | b'P' | b'X' | b'^' | b'_') => {
                self.parse(ESC);
                self.advance_sequence(Vec::new(), byte)
            }
            (State::Escape | State::AltText, _) => self.advance_text(byte, true),
            // Some terminals put modifiers here, which named keys ignore.
            (State::Ss3, b'0'..=b'9' | b';') => State::Ss3,
            (State::Ss3, _) => {
                self.emit_key(keys::from_ss3(byte));
                State::Text
            }
            (State::LinuxFunctionKey, _) => {
                self.emit_key(keys::from_linux_console(byte));
                State::Text
            }
            (State::X10Mouse(mut bytes), _) => {
                bytes.push(byte);
                let Ok(report) = bytes[..].try_into() else { return State::X10Mouse(bytes) };
                self.events.extend(mouse::from_x10(report).map(Input::Pointer).map(Event::Input));
                State::Text
            }
        }
    }

    fn advance_text(&mut self, byte: u8, has_alt: bool) -> State {
        let typed = if byte.is_ascii() {
            self.reset_parser();
            Some(char::from(byte))
        } else {
            self.parse(byte).into_iter().find_map(|action| match action {
                VTAction::Print(c) if c != char::REPLACEMENT_CHARACTER => Some(c),
                _ => None,
            })
        };
        // Alt with a character is the desktop's shortcut, and means nothing here.
        self.emit_key(typed.filter(|c| !has_alt || c.is_control()).and_then(keys::from_char));
        if has_alt && !self.parser.is_ground() { State::AltText } else { State::Text }
    }

    fn advance_sequence(&mut self, mut bytes: Vec<u8>, byte: u8) -> State {
        match (&bytes[..], byte) {
            // The terminator of a string, or the start of another sequence.
            (_, ESC) => self.events.extend(Reply::parse_string(&mem::take(&mut bytes)).map(Event::Reply)),
            // The parser would take some bytes of UTF-8 for C1 controls, and end a string early.
            (_, 0x80..) => return State::Sequence(bytes),
            (_, b' '..) if bytes.len() >= MAX_SEQUENCE_BYTES => return State::Sequence(bytes),
            // rxvt ends shifted keys with `$`, which the standard does not allow as a final byte.
            ([b'[', b'0'..=b'9'] | [b'[', b'0'..=b'9', b'0'..=b'9'], b'$') => {
                return self.advance_sequence(bytes, b'~');
            }
            _ if bytes.len() < MAX_SEQUENCE_BYTES => bytes.push(byte),
            _ => {}
        }
        for action in self.parse(byte) {
            if let Some(reply) = Reply::parse(&action) {
                self.events.push(Event::Reply(reply));
            } else if let Some(csi) = Csi::parse(&action) {
                return self.dispatch_csi(&csi);
            }
        }
        if self.parser.is_ground() { State::Text } else { State::Sequence(bytes) }
    }

    fn dispatch_csi(&mut self, csi: &Csi) -> State {
        match (csi.marker, csi.final_byte) {
            (None, b'[') if csi.is_bare() => return State::LinuxFunctionKey,
            (None, b'M') if csi.is_bare() => return State::X10Mouse(Vec::new()),
            (None, b'~') if csi.get(0, 0) == Some(PASTE_START) => return State::Paste(Vec::new()),
            (None, b'O') if csi.is_bare() => self.emit(Input::FocusLost),
            (None, _) => self.emit_key(keys::from_csi(csi)),
            (Some(b'<'), _) => self.events.extend(mouse::from_sgr(csi).map(Input::Pointer).map(Event::Input)),
            _ => {}
        }
        State::Text
    }

    fn advance_paste(&mut self, mut bytes: Vec<u8>, byte: u8) -> State {
        bytes.push(byte);
        if let Some(text) = bytes.strip_suffix(PASTE_END) {
            self.emit(Input::paste(text));
            return State::Text;
        }
        // Past the limit, only the last few bytes are needed, to find the end marker.
        if bytes.len() > MAX_PASTE_BYTES + 2 * PASTE_END.len() {
            bytes.remove(MAX_PASTE_BYTES);
        }
        State::Paste(bytes)
    }

    fn parse(&mut self, byte: u8) -> Vec<VTAction> {
        let mut actions = CollectingVTActor::default();
        self.parser.parse_byte(byte, &mut actions);
        actions.into_vec()
    }

    fn reset_parser(&mut self) {
        if !self.parser.is_ground() {
            self.parser = VTParser::new();
        }
    }

    fn emit_key(&mut self, report: Option<KeyReport>) {
        if let Some(KeyReport { physical, event }) = report {
            let event = self.held_keys.track(physical, event);
            self.emit(Input::Key(event));
        }
    }

    fn emit(&mut self, input: Input) {
        self.events.push(Event::Input(input));
    }
}
