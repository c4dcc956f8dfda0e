use std::collections::HashSet;

use crate::hangman::{Command, Game, GameError};

#[test]
fn a_solution_is_letters_only_and_is_not_trimmed() {
    for solution in ["", " cat", "ice cream", "r2d2", "o'clock", "cat\n", "e\u{301}"] {
        assert!(matches!(Game::new(solution, 5), Err(GameError::InvalidSolution(_))), "{solution:?}");
    }
    assert_eq!(Game::new("я", 0).unwrap().to_string(), "You lost.\nThe word was: я");
}

#[test]
fn the_end_outranks_a_repeat_and_a_repeat_changes_nothing() {
    let mut game = Game::new("Баба", 2).unwrap();
    assert_eq!(game.guess_letter('7'), Ok(false));
    assert_eq!(game.guess_letter('б'), Ok(true));
    for repeat in ['7', 'Б'] {
        assert!(matches!(game.guess_letter(repeat), Err(GameError::BadGuess(_))));
    }
    assert_eq!(game.to_string(), "Attempts remaining: 1\nGuess: Б _ б _");
    assert_eq!(game.guess_letter('А'), Ok(true));
    assert_eq!(game.guess_letter('а'), Err(GameError::GameOver));
    assert_eq!(game.attempted_letters, HashSet::from(['7', 'б', 'а']));
    assert_eq!(game.to_string(), "You won!\nThe word was: Баба");
}

#[test]
fn a_word_guess_is_recorded_folded_and_touches_no_letter() {
    let mut game = Game::new("οδός", 3).unwrap();
    assert_eq!(game.guess_word("ΟΔ"), Ok(false));
    assert!(matches!(game.guess_word("οδ"), Err(GameError::BadGuess(_))));
    assert_eq!(game.to_string(), "Attempts remaining: 2\nGuess: _ _ _ _");
    assert_eq!(game.guess_word("ΟΔΌΣ"), Ok(true));
    assert_eq!(game.attempted_words, HashSet::from(["οδ".into(), "οδόσ".into()]));
    assert!(game.attempted_letters.is_empty());
}

#[test]
fn the_attempts_are_read_afresh_and_a_win_outranks_them() {
    let mut game = Game::new("cat", 0).unwrap();
    assert_eq!(game.guess_word("cat"), Err(GameError::GameOver));
    game.attempts_remaining = 1;
    assert_eq!(game.guess_word("cat"), Ok(true));
    game.attempts_remaining = 0;
    assert!(game.to_string().starts_with("You won!"));
}

#[test]
fn commands_take_prefixes_any_case_and_trailing_words() {
    let cases: [(&[&str], Command); 7] = [
        (&["HELP", "he", "help me out"], Command::Help),
        (&[" in "], Command::Info),
        (&["Q", "quit now"], Command::Quit),
        (&["try letter x", "t l x", "tr le x", "TRY LETTER X", "t l x y"], Command::TryLetter('x')),
        (&["t l Ж"], Command::TryLetter('ж')),
        (&["try word one two three", "T W One"], Command::TryWord("one".into())),
        (&["t w a"], Command::TryWord("a".into())),
    ];
    for (texts, command) in cases {
        for text in texts {
            assert_eq!(text.parse().as_ref(), Ok(&command), "{text}");
        }
    }
}

#[test]
fn anything_else_is_a_parse_error() {
    let texts =
        "| |x|hello|!q|try|try letter|t w|try letter xy|tryletter x|try it x|letter x|foo try letter x";
    for text in texts.split('|') {
        assert!(matches!(text.parse::<Command>(), Err(GameError::ParseError(_))), "{text}");
    }
}
