//! Tetris on a pseudo-terminal, and its commands.

use crate::support::{Home, Terminal};

/// Wins the Sprint of seed 1: `<` and `>` move, `_` drops, and the letters are themselves.
const SPRINT: &str = "\
    <<<<_<_>_>>>>_x<<<<<_>>>>_a>>_a<<_a_x<<<_x>_x>>>>_>>>_>>_z>>>>_<<<<_<_x>>>>_<_a>_x>>_<_<<<_x>>>>_z>>\
    >>_z>>_<<<<_<_x_x<<<<_<<_x>>_x_<_>>>>_z>>>>>_x<<<<<_a>>_x<<_z_>_x>>>_<<<_>>>>_x<<<_a>_z>>>>>_x<<__<<\
    <<_<<<_a>>_a>>>>_x_<_a>>>_a>>>>_<<<_x<<<<_>>>>_>_<<_>>_z_<<<_<<<_x<<_>_>>>>_<<<<_>>_>>>>__>>_<_a>>>>\
    _z>>>>>_a_<<<_x>>__x<<<<<_<<_>>>_<<<_>_x<<<<<_x<<<_x>>>>_z>>_x>>>_x<_>>>>_<_a>>>>_a<<<_>>>_x__<<<_";

// As the kitty keyboard protocol reports them.
const LEFT_REPEAT: &str = "\x1b[1;1:2D";
const LEFT_RELEASE: &str = "\x1b[1;1:3D";
const ENTER_RELEASE: &str = "\x1b[13;1:3u";

/// The columns of a modern well's first cell, and of a new O.
const WALL: usize = 19;
const MIDDLE: usize = 27;

/// A modern game with seed 1, which deals an O first, once its countdown is over.
fn started(home: &Home, mode: &str) -> Terminal {
    let mut terminal = home.play(&format!("tetris --mode {mode} --seed 1"));
    terminal.wait_for("Hold").wait_until("the start", |terminal| !terminal.shows("Get ready"));
    terminal
}

/// The column of the ghost's leftmost cell.
fn column(terminal: &Terminal) -> Option<usize> {
    terminal.screen().lines().filter_map(|line| Some(line[..line.find("[]")?].chars().count())).min()
}

fn wait_for_column(terminal: &mut Terminal, wanted: usize) {
    terminal.wait_until(&format!("column {wanted}"), |terminal| column(terminal) == Some(wanted));
}

/// Lets the game's clock pass at least one whole second.
fn let_a_second_pass(terminal: &mut Terminal) {
    let clock =
        |terminal: &Terminal| terminal.screen().split("Time").nth(1).map(|rest| rest.trim()[..5].to_owned());
    for _ in 0..2 {
        let before = clock(terminal);
        terminal.wait_until("the next second", |terminal| clock(terminal) != before);
    }
}

#[test]
fn a_classic_game_is_paused_resumed_and_played_to_its_results() {
    let home = Home::new();
    let mut terminal = home.play("tetris --mode master");
    terminal.wait_for("Next").press("Enter Space").wait_for("Paused").press("Ctrl-C");
    assert!(terminal.exit_status().success());

    let mut terminal = home.play("tetris");
    terminal.wait_for("Paused").press("k").press(&"Left Right Enter ".repeat(25));
    terminal.wait_for("Game Over").wait_for("Difficulty").press("Ctrl-C");
    assert!(terminal.exit_status().success());
    assert_eq!(terminal.left_behind(), [""; 0]);
    assert!(home.output("scores --json", "").contains("master"));
}

#[test]
fn a_sprint_typed_in_one_burst_is_won_exported_and_replayed() {
    let home = Home::new();
    let mut terminal = started(&home, "sprint");
    // A key between two drops tells them from a held one.
    terminal.send(&SPRINT.replace('<', "\x1b[D").replace('>', "\x1b[C").replace('_', "k "));
    terminal.wait_for("Finished").click_text("Export").wait_for("Exported");

    let mut replay = home.play("replay tetris-sprint-1.replay");
    replay.wait_for("Sprint").press("End").wait_for("Lines           40");

    let whole = home.read("tetris-sprint-1.replay");
    home.write("cut.replay", &whole[..whole.len() / 2]);
    home.write("changed.replay", whole.replace("\"seed\":1", "\"seed\":2"));
    home.write("foreign.replay", "1. e4 e5");
    for name in ["cut.replay", "changed.replay", "foreign.replay"] {
        let mut refused = home.play(&format!("replay {name}"));
        assert_eq!(refused.exit_status().exit_code(), 1);
        assert!(refused.shows(&format!("{name} cannot be replayed")), "{}", refused.screen());
    }
}

#[test]
fn without_releases_each_key_event_is_one_step() {
    let home = Home::new();
    let mut terminal = started(&home, "marathon");
    wait_for_column(terminal.press("Left Left"), MIDDLE - 4);
    let_a_second_pass(&mut terminal);
    assert_eq!(column(&terminal), Some(MIDDLE - 4));
}

#[test]
fn with_releases_a_key_repeats_from_its_press_to_its_release() {
    let home = Home::new();
    home.write("settings.toml", "[tetris]\ndas = 500\narr = 0\n");
    let mut terminal = started(&home, "marathon");
    terminal.send(&format!("{ENTER_RELEASE}\x1b[D{LEFT_REPEAT}{LEFT_REPEAT}{LEFT_RELEASE}"));
    let_a_second_pass(&mut terminal);
    assert_eq!(column(&terminal), Some(MIDDLE - 2));

    wait_for_column(terminal.press("Left"), WALL);
    wait_for_column(terminal.press("Right"), WALL + 16);
    wait_for_column(terminal.send("\x1b[1;1:3C"), WALL);
}

#[test]
fn three_shifts_in_four_write_at_most_two_hundred_bytes() {
    let home = Home::new();
    home.write("settings.toml", "effects = false\n");
    let mut terminal = started(&home, "marathon");
    let mut sizes = Vec::new();
    for _ in 0..7 {
        for key in ["Left", "Right", "Right"] {
            let (before, written) = (column(&terminal), terminal.output.len());
            terminal.press(key).wait_until("a shift", |terminal| column(terminal) != before);
            sizes.push(terminal.output.len() - written);
        }
        let before = terminal.screen();
        terminal
            .press("Left Space")
            .wait_until("a drop", |terminal| score(&terminal.screen()) != score(&before));
    }
    // Not the largest, since a fall or the clock may share a frame with a key.
    sizes.sort_unstable();
    assert!(sizes[sizes.len() * 3 / 4] <= 200, "{sizes:?}");
}

fn score(screen: &str) -> Option<&str> {
    screen.split("Score  ").nth(1)?.split_whitespace().next()
}

#[test]
fn the_bot_plays_alone_and_reports() {
    let report = Home::new().output("tetris bot --pieces 2000 --seed 1", "");
    assert!(report.starts_with("pieces=2000 lines=79"), "{report}");
    assert!(report.contains(" topped_out=false per_second="), "{report}");
}

#[test]
fn a_wrong_option_names_what_is_valid() {
    let home = Home::new();
    let cases = [
        ("--level 16", "from 1 to 15"),
        ("--mode versus --level 6", "from 1 to 5"),
        ("--mode sprint --level 2", "marathon or versus"),
        ("--mode dig --endless", "--mode marathon"),
        ("bot --pieces 0", "1 to 1000000000"),
    ];
    for (arguments, valid) in cases {
        let message = home.refusal(&format!("tetris {arguments}"), 2);
        assert!(message.contains(valid), "{message}");
    }
}
