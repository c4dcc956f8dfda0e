use super::*;
use crate::games::chess::rules::{BUILT_IN, Setup};
use crate::rng::SeededRng;

#[test]
fn every_listed_command_is_known() {
    for name in names() {
        assert!(
            !matches!(GameCommand::parse(name, &Variant::standard()), Ok(GameCommand::Move(_))),
            "{name}"
        );
    }
}

#[test]
fn a_misused_command_says_how_to_type_it() {
    for (line, message) in [
        ("undo many", "Type it like this: undo [N|all]."),
        ("SAVE", "Type it like this: save FILE."),
        ("moves z9", "\"z9\" is not a square or a colour here."),
        ("turn red", "\"red\" is not a colour here."),
        ("put Pe8", "White's pawn cannot stand on e8."),
    ] {
        assert_eq!(sentence(GameCommand::parse(line, &Variant::standard()).unwrap_err()), message);
    }
}

#[test]
fn put_tells_colours_by_case_or_by_name() {
    let variant = Variant::built_in("wellisch").unwrap();
    let mut setup = Setup::empty(&variant);
    let Ok(GameCommand::Edit(edit)) = GameCommand::parse("put Kd1 kc8 e3 red Kl4", &variant) else {
        panic!("not an edit")
    };
    edit.apply(&mut setup, &variant).unwrap();
    assert_eq!(variant.setup_text(&setup), "white: Kd1 Pe3; red: Kl4; black: Kc8; turn: white");
}

#[test]
fn whatever_is_typed_is_a_command_or_gets_a_clean_refusal() {
    let odd =
        ["", " ", "Ke1", "é", "将", "\u{1b}[2J", "99999999999999999999999", "/", "white", "k11", "50", "-1"];
    let words: Vec<_> = names().chain(odd).chain(odd).collect();
    let mut rng = SeededRng::new(1);
    for entry in &BUILT_IN {
        for _ in 0..500 {
            let line = [(); 3].map(|()| *rng.pick(&words).unwrap()).join(rng.pick(&[" ", " ", ""]).unwrap());
            if let Err(error) = GameCommand::parse(&line, &entry.variant()) {
                assert!(!sentence(error).contains(char::is_control), "{line:?}");
            }
        }
    }
}
