//! A game while it is on the screen.

use std::time::Duration;

use ratatui::layout::{Rect, Size};

use super::{Context, HelpPage, Outcome, Setup, Snapshot};
use crate::ui::{Action, Canvas, Key, Pointer, Scope, Stroke, centred};

/// Everything that reaches a screen, other than its bound actions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A key that no control in the scope has, as it was typed.
    Key(Key),
    /// The mouse, except for a press on something drawn with [`Canvas::on_click`].
    Pointer(Pointer),
    /// A [`crate::ui::Click::Item`] was clicked.
    Item(usize),
    /// Pasted text, with `\n` line ends. It may be long and hold control characters.
    Paste(String),
    /// A [`super::Task`] may have an answer waiting.
    Answer,
    /// Game time has stopped and no releases will come for the keys that are down.
    Paused,
    Resumed,
}

pub trait Screen: 'static {
    type Action: Action;

    /// Which controls apply now.
    fn scope(&self) -> Scope;

    /// Whether the footer should offer this action of the scope now. It has room for about five.
    fn in_footer(&self, action: Self::Action) -> bool;

    fn act(&mut self, action: Self::Action, cx: &mut Context);

    /// Hears a bound key go down, repeat or come up. Only a screen that tracks held keys needs to.
    fn stroke(&mut self, action: Self::Action, stroke: Stroke, cx: &mut Context) {
        if stroke != Stroke::Release {
            self.act(action, cx);
        }
    }

    /// Whether to ask the terminal for key releases, at the price of typed text.
    fn wants_releases(&self) -> bool {
        false
    }

    fn handle(&mut self, event: Event, cx: &mut Context);

    /// While a text line or a question is open, every character arrives as [`Event::Key`], `?` too,
    /// and the results stand aside.
    fn is_asking(&self) -> bool {
        false
    }

    /// Whether Esc has something to close or deselect here. If not, it leaves the game.
    fn can_step_back(&self) -> bool {
        false
    }

    fn step_back(&mut self, _cx: &mut Context) {}

    /// Catches up with `cx.now`. It is called before all input, and when [`Self::next_wake`] is due.
    fn advance(&mut self, _cx: &mut Context) {}

    /// The game time at which something next happens or shows by itself.
    fn next_wake(&self, _cx: &Context) -> Option<Duration> {
        None
    }

    /// Whether time alone can lose the game. Then it pauses when the window loses focus,
    /// and comes back paused from help and from a save.
    fn is_real_time(&self) -> bool {
        false
    }

    /// The least area that it can be played in. An 80x24 window gives 80x23, above the footer.
    fn min_size(&self) -> Size;

    fn draw(&self, canvas: &mut Canvas);

    /// The part of `area` that the last key changed, if it was only a part and the player is in a hurry.
    /// That part is drawn and sent first, which takes a fraction of the time of a whole frame.
    fn urgent_area(&self, _area: Rect) -> Option<Rect> {
        None
    }

    /// What shows behind the app's "Paused" box: nothing that would help the player think.
    fn draw_paused(&self, _canvas: &mut Canvas) {}

    /// The rules of what is on the screen. The app adds the keys.
    fn help(&self) -> Vec<HelpPage>;

    /// The game as it stands, finished or not; `None` if there is nothing to keep, as in a replay.
    fn snapshot(&self) -> Option<Snapshot> {
        None
    }

    /// Cheaply, whether there is an [`Self::outcome`]. Undo may take a game back into play.
    fn is_over(&self) -> bool {
        false
    }

    /// How it ended. The app asks when the game ends, stores the answer and shows it as the results.
    fn outcome(&self, _cx: &Context) -> Option<Outcome> {
        None
    }

    /// Where the results go, over the finished game: at least 32x14, and 32x20 to show a chart.
    /// They take Enter, Space, Tab, Esc and the arrows; the scope's other keys still reach the screen.
    fn results_area(&self, area: Rect) -> Rect {
        centred(area, 40, 20)
    }

    /// What "New game" starts, given what started this one.
    fn next_game(&self, setup: Setup) -> Setup {
        setup
    }
}
