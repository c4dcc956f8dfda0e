//! The keys of every mode.

use crate::ui::{self, Control, Key, Scope};

pub const CLASSIC: Scope = "Classic";
pub const BLOCKS: Scope = "Blocks";
pub const PUZZLE: Scope = "Puzzle";
pub const DAILY: Scope = "Daily";
pub const RESULTS: Scope = "Results";
pub const SOLVED: Scope = "Solved";
pub const DAILY_SOLVED: Scope = "Daily result";
pub const WATCHING: Scope = "Watching a race";
pub const REPLAY: Scope = "Replay";

const PLAYING: &[Scope] = &[CLASSIC, BLOCKS, PUZZLE, DAILY];
const WITH_TRAY: &[Scope] = &[BLOCKS, PUZZLE, DAILY];
const PUZZLES: &[Scope] = &[PUZZLE, DAILY];
const UNDOABLE: &[Scope] = &[CLASSIC, BLOCKS, PUZZLE, DAILY, RESULTS];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// By this many rows and columns.
    Move([i16; 2]),
    NextTurn,
    Place,
    NextPiece,
    PreviousPiece,
    Select(usize),
    Rotate,
    TakeOff,
    Hint,
    Undo,
    End,
    Today,
    Copy,
    CopyEarlier,
    Pause,
    PreviousPlayer,
    NextPlayer,
    PlayPause,
    StepBack,
    StepForward,
    ToStart,
    ToEnd,
}

const ENTER: &[Key] = &[Key::Enter, Key::SPACE];
const ERASE: &[Key] = &[Key::Backspace, Key::Delete];

impl ui::Action for Action {
    #[rustfmt::skip]
    const BINDINGS: &'static [(Self, Control)] = &[
        (Self::Move([0, -1]), Control::new("left", &[Key::Left], "move", "Move the piece left", PLAYING)),
        (Self::Move([-1, 0]), Control::new("up", &[Key::Up], "move", "Move the piece up", PLAYING)),
        (Self::Move([1, 0]), Control::new("down", &[Key::Down], "move", "Move the piece down", PLAYING)),
        (Self::Move([0, 1]), Control::new("right", &[Key::Right], "move", "Move the piece right", PLAYING)),
        (Self::NextTurn, Control::new("next-turn", ENTER, "next turn", "Fix the piece and get the next", &[CLASSIC])),
        (Self::Place, Control::new("place", ENTER, "place", "Place the piece", WITH_TRAY)),
        (Self::NextPiece, Control::new("next-piece", &[Key::Tab], "piece", "Pick the next piece", WITH_TRAY)),
        (Self::PreviousPiece, Control::new("previous-piece", &[Key::BackTab], "piece", "Pick the piece before", WITH_TRAY)),
        (Self::Select(0), Control::new("piece-1", &[Key::Char('1')], "piece", "Pick the first piece", &[BLOCKS])),
        (Self::Select(1), Control::new("piece-2", &[Key::Char('2')], "piece", "Pick the second piece", &[BLOCKS])),
        (Self::Select(2), Control::new("piece-3", &[Key::Char('3')], "piece", "Pick the third piece", &[BLOCKS])),
        (Self::Rotate, Control::new("turn", &[Key::Char('r')], "turn", "Turn the piece, on hard", PUZZLES)),
        (Self::TakeOff, Control::new("take-off", ERASE, "take off", "Take the piece off the board", PUZZLES)),
        (Self::Hint, Control::new("hint", &[Key::Char('h')], "hint", "Show where a piece goes", PUZZLES)),
        (Self::Undo, Control::new("undo", &[Key::Char('u')], "undo", "Take back a move, or the ending", UNDOABLE)),
        (Self::End, Control::new("end", &[Key::Char('e')], "end game", "End the game", PLAYING)),
        (Self::Today, Control::new("today", &[Key::Char('n')], "today", "Go to today's puzzle", &[DAILY])),
        (Self::Copy, Control::new("copy", &[Key::Char('c')], "copy result", "Copy the result", &[DAILY_SOLVED])),
        (Self::CopyEarlier, Control::new("copy-earlier", &[Key::Char('c')], "copy result", "Copy the result of a date already solved", &[DAILY]).yielding()),
        (Self::Pause, Control::new("pause", &[Key::Char('p')], "pause", "Pause", PLAYING).yielding()),
        (Self::PlayPause, Control::new("replay-pause", &[Key::SPACE, Key::Char('p'), Key::Enter], "play", "Play or pause the replay", &[REPLAY]).yielding()),
        (Self::StepBack, Control::new("replay-back", &[Key::Left], "step", "Go back one move", &[REPLAY]).yielding()),
        (Self::StepForward, Control::new("replay-forward", &[Key::Right], "step", "Go forward one move", &[REPLAY]).yielding()),
        (Self::PreviousPlayer, Control::new("previous-player", &[Key::Up, Key::BackTab], "player", "Show the board of the player before", &[WATCHING, REPLAY]).yielding()),
        (Self::NextPlayer, Control::new("next-player", &[Key::Down, Key::Tab], "player", "Show the next player's board", &[WATCHING, REPLAY]).yielding()),
        (Self::ToStart, Control::new("replay-start", &[Key::Home], "start", "Go to the start", &[REPLAY]).yielding()),
        (Self::ToEnd, Control::new("replay-end", &[Key::End], "end", "Go to the end", &[REPLAY]).yielding()),
    ];
}
