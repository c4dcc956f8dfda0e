//! Finds where each game of a stream begins and ends. It holds one game at a time.

use std::io::Read;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use super::errors::GameErrorKind;
use super::input::{Input, Location};
use super::interpret::interpret;
use super::languages::{fold_look_alikes, has_foreign_letter};
use super::lexer::{Lexer, Token};
use super::raw_game::{Element, RawGame};
use super::symbol::{self, DOUBLE_FORFEIT, MoveToken, Symbol, UNFINISHED};
use super::tags::SEVEN_TAG_ROSTER;
use super::variants::VariantDetector;
use super::{GameError, GameTree, ImportError, MAX_FILE_BYTES, MAX_GAME_BYTES, MAX_TAGS, Nag};
use crate::files::ReadError;
use crate::games::chess::rules::{Position, Variant};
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

impl ParsedGame {
    /// The game, unless it has an error or is a diagram from which nobody can play.
    pub fn playable(self) -> Result<GameTree, GameError> {
        let unplayable =
            || Some(GameErrorKind::Start(self.game.start_error()?.into()).at(self.location.line));
        self.error.or_else(unplayable).map_or(Ok(self.game), Err)
    }
}

/// The games of a stream, in order. An `Err` is about the stream itself, and is the last item.
pub struct Reader<R> {
    lexer: Lexer<R>,
    detector: VariantDetector,
    /// The lexer's last token, if it ended one game and begins the next.
    pending: Option<Token>,
    is_at_start: bool,
    /// From the first token of the last game to its last. Comments before its tags are not part of it.
    pub(super) last_span: Range<Location>,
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
        let (detector, last_span) = Default::default();
        Self { lexer, detector, pending: None, is_at_start: true, last_span }
    }

    /// Lets games that name no variant be in this one.
    pub fn expecting(mut self, default_variant: &Arc<Variant>) -> Self {
        self.detector.default_variant = Some(Arc::clone(default_variant));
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

    fn read_game(&mut self) -> Option<ParsedGame> {
        let mut partial = PartialGame::default();
        while let Some(token) = self.pending.take().or_else(|| self.lexer.token()) {
            if self.begins_next_game(token, &partial) {
                self.pending = Some(token);
                break;
            }
            partial.track(self.lexer.location, self.lexer.input.location());
            match token {
                Token::Tag => partial.tag(self.lexer.tag_name(), &self.lexer.text()),
                Token::Comment => partial.comment(&self.lexer.text()),
                Token::UnclosedComment => partial.unclosed_comment(),
                // No PGN begins with NUL, though old files may be padded with it.
                Token::Nul if self.is_at_start && !partial.has_begun() => {
                    let error = ImportError::NotPgn(shown(&self.lexer.input.name));
                    self.lexer.input.fail(error);
                }
                Token::Nul => {}
                Token::Open => partial.open(),
                Token::Close => partial.close(),
                Token::Symbol if partial.symbol(&self.lexer.text(), &mut self.detector).is_err() => {
                    self.lexer.skip_line();
                    partial = PartialGame::default();
                }
                // A game with tags follows the standard, in which a semicolon begins a comment.
                Token::Symbol if partial.raw.tags.is_empty() => self.lexer.skip_separator(),
                Token::Symbol => {}
            }
            // A comment on the line of the result still belongs to the game.
            if partial.raw.result.is_some() && !self.lexer.is_before("{") {
                break;
            }
        }
        self.last_span = partial.own_start.unwrap_or_default()..partial.token.end;
        partial.finish(&mut self.detector)
    }

    fn begins_next_game(&mut self, token: Token, partial: &PartialGame) -> bool {
        match token {
            Token::Tag => {
                let name = self.lexer.tag_name();
                let is_standard = SEVEN_TAG_ROSTER.iter().any(|(tag, _)| tag.eq_ignore_ascii_case(name));
                partial.is_in_movetext || (is_standard && partial.raw.tags.get(name).is_some())
            }
            Token::Symbol => {
                partial.has_played
                    && partial.depth == 0
                    && partial.has_blank_line_before(self.lexer.location)
                    && symbol::is_first_move_number(&self.lexer.text())
                    && !self.lexer.is_before("..")
                    && !self.lexer.is_before("…")
            }
            _ => false,
        }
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

/// A line of plain text outside any game, such as a title.
struct Prose;

/// The game that is being collected.
#[derive(Default)]
struct PartialGame {
    raw: RawGame,
    location: Option<Location>,
    /// As `location`, but after any comments that come before the tags.
    own_start: Option<Location>,
    /// Where the last token began and ended.
    token: Range<Location>,
    is_in_movetext: bool,
    has_played: bool,
    /// Whether a blank line has come since the last move.
    has_blank_line: bool,
    /// Worked out only when a symbol means different things in chess and checkers.
    is_checkers: Option<bool>,
    /// How many variations are open, and the line on which the outermost began.
    depth: usize,
    variation_line: u64,
    error: Option<GameError>,
}

impl PartialGame {
    fn has_begun(&self) -> bool {
        self.is_in_movetext || !self.raw.tags.is_empty()
    }

    fn has_blank_line_before(&self, token: Location) -> bool {
        self.has_blank_line || token.line > self.token.end.line + 1
    }

    /// Records the next token's location, and enforces the size limit.
    fn track(&mut self, start: Location, end: Location) {
        self.has_blank_line = self.has_blank_line_before(start);
        self.token = start..end;
        self.own_start.get_or_insert(start);
        if end.offset - self.location.get_or_insert(start).offset > MAX_GAME_BYTES {
            self.fail(GameErrorKind::TooLong);
        }
    }

    fn fail(&mut self, kind: GameErrorKind) {
        self.error.get_or_insert(kind.at(self.token.start.line));
    }

    /// After an error nothing more is kept, and the game is read only to find its end.
    fn push(&mut self, element: impl FnOnce(&mut RawGame) -> Element) {
        if self.error.is_none() {
            let element = element(&mut self.raw);
            self.raw.movetext.push((element, self.token.start.line));
        }
    }

    fn tag(&mut self, name: &str, value: &str) {
        if self.raw.tags.is_empty() {
            // Whatever came before was about the file, or the game before.
            let location = self.location.filter(|_| self.error.is_none());
            let (own_start, token) = (Some(self.token.start), self.token.clone());
            *self = Self { location, own_start, token, ..Self::default() };
        }
        if self.raw.tags.iter().len() >= MAX_TAGS {
            self.fail(GameErrorKind::TooManyTags);
        } else if self.error.is_none() {
            self.raw.tags.set(name, value.trim_matches(['“', '”']));
        }
    }

    fn comment(&mut self, text: &str) {
        self.push(|raw| Element::Comment(raw.store(text)));
    }

    fn unclosed_comment(&mut self) {
        self.is_in_movetext = true;
        self.fail(GameErrorKind::UnclosedComment);
    }

    fn open(&mut self) {
        if self.depth == 0 {
            self.variation_line = self.token.start.line;
        }
        self.depth += 1;
        self.push(|_| Element::Open);
    }

    fn close(&mut self) {
        if self.depth > 0 {
            self.depth -= 1;
            self.push(|_| Element::Close);
        }
    }

    fn symbol(&mut self, original: &str, detector: &mut VariantDetector) -> Result<(), Prose> {
        let folded = fold_look_alikes(original);
        let (text, result) = match symbol::split_result(&folded) {
            (DOUBLE_FORFEIT, None) if self.is_checkers(detector) => ("", Some(DOUBLE_FORFEIT.into())),
            split => split,
        };
        let Symbol { is_numbered, played, nags } = Symbol::read(text);
        if let Some(played) = played.filter(|_| !self.has_begun() && !is_numbered) {
            let is_move = matches!(played, MoveToken::Text(text) if detector.could_be_move(text));
            if !is_move || self.depth > 0 || self.error.is_some() {
                return Err(Prose);
            }
        }
        self.is_in_movetext |= is_numbered || played.is_some();
        if let Some(played) = played {
            self.play(played, original);
        }
        if self.has_begun() {
            nags.into_iter().flatten().for_each(|nag| self.push(|_| Element::Nag(nag)));
        }
        // A star on a move marks it as forced in checkers, and ends the game in chess.
        let has_star = played.is_some() && text.ends_with(UNFINISHED);
        if has_star && self.is_checkers(detector) {
            self.push(|_| Element::Nag(Nag::FORCED));
        } else if let Some(result) =
            result.or(has_star.then(|| UNFINISHED.into())).filter(|_| self.depth == 0)
        {
            (self.raw.result, self.is_in_movetext) = (Some(result), true);
        }
        Ok(())
    }

    fn play(&mut self, played: MoveToken, original: &str) {
        (self.has_played, self.has_blank_line) = (true, false);
        let MoveToken::Text(text) = played else { return self.push(|_| Element::NullMove) };
        // The Cyrillic К is a knight in Russian, though it folds to the English letter for a king.
        self.raw.has_foreign_letters |=
            has_foreign_letter(text) || (!original.is_ascii() && has_foreign_letter(original));
        self.push(|raw| Element::Move(raw.store(text)));
    }

    fn is_checkers(&mut self, detector: &mut VariantDetector) -> bool {
        *self.is_checkers.get_or_insert_with(|| detector.is_checkers(&self.raw))
    }

    fn finish(mut self, detector: &mut VariantDetector) -> Option<ParsedGame> {
        let location = self.location.filter(|_| self.has_begun())?;
        if self.depth > 0 {
            self.error.get_or_insert(GameErrorKind::UnclosedVariation.at(self.variation_line));
        }
        let parsed = interpret(self.raw, location, detector);
        Some(ParsedGame { error: parsed.error.or(self.error), ..parsed })
    }
}
