//! The keys of the analysis board. A letter here is unbound in a variant whose moves need it.
//!
//! Enter and Space are no controls, because they may be the end of a typed move.

use crate::games::chess::controls::{self as shared, REVIEW};
use crate::ui::Key::{self, Char, Ctrl};
use crate::ui::{self, Control};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewAction {
    StepBack,
    StepForward,
    EnterVariation,
    LeaveVariation,
    ShowCursor,
    Analyse,
    PreviousMistake,
    NextMistake,
    RetryMistakes,
    Evaluation,
    PlayBestMove,
    Menu,
    Comment,
    Mark,
    Promote,
    MakeMainLine,
    Delete,
    EditTags,
    Undo,
    Redo,
    DiscardChanges,
    Back,
    Forward,
    First,
    Last,
    Autoplay,
    Flip,
    Threats,
    ScrollUp,
    ScrollDown,
    CopyPosition,
    CopyGame,
    Save,
    SaveAs,
    OpenFile,
    PreviousGame,
    NextGame,
    Explorer,
    FindPosition,
    PlayOn,
}

const fn own(name: &'static str, keys: &'static [Key], label: &'static str, help: &'static str) -> Control {
    Control::new(name, keys, label, help, &[REVIEW])
}

impl ui::Action for ReviewAction {
    /// An action that is missing here is only in the menu.
    #[rustfmt::skip]
    const BINDINGS: &'static [(Self, Control)] = &[
        (Self::StepBack, own("step-back", &[Key::Left], "step", "Step one move back")),
        (Self::StepForward, own("step-forward", &[Key::Right], "step", "Step one move forward")),
        (Self::Menu, own("review-menu", &[Char('m'), Ctrl('k')], "more", "List what else can be done").yielding()),
        (Self::EnterVariation, own("enter-variation", &[Key::Down], "variation", "Enter a variation, or go to the next one")),
        (Self::LeaveVariation, own("leave-variation", &[Key::Up], "variation", "Leave the variation")),
        (Self::PreviousMistake, own("previous-mistake", &[Char('[')], "mistakes", "Go to the previous mistake")),
        (Self::NextMistake, own("next-mistake", &[Char(']')], "mistakes", "Go to the next mistake")),
        (Self::RetryMistakes, own("retry-mistakes", &[Char('y')], "retry", "Retry the game's mistakes as puzzles").yielding()),
        (Self::Analyse, own("analyse", &[Ctrl('n'), Char('n')], "analyse", "Analyse the game for mistakes").yielding()),
        (Self::ShowCursor, own("show-cursor", &[Key::Tab], "cursor", "Show a cursor, to move the pieces with the arrows").yielding()),
        (Self::Undo, own("undo-change", &[Char('u'), Ctrl('u')], "undo", "Undo the last change").yielding()),
        (Self::Redo, own("redo-change", &[Ctrl('r')], "redo", "Make an undone change again").yielding()),
        (Self::Evaluation, shared::EVALUATION),
        (Self::PlayBestMove, own("play-best", &[Char('w'), Ctrl('w')], "best move", "Play the engine's best move").yielding()),
        (Self::Comment, own("comment", &[Char(';')], "comment", "Write a comment on this move").yielding()),
        (Self::Mark, own("mark", &[Char('!')], "mark", "Mark this move or position, as in ?! or +-").yielding()),
        (Self::Promote, own("promote-variation", &[Char('^'), Ctrl('b')], "promote", "Swap this variation with the line that it replaces").yielding()),
        (Self::MakeMainLine, own("make-main-line", &[Ctrl('l')], "main line", "Make this line the main line").yielding()),
        (Self::Delete, own("delete-moves", &[Key::Delete, Ctrl('d')], "delete", "Delete this move and all after it").yielding()),
        (Self::EditTags, own("edit-tags", &[Ctrl('e')], "tags", "Edit the players, event, result and other tags").yielding()),
        (Self::Back, shared::BACK),
        (Self::Forward, shared::FORWARD),
        (Self::First, shared::FIRST),
        (Self::Last, shared::LAST),
        (Self::Autoplay, shared::AUTOPLAY),
        (Self::Autoplay, shared::AUTOPLAY_LETTER),
        (Self::Flip, shared::FLIP),
        (Self::Flip, shared::FLIP_LETTER),
        (Self::Threats, shared::THREATS),
        (Self::Threats, shared::THREATS_LETTER),
        (Self::ScrollUp, own("comment-up", &[Key::PageUp], "scroll", "Scroll the moves and comments up")),
        (Self::ScrollDown, own("comment-down", &[Key::PageDown], "scroll", "Scroll the moves and comments down")),
        (Self::CopyPosition, shared::COPY_POSITION),
        (Self::CopyPosition, shared::COPY_POSITION_LETTER),
        (Self::CopyGame, shared::COPY_GAME),
        (Self::CopyGame, shared::COPY_GAME_LETTER),
        (Self::Save, shared::SAVE),
        (Self::Save, shared::SAVE_LETTER),
        (Self::OpenFile, own("open-file", &[Ctrl('o')], "open", "Open a file of games; pasting a game opens it too").yielding()),
        (Self::PreviousGame, own("previous-game", &[Char('<')], "games", "Open the previous game of the list").yielding()),
        (Self::NextGame, own("next-game", &[Char('>')], "games", "Open the next game of the list").yielding()),
        (Self::Explorer, own("explorer", &[Char('x'), Ctrl('x')], "explorer", "Show or hide the moves that the list's games play from here").yielding()),
        (Self::FindPosition, own("find-position", &[Char('/')], "find", "List the games that reach this position").yielding()),
        (Self::PlayOn, own("play-on", &[Ctrl('p'), Char('p')], "play on", "Play on from this position").yielding()),
    ];
}
