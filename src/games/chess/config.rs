//! What to start: the typed form of the command line, the game's page and a save's header.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context as _, Result, bail};

use super::computer::Level;
use super::editor::Editor;
use super::matches::{Match, MatchConfig, Seat, TimeControl};
use super::online::ChessTerms;
use super::pgn::GameTree;
use super::play::Play;
use super::rules::{Colour, Letters, Position, Setup, Variant};
use super::settings::Settings;
use super::study::analysis::AnalysisBoard;
use super::study::database::{self, GameSource, ReviewOptions};
use super::study::endgames::Endgames;
use super::study::repertoire::{Repertoire, RepertoireDrill};
use super::{library, options};
use crate::game::{self, Aid, Config, Context, Record, Reference, Screen, Terms};
use crate::platform::Platform;
use crate::rng::SeededRng;

const DEFAULT_LEVEL: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChessMode {
    TwoPlayers,
    Computer,
    Editor,
    Analysis,
    Review,
    MyGames,
    Endgames,
    Openings,
    /// Hosted for friends. It is not in the list of modes.
    Friends,
}

pub struct ChessConfig {
    pub mode: ChessMode,
    pub variant: VariantChoice,
    pub start: Start,
    pub options: MatchOptions,
    /// The command of a UCI engine, which overrides the setting. A blank one is the built-in engine.
    pub engine: Option<String>,
}

pub struct VariantChoice {
    /// A built-in id, the path of a variant file, or the title of a variant that came without one.
    pub name: String,
    /// `None` until the file has been read.
    pub rules: Option<Arc<Variant>>,
}

pub enum Start {
    /// The variant's start position, or a random one if it has several.
    Default,
    Numbered(u16),
    /// A position as text, which can be parsed only once the variant is loaded.
    Position(String),
    /// A game to continue.
    Game(Box<GameTree>),
    /// The position that the editor opens with, and what has been made of it so far.
    Edited(Box<[Setup; 2]>),
    /// A file to review, which [`Config::load`] turns into [`Self::Games`]. With a position as text, only the
    /// games that reach it are listed.
    File(PathBuf, Option<String>),
    Games(GameSource, Option<String>),
    /// Names the save of an analysis board that another screen opened. Boards with the same number share one.
    Opened(u64),
    /// What [`Config::load`] makes of a file, or of none, for the opening drill.
    Repertoire(Arc<Repertoire>),
}

/// The choices for a match that do not depend on its variant or position.
#[derive(Clone, Debug)]
pub struct MatchOptions {
    pub level: Level,
    pub side: Side,
    pub clock: Option<TimeControl>,
    pub seed: Option<u64>,
    /// Overrides the setting.
    pub letters: Option<Letters>,
    /// Between friends: whether hints and threat marks may be used.
    pub allows_aids: bool,
}

/// Which colours people play against the computer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Side {
    ToMove,
    Random,
    /// With none, the computer plays itself.
    Colours(Vec<Colour>),
}

impl ChessMode {
    pub fn is_a_match(self) -> bool {
        matches!(self, Self::TwoPlayers | Self::Computer | Self::Friends)
    }
}

impl Default for MatchOptions {
    fn default() -> Self {
        let level = Level::new(DEFAULT_LEVEL).unwrap_or(Level::MIN);
        Self { level, side: Side::ToMove, clock: None, seed: None, letters: None, allows_aids: false }
    }
}

impl MatchOptions {
    /// What a match that is started from this one inherits.
    pub fn of(game_match: &Match) -> Self {
        let (level, letters) = (game_match.level(), game_match.config.letters);
        Self { level, letters, clock: game_match.time_control(), ..Self::default() }
    }
}

impl VariantChoice {
    pub fn of(variant: &Arc<Variant>) -> Self {
        Self { name: variant.id().into(), rules: Some(Arc::clone(variant)) }
    }
}

impl ChessConfig {
    /// Continues `game` with the engine of the screen that it comes from.
    pub fn continuing(
        mode: ChessMode,
        game: GameTree,
        options: MatchOptions,
        engine: Option<String>,
    ) -> Self {
        let (variant, engine) = (VariantChoice::of(game.variant()), Some(engine.unwrap_or_default()));
        Self { mode, variant, start: Start::Game(Box::new(game)), options, engine }
    }

    /// Continues `game` with the players and options of `previous`.
    pub fn replacing(previous: &Match, game: GameTree) -> Self {
        let mode = if previous.has_computer() { ChessMode::Computer } else { ChessMode::TwoPlayers };
        let people = previous.people_in(game.variant());
        let side = Side::Colours(people.into_iter().map(|player| game.variant().colour(player)).collect());
        let options = MatchOptions { side, ..MatchOptions::of(previous) };
        Self::continuing(mode, game, options, previous.config.engine.clone())
    }

