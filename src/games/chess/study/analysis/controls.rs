//! The keys of the analysis board.

use crate::games::chess::controls::{self as shared, REVIEW};
use crate::ui::{self, Control, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewAction {
    StepBack,
    StepForward,
    EnterVariation,
    LeaveVariation,
    Analyse,
    PreviousMistake,
    NextMistake,
    Evaluation,
    Menu,
    Back,
    Forward,
    First,
    Last,
    Autoplay,
    Flip,
    Threats,
    CommentUp,
    CommentDown,
    CopyPosition,
    CopyGame,
    Save,
    PlayOn,
}

const fn own(name: &'static str, keys: &'static [Key], label: &'static str, help: &'static str) -> Control {
    Control::new(name, keys, label, help, &[REVIEW])
}

impl ui::Action for ReviewAction {
    #[rustfmt::skip]
    const BINDINGS: &'static [(Self, Control)] = &[
        (Self::StepBack, own("step-back", &[Key::Left], "step", "Step one move back")),
        (Self::StepForward, own("step-forward", &[Key::Right, Key::SPACE], "step", "Step one move forward")),
        (Self::EnterVariation, own("enter-variation", &[Key::Down], "variation", "Enter a variation, or go to the next one")),
        (Self::LeaveVariation, own("leave-variation", &[Key::Up], "leave it", "Leave the variation")),
        (Self::Analyse, own("analyse", &[Key::Char('n')], "analyse", "Analyse the game for mistakes")),
        (Self::PreviousMistake, own("previous-mistake", &[Key::Char('[')], "mistakes", "Go to the previous mistake")),
        (Self::NextMistake, own("next-mistake", &[Key::Char(']')], "mistakes", "Go to the next mistake")),
        (Self::Menu, own("review-menu", &[Key::Char('m'), Key::Enter], "more", "List what else can be done")),
        (Self::Evaluation, shared::EVALUATION),
        (Self::Back, shared::BACK),
        (Self::Forward, shared::FORWARD),
        (Self::First, shared::FIRST),
        (Self::Last, shared::LAST),
        (Self::Autoplay, shared::AUTOPLAY_LETTER),
        (Self::Autoplay, shared::AUTOPLAY),
        (Self::Flip, shared::FLIP_LETTER),
        (Self::Flip, shared::FLIP),
        (Self::Threats, shared::THREATS_LETTER),
        (Self::Threats, shared::THREATS),
        (Self::CommentUp, own("comment-up", &[Key::PageUp], "comment", "Scroll a long comment up")),
        (Self::CommentDown, own("comment-down", &[Key::PageDown], "comment", "Scroll a long comment down")),
        (Self::CopyPosition, shared::COPY_POSITION_LETTER),
        (Self::CopyPosition, shared::COPY_POSITION),
        (Self::CopyGame, shared::COPY_GAME_LETTER),
        (Self::CopyGame, shared::COPY_GAME),
        (Self::Save, shared::SAVE_LETTER),
        (Self::Save, shared::SAVE),
        (Self::PlayOn, own("play-on", &[Key::Char('p')], "play on", "Play on from this position")),
    ];
}
