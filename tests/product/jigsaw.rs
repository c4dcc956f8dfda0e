//! Whole games of jigsaw.

use crate::support::{Home, Terminal};

/// The board's cells at 80x24, in reading order.
fn cells(terminal: &Terminal) -> Vec<(u16, u16)> {
    let (left, top) = terminal.find("╭").unwrap();
    (0..81).map(|index| (left + 2 + 4 * (index % 9), top + 1 + 2 * (index / 9))).collect()
}

fn follow_hints(terminal: &mut Terminal, pieces: usize) {
    for hints in 1..=pieces {
        terminal.press("h").wait_for(&format!("Hints {hints} ")).press("Enter");
    }
    terminal.wait_for("Solved");
}

#[test]
fn classic_is_played_until_no_piece_fits() {
    let home = Home::new();
    let mut terminal = home.play("jigsaw --seed 1");
    let cells = cells(terminal.wait_for("Next Turn"));
    let window = terminal.find("┏").unwrap();
    terminal.drag(window, cells[1]).click_text("Next Turn").wait_for("4.94%");
    for cell in cells.repeat(16) {
        terminal.click(cell).press("Enter");
    }
    terminal.press("Up").wait_for("No room for this piece.").click_text("End Game").wait_for("Game Over");
    terminal.click_text("New game").wait_for(" 0.00%").press("Ctrl-C");
    assert!(terminal.exit_status().success());
    assert!(home.output("scores jigsaw --json", "").contains("\"classic\""));
}

#[test]
fn blocks_is_played_until_there_is_no_room_left() {
    let home = Home::new();
    let mut terminal = home.play("jigsaw --mode blocks --seed 1");
    for cell in cells(terminal.wait_for("End Game")).repeat(20) {
        for _ in 0..3 {
            terminal.click(cell).click(cell).press("Tab");
        }
    }
    terminal.wait_for("No room left").wait_for("Longest streak");
}

#[test]
fn a_hard_puzzle_is_left_continued_and_solved() {
    let home = Home::new();
    let mut terminal = home.play("jigsaw --level 3 --seed 1");
    terminal.wait_for("Placed 0/12").press("Up Enter").wait_for("Placed 1/12").press("Ctrl-C");
    assert!(terminal.exit_status().success());
    let mut terminal = home.play("jigsaw");
    terminal.wait_for("Placed 1/12").press("u").wait_for("Placed 0/12");
    follow_hints(&mut terminal, 12);
}

#[test]
fn the_daily_result_goes_to_the_clipboard() {
    let home = Home::new();
    let mut terminal = home.play("jigsaw --mode daily");
    terminal.wait_for("Placed 0/");
    let pieces = [6, 9, 12].into_iter().find(|pieces| terminal.shows(&format!("0/{pieces} "))).unwrap();
    follow_hints(&mut terminal, pieces);
    terminal.press("c").wait_until("the clipboard's text", |terminal| {
        // "Jigsaw", in base 64.
        String::from_utf8_lossy(&terminal.output).contains("\x1b]52;c;Smlnc2F3")
    });
}

#[test]
fn a_wrong_option_names_what_is_valid() {
    assert!(Home::new().refusal("jigsaw --level 4", 2).contains("1 to 3"));
    assert!(Home::new().refusal("jigsaw --mode daily --level 1", 2).contains("--mode puzzle"));
}
