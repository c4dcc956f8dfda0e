//! Jigsaw and hangman between real processes, on loopback.

use crate::lobby::start;
use crate::support::{Home, Terminal};

fn quit_and_read_scores(player: &mut Terminal, home: &Home, game: &str) -> String {
    assert!(player.press("Ctrl-C").exit_status().success());
    home.output(&format!("scores {game} --json"), "")
}

#[test]
fn three_race_at_jigsaw() {
    let (homes, mut players) = start("jigsaw --seed 1");
    players.iter_mut().for_each(|player| _ = player.wait_for("Drag the piece"));
    let [ana, ben, cleo] = &mut players;
    ben.press("Up Enter Up Up Up Up Enter");
    ana.wait_for("9.88%").press("Up Enter e e").wait_for("You have stopped");
    cleo.wait_for("4.94%").press("Ctrl-C").exit_status();
    ben.wait_for("Cleo left").press("e e").wait_for("You won!");
    ana.wait_for("Ben won").click_text("Replay").press("Tab End").wait_for("Ben's board. Move 2 of 2");
    assert!(quit_and_read_scores(ben, &homes[1], "jigsaw").contains("1st of 3, 9.88%"));
}

#[test]
fn three_take_turns_at_hangman() {
    let (homes, mut players) = start("hangman --attempts 2");
    let [ana, ben, cleo] = &mut players;
    ana.wait_for("You set the word").send("otter").press("Enter Enter");
    ben.wait_for("Ana's word").send("tx").wait_for("There is no \"x\"");
    ana.wait_for("_ t t _ _");
    cleo.wait_for("Ben 2/5").press("Ctrl-C").exit_status();
    ben.send("oer").wait_for("The word was: otter");
    ana.wait_for("The word was: otter");

    ben.wait_for("You set the word").send("elk").press("Enter Enter");
    ana.wait_for("Ben's word").send("xz").wait_for("The word was: elk").press("Ctrl-C").exit_status();
    ben.wait_for("You won!").click_text("Review").wait_for("Ana's word: otter");
    assert!(quit_and_read_scores(ben, &homes[1], "hangman").contains("1st of 3, 5 points"));
}
