//! Lays a game out in rows: the main line as a table, broken by its comments and by its indented variations.

use std::collections::HashMap;
use std::ops::Range;

use crate::games::chess::pgn::{GameTree, NodeId};
use crate::games::chess::rules::{Letters, Position};
use crate::text;

const MAX_COLUMN_WIDTH: u16 = 14;
/// Deeper variations are indented no further.
const MAX_INDENT: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpanKind {
    /// The lines that show how deep a variation is.
    Guide,
    Number,
    MainMove,
    VariationMove,
    Comment,
}

pub struct Span {
    pub x: u16,
    pub text: String,
    pub kind: SpanKind,
    pub node: NodeId,
}

#[derive(Default)]
pub struct MoveLayout {
    pub rows: Vec<Vec<Span>>,
    /// The rows that each move takes with its comments.
    pub rows_of: HashMap<NodeId, Range<usize>>,
}

/// Moves that are still to be laid out, from `node` to the end of its line. A stack of these stands in for recursion.
struct PendingLine {
    node: NodeId,
    before: Position,
    depth: usize,
}

struct LayoutBuilder<'a> {
    tree: &'a GameTree,
    letters: Letters,
    width: u16,
    number_width: u16,
    layout: MoveLayout,
    /// How deep the line that is being laid out is; 0 is the main line.
    depth: usize,
    /// Where the last row's text ends, if more may follow in it.
    end: Option<u16>,
}

impl MoveLayout {
    pub fn new(tree: &GameTree, letters: Letters, width: u16) -> Self {
        let players = tree.variant().players().len();
        let last_number = tree.start().move_number() as usize + tree.main_line().len() / players;
        let number_width = text::width(&last_number.to_string()).max(2) + 1;
        let mut builder = LayoutBuilder {
            tree,
            letters,
            width,
            number_width,
            layout: Self::default(),
            depth: 0,
            end: None,
        };
        builder.add_comment(NodeId::START, &tree.annotations(NodeId::START).comment);
        let first =
            tree.next(NodeId::START).map(|node| PendingLine { node, before: *tree.start(), depth: 0 });
        let mut pending = Vec::from_iter(first);
        while let Some(line) = pending.pop() {
            builder.add_line(line, &mut pending);
        }
        builder.layout
    }
}

impl LayoutBuilder<'_> {
    /// Goes on until a move has variations, which come before the rest of the line.
    fn add_line(
        &mut self,
        PendingLine { mut node, mut before, depth }: PendingLine,
        pending: &mut Vec<PendingLine>,
    ) {
        let tree = self.tree;
        (self.depth, self.end) = (depth, None);
        let mut needs_number = true;
        if depth > 0 {
            self.start_row(node, tree.variation_start(node) == Some(node));
            self.add_comment(node, &tree.annotations(node).starting_comment);
        }
        loop {
            if depth == 0 {
                self.add_to_table(node, &before)
            } else {
                self.add_to_variation(node, &before, needs_number)
            }
            self.add_comment(node, &tree.annotations(node).comment);
            needs_number = tree.annotations(node).has_text();
            let after = tree.variant().after(&before, tree.played(node));
            let parent = tree.parent(node).filter(|&parent| tree.next(parent) == Some(node));
            match (parent.map_or(&[][..], |parent| tree.variations(parent)), tree.next(node)) {
                ([], Some(next)) => (node, before) = (next, after),
                (variations, next) => {
                    pending.extend(next.map(|node| PendingLine { node, before: after, depth }));
                    let line = |&node| PendingLine { node, before, depth: depth + 1 };
                    return pending.extend(variations.iter().rev().map(line));
                }
            }
        }
    }

    fn add_to_table(&mut self, node: NodeId, before: &Position) {
        let variant = self.tree.variant();
        let players = variant.players().len();
        let order = (before.turn().index() + players - variant.first_player().index()) % players;
        let column_width =
            (self.width.saturating_sub(self.number_width) / players as u16).min(MAX_COLUMN_WIDTH);
        let x = self.number_width + order as u16 * column_width + 1;
        if self.end.is_none_or(|end| end > x) {
            self.layout.rows.push(Vec::new());
            let number = format!("{}.", before.move_number());
            self.put(self.number_width.saturating_sub(text::width(&number)), number, SpanKind::Number, node);
            if order > 0 {
                self.put(self.number_width + 1, "…".into(), SpanKind::Number, node);
            }
        }
        let name = text::truncate(&self.move_name(node, before), column_width.saturating_sub(1));
        self.put(x, name, SpanKind::MainMove, node);
    }

    fn add_to_variation(&mut self, node: NodeId, before: &Position, needs_number: bool) {
        let number = match before.move_number() {
            number if self.tree.variant().starts_full_move(before) => format!("{number}."),
            number if needs_number => format!("{number}…"),
            _ => String::new(),
        };
        self.add_word(node, number + &self.move_name(node, before), SpanKind::VariationMove);
    }

    /// With its marks, as in `Nf3!? +=`.
    fn move_name(&self, node: NodeId, before: &Position) -> String {
        let notes = self.tree.annotations(node);
        let mut name = self.tree.variant().move_text(before, self.tree.played(node), self.letters);
        name.extend(notes.assessment().and_then(|nag| nag.suffix()));
        name.extend(notes.nags.iter().filter_map(|nag| nag.sign()).flat_map(|sign| [" ", sign]));
        name
    }

    /// On the main line a comment has rows of its own.
    fn add_comment(&mut self, node: NodeId, comment: &str) {
        if comment.is_empty() {
            return;
        }
        self.end.take_if(|_| self.depth == 0);
        for word in
            comment.split(' ').flat_map(|word| text::wrap(word, self.room()).into_iter()).collect::<Vec<_>>()
        {
            self.add_word(node, word.into_owned(), SpanKind::Comment);
        }
        self.end.take_if(|_| self.depth == 0);
    }

    fn add_word(&mut self, node: NodeId, word: String, kind: SpanKind) {
        let word = text::truncate(&word, self.room());
        let x = match self.end.filter(|end| end + text::width(&word) + 2 <= self.width) {
            Some(end) => end + 1,
            None => self.start_row(node, false) + 1,
        };
        self.put(x, word, kind, node);
    }

    /// Returns where its guides end.
    fn start_row(&mut self, node: NodeId, starts_variation: bool) -> u16 {
        let last = if starts_variation { "├" } else { "│" };
        let guides =
            if self.depth == 0 { String::new() } else { "│".repeat(self.depth.min(MAX_INDENT) - 1) + last };
        self.layout.rows.push(vec![Span { x: 1, text: guides, kind: SpanKind::Guide, node }]);
        *self.end.insert(self.indent())
    }

    fn indent(&self) -> u16 {
        self.depth.min(MAX_INDENT) as u16 + u16::from(self.depth > 0)
    }

    /// The widest word that fits in a row.
    fn room(&self) -> u16 {
        self.width.saturating_sub(self.indent() + 2)
    }

    fn put(&mut self, x: u16, text: String, kind: SpanKind, node: NodeId) {
        let row = self.layout.rows.len() - 1;
        self.layout.rows_of.entry(node).or_insert(row..row).end = row + 1;
        self.end = Some(x + text::width(&text));
        self.layout.rows[row].push(Span { x, text, kind, node });
    }
}
