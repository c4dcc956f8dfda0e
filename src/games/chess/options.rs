//! The form on the game's page, and the conversion between its strings and a [`ChessConfig`].

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::computer::Level;
use super::config::{ChessConfig, ChessMode, MatchOptions, Side, Start, VariantChoice};
use super::help;
use super::level_advice::ComputerResults;
use super::library::{self, LibraryError};
use super::pgn::typed_path;
use super::rules::{BUILT_IN, Colour, Player, Variant};
use super::settings::{ENGINE, LETTERS, Settings, letters_id, parse_letters};
use super::study::puzzles::{self, PuzzleConfig};
use super::study::{analysis, database, endgames, repertoire};
use crate::game::{
    Archive, Choice, Context, FRIENDS_MODE, Field, FieldKind, HelpPage, Options, Setup, Values,
};
use crate::platform::Platform;
use crate::text::clean;

pub const VARIANT: &str = "variant";
/// The whole text of a player's own variant.
const VARIANT_TEXT: &str = "variant-text";
const NUMBER: &str = "number";
const CLOCK: &str = "clock";
const LEVEL: &str = "level";
/// Colours joined by commas, or [`RANDOM`] or [`NONE`].
const SIDE: &str = "side";
const POSITION: &str = "position";
/// The path of a PGN file to drill.
const REPERTOIRE: &str = "repertoire";
const SEED: &str = "seed";
const AIDS: &str = "aids";
const OPENED: &str = "opened";

pub const RANDOM: &str = "random";
pub const NONE: &str = "none";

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

impl ChessMode {
    pub const fn id(self) -> &'static str {
        match self {
            Self::TwoPlayers => "two-players",
            Self::Computer => "computer",
            Self::Editor => "editor",
            Self::Analysis => "analysis",
            Self::Review => "review",
            Self::MyGames => "my-games",
            Self::Endgames => "endgames",
            Self::Openings => "openings",
            Self::Friends => FRIENDS_MODE,
        }
    }

    pub fn from_id(id: &str) -> Self {
        let mut others = [
            Self::Computer,
            Self::Editor,
            Self::Analysis,
            Self::Review,
            Self::MyGames,
            Self::Endgames,
            Self::Openings,
            Self::Friends,
        ]
        .into_iter();
        others.find(|mode| mode.id() == id).unwrap_or(Self::TwoPlayers)
    }
}

impl Side {
    /// A colour may be given by its initial.
    pub fn parse(text: &str) -> Option<Self> {
        let colour = |name: &str| {
            let is_named =
                |full: &str| [full, &full[..1]].iter().any(|form| form.eq_ignore_ascii_case(name.trim()));
            [Colour::White, Colour::Black, Colour::Red].into_iter().find(|colour| is_named(colour.name()))
        };
        match text.to_lowercase().as_str() {
            NONE => Some(Self::Colours(Vec::new())),
            RANDOM => Some(Self::Random),
            names => names.split(',').map(colour).collect::<Option<_>>().map(Self::Colours),
        }
    }

    pub fn only_colour(&self) -> Option<Colour> {
        match self {
            Self::Colours(colours) if colours.len() == 1 => Some(colours[0]),
            _ => None,
        }
    }

    fn text(&self) -> Option<String> {
        Some(match self {
            Self::ToMove => return None,
            Self::Random => RANDOM.into(),
            Self::Colours(colours) if colours.is_empty() => NONE.into(),
            Self::Colours(colours) => {
                colours.iter().map(|colour| colour.name().to_lowercase()).collect::<Vec<_>>().join(",")
            }
        })
    }
}

impl VariantChoice {
    /// It opens no file.
    pub fn from_values(values: &Values) -> Self {
        let name = values.text(VARIANT).unwrap_or(BUILT_IN[0].id);
        let rules = match values.text(VARIANT_TEXT) {
            Some(text) => Variant::from_toml(text).ok(),
            None => Variant::built_in(name),
        };
        Self { name: name.into(), rules }
    }

