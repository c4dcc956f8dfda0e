//! Finds where each game of a stream begins and ends. It holds one game at a time.

use std::io::Read;
use std::mem;
use std::path::Path;
use std::sync::Arc;

use super::builder::Builder;
use super::bytes::{Bytes, Location};
use super::errors::{Fault, GameError};
use super::lexer::{Lexer, Token};
use super::tags::Tags;
use super::tree::GameTree;
use super::variants::Recogniser;
use super::words::{self, Played, UNFINISHED, Word};
use super::{LARGEST_GAME, MAX_FILE_BYTES, MAX_TAGS};
use crate::files::ReadError;
use crate::games::chess::rules::{Notation, Position, ReadMoveError, Variant};
use crate::platform::{Platform, System};

/// One game of a file, good or bad.
#[derive(Clone, Debug)]
pub struct ParsedGame {
    pub location: Location,
    /// Of a bad game, its tags and the moves before the fault.
    pub game: GameTree,
    /// The last position of the main line.
    pub end: Position,
    pub error: Option<GameError>,
    /// The first fault that cost only a variation.
    pub warning: Option<GameError>,
}

/// The games of a stream, in order. An `Err` is about the stream itself, and is the last item.
pub struct Reader<R> {
    lexer: Lexer<R>,
    recogniser: Recogniser,
    /// Whether the lexer's last token is a tag that ended one game and begins the next.
    holds_tag: bool,
}

impl Reader<Box<dyn Read + Send>> {
    pub fn open(path: &Path) -> Result<Self, ReadError> {
        Self::new(System.open(path, MAX_FILE_BYTES)?, path)
    }
}

impl<R: Read> Reader<R> {
    /// `name` is for messages.
    pub fn new(source: R, name: &Path) -> Result<Self, ReadError> {
        let lexer = Lexer::new(Bytes::new(source, name)?);
        Ok(Self { lexer, recogniser: Recogniser::default(), holds_tag: false })
    }

    /// Lets games that name no variant be in this one.
    pub fn expecting(mut self, likely: &Arc<Variant>) -> Self {
        self.recogniser.likely = Some(Arc::clone(likely));
        self
    }

    /// Goes on from where an earlier reading of the same bytes found a game.
    pub fn starting_at(mut self, location: Location) -> Self {
        self.lexer.bytes.skip_to(location);
        self
    }

    pub fn bytes_read(&self) -> u64 {
        self.lexer.bytes.taken_from_source()
    }

    fn token(&mut self) -> Option<Token> {
        if mem::take(&mut self.holds_tag) { Some(Token::Tag) } else { self.lexer.token() }
    }

    fn entry(&mut self) -> Option<ParsedGame> {
        let mut draft = Draft::default();
        while let Some(token) = self.token() {
            if token == Token::Tag && draft.is_ended_by(self.lexer.tag_name()) {
                self.holds_tag = true;
                break;
            }
            draft.reach(self.lexer.location, self.lexer.bytes.location());
            match token {
                Token::Tag => draft.tag(self.lexer.tag_name(), &self.lexer.text()),
                Token::Comment => draft.comment(&self.lexer.text()),
                Token::OpenComment => draft.fail_in_moves(Fault::OpenComment),
                Token::Open => draft.open(),
                Token::Close => draft.close(),
                Token::Word => match draft.words(&self.lexer.text(), &mut self.recogniser) {
                    Flow::GoOn => {}
                    Flow::GameOver => break,
                    Flow::Prose => {
                        self.lexer.skip_line();
                        draft = Draft::default();
                    }
                },
            }
        }
        draft.finish(&mut self.recogniser)
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<ParsedGame, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let entry = self.entry();
        let is_cut_short = self.lexer.bytes.peek().is_none();
        match is_cut_short.then(|| self.lexer.bytes.take_failure()).flatten() {
            Some(failure) => Some(Err(failure)),
            None => entry.map(Ok),
        }
    }
}

enum Flow {
    GoOn,
    GameOver,
    /// A line of plain text outside any game, such as a title.
    Prose,
}

/// The game that is being read.
#[derive(Default)]
struct Draft {
    location: Option<Location>,
    line: u64,
    tags: Tags,
    /// Comments before the first move.
    introduction: String,
    /// Whether the tags are over.
    has_moves: bool,
    /// Made at the first move, which may be needed to tell the variant.
    builder: Option<Builder>,
    /// How many variations are open. Counted here too, to find the end of a bad game.
    depth: usize,
    /// Where the outermost of them began.
    opened_on: u64,
    result: Option<String>,
    error: Option<GameError>,
}

