//! National piece letters.

use super::*;

#[test]
fn a_game_reads_alike_in_each_language() {
    let english = "1. e4 e5 2. Nf3 Nc6 3. Bb5 Qe7 4. O-O Kd8 5. Re1 *";
    for letters in [
        "K D T L S",
        "R D T F C",
        "R D T A C",
        "K D T L P",
        "K V B F H",
        "Кр Ф Л С К",
        "Ц Д Т О К",
        "К Д Т Л С",
        "Ρ Β Π Α Ι",
    ] {
        let letters: Vec<_> = letters.split(' ').collect();
        let translated =
            |letter: char| "KQRBN".find(letter).map_or(letter.into(), |index| letters[index].to_owned());
        assert_eq!(read(english.chars().map(translated).collect::<String>()), [english], "{letters:?}");
    }
}

#[test]
fn promotions_and_unnumbered_moves_are_translated_too() {
    assert_eq!(read("[FEN \"8/4P3/8/8/8/8/8/K6k\"] e8Ф Крg2"), ["1. e8=Q Kg2 *"]);
    assert_eq!(read("Sf3 d5"), ["1. Nf3 d5 *"]);
}

#[test]
fn letters_that_mean_different_moves_in_two_languages_are_reported() {
    let parsed = parse("1. e4 e5\n2. Se2 d6").remove(0);
    assert_eq!(movetext(&parsed.game), "1. e4 e5 *");
    assert_eq!(
        parsed.error.unwrap().to_string(),
        "line 2: move 2. Se2: this is Ne2 in German or Serbian but Be2 in Czech or Slovak; \
        rewrite the game with the English piece letters K Q R B N"
    );
    assert_eq!(read("1. e4 e5 2. Se2 Sc6"), ["1. e4 e5 2. Ne2 Nc6 *"]);
}

#[test]
fn a_mistake_in_an_english_game_is_not_taken_for_a_foreign_move() {
    assert_eq!(read("1. Kf3"), ["line 1: move 1. Kf3: the king on e1 cannot reach f3"]);
}

#[test]
fn a_mistake_in_a_foreign_game_names_the_language() {
    assert_eq!(
        read("1. Sf3 d5 2. Dd4"),
        [
            "line 1: move 2. Dd4: the pawn on d2 is in the way (the game was read with German or Serbian piece letters)"
        ]
    );
}
