//! The modes, their options and the settings.

use std::sync::Arc;

use anyhow::Result;

use super::computer::Level;
use super::library;
use super::rules::{BUILT_IN, CastlingStyle, Game, Letters, Player, Variant};
use crate::game::{Choice, Field, FieldKind, Setup, Values};
use crate::text::clean;

pub const TWO_PLAYERS: &str = "two-players";
pub const COMPUTER: &str = "computer";
pub const EDITOR: &str = "editor";
pub const REVIEW: &str = "review";

/// A built-in id or the path of a file.
pub const VARIANT: &str = "variant";
/// The text of a player's own variant, whose title is then in [`VARIANT`].
const VARIANT_TEXT: &str = "variant-text";
pub const NUMBER: &str = "number";
pub const CLOCK: &str = "clock";
pub const LEVEL: &str = "level";
/// The colours that people play, joined by commas, or [`RANDOM`] or [`NOBODY`]. Unless given, the mover's.
pub const SIDE: &str = "side";
pub const POSITION: &str = "position";
/// Moves already played from [`POSITION`], with spaces between them.
pub const MOVES: &str = "moves";
/// The file to review.
pub const PGN: &str = "pgn";
pub const SEED: &str = "seed";

/// These two are settings, which an option of the same name overrides for one game.
pub const LETTERS: &str = "letters";
pub const ENGINE: &str = "engine";

pub const FLIP_EACH_TURN: &str = "flip-each-turn";
pub const THREATS: &str = "threats";

pub const RANDOM: &str = "random";
pub const NOBODY: &str = "none";
pub const NO_CLOCK: &str = "none";
pub const ENGLISH: &str = "english";
pub const SERBIAN: &str = "serbian";

pub const DEFAULT_LEVEL: u8 = 3;
pub const TOP_LEVEL: u8 = Level::MAX.number();

const CLOCKS: [(&str, &str); 8] = [
    ("1+0", "bullet"),
    ("3+0", "blitz"),
    ("3+2", "blitz"),
    ("5+3", "blitz"),
    ("10+0", "rapid"),
    ("15+10", "rapid"),
    ("30+20", "classical"),
    ("90+30", "classical"),
];

/// What starts `mode` in this variant, from its usual start.
pub fn variant_setup(mode: &str, variant: &Variant) -> Setup {
    let setup = Setup::new(mode).with(VARIANT, variant.id());
    match variant.source() {
        Some(text) => setup.with(VARIANT_TEXT, text),
        None => setup,
    }
}

/// What starts `mode` with this game's start and moves. Against the computer, the player has the move.
pub fn game_setup(mode: &str, game: &Game) -> Setup {
    let variant = game.variant();
    let start = variant.position_text(game.start());
    variant_setup(mode, variant).with(POSITION, start).with(MOVES, recorded_moves(game))
}

pub fn recorded_moves(game: &Game) -> String {
    let turns = game.positions().iter().zip(game.moves());
    let texts =
        turns.map(|(before, &played)| game.variant().uci_text(before, played, CastlingStyle::KingToRook));
    texts.collect::<Vec<_>>().join(" ")
}

pub fn variant_name(chosen: &Values) -> &str {
    chosen.text(VARIANT).unwrap_or(BUILT_IN[0].id)
}

pub fn variant(chosen: &Values) -> Result<Arc<Variant>> {
    Ok(match chosen.text(VARIANT_TEXT) {
        Some(text) => Variant::from_toml(text)?,
        None => library::open(variant_name(chosen))?,
    })
}

pub fn letters(settings: &Values) -> Letters {
    if settings.text(LETTERS) == Some(SERBIAN) { Letters::Serbian } else { Letters::English }
}

/// The outside engine's program and arguments, if one is wanted.
pub fn engine(settings: &Values) -> Option<&str> {
    settings.text(ENGINE).map(str::trim).filter(|command| !command.is_empty())
}

pub fn shows_threats(settings: &Values) -> bool {
    settings.get(THREATS).unwrap_or(true)
}

