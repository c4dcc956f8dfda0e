//! What the app asks of each of its screens.

use std::time::Duration;

use ratatui::layout::{Rect, Size};

use super::AppContext;
use crate::game::{Game, Setup};
use crate::ui::{Canvas, Control, Key, Keymap, Pointer, Role, Stroke};

pub enum PageInput {
    Key(Key, Stroke),
    /// A control was clicked.
    Control(&'static Control),
    Item(usize),
    Pointer(Pointer),
    Paste(String),
    FocusLost,
    Suspended,
    /// A worker may have answered.
    Answer,
}

/// Where to go next.
pub enum Step {
    Stay,
    Push(Box<dyn Page>),
    Pop,
    PopToMenu,
    /// Starts a game in place of any that is open. A question about a save comes first, over what is open.
    Launch(&'static dyn Game, Setup),
    /// Closes any game and question that is open, which saves the game, and only then takes the next step.
    AfterLeaving(Box<dyn FnOnce(&mut AppContext) -> Step>),
    Quit,
}

impl Step {
    pub fn push(page: impl Page + 'static) -> Self {
        Self::Push(Box::new(page))
    }

    pub fn after_leaving(next: impl FnOnce(&mut AppContext) -> Self + 'static) -> Self {
        Self::AfterLeaving(Box::new(next))
    }
}

pub trait Page {
    fn input(&mut self, input: PageInput, shell: &mut AppContext) -> Step;

    fn draw(&self, canvas: &mut Canvas, shell: &AppContext);

    /// As [`crate::game::Screen::urgent_area`].
    fn urgent_area(&self) -> Option<Rect> {
        None
    }

    /// The controls that the footer offers.
    fn footer(&self) -> Vec<&'static Control>;

    /// What `?` does.
    fn help(&mut self, shell: &mut AppContext) -> Step;

    /// What Esc does.
    fn back(&mut self, _shell: &mut AppContext) -> Step {
        Step::Pop
    }

    /// What the footer says that Esc does, if anything.
    fn back_label(&self) -> Option<&'static str> {
        Some("back")
    }

    fn accent(&self) -> Role {
        Role::Blue
    }

    fn keymap(&self) -> &Keymap {
        Keymap::DEFAULT
    }

    fn min_size(&self) -> Size {
        Size::new(38, 13)
    }

    /// Whether `?` is a character here.
    fn is_typing(&self) -> bool {
        false
    }

    /// Whether the page below shows around it.
    fn is_dialog(&self) -> bool {
        false
    }

    fn is_paused(&self) -> bool {
        false
    }

    fn is_game(&self) -> bool {
        false
    }

    fn wants_releases(&self) -> bool {
        false
    }

    /// When it next needs [`Self::tick`], in the app's time.
    fn deadline(&self) -> Option<Duration> {
        None
    }

    fn tick(&mut self, _shell: &mut AppContext) -> Step {
        Step::Stay
    }

    /// Called often, so a page that cares compares with what it last heard.
    fn set_visible(&mut self, _visible: bool, _shell: &mut AppContext) {}

    fn after_frame(&mut self, _shell: &mut AppContext) {}

    /// Saves its game at once, if it has one.
    fn save(&mut self, _shell: &mut AppContext) {}

    fn close(&mut self, _shell: &mut AppContext) {}
}
