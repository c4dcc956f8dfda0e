//! Puzzles: printing them, and solving them on a terminal.

use crate::support::Home;

#[test]
fn a_printed_puzzle_opens_as_a_file_and_is_solved() {
    let home = Home::new();
    let printed = home.output("chess puzzles", "");
    let header = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags";
    assert_eq!(printed.lines().next(), Some(header));
    let row = printed.lines().find(|row| row.contains("mateIn2")).unwrap();
    home.write("one.csv", format!("{header}\n{row}\nnonsense\n"));
    let mut terminal = home.play("chess --puzzles one.csv");
    terminal.wait_for("line 3: it has no FEN");
    let moves: Vec<_> = row.split(',').nth(2).unwrap().split(' ').collect();
    terminal.send(moves[1]).wait_for("Keep going").send(moves[3]).wait_for("Solved!");
}

#[test]
fn options_that_cannot_work_are_refused_with_the_cause() {
    let home = Home::new();
    for (arguments, cause) in [
        ("--motif spoon", "fork"),
        ("--mode puzzles --variant glinski", "no built-in puzzles"),
        ("--mode editor --motif fork", "--motif needs --mode puzzles"),
        ("--mode puzzles --pgn games.pgn", "--puzzles FILE"),
    ] {
        let message = home.refusal(&format!("chess {arguments}"), 2);
        assert!(message.contains(cause), "{message}");
    }
    let mut terminal = home.play("chess --puzzles none.csv");
    assert_eq!(terminal.wait_for("there is no such file").exit_status().exit_code(), 1);
}
