//! Asking the terminal about pictures, and leaving none behind. Their pixels are checked beside the painter.

use std::collections::HashSet;

use rustix::process::Signal;

use crate::pty::{CELL_PIXELS, Model};
use crate::support::{BINARY, Home, Terminal};

const WITH_PICTURES: [Model; 3] = [Model::Kitty, Model::Sixel, Model::Iterm2];
const KITTY_QUERY: &str = "a=q";
const ALTERNATE_SCREEN_OFF: &str = "\x1b[?1049l";

fn written(terminal: &Terminal) -> String {
    String::from_utf8_lossy(&terminal.output).into()
}

fn has_sent_pictures(terminal: &Terminal) -> bool {
    WITH_PICTURES.iter().any(|model| model.has_picture(&terminal.output))
}

fn wait_for_picture(terminal: &mut Terminal, model: Model) {
    terminal.wait_until("a picture", |terminal| model.has_picture(&terminal.output));
}

fn chess_with_pictures(home: &Home, model: Model) -> Terminal {
    let mut command = home.on_terminal(BINARY, "chess");
    command.env("ARCADE_PANIC_ON_F12", "1");
    let mut terminal = Terminal::run(command);
    terminal.model = model;
    wait_for_picture(&mut terminal, model);
    terminal
}

/// Plays a move, by when every reply has long been handled.
fn play_a_move(terminal: &mut Terminal) -> &mut Terminal {
    terminal.wait_for("u undo").send(":Nf3\r").wait_for("Black").send(":Nc6\r").wait_for("Nc6")
}

/// The number after `key=` in a command of kitty's protocol.
fn value_of(key: &str, command: &str) -> u32 {
    let value = command.split([',', ';']).find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='));
    value.unwrap().parse().unwrap()
}

/// Checks that the pictures were removed after the last was drawn, and before the alternate screen was left.
#[track_caller]
fn assert_no_picture_is_left(terminal: &Terminal) {
    let output = written(terminal);
    let (output, _) = output.rsplit_once(ALTERNATE_SCREEN_OFF).unwrap();
    if terminal.model != Model::Kitty {
        return assert!(!terminal.model.has_picture(output.rsplit("\x1b[2J").next().unwrap().as_bytes()));
    }
    let mut images = HashSet::new();
    for command in output.split("\x1b_G") {
        if command.starts_with("a=t") {
            images.insert(value_of("i", command));
        } else if command.starts_with("a=d,d=I") {
            images.remove(&value_of("i", command));
        }
    }
    assert_eq!(images, HashSet::new());
}

#[test]
fn each_terminal_gets_pictures_in_its_own_protocol_and_keeps_none() {
    for model in WITH_PICTURES {
        let home = Home::new();
        let mut terminal = chess_with_pictures(&home, model);
        assert!(terminal.press("Ctrl-C").exit_status().success());
        let used: Vec<_> =
            WITH_PICTURES.into_iter().filter(|model| model.has_picture(&terminal.output)).collect();
        assert_eq!(used, [model]);
        assert_no_picture_is_left(&terminal);
        assert_eq!(terminal.left_behind(), [""; 0]);
    }
}

#[test]
fn a_signal_or_a_panic_leaves_no_picture() {
    for model in [Model::Kitty, Model::Sixel] {
        let home = Home::new();
        let mut terminal = chess_with_pictures(&home, model);
        assert!(terminal.signal(Signal::TERM).exit_status().signal().is_some());
        assert_no_picture_is_left(&terminal);
        if cfg!(debug_assertions) {
            let mut terminal = chess_with_pictures(&home, model);
            assert_eq!(terminal.send("\x1b[24~").exit_status().exit_code(), 101);
            assert_no_picture_is_left(&terminal);
        }
    }
}

#[test]
fn suspending_removes_the_pictures_and_resuming_sends_them_again() {
    for model in [Model::Kitty, Model::Sixel] {
        let home = Home::new();
        let mut shell = home.on_terminal("sh", "-i");
        shell.env("PS1", "ready> ");
        let mut terminal = Terminal::run(shell);
        terminal.model = model;
        wait_for_picture(terminal.wait_for("ready>").send(&format!("'{BINARY}' chess\n")), model);
        assert_no_picture_is_left(terminal.press("Ctrl-Z").wait_for("Stopped"));
        terminal.output.clear();
        wait_for_picture(terminal.send("fg\n").wait_for("Esc").press("Left"), model);
        terminal.press("Ctrl-C").wait_for("ready>");
    }
}

