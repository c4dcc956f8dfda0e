//! The question before a program or a file that only a saved game names is used.

use super::commands::{self, QUESTION};
use super::context::AppContext;
use super::event::PageEvent;
use super::help_text::HelpText;
use super::page::{Page, PageKind, PageStatus};
use super::route::Route;
use crate::game::{Info, Reference};
use crate::text::{clean, shown, width};
use crate::ui::widgets::Dialog;
use crate::ui::{Canvas, Role};

/// The player must be able to read all of what they agree to, in the smallest window too.
const MAX_SHOWN_WIDTH: u16 = 120;

pub struct ConfirmReference {
    accent: Role,
    reference: Reference,
    /// Followed again once the question is answered.
    interrupted: Route,
    dialog: Dialog<bool>,
}

impl ConfirmReference {
    pub fn new(game: &Info, reference: Reference, interrupted: Route) -> Self {
        let (title, kind, name, yes) = match &reference {
            Reference::Program(command) => ("Run this program?", "a program", clean(command), "Run it"),
            Reference::File(path) => ("Read this file?", "a file", shown(path), "Read it"),
        };
        let no = "Play without it";
        let is_a_save = matches!(interrupted, Route::Resume(..));
        let names = if is_a_save { "The saved game names" } else { "The saved options name" };
        let dialog = if width(&name) <= MAX_SHOWN_WIDTH {
            let question = format!("{names} {kind}:\n{name}\nAgree only if you chose it.");
            Dialog::confirm(title, &question, [no, yes])
        } else {
            let question = format!("{names} {kind}, with a name too long to show and check.");
            Dialog::new(title, &question, [(no, false)], false, false)
        };
        Self { accent: game.accent, reference, interrupted, dialog }
    }
}

impl Page for ConfirmReference {
    fn status(&self) -> PageStatus {
        PageStatus {
            kind: PageKind::Dialog,
            min_size: (50, 13).into(),
            ..PageStatus::new(QUESTION, self.accent)
        }
    }

    fn handle(&mut self, event: PageEvent, app: &mut AppContext) -> Route {
        let Some(is_allowed) = commands::answer(&mut self.dialog, &event) else { return Route::Stay };
        app.permissions.insert(self.reference.clone(), is_allowed);
        Route::BackThen(Box::new(std::mem::replace(&mut self.interrupted, Route::Stay)))
    }

    fn draw(&self, canvas: &mut Canvas, _: &AppContext) {
        self.dialog.draw(canvas);
    }

    fn help(&self, _: &mut AppContext) -> Route {
        let text = "A saved game may have come from someone else, so the arcade asks before it runs a program or reads \
                    a file that one names. It does not ask about a program that your settings name, or a file in \
                    your own words or variants folder. Your answer holds until you quit.";
        Route::Help(HelpText::for_page("Saved games", text, QUESTION))
    }
}
