//! The `[tetris]` table of the settings.

use super::rules::{Handling, Sdf};
use crate::game::{Field, FieldKind, Values};

const DAS: &str = "das";
const ARR: &str = "arr";
const SDF: &str = "sdf";
const GHOST: &str = "ghost";

pub struct Settings {
    pub handling: Handling,
    pub shows_ghost: bool,
}

impl From<&Values> for Settings {
    fn from(values: &Values) -> Self {
        let handling = Handling {
            das: values.get(DAS).unwrap_or(Handling::DEFAULT_DAS),
            arr: values.get(ARR).unwrap_or(Handling::DEFAULT_ARR),
            sdf: values.get(SDF).map_or(Sdf::Instant, Sdf::Times),
        };
        Self { handling, shows_ghost: values.get(GHOST).unwrap_or(true) }
    }
}

pub fn fields() -> Vec<Field> {
    let handling = |id, label, kind, default: u32| Field {
        needs_releases: true,
        ..Field::new(id, label, kind, default)
    };
    let milliseconds = |range, step| FieldKind::Number { range, step, unit: "ms", beyond: None };
    let factor = FieldKind::Number { range: Handling::SDF, step: 1, unit: "×", beyond: Some("instant") };
    vec![
        handling(DAS, "Key delay (DAS)", milliseconds(Handling::DAS, 5), Handling::DEFAULT_DAS)
            .about("How long a held direction waits before it repeats."),
        handling(ARR, "Key repeat (ARR)", milliseconds(Handling::ARR, 1), Handling::DEFAULT_ARR)
            .about("The time between repeats. At 0 the piece slides to the wall."),
        handling(SDF, "Soft drop (SDF)", factor, Handling::DEFAULT_SDF)
            .about("How many times faster a piece falls while Down is held."),
        Field::switch(GHOST, "Ghost piece", true).about("Shows where a hard drop would land."),
    ]
}