    pub fn add_to(&self, setup: Setup) -> Setup {
        let text = self.rules.as_ref().and_then(|variant| variant.source());
        setup.with(VARIANT, &self.name).with_some(VARIANT_TEXT, text)
    }
}

pub fn from_setup(setup: &Setup) -> ChessConfig {
    let (values, defaults) = (&setup.options, MatchOptions::default());
    let position = values.text(POSITION).map(|text| Start::Position(text.into()));
    let position = position.or(values.get(OPENED).map(Start::Opened));
    let repertoire = values
        .text(REPERTOIRE)
        .filter(|name| !name.is_empty())
        .map(|name| Start::File(typed_path(name), None));
    ChessConfig {
        mode: ChessMode::from_id(&setup.mode),
        variant: VariantChoice::from_values(values),
        start: repertoire.or(position).or(values.get(NUMBER).map(Start::Numbered)).unwrap_or(Start::Default),
        options: MatchOptions {
            level: values.get(LEVEL).and_then(Level::new).unwrap_or(defaults.level),
            side: values.text(SIDE).and_then(Side::parse).unwrap_or(defaults.side),
            clock: values.get(CLOCK),
            seed: values.get(SEED),
            letters: values.text(LETTERS).and_then(parse_letters),
            allows_aids: values.get(AIDS).unwrap_or(false),
        },
        engine: values.text(ENGINE).map(Into::into),
    }
}

/// The options of a match as the form has them.
pub fn match_setup(mode: ChessMode, options: &MatchOptions) -> Setup {
    Setup::new(mode.id())
        .with(LEVEL, options.level.number())
        .with_some(SIDE, options.side.text())
        .with_some(CLOCK, options.clock)
        .with_some(SEED, options.seed)
        .with_some(AIDS, options.allows_aids.then_some(true))
        .with_some(LETTERS, options.letters.map(letters_id))
}

/// See [`Start::Opened`].
pub fn opened_setup(number: u64) -> Setup {
    Setup::new(ChessMode::Analysis.id()).with(OPENED, number)
}

/// As much of `config` as the next game needs.
pub fn to_setup(config: &ChessConfig) -> Setup {
    let opponent = config.engine.as_ref().filter(|_| config.mode != ChessMode::Analysis);
    let setup = match_setup(config.mode, &config.options).with_some(ENGINE, opponent);
    let setup = config.variant.add_to(setup);
    match &config.start {
        Start::Numbered(number) => setup.with(NUMBER, number),
        Start::Position(text) => setup.with(POSITION, text),
        Start::Game(game) => setup.with(POSITION, game.variant().position_text(game.start())),
        Start::Opened(number) => setup.with(OPENED, number),
        Start::Default | Start::Edited(_) | Start::File(..) | Start::Games(..) | Start::Repertoire(_) => {
            setup
        }
    }
}

pub struct ChessOptions {
    /// The files in the player's `variants` folder.
    own_variants: Vec<(PathBuf, Result<Arc<Variant>, LibraryError>)>,
    results: ComputerResults,
}

impl ChessOptions {
    pub fn read(platform: &dyn Platform, config_folder: Option<&Path>) -> Self {
        let paths = library::own_files(platform, config_folder).into_iter();
        Self {
            own_variants: paths.map(|path| (path.clone(), library::read(platform, &path))).collect(),
            results: ComputerResults::default(),
        }
    }

    fn valid_variants(&self) -> impl Iterator<Item = (&PathBuf, &Arc<Variant>)> {
        self.own_variants.iter().filter_map(|(path, variant)| Some((path, variant.as_ref().ok()?)))
    }

    fn variant(&self, chosen: &Setup) -> Arc<Variant> {
        let VariantChoice { name, rules } = VariantChoice::from_values(&chosen.options);
        let own = self.valid_variants().find(|(path, _)| *path == Path::new(&name));
        rules.or(own.map(|(_, variant)| Arc::clone(variant))).unwrap_or_else(Variant::standard)
    }

