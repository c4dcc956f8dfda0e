//! The keys of the puzzle screen. While moves can be typed, no command has a letter of a move.

use crate::games::chess::controls::{self, PUZZLE_OVER, PUZZLES};
use crate::games::chess::rules::Arrow;
use crate::ui::Key::{self, Char, Ctrl};
use crate::ui::{Action, Control};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleAction {
    /// The board takes these itself.
    Cursor(Arrow),
    Choose,
    NextChoice,
    PreviousChoice,
    Hint,
    Solution,
    Skip,
    Next,
    Back,
    Forward,
    Again,
    Analyse,
    Flip,
    CopyPosition,
}

const fn solving(
    name: &'static str,
    keys: &'static [Key],
    label: &'static str,
    help: &'static str,
) -> Control {
    Control::new(name, keys, label, help, &[PUZZLES]).yielding()
}

const fn over(name: &'static str, keys: &'static [Key], label: &'static str, help: &'static str) -> Control {
    Control::new(name, keys, label, help, &[PUZZLE_OVER]).yielding()
}

impl Action for PuzzleAction {
    #[rustfmt::skip]
    const BINDINGS: &'static [(Self, Control)] = &[
        (Self::Cursor(Arrow::Left), controls::LEFT),
        (Self::Cursor(Arrow::Up), controls::UP),
        (Self::Cursor(Arrow::Down), controls::DOWN),
        (Self::Cursor(Arrow::Right), controls::RIGHT),
        (Self::Choose, controls::CHOOSE),
        (Self::NextChoice, controls::NEXT_CHOICE),
        (Self::PreviousChoice, controls::PREVIOUS_CHOICE),
        (Self::Hint, solving("puzzle-hint", &[Ctrl('n')], "hint", "Show the idea, then the piece, then the move; the puzzle is then not rated")),
        (Self::Solution, solving("puzzle-solution", &[Ctrl('x')], "solution", "Give up, and show the solution")),
        (Self::Skip, solving("puzzle-skip", &[Ctrl('k')], "skip", "Go on to another puzzle")),
        (Self::Next, over("puzzle-next", &[Key::Enter, Key::SPACE], "next", "Go on to the next puzzle")),
        (Self::Back, over("puzzle-back", &[Key::Left, Char(',')], "moves", "Look one move back")),
        (Self::Forward, over("puzzle-forward", &[Key::Right, Char('.')], "moves", "Look one move forward")),
        (Self::Again, over("puzzle-again", &[Char('r')], "again", "Solve this puzzle once more")),
        (Self::Analyse, over("puzzle-analyse", &[Char('a')], "analyse", "Try other moves on the analysis board")),
        (Self::Flip, controls::FLIP),
        (Self::CopyPosition, controls::COPY_POSITION),
    ];
}