impl Draft {
    fn is_begun(&self) -> bool {
        self.has_moves || !self.tags.is_empty()
    }

    fn is_ended_by(&self, tag: &str) -> bool {
        self.has_moves || (tag.eq_ignore_ascii_case("Event") && self.tags.get(tag).is_some())
    }

    /// Annotations where the next token lies.
    fn reach(&mut self, start: Location, end: Location) {
        self.line = start.line;
        if end.offset - self.location.get_or_insert(start).offset > LARGEST_GAME {
            self.fail(Fault::TooLong);
        }
    }

    fn fail(&mut self, fault: Fault) {
        self.error.get_or_insert(fault.at(self.line));
    }

    fn fail_in_moves(&mut self, fault: Fault) {
        self.has_moves = true;
        self.fail(fault);
    }

    /// Does something to the tree, unless the game has failed or has no move yet.
    fn build(&mut self, step: impl FnOnce(&mut Builder, u64) -> Result<(), Fault>) {
        if let (Some(builder), None) = (&mut self.builder, &self.error)
            && let Err(fault) = step(builder, self.line)
        {
            self.fail(fault);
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
            self.fail(Fault::TooManyTags);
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
            self.opened_on = self.line;
        }
        self.depth += 1;
        self.build(Builder::open);
    }

    fn close(&mut self) {
        self.depth = self.depth.saturating_sub(1);
        if let Some(builder) = &mut self.builder {
            builder.close();
        }
    }

    /// The lexer knows only ASCII spaces, so its word may be several.
    fn words(&mut self, text: &str, recogniser: &mut Recogniser) -> Flow {
        if text.is_ascii() {
            return self.word(text, recogniser);
        }
        let words = text.split(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
        let mut flows = words.map(|word| self.word(word, recogniser));
        flows.find(|flow| !matches!(flow, Flow::GoOn)).unwrap_or(Flow::GoOn)
    }

    fn word(&mut self, text: &str, recogniser: &mut Recogniser) -> Flow {
        if let Some(result) = words::result(text) {
            if self.depth > 0 {
                return Flow::GoOn;
            }
            (self.result, self.has_moves) = (Some(result), true);
            return Flow::GameOver;
        }
        let word = Word::read(text);
        let could_be_prose = !self.is_begun() && !word.is_numbered;
        self.has_moves |= word.is_numbered || word.played.is_some();
        if let Some(played) = word.played {
            if self.builder.is_none() && self.depth == 0 {
                self.begin(recogniser, Some(played));
            }
            self.build(|builder, line| builder.play(played, line));
            if could_be_prose && (played == Played::Null || self.depth > 0 || self.met_no_move()) {
                return Flow::Prose;
            }
        }
        if let (Some(nag), Some(builder), None) = (word.nag, &mut self.builder, &self.error) {
            builder.nag(nag);
        }
        Flow::GoOn
    }

    fn met_no_move(&self) -> bool {
        let fault = self.error.as_ref().map(|error| &error.fault);
        matches!(fault, Some(Fault::Move { cause: ReadMoveError::Unreadable(_), .. } | Fault::TooLong))
    }

    fn begin(&mut self, recogniser: &mut Recogniser, first: Option<Played>) -> &mut Builder {
        let tree = recogniser.new_game(&self.tags, first).unwrap_or_else(|fault| {
            self.error.get_or_insert(fault.at(self.location.unwrap_or_default().line));
            GameTree::new(Variant::standard(), Variant::standard().start())
        });
        let builder = self.builder.insert(Builder::new(tree));
        if !self.introduction.is_empty() {
            builder.comment(&self.introduction);
        }
        builder
    }

    fn finish(mut self, recogniser: &mut Recogniser) -> Option<ParsedGame> {
        if !self.is_begun() {
            return None;
        }
        if self.builder.is_none() {
            self.begin(recogniser, None);
        }
        if self.depth > 0 {
            self.error.get_or_insert(Fault::OpenVariation.at(self.opened_on));
        }
        let builder = self.builder?;
        let (end, mut game) = (builder.end(), builder.tree);
        let marked = self.result.filter(|result| result != UNFINISHED);
        let tagged = || self.tags.get("Result").and_then(words::result);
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
