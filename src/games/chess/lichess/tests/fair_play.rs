//! An account can be banned for any help during a game, so every key and command is tried.

use super::{GAME, OPENING, Site, state};
use crate::games::chess::commands;
use crate::platform::Platform;
use crate::ui::{Key, Stroke};

/// What a hint, a threat mark, an opening's name, an export and the other screens would show.
const FORBIDDEN: [&str; 8] =
    ["Looking for a good", "under attack", "in danger", "attacked by", "Irish", "KQkq", "white:", "Copied"];

/// Whether anything was given away, or another screen has opened.
fn gives_help(site: &mut Site) -> bool {
    let (screen, home) = (site.arcade.screen(), site.arcade.home().to_owned());
    let has_exported =
        site.arcade.app().take_clipboard().is_some() || !site.platform.list(&home, &["pgn"]).is_empty();
    let is_another_screen = site.arcade.app().has_game_open() && !screen.contains("Lichess · 10+5");
    let shows_help = site.arcade.app().has_game_open() && FORBIDDEN.iter().any(|text| screen.contains(text));
    shows_help || has_exported || is_another_screen
}

fn every_key() -> impl Iterator<Item = Key> {
    let named = "Left Right Up Down Enter Tab Shift-Tab Backspace Delete Home End PageUp PageDown";
    let control = ('a'..='y').filter(|&letter| letter != 'c').map(Key::Ctrl);
    (' '..='~')
        .map(Key::Char)
        .chain(control)
        .chain((1..=12).map(Key::F))
        .chain(named.split(' ').map(|name| name.parse().unwrap()))
}

/// Closes whatever the last attempt has opened.
fn return_to_the_board(site: &mut Site) {
    site.arcade
        .press_while("Esc", |arcade| !arcade.shows("Leave the game?"))
        .press("Esc")
        .expect("Otto 1512");
}

#[test]
fn no_key_helps_or_leads_to_another_screen() {
    let mut site = Site::game(OPENING);
    site.arcade.resize(120, 40);
    for key in every_key() {
        site.arcade.stroke(key, Stroke::Press).collect_answers();
        assert!(!gives_help(&mut site), "{key}:\n{}", site.arcade.screen());
        return_to_the_board(&mut site);
    }
}

#[test]
fn no_command_and_no_paste_helps_or_leads_to_another_screen() {
    let mut site = Site::game(OPENING);
    site.arcade.resize(120, 40);
    let with_arguments =
        ["save game.pgn", "load game.pgn", "position start", "put Qd4", "remove d6", "turn black", "rights"];
    for command in commands::names().filter(|name| !["quit", "help"].contains(name)).chain(with_arguments) {
        site.arcade.type_text(&format!(":{command}")).press("Enter").collect_answers();
        assert!(!gives_help(&mut site), "{command}:\n{}", site.arcade.screen());
        return_to_the_board(&mut site);
    }
    site.arcade.paste("1. e4 e5 1-0").expect("cannot be edited");
}

#[test]
fn the_same_keys_help_once_the_game_is_over() {
    for keys in ["Ctrl-Y", "Ctrl-G", "Ctrl-N", "Ctrl-W"] {
        let mut site = Site::game(OPENING);
        let mut last = state(OPENING);
        last["status"] = "draw".into();
        site.line(GAME, last).wait(2000).expect("Rematch").resize(120, 40);
        assert!(!gives_help(&mut site));
        site.arcade.press(keys);
        assert!(gives_help(&mut site), "{keys}:\n{}", site.arcade.screen());
    }
}