    fn variant_field(&self) -> Field {
        let built_in = BUILT_IN.iter().map(|entry| Choice::new(entry.id, entry.name).about(entry.about));
        let own = self
            .valid_variants()
            .map(|(path, own)| Choice::new(path.display(), clean(own.name())).about(clean(own.about())));
        Field::choice(VARIANT, "Variant", built_in.chain(own))
            .about("A variant from your own variants folder.")
    }
}

impl Options for ChessOptions {
    fn fields(&self, chosen: &Setup) -> Vec<Field> {
        if puzzles::is_mode(&chosen.mode) {
            return PuzzleConfig::from_setup(chosen).fields();
        }
        #[cfg(feature = "online")]
        if chosen.mode == super::lichess::MODE.id {
            return Vec::new();
        }
        let (mode, variant) = (ChessMode::from_id(&chosen.mode), self.variant(chosen));
        if mode == ChessMode::Openings {
            return repertoire_fields();
        }
        let fields = [self.variant_field()].into_iter().chain(number_field(&variant));
        let is_a_list = matches!(mode, ChessMode::Review | ChessMode::MyGames | ChessMode::Endgames);
        fields.chain(match_fields(mode, &variant)).filter(|_| !is_a_list).collect()
    }

    fn rules(&self, chosen: &Setup, cx: &Context) -> Vec<HelpPage> {
        if puzzles::is_mode(&chosen.mode) {
            return vec![puzzles::help()];
        }
        #[cfg(feature = "online")]
        if chosen.mode == super::lichess::MODE.id {
            return super::lichess::help();
        }
        let rules = help::pages(&self.variant(chosen), Settings::of(cx).letters);
        match ChessMode::from_id(&chosen.mode) {
            ChessMode::TwoPlayers | ChessMode::Computer | ChessMode::Friends => rules,
            ChessMode::Editor => [help::editor()].into_iter().chain(rules).collect(),
            ChessMode::Analysis => analysis::help().into_iter().chain(rules).collect(),
            ChessMode::Review => database::help(),
            ChessMode::MyGames => database::my_games_help(),
            ChessMode::Endgames => endgames::help(),
            ChessMode::Openings => repertoire::help(),
        }
    }

    fn read_results(&mut self, archive: &dyn Archive) {
        self.results = ComputerResults::of(archive.finished_games());
    }

    fn advice(&self, chosen: &Setup) -> Option<String> {
        let level = chosen
            .options
            .get(LEVEL)
            .and_then(Level::new)
            .filter(|_| chosen.mode == ChessMode::Computer.id())?;
        self.results.advice(&self.variant(chosen), level)
    }

    fn mistakes(&self) -> Vec<String> {
        self.own_variants
            .iter()
            .filter_map(|(_, variant)| Some(variant.as_ref().err()?.to_string()))
            .collect()
    }
}

pub fn match_fields(mode: ChessMode, variant: &Variant) -> Vec<Field> {
    match mode {
        ChessMode::TwoPlayers => vec![clock_field()],
        ChessMode::Computer => vec![level_field(variant), side_field(variant), clock_field()],
        ChessMode::Friends => friends_fields(variant),
        ChessMode::Editor | ChessMode::Analysis | ChessMode::Review | ChessMode::MyGames => Vec::new(),
        ChessMode::Endgames | ChessMode::Openings => Vec::new(),
    }
}

/// Its values are the ids of the two modes that play a match.
pub fn opponent_field() -> Field {
    let choices = [(ChessMode::TwoPlayers, "Two players"), (ChessMode::Computer, "Computer")];
    Field::choice("mode", "Opponent", choices.map(|(mode, label)| Choice::new(mode.id(), label)))
}

fn number_field(variant: &Variant) -> Option<Field> {
    let last = variant.numbered_starts().checked_sub(1)?;
    let kind = FieldKind::Number { range: 0..=last.into(), step: 1, unit: "", beyond: Some(RANDOM) };
    Some(Field::new(NUMBER, "Number", kind, RANDOM).about("Which first rank to play; 518 is the usual one."))
}