#[test]
fn a_resize_asks_for_the_cell_size_again() {
    let home = Home::new();
    let mut terminal = chess_with_pictures(&home, Model::Sixel);
    terminal.output.clear();
    wait_for_picture(terminal.resize(100, 30), Model::Sixel);
    assert!(written(&terminal).contains("\x1b[16t") && written(&terminal).contains("\x1b[2J"));
}

#[test]
fn a_click_hits_the_square_that_the_picture_shows() {
    let home = Home::new();
    let mut terminal = chess_with_pictures(&home, Model::Kitty);
    // The tallest sprite that a step of the cursor places is the cursor, and its middle is the square's.
    let mut step = |key: &str| {
        terminal.output.clear();
        terminal.press(key).wait_until("the cursor", |terminal| written(terminal).contains("a=p"));
        let output = written(&terminal);
        let placements = output.split("\x1b[").filter_map(|text| text.split_once("H\x1b_Ga=p,"));
        let (position, command) = placements.max_by_key(|(_, command)| value_of("h", command)).unwrap();
        let (row, column) = position.split_once(';').unwrap();
        let middle = |cell: &str, offset, size, side: u16| {
            cell.parse::<u16>().unwrap() - 1
                + (value_of(offset, command) + value_of(size, command) / 2) as u16 / side
        };
        (middle(column, "X", "w", CELL_PIXELS.0), middle(row, "Y", "h", CELL_PIXELS.1))
    };
    let [_, _, h2, _, h4] = ["Right", "Right", "Right", "Up", "Up"].map(&mut step);
    terminal.click(h2).click(h4).wait_for("h4");
}

#[test]
fn a_step_of_the_cursor_stays_within_its_budget_of_bytes() {
    for (model, budget) in [(Model::Kitty, 2000), (Model::Sixel, 8000)] {
        let home = Home::new();
        let mut terminal = chess_with_pictures(&home, model);
        let mut sizes = ["Up", "Left", "Down", "Down", "Right", "Up", "Right"].map(|key| {
            terminal.output.clear();
            wait_for_picture(terminal.press(key), model);
            terminal.output.len()
        });
        sizes.sort_unstable();
        assert!(sizes[sizes.len() / 2] < budget, "{model:?}: {sizes:?}");
    }
}

#[test]
fn a_plain_or_silent_terminal_is_asked_and_gets_text() {
    for answers_queries in [true, false] {
        let home = Home::new();
        let mut terminal = home.play("chess");
        terminal.answers_queries = answers_queries;
        assert!(play_a_move(&mut terminal).press("Ctrl-C").exit_status().success());
        assert_eq!(written(&terminal).matches(KITTY_QUERY).count(), 1);
        assert!(!has_sent_pictures(&terminal));
    }
}

#[test]
fn multiplexers_no_color_and_the_settings_turn_off_both_asking_and_pictures() {
    for (variable, value, settings) in [
        ("TMUX", "/tmp/tmux-0/default,1,0", ""),
        ("TERM", "screen-256color", ""),
        ("NO_COLOR", "1", ""),
        ("NO_COLOR", "", "glyphs = \"ascii\""),
        ("NO_COLOR", "", "pictures = \"off\""),
    ] {
        let home = Home::new();
        home.write("settings.toml", settings);
        let mut command = home.on_terminal(BINARY, "chess");
        command.env(variable, value);
        let mut terminal = Terminal::run(command);
        terminal.model = Model::Sixel;
        play_a_move(&mut terminal);
        assert!(
            !written(&terminal).contains(KITTY_QUERY) && !has_sent_pictures(&terminal),
            "{variable} {settings}"
        );
    }
}

#[test]
fn the_setting_chooses_a_protocol_even_on_a_silent_terminal() {
    for (value, model) in ["kitty", "sixel", "iterm2"].into_iter().zip(WITH_PICTURES) {
        let home = Home::new();
        home.write("settings.toml", format!("pictures = \"{value}\""));
        let mut terminal = home.play("chess");
        terminal.answers_queries = false;
        wait_for_picture(&mut terminal, model);
    }
}
