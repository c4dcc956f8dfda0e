//! Writes a game in PGN's export format.

use std::fmt::{self, Display, Formatter};

use sha2::{Digest, Sha256};

use super::annotations::Annotations;
use super::symbol::{self, UNFINISHED};
use super::tags::SEVEN_TAG_ROSTER;
use super::tree::{GameTree, NodeId};
use super::variants::{VARIANT_TAGS, variant_tags};
use crate::games::chess::rules::{Letters, Position, Variant};
use crate::text::clean;

const MAX_LINE_CHARS: usize = 79;
const RESULT: &str = "Result";
/// Written next, in this order, where a game has them.
const LEADING: [&str; 2] = ["TimeControl", "Termination"];

/// The file extension for this variant's games.
pub fn extension(variant: &Variant) -> &'static str {
    if variant.is_checkers() { "pdn" } else { "pgn" }
}

/// `12.` before the first ply of a full move, and `12...` before the others.
pub fn move_number(variant: &Variant, before: &Position) -> String {
    format!("{}{}", before.move_number(), if variant.starts_full_move(before) { "." } else { "..." })
}

impl Display for GameTree {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.write_tags(f)?;
        let mut moves = Movetext { tree: self, text: String::new(), column: 0, needs_number: true };
        moves.write();
        write!(f, "\n{}\n\n", moves.text)
    }
}

impl GameTree {
    /// The same for two games only if they are written alike. It names files, so it must never change.
    pub fn fingerprint(&self) -> u64 {
        let digest = Sha256::digest(self.to_string());
        digest.iter().take(8).fold(0, |number, &byte| number << 8 | u64::from(byte))
    }

    fn write_tags(&self, f: &mut Formatter) -> fmt::Result {
        let mut tag = |name: &str, value: &str| {
            writeln!(f, "[{name} \"{}\"]", clean(value).replace('\\', "\\\\").replace('"', "\\\""))
        };
        // A tag such as `+/-` says more than the marker `*` that it was read as.
        let own_result =
            self.tags.known(RESULT).filter(|tag| self.result == UNFINISHED && symbol::result(tag).is_none());
        for (name, unknown) in SEVEN_TAG_ROSTER {
            let value = if name == RESULT { own_result.or(Some(&self.result)) } else { self.tags.get(name) };
            tag(name, value.unwrap_or(unknown))?;
        }
        for (name, value) in variant_tags(self) {
            tag(name, &value)?;
        }
        for name in LEADING {
            self.tags.get(name).map(|value| tag(name, value)).transpose()?;
        }
        let written =
            || SEVEN_TAG_ROSTER.map(|(name, _)| name).into_iter().chain(VARIANT_TAGS).chain(LEADING);
        let mut others =
            self.tags.iter().filter(|(name, _)| !written().any(|known| known.eq_ignore_ascii_case(name)));
        others.try_for_each(|(name, value)| tag(name, value))
    }
}

/// What is still to be written. A stack of these stands in for recursion.
enum Step {
    /// The move after this node, its variations, and the rest of the line.
    After(NodeId, Position),
    /// The variations on the move after this node, from the one with this index.
    Variations(NodeId, Position, usize),
    Close,
}

struct Movetext<'a> {
    tree: &'a GameTree,
    text: String,
    column: usize,
    needs_number: bool,
}

impl Movetext<'_> {
    fn write(&mut self) {
        let tree = self.tree;
        self.annotations(tree.annotations(NodeId::START));
        let mut steps = vec![Step::After(NodeId::START, *tree.start())];
        while let Some(step) = steps.pop() {
            match step {
                Step::After(node, position) => {
                    let Some(next) = tree.next(node) else { continue };
                    let after = self.played(next, &position, "");
                    steps.extend([Step::After(next, after), Step::Variations(node, position, 0)]);
                }
                Step::Variations(node, position, index) => {
                    let Some(&first) = tree.variations(node).get(index) else { continue };
                    self.needs_number = true;
                    let after = self.played(first, &position, "(");
                    let rest = Step::Variations(node, position, index + 1);
                    steps.extend([rest, Step::Close, Step::After(first, after)]);
                }
                Step::Close => self.close(),
            }
        }
        self.word(&tree.result);
    }

    /// Writes `opening`, then a move with its annotations, and returns the position after the move.
    fn played(&mut self, node: NodeId, before: &Position, mut opening: &str) -> Position {
        let (variant, played, annotations) =
            (self.tree.variant(), self.tree.played(node), self.tree.annotations(node));
        let starting_comment = annotations.full_starting_comment();
        if !starting_comment.is_empty() {
            self.braced(opening, &starting_comment);
            opening = "";
        }
        let is_null = played.is_pass() && !variant.must_pass(before);
        let text = if is_null { "--".into() } else { variant.move_text(before, played, Letters::English) };
        if self.needs_number || variant.starts_full_move(before) {
            self.word(&format!("{opening}{} {text}", move_number(variant, before)));
        } else {
            self.word(&text);
        }
        self.needs_number = false;
        self.annotations(annotations);
        variant.after(before, played)
    }

    fn annotations(&mut self, annotations: &Annotations) {
        for nag in &annotations.nags {
            self.word(&format!("${}", nag.0));
        }
        let comment = annotations.full_comment();
        if !comment.is_empty() {
            self.braced("", &comment);
        }
    }

    fn braced(&mut self, opening: &str, comment: &str) {
        let braced = format!("{opening}{{{comment}}}");
        let mut words = braced.split(' ').peekable();
        while let Some(word) = words.next() {
            // Some readers miss a command such as `[%eval 0.3]` that a line break splits.
            let fits = |value: &&str| word.contains("[%") && word.len() + value.len() + 2 < MAX_LINE_CHARS;
            match words.next_if(fits) {
                Some(value) => self.word(&format!("{word} {value}")),
                None => self.word(word),
            }
        }
        self.needs_number = true;
    }

    fn close(&mut self) {
        if self.column >= MAX_LINE_CHARS {
            self.new_line();
        }
        self.append(")");
        self.needs_number = true;
    }

    fn word(&mut self, word: &str) {
        if self.column > 0 && self.column + 1 + word.chars().count() > MAX_LINE_CHARS {
            self.new_line();
        }
        // In the first column, other readers take these for an escape and a tag, even in a comment.
        if self.column > 0 || word.starts_with(['%', '[']) {
            self.append(" ");
        }
        self.append(word);
    }

    fn append(&mut self, text: &str) {
        self.text.push_str(text);
        self.column += text.chars().count();
    }

    fn new_line(&mut self) {
        self.text.push('\n');
        self.column = 0;
    }
}
