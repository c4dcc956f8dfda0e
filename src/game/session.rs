//! A [`Screen`] as the app holds it, with its own type of action out of sight.

use std::time::Duration;

use ratatui::layout::{Rect, Size};

use super::{Context, Event, HelpPage, Outcome, Screen, Setup, Snapshot, Stroke};
use crate::ui::{Action, Canvas, Control};

/// Every [`Screen`] is one; the methods are explained there.
pub trait Session {
    /// The controls that apply now, each with whether the footer offers it.
    fn controls(&self) -> Vec<(&'static Control, bool)>;
    fn operate(&mut self, control: &Control, stroke: Stroke, cx: &mut Context);
    fn wants_releases(&self) -> bool;
    fn handle(&mut self, event: Event, cx: &mut Context);
    fn is_asking(&self) -> bool;
    fn can_step_back(&self) -> bool;
    fn step_back(&mut self, cx: &mut Context);
    fn advance(&mut self, cx: &mut Context);
    fn next_wake(&self, cx: &Context) -> Option<Duration>;
    fn is_real_time(&self) -> bool;
    fn min_size(&self) -> Size;
    fn draw(&self, canvas: &mut Canvas);
    fn urgent_area(&self, area: Rect) -> Option<Rect>;
    fn draw_paused(&self, canvas: &mut Canvas);
    fn help(&self) -> Vec<HelpPage>;
    fn snapshot(&self) -> Option<Snapshot>;
    fn is_over(&self) -> bool;
    fn outcome(&self, cx: &Context) -> Option<Outcome>;
    fn results_area(&self, area: Rect) -> Rect;
    fn next_game(&self, setup: Setup) -> Setup;
}

impl<S: Screen> Session for S {
    fn controls(&self) -> Vec<(&'static Control, bool)> {
        let scope = self.scope();
        let in_scope = S::Action::BINDINGS.iter().filter(|(_, control)| control.scopes.contains(&scope));
        in_scope.map(|(action, control)| (control, self.in_footer(*action))).collect()
    }

    fn operate(&mut self, control: &Control, stroke: Stroke, cx: &mut Context) {
        if let Some(&(action, _)) = S::Action::BINDINGS.iter().find(|(_, known)| known.name == control.name) {
            self.stroke(action, stroke, cx);
        }
    }

    fn wants_releases(&self) -> bool {
        Screen::wants_releases(self)
    }

    fn handle(&mut self, event: Event, cx: &mut Context) {
        Screen::handle(self, event, cx);
    }

    fn is_asking(&self) -> bool {
        Screen::is_asking(self)
    }

    fn can_step_back(&self) -> bool {
        Screen::can_step_back(self)
    }

    fn step_back(&mut self, cx: &mut Context) {
        Screen::step_back(self, cx);
    }

    fn advance(&mut self, cx: &mut Context) {
        Screen::advance(self, cx);
    }

    fn next_wake(&self, cx: &Context) -> Option<Duration> {
        Screen::next_wake(self, cx)
    }

    fn is_real_time(&self) -> bool {
        Screen::is_real_time(self)
    }

    fn min_size(&self) -> Size {
        Screen::min_size(self)
    }

    fn draw(&self, canvas: &mut Canvas) {
        Screen::draw(self, canvas);
    }

    fn urgent_area(&self, area: Rect) -> Option<Rect> {
        Screen::urgent_area(self, area)
    }

    fn draw_paused(&self, canvas: &mut Canvas) {
        Screen::draw_paused(self, canvas);
    }

    fn help(&self) -> Vec<HelpPage> {
        Screen::help(self)
    }

    fn snapshot(&self) -> Option<Snapshot> {
        Screen::snapshot(self)
    }

    fn is_over(&self) -> bool {
        Screen::is_over(self)
    }

    fn outcome(&self, cx: &Context) -> Option<Outcome> {
        Screen::outcome(self, cx)
    }

    fn results_area(&self, area: Rect) -> Rect {
        Screen::results_area(self, area)
    }

    fn next_game(&self, setup: Setup) -> Setup {
        Screen::next_game(self, setup)
    }
}
