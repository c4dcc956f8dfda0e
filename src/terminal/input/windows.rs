//! Input from the Windows console, through crossterm.

use std::time::Instant;

use crossterm::event::{
    self, Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::{Position, Size};

use super::Input;
use super::held_keys::HeldKeys;
use crate::terminal::query::PendingQuery;
use crate::terminal::{Message, Signal};
use crate::ui::{Key, KeyEvent, Pointer, PointerKind, Stroke};

/// Reads and sends input until the console closes. The console is never queried.
pub fn forward(_query: &PendingQuery, send: impl Fn(Message)) {
    let mut held_keys = HeldKeys::default();
    while let Ok(event) = event::read() {
        for input in translate(event, &mut held_keys) {
            send(Message::Input(input, Instant::now()));
        }
    }
    send(Message::Signal(Signal::HangUp));
}

fn translate(event: Event, held_keys: &mut HeldKeys) -> Vec<Input> {
    match event {
        Event::Key(event) => key_inputs(event, held_keys),
        Event::Mouse(event) => pointer_of(event).map(Input::Pointer).into_iter().collect(),
        Event::Paste(text) => vec![Input::paste(text.as_bytes())],
        Event::Resize(columns, rows) => vec![Input::Resize(Size::new(columns, rows))],
        Event::FocusLost => held_keys.release_all().map(Input::Key).chain([Input::FocusLost]).collect(),
        Event::FocusGained => Vec::new(),
    }
}

fn key_inputs(event: event::KeyEvent, held_keys: &mut HeldKeys) -> Vec<Input> {
    let Some((key, unmodified)) = key_of(event).zip(key_of(event.code.into())) else { return Vec::new() };
    let physical = unmodified.normalized();
    let stroke = match (stroke_of(event.kind), held_keys.contains(physical)) {
        // The console reports a held key as further presses.
        (Stroke::Press, true) => Stroke::Repeat,
        // A key that went down as `?` can come up as `/`, and nothing says that they are one key.
        (Stroke::Release, false) => return held_keys.release_all().map(Input::Key).collect(),
        (stroke, _) => stroke,
    };
    vec![Input::Key(held_keys.track(physical, KeyEvent::new(key, stroke)))]
}

fn stroke_of(kind: KeyEventKind) -> Stroke {
    match kind {
        KeyEventKind::Press => Stroke::Press,
        KeyEventKind::Repeat => Stroke::Repeat,
        KeyEventKind::Release => Stroke::Release,
    }
}

fn key_of(event: event::KeyEvent) -> Option<Key> {
    let held = |modifier| event.modifiers.contains(modifier);
    // Windows reports AltGr, which types ordinary characters, as Ctrl with Alt.
    let alt_gr = held(KeyModifiers::CONTROL | KeyModifiers::ALT);
    let is_shortcut = held(KeyModifiers::ALT) || held(KeyModifiers::SUPER);
    Some(match event.code {
        KeyCode::Char(c) if c.is_control() => return None,
        KeyCode::Char(c) if alt_gr => Key::Char(c),
        KeyCode::Char('h') if held(KeyModifiers::CONTROL) => Key::Backspace,
        KeyCode::Char('j') if held(KeyModifiers::CONTROL) => Key::Enter,
        KeyCode::Char(c) if held(KeyModifiers::CONTROL) => Key::Ctrl(c).normalized(),
        // A release must get through, or a key held before Alt went down would stick.
        KeyCode::Char(_) if is_shortcut && event.kind != KeyEventKind::Release => return None,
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

    #[test]
    fn a_held_key_repeats_and_comes_up_as_the_key_that_went_down() {
        let mut held_keys = HeldKeys::default();
        let mut send = |c, kind| {
            let event = event::KeyEvent::new_with_kind(KeyCode::Char(c), KeyModifiers::NONE, kind);
            key_inputs(event, &mut held_keys)
        };
        let question_mark = |stroke| [Input::Key(KeyEvent::new(Key::Char('?'), stroke))];
        assert_eq!(send('?', KeyEventKind::Press), question_mark(Stroke::Press));
        assert_eq!(send('?', KeyEventKind::Press), question_mark(Stroke::Repeat));
        assert_eq!(send('/', KeyEventKind::Release), question_mark(Stroke::Release));
    }
}
