//! The chess settings, and their conversion from the strings of the settings file.

use super::computer::Engine;
use super::rules::Letters;
use crate::game::{Choice, Context, Field, FieldKind};

pub const LETTERS: &str = "letters";
pub const ENGINE: &str = "engine";
const ANALYST: &str = "analyst";
const FLIP_EACH_TURN: &str = "flip-each-turn";
const THREATS: &str = "threats";
#[cfg(feature = "online")]
const LICHESS_BELL: &str = "lichess-bell";
const BLUNDER_WARNING: &str = "blunder-warning";
const PREMOVES: &str = "premoves";
const AUTO_QUEEN: &str = "auto-queen";

/// The analyst that is no program, even if the opponent is one.
const BUILT_IN: &str = "built-in";

pub const ENGLISH: &str = "english";
pub const SERBIAN: &str = "serbian";

#[derive(Clone, Debug)]
pub struct Settings {
    pub letters: Letters,
    /// The command of a UCI engine, or `None` for the built-in one.
    pub engine: Option<String>,
    /// The same for analysis.
    pub analyst: Option<String>,
    pub flips_each_turn: bool,
    pub shows_threats: bool,
    pub warns_of_blunders: bool,
    pub allows_premoves: bool,
    pub queens_automatically: bool,
}

impl Settings {
    pub fn of(cx: &Context) -> Self {
        let values = &cx.settings;
        let command = |id| values.text(id).map(str::trim).filter(|command| !command.is_empty());
        let analyst = command(ANALYST).or(command(ENGINE));
        Self {
            letters: values.text(LETTERS).and_then(parse_letters).unwrap_or(Letters::English),
            engine: command(ENGINE).map(Into::into),
            analyst: analyst.filter(|command| !command.eq_ignore_ascii_case(BUILT_IN)).map(Into::into),
            flips_each_turn: values.get(FLIP_EACH_TURN).unwrap_or(false),
            shows_threats: values.get(THREATS).unwrap_or(true),
            warns_of_blunders: values.get(BLUNDER_WARNING).unwrap_or(false),
            allows_premoves: values.get(PREMOVES).unwrap_or(true),
            queens_automatically: values.get(AUTO_QUEEN).unwrap_or(false),
        }
    }

    /// Changes settings for one game and the screens that it opens, but not in the file.
    pub fn override_in(cx: &mut Context, letters: Option<Letters>, engine: Option<&str>) {
        letters.into_iter().for_each(|letters| cx.settings.set(LETTERS, letters_id(letters)));
        engine.into_iter().for_each(|command| cx.settings.set(ENGINE, command));
    }

    /// As [`Self::override_in`]. A blank command is the built-in engine.
    pub fn override_analyst(cx: &mut Context, command: &str) {
        cx.settings.set(ANALYST, if command.trim().is_empty() { BUILT_IN } else { command });
    }

    pub fn store_shows_threats(cx: &mut Context, shows_threats: bool) {
        cx.change_setting(THREATS, shows_threats);
    }

    pub fn new_analyst(&self) -> Engine {
        Engine::from_command(self.analyst.as_deref().unwrap_or_default())
    }

    #[cfg(feature = "online")]
    pub fn rings_bell(cx: &Context) -> bool {
        cx.settings.get(LICHESS_BELL).unwrap_or(true)
    }

    pub fn fields() -> Vec<Field> {
        let letters =
            [Choice::new(ENGLISH, "English, R N B Q K"), Choice::new(SERBIAN, "Serbian, T S L D K")];
        vec![
            Field::choice(LETTERS, "Letters", letters)
                .about("How moves and pieces are shown. Both can always be typed."),
            Field::switch(FLIP_EACH_TURN, "Flip each turn", false)
                .about("Turns the board to the person whose move it is."),
            Field::switch(THREATS, "Threats", true)
                .about("Marks the pieces that are attacked or can be won, and names a threat of mate."),
            Field::switch(BLUNDER_WARNING, "Blunder warning", false)
                .about("Asks before a bad mistake. A game with a warning sets no record."),
            Field::switch(PREMOVES, "Premoves", true)
                .about("Lets you enter a move during your opponent's turn."),
            Field::switch(AUTO_QUEEN, "Always queen", false)
                .about("Promotes without asking. Typing e8=N still gives a knight."),
            Field::new(ENGINE, "Engine", FieldKind::Text { empty: "built-in" }, "")
                .about("A UCI program to play against, such as stockfish."),
            Field::new(ANALYST, "Analyst", FieldKind::Text { empty: "same as Engine" }, "")
                .about("A UCI program to analyse with, such as stockfish, or built-in."),
            #[cfg(feature = "online")]
            Field::switch(LICHESS_BELL, "Lichess bell", true)
                .about("Rings when a game starts on Lichess, for a challenge, and when it is your turn."),
        ]
    }
}

pub fn letters_id(letters: Letters) -> &'static str {
    if letters == Letters::Serbian { SERBIAN } else { ENGLISH }
}

pub fn parse_letters(text: &str) -> Option<Letters> {
    [Letters::English, Letters::Serbian].into_iter().find(|&set| letters_id(set).eq_ignore_ascii_case(text))
}