    /// Applies the overrides to `cx`, and starts a match. The seed decides whatever is left to chance.
    pub fn new_match(&self, cx: &mut Context) -> Result<Match> {
        self.override_settings(cx);
        let mut game_match = self.match_with(Settings::of(cx).engine, &mut cx.rng)?;
        game_match.date = Some((cx.today)());
        if let Some(me) = game_match.only_person().filter(|_| !cx.player_name.is_empty()) {
            let mut names = vec![String::new(); me.index()];
            names.push(cx.player_name.clone());
            game_match = game_match.with_names(&names);
        }
        Ok(game_match)
    }

    pub fn match_with(&self, engine: Option<String>, rng: &mut SeededRng) -> Result<Match> {
        let MatchOptions { level, ref side, clock, seed: chosen_seed, letters, .. } = self.options;
        let (variant, seed) = (self.rules()?, chosen_seed.unwrap_or_else(|| rng.next_u64()));
        let mut rng = SeededRng::new(seed);
        let tree = match &self.start {
            Start::Game(tree) => GameTree::clone(tree),
            _ => GameTree::new(Arc::clone(variant), self.start_position(variant, &mut rng)?),
        };
        let game = tree.main_game();
        let people = match side {
            _ if self.mode != ChessMode::Computer => variant.players().to_vec(),
            Side::ToMove => vec![game.position().turn()],
            Side::Random => rng.pick(variant.players()).into_iter().copied().collect(),
            Side::Colours(colours) => {
                colours.iter().filter_map(|colour| variant.player_named(colour.name())).collect()
            }
        };
        let is_set_up =
            matches!(self.start, Start::Position(_) | Start::Game(_)) && *game.position() != variant.start();
        let aids = [chosen_seed.map(|_| Aid::ChosenSeed), is_set_up.then_some(Aid::ChosenPosition)];
        let (seats, aids) = (Seat::assign(variant, &people), aids.into_iter().flatten().collect());
        let config = MatchConfig { seats, level: level.number(), engine, seed, letters, aids };
        Ok(Match::continuing(tree, config, clock))
    }

    fn override_settings(&self, cx: &mut Context) {
        let opponent = self.engine.as_deref().filter(|_| self.mode != ChessMode::Analysis);
        Settings::override_in(cx, self.options.letters, opponent);
        if let Some(analyst) = self.engine.as_deref().filter(|_| !self.mode.is_a_match()) {
            Settings::override_analyst(cx, analyst);
        }
    }

    fn rules(&self) -> Result<&Arc<Variant>> {
        self.variant.rules.as_ref().context("the variant's file has not been read")
    }

    fn start_position(&self, variant: &Variant, rng: &mut SeededRng) -> Result<Position> {
        let number = match (&self.start, variant.numbered_starts()) {
            (Start::Position(text), _) => return Ok(variant.read_position(text)?),
            (_, 0) => return Ok(variant.start()),
            (Start::Numbered(number), _) => *number,
            (_, starts) => rng.below(starts.into()) as u16,
        };
        variant.numbered_start(number).with_context(|| format!("there is no start number {number}"))
    }

    fn read_repertoire(&self, platform: &dyn Platform) -> Result<Arc<Repertoire>> {
        let colour = self.options.side.only_colour();
        Ok(match &self.start {
            Start::Repertoire(repertoire) => Arc::clone(repertoire),
            Start::File(path, _) => Arc::new(Repertoire::open(platform, path, colour)?),
            _ => Arc::new(Repertoire::built_in(colour)?),
        })
    }

    fn editor(&self, cx: &Context) -> Result<Editor> {
        let variant = self.rules()?;
        let given = match &self.start {
            Start::Edited(setups) => setups[0].clone(),
            Start::Position(text) => variant.read_setup(text)?,
            Start::Numbered(number) => Setup::of(&variant.numbered_start(*number).unwrap_or(variant.start())),
            _ => Setup::of(&variant.start()),
        };
        let edited = if let Start::Edited(setups) = &self.start { setups[1].clone() } else { given.clone() };
        Ok(Editor::new(variant, given, edited, self.options.clone(), cx))
    }
}

/// A blank command is the built-in engine, which is no program.
pub fn engine_reference(command: &str) -> Option<Reference> {
    Some(command.trim())
        .filter(|command| !command.is_empty())
        .map(|command| Reference::Program(command.into()))
}

impl Config for ChessConfig {
    fn setup(&self) -> game::Setup {
        options::to_setup(self)
    }