fn level_field(variant: &Variant) -> Field {
    let choice = |level: Level| {
        let (name, rating) = (format!("{} {}", level.number(), level.name()), level.rating());
        match variant.is_standard() {
            true => Choice::new(level.number(), format!("{name} ~{rating}"))
                .about(format!("The rating of {rating} is an estimate, from games against other engines.")),
            false => Choice::new(level.number(), name),
        }
    };
    Field::choice(LEVEL, "Level", Level::all().map(choice))
        .default(MatchOptions::default().level.number())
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
    choices.push(Choice::new(NONE, "just watch").about("The computer takes every seat."));
    Field::choice(SIDE, "You play", choices)
        .default(choice(&[variant.first_player()]).value)
        .about("The computer takes the other seats.")
}

fn friends_fields(variant: &Variant) -> Vec<Field> {
    let names = variant.players().iter().map(|&player| variant.player_name(player));
    let colours = names.map(|name| Choice::new(name.to_lowercase(), name));
    let side = Field::choice(SIDE, "You play", colours.chain([Choice::new(RANDOM, RANDOM)]))
        .about("In the first game. The colours change with each rematch.");
    let aids = Field::switch(AIDS, "Aids", false).about("Allows every player hints and threat marks.");
    let level = (variant.players().len() > 2).then(|| {
        level_field(variant).about("Of the computer, which takes the third seat if no friend does.")
    });
    [side, clock_field(), aids].into_iter().chain(level).collect()
}

fn repertoire_fields() -> Vec<Field> {
    let sides =
        [Choice::new("either", "as written"), Choice::new("white", "White"), Choice::new("black", "Black")];
    vec![
        Field::choice(SIDE, "You play", sides).about("Each chapter's own colour, or one colour throughout."),
        Field::new(REPERTOIRE, "File", FieldKind::Text { empty: "built-in" }, "")
            .about("Press → and type the path of your own PGN file."),
    ]
}

fn clock_field() -> Field {
    let timed = CLOCKS.map(|(clock, pace)| Choice::new(clock, format!("{clock} {pace}")));
    Field::choice(CLOCK, "Clock", [Choice::new(NONE, NONE)].into_iter().chain(timed))
        .about("Minutes for each player, plus seconds added after each move.")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Config;
    use crate::platform::FakePlatform;

    const AMAZONS: &str = "name = 'Amazons'\nstart = '4k3/8/8/8/8/8/8/A3K3 w'\npromote = 'A'\n\
        pieces.A = { name = 'Amazon', moves = 'QN' }";

    #[test]
    fn every_option_survives_the_typed_config() {
        let options = [
            (VARIANT, "wellisch"),
            (POSITION, "start"),
            (LEVEL, "7"),
            (SIDE, "white,red"),
            (CLOCK, "0.5+1"),
            (SEED, "9"),
            (LETTERS, "serbian"),
            (ENGINE, "stockfish"),
        ];
        let setup = options.iter().fold(Setup::new("computer"), |setup, (id, value)| setup.with(id, value));
        let converted = to_setup(&from_setup(&setup));
        assert_eq!((converted.mode, converted.options), (setup.mode, setup.options));
    }

    #[test]
    fn own_variants_are_read_through_the_platform() {
        let platform = FakePlatform::default()
            .with_file("home/variants/my_amazons.toml", AMAZONS)
            .with_file("home/variants/broken.toml", "name = 3");
        let options = ChessOptions::read(&platform, Some(Path::new("home")));
        let path = options.variant_field().accept("Amazons").unwrap();
        assert!(matches!(&options.mistakes()[..], [only] if only.contains("broken.toml")));

        let mut config = from_setup(&Setup::new("computer").with(VARIANT, path));
        config.load(&platform).unwrap();
        assert_eq!(config.slot(), "computer-my-amazons");
        assert_eq!(config.variant.rules.unwrap().name(), "Amazons");
    }
}