/// The settings that an option can override, as far as `values` has them.
pub fn overrides(values: &Values) -> Vec<(&'static str, String)> {
    [LETTERS, ENGINE].into_iter().filter_map(|id| Some((id, values.text(id)?.into()))).collect()
}

pub fn fields(mode: &str, chosen: &Values, config_folder: Option<&std::path::Path>) -> Vec<Field> {
    if mode == REVIEW {
        return Vec::new();
    }
    let variant = variant(chosen).unwrap_or_else(|_| Variant::standard());
    let mut fields = vec![variant_field(config_folder)];
    fields.extend(number_field(&variant));
    if mode == COMPUTER {
        fields.extend([level_field(), side_field(&variant)]);
    }
    if mode != EDITOR {
        fields.push(clock_field());
    }
    fields
}

fn variant_field(config_folder: Option<&std::path::Path>) -> Field {
    let mut choices: Vec<_> =
        BUILT_IN.iter().map(|entry| Choice::new(entry.id, entry.name).about(entry.about)).collect();
    for path in library::own_files(config_folder) {
        if let Ok(own) = library::read(&path) {
            choices.push(Choice::new(path.display(), clean(own.name())).about(clean(own.about())));
        }
    }
    Field::choice(VARIANT, "Variant", choices).about("A variant from your own variants folder.")
}

fn number_field(variant: &Variant) -> Option<Field> {
    let last = variant.numbered_starts().checked_sub(1)?;
    let kind = FieldKind::Number { range: 0..=last.into(), step: 1, unit: "", beyond: Some(RANDOM) };
    Some(Field::new(NUMBER, "Number", kind, RANDOM).about("Which first rank to play; 518 is the usual one."))
}

fn level_field() -> Field {
    let levels =
        Level::all().map(|level| Choice::new(level.number(), format!("{} {}", level.number(), level.name())));
    Field::choice(LEVEL, "Level", levels)
        .default(DEFAULT_LEVEL)
        .about("From 1, who has just learned the moves, to 10, full strength.")
}

fn side_field(variant: &Variant) -> Field {
    let names =
        |players: &[Player]| players.iter().map(|&player| variant.player_name(player)).collect::<Vec<_>>();
    let choice = |players: &[Player]| {
        Choice::new(names(players).join(",").to_lowercase(), names(players).join(" and "))
    };
    let mut choices: Vec<_> = variant.players().chunks(1).map(choice).collect();
    if let &[first, second, third] = variant.players() {
        choices.extend([[first, second], [first, third], [second, third]].map(|pair| choice(&pair)));
    }
    choices.push(Choice::new(RANDOM, RANDOM));
    choices.push(Choice::new(NOBODY, "just watch").about("The computer takes every seat."));
    Field::choice(SIDE, "You play", choices)
        .default(choice(&[variant.first_player()]).value)
        .about("The computer takes the other seats.")
}

fn clock_field() -> Field {
    let timed = CLOCKS.map(|(clock, pace)| Choice::new(clock, format!("{clock} {pace}")));
    Field::choice(CLOCK, "Clock", [Choice::new(NO_CLOCK, NO_CLOCK)].into_iter().chain(timed))
        .about("Minutes for each player, plus seconds added after each move.")
}

pub fn settings() -> Vec<Field> {
    let letters = [Choice::new(ENGLISH, "English, R N B Q K"), Choice::new(SERBIAN, "Serbian, T S L D K")];
    vec![
        Field::choice(LETTERS, "Letters", letters)
            .about("How moves are shown. Both sets can always be typed."),
        Field::switch(FLIP_EACH_TURN, "Flip each turn", false)
            .about("Turns the board to the person whose move it is."),
        Field::switch(THREATS, "Threats", true)
            .about("Marks the pieces of the player to move that can be captured."),
        Field::new(ENGINE, "Engine", FieldKind::Text { empty: "built-in" }, "")
            .about("A UCI program to play and analyse with, such as stockfish."),
    ]
}
