//! The rules of a variant, and a page for each of its pieces.

use std::sync::Arc;

use super::rules::{Kind, Letters, Variant};
use super::view::Diagrams;
use crate::game::{HelpPage, Illustration};

const MARKS: &str = "# On the board\n\
    [ ]\tThe cursor\n\
    ●  ( )\tWhere the chosen piece can move, and where it can capture\n\
    !  !!\tA piece that could be captured, and one that can really be won\n\
    » «\tA piece that fits the move being typed, or that must capture\n";
const CHECK_MARK: &str = "+\tA king in check\n";
const JUMP_MARKS: &str = "○  ×\tA jump's path so far, and the pieces that it has taken\n";
const ARMY_MARK: &str = "↗\tWhich way a pawn won from another army goes\n";
const HINT_MARK: &str = "{ }\tThe computer's suggestion";

pub const TYPING_TITLE: &str = "Typing";
const TYPING: &str = "# Moves\n\
    Just type the move: e4, Nf3, e2e4, 0-0 or e8q, and in checkers c3-d4 or 11-15. The moves that fit are \
    listed and marked, and yours is played as soon as it is complete.\n\
    Enter\tPlay it when a longer move begins the same way, as 0-0-0 does with 0-0\n\
    Tab\tSpell out the first move that fits\n\
    Backspace, Esc\tTake back a character, or all of them\n\
    # Commands\n\
    Type : first. On that line Tab completes, and Up recalls.";

const WITH_FRIENDS: &str = "# Offers\n\
    - The draw key claims a draw if the rules give one, and otherwise offers one.\n\
    - The undo key asks to take your last move back.\n\
    - The same key accepts an offer. Esc declines it, and so does a move.\n\
    # Clocks\n\
    - They start with the first move, and nobody can pause them.\n\
    - The time that your move takes to reach the host is not counted.\n\
    - A premove takes no time: enter your move while your opponent thinks.\n\
    # Aids\n\
    - Hints and threat marks are off, unless the terms allow them to everyone.";

const EDITOR: &str = "Set up any position, then play from it or let the computer solve it. \
    It is kept when you leave, and the side panel says when it cannot be played.\n\n\
    # Keys\n\
    - A piece's letter puts it under the cursor. Type the letter again for the next colour.\n\
    - Or take a piece from the palette and put it down; on the same piece, that removes it.\n\
    # Mouse\n\
    - Click a piece in the palette, then cells; a stroke fills a whole row.\n\
    - Drag a piece to move it. Drag it off the board, or right-click it, to remove it.\n\
    # Text\n\
    - Paste a FEN or a piece list at any time, or type it on the : line.\n\
    - That line also takes Ke1 ke8 (small letters for Black), red Kl4, remove e1, turn black, rights h1, clear, start and play.\n\
    # Problems\n\
    - The evaluation finds the shortest mate, shows its moves and marks the first.";

/// The rules, then the pieces from the last to the first, which puts a variant's own in front.
pub fn pages(variant: &Arc<Variant>, letters: Letters) -> Vec<HelpPage> {
    let pieces = variant.kinds().rev().map(|kind| piece_page(variant, kind, letters));
    [rules_page(variant)].into_iter().chain(pieces).collect()
}

pub fn editor() -> HelpPage {
    HelpPage::new("Editor", EDITOR)
}

pub fn with_friends() -> HelpPage {
    HelpPage::new("With friends", WITH_FRIENDS)
}

pub fn typing(usage: &[(&str, &str)]) -> HelpPage {
    let commands: Vec<_> = usage.iter().map(|(usage, meaning)| format!("{usage}\t{meaning}")).collect();
    HelpPage::new(TYPING_TITLE, format!("{TYPING}\n{}", commands.join("\n")))
}

fn rules_page(variant: &Variant) -> HelpPage {
    let rules: String = variant.rules_text().iter().map(|rule| format!("- {rule}\n")).collect();
    let own_marks = if variant.has_check() { CHECK_MARK } else { JUMP_MARKS };
    let army_mark = if variant.players().len() > 2 { ARMY_MARK } else { "" };
    let (name, about) = (variant.name(), variant.about());
    HelpPage::new("Rules", format!("# {name}\n{about}\n\n{rules}\n{MARKS}{own_marks}{army_mark}{HINT_MARK}"))
}

/// Its title is the piece's name, by which a screen can open it.
fn piece_page(variant: &Arc<Variant>, kind: Kind, letters: Letters) -> HelpPage {
    let diagrams = Diagrams::new(Arc::clone(variant), kind, letters);
    let illustration =
        Illustration { height: diagrams.height(), draw: Box::new(move |canvas| diagrams.draw(canvas)) };
    HelpPage { illustration: Some(illustration), ..HelpPage::new(&variant.kind(kind).name, "") }
}
