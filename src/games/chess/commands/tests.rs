use super::*;
use crate::games::chess::rules::{BUILT_IN, Letters, Setup};
use crate::rng::SeededRng;
use crate::ui::Key;

/// The line that these keys submit, with `\t` for Tab and `^` for Up.
fn submitted(line: &mut CommandLine, keys: &str) -> String {
    let variant = Variant::standard();
    let key = |typed| match typed {
        '\t' => Key::Tab,
        '^' => Key::Up,
        other => Key::Char(other),
    };
    line.begin("");
    let mut keys = keys.chars().map(key).chain([Key::Enter]);
    keys.find_map(|key| line.key(key, &variant, Some(&variant.start()), Letters::English)).unwrap()
}

#[test]
fn tab_completes_commands_their_words_and_legal_moves() {
    let mut line = CommandLine::default();
    for (keys, completed) in
        [("thr\t", "threats"), ("moves b\t", "moves black"), ("nf\t", "Nf3"), ("re\t\t", "reset")]
    {
        assert_eq!(submitted(&mut line, keys), completed);
    }
}

#[test]
fn up_recalls_earlier_lines_and_stops_at_the_first() {
    let mut line = CommandLine::default();
    submitted(&mut line, "e4");
    submitted(&mut line, "hint");
    assert_eq!(submitted(&mut line, "^"), "hint");
    assert_eq!(submitted(&mut line, "^^^"), "e4");
}

#[test]
fn every_listed_command_is_known() {
    for name in names() {
        assert!(!matches!(Command::parse(name, &Variant::standard()), Ok(Command::Move(_))), "{name}");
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
        assert_eq!(sentence(Command::parse(line, &Variant::standard()).unwrap_err()), message);
    }
}

#[test]
fn put_tells_colours_by_case_or_by_name() {
    let variant = Variant::built_in("wellisch").unwrap();
    let mut setup = Setup::empty(&variant);
    let Ok(Command::Edit(edit)) = Command::parse("put Kd1 kc8 e3 red Kl4", &variant) else {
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
            if let Err(refusal) = Command::parse(&line, &entry.variant()) {
                assert!(!sentence(refusal).contains(char::is_control), "{line:?}");
            }
        }
    }
}
