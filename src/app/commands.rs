//! The keys of the app's own pages.

use super::event::PageEvent;
use crate::ui::widgets::Dialog;
use crate::ui::{Action, Control, Controls, Key, PointerKind, Scope, Stroke};

pub const MENU: Scope = "Menu";
pub const MODES: Scope = "Modes";
pub const MODE_WITH_OPTIONS: Scope = "Modes with options";
pub const OPTIONS: Scope = "Options";
pub const SETTINGS: Scope = "Settings";
pub const TYPING: Scope = "Typing";
pub const KEYS: Scope = "Keys";
pub const TABLES: Scope = "Scores";
pub const GAMES: Scope = "Games";
pub const REVIEWABLE_GAMES: Scope = "Games to watch";
pub const HELP: Scope = "Help";
pub const QUESTION: Scope = "Question";
pub const RESULTS: Scope = "Results";
pub const PAUSED: Scope = "Paused";
pub const CODE: Scope = "Code";
pub const FRIENDS: Scope = "Options for friends";
pub const LOBBY: Scope = "Lobby";
pub const WATCHING: Scope = "Watching";
pub const CHAT: Scope = "Chat";
pub const ROUND: Scope = "Round";

const LISTS: &[Scope] =
    &[MENU, MODES, MODE_WITH_OPTIONS, OPTIONS, FRIENDS, SETTINGS, KEYS, TABLES, GAMES, REVIEWABLE_GAMES];
const LONG_LISTS: &[Scope] =
    &[MENU, MODES, MODE_WITH_OPTIONS, SETTINGS, KEYS, TABLES, GAMES, REVIEWABLE_GAMES, HELP];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Moves through a list, as this key would.
    Move(Key),
    Previous,
    Next,
    Choose,
    SwitchPane,
    NextTheme,
    AddKey,
    Reset,
    Sort,
    Export,
    Copy,
    Chat,
    /// Reconnects, or stops waiting for a player.
    Connection,
    Quit,
}

use Command::*;
use Key::{Backspace, Char, Delete, Down, End, Enter, Home, Left, PageDown, PageUp, Right, Tab, Up};

const CHOOSE: &[Key] = &[Enter, Key::SPACE];

