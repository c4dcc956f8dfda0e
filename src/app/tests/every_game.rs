//! What must hold for every mode of every game, and every chess variant.

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

use crate::app::commands::Command;
use crate::app::preferences::KeyRules;
use crate::app::testing::Arcade;
use crate::games;
use crate::rng::SeededRng;
use crate::ui::{Action, Control, Depth, Keymap};

const VARIANTS: [&str; 7] = [
    "chess960",
    "frontier",
    "glinski",
    "wellisch",
    "checkers-russian",
    "checkers-english",
    "checkers-international",
];

fn every_mode_and_variant() -> Vec<String> {
    let modes = games::ALL.iter().flat_map(|game| {
        game.info().modes.iter().map(|mode| format!("{} --mode {}", game.info().id, mode.id))
    });
    let variants = ["two-players", "computer", "editor"]
        .map(|mode| VARIANTS.map(|variant| format!("chess --mode {mode} --variant {variant}")));
    modes.chain(variants.into_iter().flatten()).chain([String::new()]).collect()
}

fn fuzz_through(commands: impl Iterator<Item = (u64, String)>) {
    let rounds = std::env::var("ARCADE_FUZZ_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    for (number, arguments) in commands {
        for seed in (0..rounds).map(|round| number + 1000 * round) {
            let (mut rng, mut arcade) = (SeededRng::new(seed), Arcade::closed());
            arcade.capabilities.depth = *rng
                .pick(&[Depth::TrueColour, Depth::TrueColour, Depth::Sixteen, Depth::Monochrome])
                .unwrap();
            arcade.capabilities.ascii = rng.chance(20);
            for _ in 0..4 {
                arcade.start(&format!("{} {arguments}", rng.below(6)));
                for _ in 0..120 {
                    let screen = arcade.fuzz(&mut rng).screen();
                    assert!(
                        !screen.contains(|c: char| c.is_control() && c != '\n'),
                        "{arguments}, seed {seed}"
                    );
                    assert!(!screen.contains("is damaged"), "{arguments}, seed {seed}:\n{screen}");
                    if arcade.has_quit {
                        break;
                    }
                }
            }
        }
    }
}

// Two halves, so that they run side by side.
#[test]
fn random_keys_clicks_and_resizes_never_panic_in_the_first_half_of_the_modes() {
    fuzz_through((0..).zip(every_mode_and_variant()).step_by(2));
}

#[test]
fn random_keys_clicks_and_resizes_never_panic_in_the_second_half_of_the_modes() {
    fuzz_through((0..).zip(every_mode_and_variant()).skip(1).step_by(2));
}

#[test]
fn every_mode_fits_80x24_and_waits_unharmed_in_a_tiny_window() {
    for arguments in every_mode_and_variant() {
        let mut arcade = Arcade::open(&arguments);
        assert!(!arcade.shows("too small"), "{arguments}");
        arcade.resize(30, 6).expect("Window too small").wait(600_000);
        assert!(arcade.is_idle(), "{arguments}");
        assert!(!arcade.resize(80, 24).shows("New game"), "{arguments}");
    }
}

#[test]
fn every_sign_is_plain_ascii_when_asked() {
    for arguments in every_mode_and_variant() {
        let mut arcade = Arcade::closed();
        arcade.capabilities.ascii = true;
        let screen = arcade.start(&arguments).screen() + &arcade.press("F1").screen();
        assert!(screen.chars().all(|c| c.is_ascii() || c.is_alphabetic()), "{arguments}:\n{screen}");
    }
}

#[test]
fn black_is_never_bold_among_sixteen_colours() {
    for arguments in every_mode_and_variant() {
        let mut arcade = Arcade::open(&format!("terminal {arguments}"));
        let is_grey = |cell: &Cell| cell.fg == Color::Indexed(0) && cell.modifier.contains(Modifier::BOLD);
        assert!(!arcade.buffer().content.iter().any(is_grey), "{arguments}");
    }
}

fn assert_no_clash(controls: &[&'static Control]) {
    for (index, control) in controls.iter().enumerate() {
        assert!(controls[..index].iter().all(|other| other.name != control.name), "{} twice", control.name);
        for &key in control.default_keys {
            assert_eq!(Keymap::DEFAULT.conflict(controls, control, key), None, "{key} of {}", control.name);
            assert_eq!(key, key.normalized());
        }
    }
}

#[test]
fn no_default_key_has_two_jobs_at_once() {
    assert_no_clash(&Command::controls());
    for &game in games::ALL {
        assert_no_clash(&game.controls());
        for control in game.controls() {
            assert_eq!(KeyRules::of(game).check(Keymap::DEFAULT, control), Ok(()));
        }
    }
}
