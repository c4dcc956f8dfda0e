//! Reads the terminal's events and translates them into [`Input`].

use std::collections::HashSet;
use std::time::{Duration, Instant};

use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::{Position, Size};

use super::{Message, Signal};
use crate::ui::{Key, Pointer, PointerKind, Stroke};

/// How long Esc waits for the rest of a sequence.
const ESC_TIMEOUT: Duration = Duration::from_millis(5);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key, Stroke),
    Pointer(Pointer),
    Paste(String),
    Resize(Size),
    FocusLost,
}

/// Reads and sends input until the terminal closes.
pub fn forward(known_size: Size, send: impl Fn(Message)) {
    // crossterm hears of resizes only from its first use, so one may have been missed.
    let _ = event::poll(Duration::ZERO);
    let size = super::size();
    if size != known_size {
        send(Message::Input(Input::Resize(size), Instant::now()));
    }
    let mut held_keys = HeldKeys::default();
    let next_event = || event::poll(ESC_TIMEOUT).is_ok_and(|is_ready| is_ready).then(event::read)?.ok();
    while let Ok(event) = event::read() {
        for input in join_split_sequence(event, next_event).into_iter().flatten().filter_map(translate) {
            let input = if cfg!(windows) { held_keys.mark_repeat(input) } else { input };
            send(Message::Input(input, Instant::now()));
        }
    }
    send(Message::Signal(Signal::HangUp));
}

/// An escape sequence that is split after its first byte arrives as Esc followed by text, and that
/// Esc would leave the game. This reassembles an arrow key, and drops any other split sequence.
fn join_split_sequence(event: Event, mut next_event: impl FnMut() -> Option<Event>) -> [Option<Event>; 2] {
    let code = |event: &Event| event.as_key_press_event().map(|key| key.code);
    let next = (code(&event) == Some(KeyCode::Esc)).then(&mut next_event).flatten();
    if next.as_ref().and_then(code) != Some(KeyCode::Char('[')) {
        return [Some(event), next];
    }
    let mut rest = std::iter::from_fn(|| code(&next_event()?)?.as_char());
    let arrow = match rest.find(|&byte| byte >= '@') {
        Some('A') => KeyCode::Up,
        Some('B') => KeyCode::Down,
        Some('C') => KeyCode::Right,
        Some('D') => KeyCode::Left,
        _ => return [None, None],
    };
    [Some(Event::Key(arrow.into())), None]
}

/// Windows reports every release, but a held key as further presses.
#[derive(Default)]
struct HeldKeys(HashSet<Key>);

impl HeldKeys {
    fn mark_repeat(&mut self, input: Input) -> Input {
        match input {
            Input::Key(key, Stroke::Press) if !self.0.insert(key.normalized()) => {
                return Input::Key(key, Stroke::Repeat);
            }
            // A key may come up under another name than it went down with, such as `/` for `?`.
            Input::Key(key, Stroke::Release) if !self.0.remove(&key.normalized()) => self.0.clear(),
            Input::FocusLost => self.0.clear(),
            _ => {}
        }
        input
    }
}

fn translate(event: Event) -> Option<Input> {
    match event {
        Event::Key(event) => key_of(event).map(|key| Input::Key(key, stroke_of(event.kind))),
        Event::Mouse(event) => pointer_of(event).map(Input::Pointer),
        Event::Paste(text) => Some(Input::Paste(text.replace("\r\n", "\n").replace('\r', "\n"))),
        Event::Resize(columns, rows) => Some(Input::Resize(Size::new(columns, rows))),
        Event::FocusLost => Some(Input::FocusLost),
        Event::FocusGained => None,
    }
}

fn stroke_of(kind: KeyEventKind) -> Stroke {
    match kind {
        KeyEventKind::Press => Stroke::Press,
        KeyEventKind::Repeat => Stroke::Repeat,
        KeyEventKind::Release => Stroke::Release,
    }
}

