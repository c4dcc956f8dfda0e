//! The keys of a game and of a replay.

use super::practice::{FINESSE, OPENERS, PERFECT_CLEARS, PRACTICE};
use super::rules::{Direction, Mode, Move, Rotation};
use crate::ui::{Action, Control, Controls, Key, Scope};

pub const CLASSIC: Scope = "Classic";
pub const MODERN: Scope = "Modern";
pub const RESULTS: Scope = "Results";
pub const REPLAY: Scope = "Replay";
pub const TEST_WELL: Scope = "Test well";

/// Wherever a piece is moved.
const PLAY: &[Scope] = &[CLASSIC, MODERN, PRACTICE, OPENERS, PERFECT_CLEARS, FINESSE, TEST_WELL];
/// Wherever a piece is moved by the modern rules.
const MODERN_PLAY: &[Scope] = &[MODERN, PRACTICE, OPENERS, PERFECT_CLEARS, FINESSE, TEST_WELL];
const WITH_HOLD: &[Scope] = &[MODERN, PRACTICE, OPENERS, PERFECT_CLEARS, TEST_WELL];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayAction {
    Move(Move),
    Pause,
    Coach,
    Race,
    Restart,
}

impl PlayAction {
    /// The controls of a game in this mode.
    pub fn controls_in(mode: Mode, in_footer: impl Fn(Self) -> bool) -> Controls {
        let applies = |action| match action {
            Self::Move(Move::Hold) => mode.has_hold(),
            Self::Coach => mode.has_coach(),
            Self::Race => mode.can_race_best(),
            _ => true,
        };
        Controls::of_some(if mode.is_classic() { CLASSIC } else { MODERN }, applies, in_footer)
    }
}

impl Action for PlayAction {
    // Space pauses Classic and drops in the modern modes, so each has its own controls for both.
    #[rustfmt::skip]
    const BINDINGS: &'static [(Self, Control)] = &[
        (Self::Move(Move::Shift(Direction::Left)), Control::new("left", &[Key::Left], "move", "Move left", PLAY)),
        (Self::Move(Move::Shift(Direction::Right)), Control::new("right", &[Key::Right], "move", "Move right", PLAY)),
        (Self::Move(Move::Rotate(Rotation::Clockwise)), Control::new("turn", &[Key::Up, Key::Char('x')], "turn", "Turn clockwise", PLAY)),
        (Self::Move(Move::Rotate(Rotation::Anticlockwise)), Control::new("turn-back", &[Key::Char('z')], "turn", "Turn anticlockwise", PLAY)),
        (Self::Move(Move::Rotate(Rotation::Half)), Control::new("half-turn", &[Key::Char('a')], "turn", "Turn half way round", MODERN_PLAY)),
        (Self::Move(Move::SoftDrop), Control::new("soft-drop", &[Key::Down], "down", "Soft drop: move down", PLAY)),
        (Self::Move(Move::HardDrop), Control::new("drop", &[Key::SPACE, Key::Enter], "drop", "Hard drop: land and lock", MODERN_PLAY)),
        (Self::Move(Move::HardDrop), Control::new("classic-drop", &[Key::Enter], "drop", "Hard drop in Classic", &[CLASSIC])),
        (Self::Move(Move::Hold), Control::new("hold", &[Key::Char('c')], "hold", "Hold the piece for later", WITH_HOLD)),
        (Self::Move(Move::Slide(Direction::Left)), Control::new("slide-left", &[Key::Char('s'), Key::Home], "slide", "Slide to the left wall", PLAY).yielding()),
        (Self::Move(Move::SonicDrop), Control::new("slide-down", &[Key::Char('v'), Key::PageDown], "slide", "Slide to the floor, without locking", PLAY).yielding()),
        (Self::Move(Move::Slide(Direction::Right)), Control::new("slide-right", &[Key::Char('d'), Key::End], "slide", "Slide to the right wall", PLAY).yielding()),
        (Self::Pause, Control::new("pause", &[Key::Char('p')], "pause", "Pause", MODERN_PLAY)),
        (Self::Pause, Control::new("classic-pause", &[Key::SPACE, Key::Char('p')], "pause", "Pause Classic", &[CLASSIC])),
        (Self::Coach, Control::new("coach", &[Key::Char('h')], "coach", "Coach: one piece, the next few, off", &[MODERN])),
        (Self::Race, Control::new("race", &[Key::Char('b')], "race best", "Show or hide your best game", &[MODERN]).yielding()),
        (Self::Restart, Control::new("restart", &[Key::Char('r')], "restart", "Restart", &[MODERN, RESULTS])),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayAction {
    PlayPause,
    Back,
    Forward,
    Faster,
    Slower,
    PreviousPiece,
    NextPiece,
    ToStart,
    ToEnd,
    PlayFromHere,
}

impl Action for ReplayAction {
    #[rustfmt::skip]
    const BINDINGS: &'static [(Self, Control)] = &[
        (Self::PlayPause, Control::new("replay-pause", &[Key::SPACE, Key::Char('p'), Key::Enter], "pause", "Play or pause the replay", &[REPLAY])),
        (Self::Back, Control::new("replay-back", &[Key::Left], "seek", "Go back five seconds", &[REPLAY])),
        (Self::Forward, Control::new("replay-forward", &[Key::Right], "seek", "Go forward five seconds", &[REPLAY])),
        (Self::Faster, Control::new("replay-faster", &[Key::Up, Key::Char('+')], "speed", "Play faster", &[REPLAY])),
        (Self::Slower, Control::new("replay-slower", &[Key::Down, Key::Char('-')], "speed", "Play slower", &[REPLAY])),
        (Self::PreviousPiece, Control::new("replay-previous", &[Key::Char(',')], "piece", "Go back one piece", &[REPLAY])),
        (Self::NextPiece, Control::new("replay-next", &[Key::Char('.')], "piece", "Go forward one piece", &[REPLAY])),
        (Self::ToStart, Control::new("replay-start", &[Key::Home], "start", "Go to the start", &[REPLAY])),
        (Self::ToEnd, Control::new("replay-end", &[Key::End], "end", "Go to the end", &[REPLAY])),
        (Self::PlayFromHere, Control::new("replay-practise", &[Key::Char('h')], "play here", "Play from here, in Practice", &[REPLAY]).yielding()),
    ];
}