    fn slot(&self) -> String {
        match self.start {
            Start::Opened(number) => return format!("opened-{number:x}"),
            // A list has nothing to save, so it must not displace the work on an empty board.
            Start::File(..) | Start::Games(..) if self.mode == ChessMode::Analysis => return "list".into(),
            _ => {}
        }
        let variant = Path::new(&self.variant.name).file_stem().unwrap_or_default().to_string_lossy();
        let is_watched = self.mode == ChessMode::Computer
            && matches!(&self.options.side, Side::Colours(own) if own.is_empty());
        let kind = if is_watched { "watched" } else { self.mode.id() };
        format!("{kind}-{}", variant.to_lowercase().replace([' ', '_'], "-"))
    }

    fn references(&self) -> Vec<Reference> {
        let engine = self.engine.as_deref().and_then(engine_reference);
        let variant =
            self.variant.rules.is_none().then(|| Reference::File(self.variant.name.as_str().into()));
        let games =
            if let Start::File(path, _) = &self.start { Some(Reference::File(path.clone())) } else { None };
        [engine, variant, games].into_iter().flatten().collect()
    }

    fn remove_reference(&mut self, refused: &Reference) {
        match (refused, &self.start) {
            (Reference::Program(_), _) => self.engine = Some(String::new()),
            (Reference::File(path), Start::File(games, _)) if path == games => self.start = Start::Default,
            (Reference::File(_), _) => {
                (self.variant, self.start) = (VariantChoice::of(&Variant::standard()), Start::Default)
            }
        }
    }

    fn load(&mut self, platform: &dyn Platform) -> Result<()> {
        if self.variant.rules.is_none() {
            self.variant.rules = Some(library::read(platform, Path::new(&self.variant.name))?);
        }
        if self.mode == ChessMode::Openings {
            self.start = Start::Repertoire(self.read_repertoire(platform)?);
        }
        if let Start::File(path, position) = &self.start {
            self.start = Start::Games(GameSource::open(platform, path)?, position.clone());
        }
        Ok(())
    }

    fn start(&self, cx: &mut Context) -> Result<Box<dyn Screen>> {
        self.override_settings(cx);
        Ok(match self.mode {
            ChessMode::TwoPlayers | ChessMode::Computer => Box::new(Play::new(self.new_match(cx)?, cx)),
            ChessMode::Editor => Box::new(self.editor(cx)?),
            ChessMode::Endgames => Box::new(Endgames::new(cx)),
            ChessMode::Openings => match &self.start {
                Start::Repertoire(repertoire) => Box::new(RepertoireDrill::new(repertoire, cx)),
                _ => bail!("the repertoire has not been read"),
            },
            ChessMode::Friends => bail!("a game with friends must be hosted"),
            ChessMode::Analysis | ChessMode::Review => {
                let (variant, is_analysis) = (self.rules()?, self.mode == ChessMode::Analysis);
                let options = ReviewOptions::new(variant, self.options.clone(), cx).with_engine(is_analysis);
                match &self.start {
                    Start::Games(source, None) => database::game_list(source.clone(), options, cx),
                    Start::Games(source, Some(text)) => {
                        database::games_reaching(source.clone(), &variant.read_position(text)?, options, cx)
                    }
                    _ if is_analysis => {
                        let mut rng = SeededRng::new(self.options.seed.unwrap_or_else(|| cx.rng.next_u64()));
                        let game =
                            GameTree::new(Arc::clone(variant), self.start_position(variant, &mut rng)?);
                        Box::new(AnalysisBoard::blank(game, options))
                    }
                    _ => database::file_picker(options, cx),
                }
            }
            ChessMode::MyGames => {
                database::my_games(ReviewOptions::new(self.rules()?, self.options.clone(), cx), cx)
            }
        })
    }

    fn terms(&self, cx: &mut Context) -> Result<Box<dyn Terms>> {
        self.override_settings(cx);
        let (variant, seed) = (self.rules()?, self.options.seed);
        let mut rng = SeededRng::new(seed.unwrap_or_else(|| cx.rng.next_u64()));
        let is_fixed = seed.is_some() || !matches!(self.start, Start::Default);
        let start = is_fixed.then(|| self.start_position(variant, &mut rng)).transpose()?;
        Ok(Box::new(ChessTerms::new(Arc::clone(variant), start, &self.options, &mut rng)?))
    }

    fn prepare_next(&mut self, previous: &Record) {
        let Ok(previous) = Match::restore(previous) else { return };
        let (variant, start) = (previous.variant(), previous.game().start());
        // The record holds the whole variant, so a path in a save's header is never opened.
        self.variant.rules = Some(Arc::clone(variant));
        // A set-up position is played again, unless the game was already over in it.
        if variant.ending(&[*start]).is_some() {
            self.start = Start::Default;
        } else if matches!(self.start, Start::Game(_)) {
            self.start = Start::Position(variant.position_text(start));
        }
    }
}
