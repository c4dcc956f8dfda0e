//! The keys of the Lichess page, of TV, and those that a game has besides the play screen's.

use crate::ui::Key::{self, Char, Ctrl};
use crate::ui::{Action, Control, Scope};

pub const PAGE: Scope = "Lichess";
pub const GAME: Scope = "Lichess game";
pub const TV: Scope = "Lichess TV";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LichessAction {
    Up,
    Down,
    Choose,
    Dismiss,
    Refresh,
    PreviousChannel,
    NextChannel,
    Flip,
    ClaimVictory,
    Chat,
}

impl Action for LichessAction {
    #[rustfmt::skip]
    const BINDINGS: &'static [(Self, Control)] = &[
        (Self::Up, Control::new("lichess-up", &[Key::Up, Char('k')], "move", "Move up the list", &[PAGE]).yielding()),
        (Self::Down, Control::new("lichess-down", &[Key::Down, Char('j')], "move", "Move down the list", &[PAGE]).yielding()),
        (Self::Choose, Control::new("lichess-choose", &[Key::Enter, Key::SPACE], "choose", "Open what is chosen, or accept a challenge", &[PAGE]).yielding()),
        (Self::Dismiss, Control::new("lichess-decline", &[Char('d'), Key::Delete], "decline", "Decline a challenge, or withdraw yours", &[PAGE]).yielding()),
        (Self::Refresh, Control::new("lichess-refresh", &[Char('r')], "refresh", "Ask again whose turn it is in your games", &[PAGE]).yielding()),
        (Self::PreviousChannel, Control::new("tv-previous", &[Key::Left], "channel", "The previous channel", &[TV]).yielding()),
        (Self::NextChannel, Control::new("tv-next", &[Key::Right], "channel", "The next channel", &[TV]).yielding()),
        (Self::Flip, Control::new("tv-flip", &[Char('f'), Ctrl('f')], "flip", "Turn the board round", &[TV]).yielding()),
        (Self::ClaimVictory, Control::new("lichess-claim", &[Key::F(3)], "claim the win", "Claim the win from an opponent who has left", &[GAME]).yielding()),
        (Self::Chat, Control::new("lichess-chat", &[Key::F(2)], "chat", "Say something to your opponent", &[GAME]).yielding()),
    ];
}
