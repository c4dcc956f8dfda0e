//! Finds where each game of a stream begins and ends. It holds one game at a time.

use std::io::Read;
use std::mem;
use std::path::Path;
use std::sync::Arc;

use super::builder::TreeBuilder;
use super::errors::GameErrorKind;
use super::input::{Input, Location};
use super::lexer::{Lexer, Token};
use super::symbol::{self, MoveToken, Symbol, UNFINISHED};
use super::tags::Tags;
use super::variants::VariantDetector;
use super::{GameError, GameTree, ImportError, MAX_FILE_BYTES, MAX_GAME_BYTES, MAX_TAGS};
use crate::files::ReadError;
use crate::games::chess::rules::{Notation, Position, ReadMoveError, Variant};
use crate::platform::Platform;
use crate::text::shown;

/// One game of a file, good or bad.
#[derive(Clone, Debug)]
pub struct ParsedGame {
    pub location: Location,
    /// For a bad game, its tags and the moves before the error.
    pub game: GameTree,
    /// The last position of the main line.
    pub end: Position,
    pub error: Option<GameError>,
    /// The first error that only cut a variation short.
    pub warning: Option<GameError>,
}

/// The games of a stream, in order. An `Err` is about the stream itself, and is the last item.
pub struct Reader<R> {
    lexer: Lexer<R>,
    detector: VariantDetector,
    /// Whether the lexer's last token is a tag that ended one game and begins the next.
    has_pending_tag: bool,
    is_at_start: bool,
}

impl Reader<Box<dyn Read + Send>> {
    pub fn open(platform: &dyn Platform, path: &Path) -> Result<Self, ReadError> {
        Ok(Self::new(platform.open(path, MAX_FILE_BYTES)?, path))
    }
}

impl<R: Read> Reader<R> {
    /// `name` is for messages.
    pub fn new(source: R, name: &Path) -> Self {
        let lexer = Lexer::new(Input::new(source, name));
        Self { lexer, detector: VariantDetector::default(), has_pending_tag: false, is_at_start: true }
    }

    /// Lets games that name no variant be in this one.
    pub fn expecting(mut self, likely: &Arc<Variant>) -> Self {
        self.detector.likely = Some(Arc::clone(likely));
        self
    }

    /// Skips to the location at which an earlier reader of the same bytes found a game.
    pub fn starting_at(mut self, location: Location) -> Self {
        self.lexer.input.skip_to(location);
        self
    }

    pub fn bytes_read(&self) -> u64 {
        self.lexer.input.bytes_read()
    }

    fn token(&mut self) -> Option<Token> {
        if mem::take(&mut self.has_pending_tag) { Some(Token::Tag) } else { self.lexer.token() }
    }

    fn read_game(&mut self) -> Option<ParsedGame> {
        let mut partial = PartialGame::default();
        while let Some(token) = self.token() {
            if token == Token::Tag && partial.is_ended_by(self.lexer.tag_name()) {
                self.has_pending_tag = true;
                break;
            }
            partial.track(self.lexer.location, self.lexer.input.location());
            match token {
                Token::Tag => partial.tag(self.lexer.tag_name(), &self.lexer.text()),
                Token::Comment => partial.comment(&self.lexer.text()),
                Token::UnclosedComment => partial.fail_in_moves(GameErrorKind::UnclosedComment),
                // No PGN begins with NUL, though old files may be padded with it.
                Token::Nul if self.is_at_start && !partial.has_begun() => {
                    let error = ImportError::NotPgn(shown(&self.lexer.input.name));
                    self.lexer.input.fail(error);
                }
                Token::Nul => {}
                Token::Open => partial.open(),
                Token::Close => partial.close(),
                Token::Symbol => match partial.symbols(&self.lexer.text(), &mut self.detector) {
                    Flow::Continue => {}
                    Flow::EndOfGame => break,
                    Flow::Prose => {
                        self.lexer.skip_line();
                        partial = PartialGame::default();
                    }
                },
            }
        }
        partial.finish(&mut self.detector)
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<ParsedGame, ImportError>;

    fn next(&mut self) -> Option<Self::Item> {
        let game = self.read_game();
        self.is_at_start = false;
        self.lexer.input.error.take().map(Err).or(game.map(Ok))
    }
}

enum Flow {
    Continue,
    EndOfGame,
    /// A line of plain text outside any game, such as a title.
    Prose,
}

/// The game that is being read.
#[derive(Default)]
struct PartialGame {
    location: Option<Location>,
    line: u64,
    tags: Tags,
    /// Comments before the first move.
    introduction: String,
    /// Whether the tags are over.
    has_moves: bool,
    /// Created at the first move, which may be needed to detect the variant.
    builder: Option<TreeBuilder>,
    /// How many variations are open. Counted here too, to find the end of a bad game.
    depth: usize,
    /// The line on which the outermost open variation began.
    variation_line: u64,
    result: Option<String>,
    error: Option<GameError>,
}

impl PartialGame {
    fn has_begun(&self) -> bool {
        self.has_moves || !self.tags.is_empty()
    }

    fn is_ended_by(&self, tag: &str) -> bool {
        self.has_moves || (tag.eq_ignore_ascii_case("Event") && self.tags.get(tag).is_some())
    }