#[rustfmt::skip]
impl Action for Command {
    const BINDINGS: &'static [(Self, Control)] = &[
        (Move(Up), Control::new("up", &[Up, Char('k')], "choose", "Move up", LISTS)),
        (Move(Down), Control::new("down", &[Down, Char('j')], "choose", "Move down", LISTS)),
        (Move(Up), Control::new("entry-above", &[Up], "choose", "Move up", &[CODE])),
        (Move(Down), Control::new("entry-below", &[Down], "choose", "Move down", &[CODE])),
        (Move(Up), Control::new("scroll-up", &[Up, Char('k')], "scroll", "Scroll up", &[HELP])),
        (Move(Down), Control::new("scroll-down", &[Down, Char('j')], "scroll", "Scroll down", &[HELP])),
        (Move(PageUp), Control::new("page-up", &[PageUp], "", "Move up a page", LONG_LISTS)),
        (Move(PageDown), Control::new("page-down", &[PageDown], "", "Move down a page", LONG_LISTS)),
        (Move(Home), Control::new("first", &[Home], "", "Go to the top", LONG_LISTS)),
        (Move(End), Control::new("last", &[End], "", "Go to the end", LONG_LISTS)),
        (Previous, Control::new("less", &[Left], "change", "Take the previous value", &[OPTIONS, FRIENDS, SETTINGS])),
        (Next, Control::new("more", &[Right], "change", "Take the next value", &[OPTIONS, FRIENDS, SETTINGS])),
        (Previous, Control::new("previous-game", &[Left], "game", "Show the previous game's scores", &[TABLES])),
        (Next, Control::new("next-game", &[Right, Tab], "game", "Show the next game's scores", &[TABLES])),
        (Previous, Control::new("previous-page", &[Left, Key::BackTab], "page", "Turn to the previous page", &[HELP])),
        (Next, Control::new("next-page", &[Right, Tab], "page", "Turn to the next page", &[HELP])),
        (Previous, Control::new("previous-answer", &[Left, Up], "choose", "Choose the previous answer", &[QUESTION])),
        (Next, Control::new("next-answer", &[Right, Down, Tab], "choose", "Choose the next answer", &[QUESTION])),
        (Previous, Control::new("previous-button", &[Left], "choose", "Choose the previous button", &[RESULTS])),
        (Move(Up), Control::new("button-above", &[Up, Char('k')], "choose", "Choose the button above", &[RESULTS])),
        (Move(Down), Control::new("button-below", &[Down, Char('j')], "choose", "Choose the button below", &[RESULTS])),
        (Next, Control::new("next-button", &[Right, Tab], "choose", "Choose the next button", &[RESULTS])),
        (Choose, Control::new("open", &[Enter, Key::SPACE, Right], "open", "Open what is chosen", &[MENU])),
        (Choose, Control::new("go", CHOOSE, "go", "Start or open what is chosen", &[MODES, MODE_WITH_OPTIONS, FRIENDS])),
        (Choose, Control::new("start", CHOOSE, "play", "Start the game", &[OPTIONS])),
        (Choose, Control::new("edit", CHOOSE, "edit", "Change or open what is chosen", &[SETTINGS])),
        (Choose, Control::new("accept", &[Enter], "accept", "Accept the text", &[TYPING])),
        (Choose, Control::new("rebind", &[Enter], "new key", "Replace the keys with the next one pressed", &[KEYS])),
        (Choose, Control::new("list", CHOOSE, "list games", "List every game in the table", &[TABLES])),
        (Choose, Control::new("watch", CHOOSE, "replay", "Go through the game again", &[REVIEWABLE_GAMES])),
        (Choose, Control::new("close", &[Enter, Char('q')], "", "Close the help", &[HELP])),
        (Choose, Control::new("answer", CHOOSE, "confirm", "Press the chosen button", &[QUESTION, RESULTS])),
        (Choose, Control::new("resume", &[Key::SPACE], "resume", "Go on; any other key does too", &[PAUSED])),
        (SwitchPane, Control::new("options", &[Right, Tab], "options", "Go to the options", &[MODE_WITH_OPTIONS])),
        (SwitchPane, Control::new("modes", &[Tab, Key::BackTab], "modes", "Go back to the modes", &[OPTIONS])),
        (Choose, Control::new("join", &[Enter], "join", "Join the game with this code", &[CODE])),
        (SwitchPane, Control::new("join-options", &[Tab], "options", "Go to the options", &[CODE])),
        (SwitchPane, Control::new("entries", &[Tab, Key::BackTab], "list", "Go back to the list", &[FRIENDS])),
        (Choose, Control::new("ready", &[Enter], "ready", "Say that you are ready, or no longer", &[LOBBY])),
        (Choose, Control::new("send", &[Enter], "send", "Send the line to everyone", &[CHAT])),
        (Copy, Control::new("copy-code", &[Key::Ctrl('y')], "copy code", "Copy the code", &[LOBBY, WATCHING])),
        (Chat, Control::new("friends-chat", &[Key::F(2)], "chat", "Say something to everyone", &[ROUND])),
        (Connection, Control::new("friends-connection", &[Key::F(3)], "", "Reconnect, or stop waiting for a player", &[ROUND])),
        (NextTheme, Control::new("theme", &[Char('t')], "theme", "Switch to the next theme and keep it", &[MENU])),
        (AddKey, Control::new("add", &[Char('a')], "add a key", "Add the next key pressed", &[KEYS])),
        (Reset, Control::new("reset", &[Backspace, Delete], "default", "Go back to the default", &[KEYS, SETTINGS])),
        (Sort, Control::new("sort", &[Char('s')], "sort", "Put the best or the latest first", &[GAMES, REVIEWABLE_GAMES])),
        (Export, Control::new("export", &[Char('x')], "export", "Write the game to a replay file", &[REVIEWABLE_GAMES])),
        (Quit, Control::new("quit", &[Char('q')], "quit", "Leave the arcade", &[MENU])),
    ];
}

impl Command {
    /// What `event` means in `scope`.
    pub fn of(scope: Scope, event: &PageEvent) -> Option<Self> {
        let with_key = |key: Key| in_scope(scope).find(|(_, control)| control.default_keys.contains(&key));
        let binding = match event {
            PageEvent::Key(_, Stroke::Release) => None,
            PageEvent::Key(key, _) => with_key(key.normalized()),
            PageEvent::Control(clicked) => in_scope(scope).find(|(_, control)| control == *clicked),
            PageEvent::Pointer(pointer) if pointer.kind == PointerKind::WheelUp => with_key(Up),
            PageEvent::Pointer(pointer) if pointer.kind == PointerKind::WheelDown => with_key(Down),
            _ => None,
        };
        binding.map(|&(command, _)| command)
    }
}

fn in_scope(scope: Scope) -> impl Iterator<Item = &'static (Command, Control)> {
    Command::BINDINGS.iter().filter(move |(_, control)| control.scopes.contains(&scope))
}

pub fn controls(scope: Scope) -> Controls {
    Controls::of::<Command>(scope, |_| true)
}

/// Operates a dialog with the keys that the footer shows for a question, and returns the answer once given.
pub fn answer<T: Clone>(dialog: &mut Dialog<T>, event: &PageEvent) -> Option<T> {
    match (Command::of(QUESTION, event), event) {
        (Some(Previous), _) => dialog.key(Left),
        (Some(Next), _) => dialog.key(Right),
        (Some(Choose), _) => dialog.key(Enter),
        (_, PageEvent::Click(target)) => dialog.click(target),
        (_, PageEvent::Key(key, Stroke::Press)) => dialog.key(*key),
        _ => None,
    }
}