fn key_of(event: KeyEvent) -> Option<Key> {
    let held = |modifier| event.modifiers.contains(modifier);
    // Windows reports AltGr, which types ordinary characters, as Ctrl with Alt.
    let alt_gr = cfg!(windows) && held(KeyModifiers::CONTROL | KeyModifiers::ALT);
    let is_shortcut = held(KeyModifiers::ALT) || held(KeyModifiers::SUPER);
    Some(match event.code {
        KeyCode::Char(c) if c.is_control() => return None,
        KeyCode::Char(c) if alt_gr => Key::Char(c),
        KeyCode::Char('h') if held(KeyModifiers::CONTROL) => Key::Backspace,
        KeyCode::Char('j') if held(KeyModifiers::CONTROL) => Key::Enter,
        KeyCode::Char(c) if held(KeyModifiers::CONTROL) => Key::Ctrl(c).normalized(),
        // A release must get through, or a key held before Alt went down would stick.
        KeyCode::Char(_) if is_shortcut && event.kind != KeyEventKind::Release => return None,
        KeyCode::Char('/') if held(KeyModifiers::SHIFT) && cfg!(unix) => Key::Char('?'),
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::F(number) => Key::F(number),
        KeyCode::Tab if held(KeyModifiers::SHIFT) => Key::BackTab,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
}

fn pointer_of(event: MouseEvent) -> Option<Pointer> {
    let kind = match event.kind {
        MouseEventKind::Down(MouseButton::Left) => PointerKind::Down,
        MouseEventKind::Drag(MouseButton::Left) => PointerKind::Drag,
        MouseEventKind::Up(MouseButton::Left) => PointerKind::Up,
        MouseEventKind::Down(MouseButton::Right) => PointerKind::RightClick,
        MouseEventKind::ScrollUp => PointerKind::WheelUp,
        MouseEventKind::ScrollDown => PointerKind::WheelDown,
        _ => return None,
    };
    Some(Pointer { kind, position: Position::new(event.column, event.row) })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(c: char, modifiers: KeyModifiers) -> Option<Key> {
        key_of(KeyEvent::new(KeyCode::Char(c), modifiers))
    }

    #[test]
    fn each_spelling_of_a_keystroke_is_one_key() {
        assert_eq!(key('с', KeyModifiers::CONTROL), Some(Key::Ctrl('c')));
        assert_eq!(key('h', KeyModifiers::CONTROL), Some(Key::Backspace));
        assert_eq!(key('A', KeyModifiers::SHIFT), Some(Key::Char('A')));
    }

    #[test]
    fn a_split_arrow_sequence_is_not_esc() {
        let press = |code| Some(Event::Key(KeyEvent::from(code)));
        let after_esc = |text: &str| {
            let mut rest = text.chars();
            join_split_sequence(Event::Key(KeyCode::Esc.into()), || press(KeyCode::Char(rest.next()?)))
        };
        assert_eq!(after_esc("[D"), [press(KeyCode::Left), None]);
        assert_eq!(after_esc("[5~"), [None, None]);
        assert_eq!(after_esc("q"), [press(KeyCode::Esc), press(KeyCode::Char('q'))]);
        assert_eq!(after_esc(""), [press(KeyCode::Esc), None]);
    }

    #[test]
    fn an_alt_shortcut_is_ignored() {
        assert_eq!(key('q', KeyModifiers::ALT), None);
    }

    #[test]
    fn a_press_of_a_key_that_is_down_is_a_repeat() {
        let mut down = HeldKeys::default();
        let strokes = [Stroke::Press, Stroke::Press, Stroke::Release, Stroke::Press];
        let marked = strokes.map(|stroke| down.mark_repeat(Input::Key(Key::Up, stroke)));
        let expected = [Stroke::Press, Stroke::Repeat, Stroke::Release, Stroke::Press];
        assert_eq!(marked, expected.map(|stroke| Input::Key(Key::Up, stroke)));
    }
}