    /// Records the next token's location, and enforces the size limit.
    fn track(&mut self, start: Location, end: Location) {
        self.line = start.line;
        if end.offset - self.location.get_or_insert(start).offset > MAX_GAME_BYTES {
            self.fail(GameErrorKind::TooLong);
        }
    }

    fn fail(&mut self, kind: GameErrorKind) {
        self.error.get_or_insert(kind.at(self.line));
    }

    fn fail_in_moves(&mut self, kind: GameErrorKind) {
        self.has_moves = true;
        self.fail(kind);
    }

    /// Runs `step`, unless the game has failed or has no move yet.
    fn with_builder(&mut self, step: impl FnOnce(&mut TreeBuilder, u64) -> Result<(), GameErrorKind>) {
        if let (Some(builder), None) = (&mut self.builder, &self.error)
            && let Err(kind) = step(builder, self.line)
        {
            self.fail(kind);
        }
    }

    fn tag(&mut self, name: &str, value: &str) {
        if self.tags.is_empty() {
            // Whatever came before was about the file, or the game before.
            *self = Self {
                location: self.location.filter(|_| self.error.is_none()),
                line: self.line,
                ..Self::default()
            };
        }
        if self.tags.iter().len() >= MAX_TAGS {
            self.fail(GameErrorKind::TooManyTags);
        } else if self.error.is_none() {
            self.tags.set(name, value.trim_matches(['“', '”']));
        }
    }

    fn comment(&mut self, text: &str) {
        match &mut self.builder {
            _ if self.error.is_some() => {}
            Some(builder) => builder.comment(text),
            None => self.introduction.extend([text, " "]),
        }
    }

    fn open(&mut self) {
        if self.depth == 0 {
            self.variation_line = self.line;
        }
        self.depth += 1;
        self.with_builder(TreeBuilder::open);
    }

    fn close(&mut self) {
        self.depth = self.depth.saturating_sub(1);
        if let Some(builder) = &mut self.builder {
            builder.close();
        }
    }

    /// The lexer splits only at ASCII spaces, so its symbol may be several.
    fn symbols(&mut self, text: &str, detector: &mut VariantDetector) -> Flow {
        if text.is_ascii() {
            return self.symbol(text, detector);
        }
        let symbols = text.split(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
        let mut flows = symbols.map(|symbol| self.symbol(symbol, detector));
        flows.find(|flow| !matches!(flow, Flow::Continue)).unwrap_or(Flow::Continue)
    }

    fn symbol(&mut self, text: &str, detector: &mut VariantDetector) -> Flow {
        if let Some(result) = symbol::result(text) {
            if self.depth > 0 {
                return Flow::Continue;
            }
            (self.result, self.has_moves) = (Some(result), true);
            return Flow::EndOfGame;
        }
        let symbol = Symbol::read(text);
        let could_be_prose = !self.has_begun() && !symbol.is_numbered;
        self.has_moves |= symbol.is_numbered || symbol.played.is_some();
        if let Some(played) = symbol.played {
            if self.builder.is_none() && self.depth == 0 {
                self.begin(detector, Some(played));
            }
            self.with_builder(|builder, line| builder.play(played, line));
            if could_be_prose && (played == MoveToken::Null || self.depth > 0 || self.has_unreadable_move()) {
                return Flow::Prose;
            }
        }
        if let (Some(nag), Some(builder), None) = (symbol.nag, &mut self.builder, &self.error) {
            builder.nag(nag);
        }
        Flow::Continue
    }

    fn has_unreadable_move(&self) -> bool {
        let kind = self.error.as_ref().map(|error| &error.kind);
        matches!(
            kind,
            Some(GameErrorKind::Move { cause: ReadMoveError::Unreadable(_), .. } | GameErrorKind::TooLong)
        )
    }

    fn begin(&mut self, detector: &mut VariantDetector, first: Option<MoveToken>) -> &mut TreeBuilder {
        let tree = detector.new_game(&self.tags, first).unwrap_or_else(|kind| {
            self.error.get_or_insert(kind.at(self.location.unwrap_or_default().line));
            GameTree::new(Variant::standard(), Variant::standard().start())
        });
        let builder = self.builder.insert(TreeBuilder::new(tree));
        if !self.introduction.is_empty() {
            builder.comment(&self.introduction);
        }
        builder
    }

    fn finish(mut self, detector: &mut VariantDetector) -> Option<ParsedGame> {
        if !self.has_begun() {
            return None;
        }
        if self.builder.is_none() {
            self.begin(detector, None);
        }
        if self.depth > 0 {
            self.error.get_or_insert(GameErrorKind::UnclosedVariation.at(self.variation_line));
        }
        let builder = self.builder?;
        let (end, mut game) = (builder.end(), builder.tree);
        let marked = self.result.filter(|result| result != UNFINISHED);
        let tagged = || self.tags.get("Result").and_then(symbol::result);
        if let Some(result) = result_on_board(game.variant(), &end).or(marked).or_else(tagged) {
            game.result = result;
        }
        game.tags = self.tags;
        Some(ParsedGame { location: self.location?, game, end, error: self.error, warning: builder.warning })
    }
}

/// Checkers sources disagree on whose win `1-0` is, so there the final position decides.
fn result_on_board(variant: &Variant, end: &Position) -> Option<String> {
    let is_decided = matches!(variant.notation(), Notation::Draughts { .. }) && variant.count_moves(end) == 0;
    is_decided.then(|| variant.result_text(Some(variant.ending_without_moves(end))))
}
