//! The modes as players choose them: their names, their options and the settings.

use super::bot::Level;
use super::controls::{CLASSIC, MODERN};
use super::rules::{Handling, Mode, SoftDrop};
use crate::game::{self, Choice, Field, FieldKind, Setup, Values};

pub const LEVEL: &str = "level";
pub const ENDLESS: &str = "endless";
pub const SEED: &str = "seed";

const DAS: &str = "das";
const ARR: &str = "arr";
const SDF: &str = "sdf";
const GHOST: &str = "ghost";
const DEFAULT_BOT_LEVEL: u32 = 2;

pub const ALL: &[game::Mode] = &[
    game::Mode {
        id: "novice",
        name: "Novice",
        tagline: "Classic, at an easy pace",
        about: "Fill rows in a wide well. One to four rows score 10, 30, 60 or 100 points, and every 100 points \
                the pieces fall faster.",
        scope: CLASSIC,
    },
    game::Mode {
        id: "master",
        name: "Master",
        tagline: "Classic, twice as fast",
        about: "The same wide well as Novice, but the pieces start twice as fast and reach top speed at 800 \
                points.",
        scope: CLASSIC,
    },
    game::Mode {
        id: "marathon",
        name: "Marathon",
        tagline: "150 lines, ever faster",
        about: "The modern game, with hold, five previews, T-spins and combos. Every ten lines bring a faster \
                level that scores more.",
        scope: MODERN,
    },
    game::Mode {
        id: "sprint",
        name: "Sprint",
        tagline: "40 lines against the clock",
        about: "Clear 40 lines as fast as you can. As you go, you see how far you are ahead of your best.",
        scope: MODERN,
    },
    game::Mode {
        id: "ultra",
        name: "Ultra",
        tagline: "Two minutes for points",
        about: "Score all that you can in two minutes. T-spins and four rows at once, back to back, pay best.",
        scope: MODERN,
    },
    game::Mode {
        id: "dig",
        name: "Dig",
        tagline: "Down through 18 rows of garbage",
        about: "Clear 18 rows of garbage, each with one hole, as fast as you can.",
        scope: MODERN,
    },
    game::Mode {
        id: "versus",
        name: "Versus",
        tagline: "A duel with a bot",
        about: "Your clears send garbage to the bot's well, and its clears to yours. Whoever tops out first \
                loses.",
        scope: MODERN,
    },
];

/// The mode that `setup` asks for, if there is one with its id and its level.
pub fn chosen(setup: &Setup) -> Option<Mode> {
    let level = setup.options.get(LEVEL);
    let endless = setup.options.get(ENDLESS).unwrap_or(false);
    let mode = match setup.mode.as_str() {
        "novice" => Mode::Novice,
        "master" => Mode::Master,
        "marathon" => Mode::Marathon { level: level.unwrap_or(1), endless },
        "sprint" => Mode::Sprint,
        "ultra" => Mode::Ultra,
        "dig" => Mode::Dig,
        "versus" => Mode::Versus { level: level.unwrap_or(DEFAULT_BOT_LEVEL) },
        _ => return None,
    };
    mode.is_valid().then_some(mode)
}

/// Its name on the screen, which is also that of its score table.
pub fn title(mode: Mode) -> String {
    match mode {
        Mode::Novice => "Novice".into(),
        Mode::Master => "Master".into(),
        Mode::Marathon { endless: false, .. } => "Marathon".into(),
        Mode::Marathon { endless: true, .. } => "Marathon, endless".into(),
        Mode::Sprint => "Sprint".into(),
        Mode::Ultra => "Ultra".into(),
        Mode::Dig => "Dig".into(),
        Mode::Versus { level } => format!("Versus, level {level}"),
    }
}

pub fn options(mode: &str) -> Vec<Field> {
    match mode {
        "marathon" => vec![
            Field::new(
                LEVEL,
                "Level",
                FieldKind::Number { range: Mode::START_LEVELS, step: 1, unit: "", beyond: None },
                1,
            )
            .about("The level to start at. Higher levels fall faster and score more."),
            Field::switch(ENDLESS, "Endless", false).about("Play on past 150 lines, until you top out."),
        ],
        "versus" => {
            vec![Field::choice(LEVEL, "Bot", Mode::BOT_LEVELS.map(bot_choice)).default(DEFAULT_BOT_LEVEL)]
        }
        _ => Vec::new(),
    }
}

fn bot_choice(number: u32) -> Choice {
    let Level { name, pieces_in_ten_seconds: pace, .. } = Level::numbered(number);
    Choice::new(number, format!("{number} {name}")).about(format!(
        "It places {}.{} pieces a second.",
        pace / 10,
        pace % 10
    ))
}

pub fn settings() -> Vec<Field> {
    let usual = Handling::default();
    let held = |id, label, kind, default: u32| Field {
        needs_releases: true,
        ..Field::new(id, label, kind, default)
    };
    let milliseconds = |range, step| FieldKind::Number { range, step, unit: "ms", beyond: None };
    let factor =
        FieldKind::Number { range: Handling::SOFT_DROP, step: 1, unit: "×", beyond: Some("instant") };
    vec![
        held(DAS, "Key delay (DAS)", milliseconds(Handling::DAS, 5), usual.das)
            .about("How long a held direction waits before it repeats."),
        held(ARR, "Key repeat (ARR)", milliseconds(Handling::ARR, 1), usual.arr)
            .about("The time between repeats. At 0 the piece slides to the wall."),
        held(SDF, "Soft drop (SDF)", factor, Handling::DEFAULT_SOFT_DROP)
            .about("How many times faster a piece falls while Down is held."),
        Field::switch(GHOST, "Ghost piece", true).about("Shows where a hard drop would land."),
    ]
}

pub fn handling(values: &Values) -> Handling {
    let values = values.completed(&settings());
    Handling {
        das: values.get(DAS).unwrap_or_default(),
        arr: values.get(ARR).unwrap_or_default(),
        soft_drop: values.get(SDF).map_or(SoftDrop::Instant, SoftDrop::Times),
    }
}

pub fn shows_ghost(values: &Values) -> bool {
    values.get(GHOST).unwrap_or(true)
}
