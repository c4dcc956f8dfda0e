//! Who gets each input: the game, the pause or the results.

use std::time::Duration;

use ratatui::layout::{Rect, Size};

use super::results::Results;
use super::{Keeper, Phase, Play};
use crate::app::AppContext;
use crate::app::commands::{self, Command, PAUSED, RESULTS};
use crate::app::page::{Page, PageInput, Step};
use crate::game::Event;
use crate::ui::widgets::popup;
use crate::ui::{Canvas, Click, Control, Key, Keymap, Role, Stroke};

/// Marks the items of the results among the game's own.
pub(super) const FIRST_BUTTON: usize = usize::MAX / 2;

impl Play {
    /// The results, unless a question of the game's has taken their place.
    fn results(&self) -> Option<&Results> {
        match &self.phase {
            Phase::Over(results) if !self.session.is_asking() => Some(results),
            _ => None,
        }
    }

    fn control_for(&self, key: Key) -> Option<&'static Control> {
        if matches!(key, Key::Char(_)) && self.session.is_asking() {
            return None;
        }
        // Where letters are moves, a Cyrillic one must not act as the sign on its key.
        let is_move = self.game.info().letters_are_moves && matches!(key, Key::Char(c) if c.is_alphabetic());
        let key = if is_move && self.results().is_none() { key } else { key.normalized() };
        let mut controls = self.session.controls().into_iter().map(|(control, _)| control);
        controls.find(|control| self.cx.keys.keys(control).contains(&key))
    }

    fn pass_to_game(&mut self, input: PageInput) {
        let (session, cx) = (&mut self.session, &mut self.cx);
        match input {
            PageInput::Key(key, stroke) => match self.control_for(key) {
                Some(control) => self.session.operate(control, stroke, &mut self.cx),
                None if stroke == Stroke::Release => {}
                None => self.session.handle(Event::Key(key), &mut self.cx),
            },
            PageInput::Control(control) => {
                session.operate(control, Stroke::Press, cx);
                session.operate(control, Stroke::Release, cx);
            }
            PageInput::Item(item) => session.handle(Event::Item(item), cx),
            PageInput::Pointer(pointer) => session.handle(Event::Pointer(pointer), cx),
            PageInput::Paste(text) => session.handle(Event::Paste(text), cx),
            PageInput::Answer => session.handle(Event::Answer, cx),
            PageInput::FocusLost | PageInput::Suspended => {}
        }
        self.note_change();
    }
}

impl Page for Play {
    fn input(&mut self, input: PageInput, shell: &mut AppContext) -> Step {
        self.cx.releases_seen = shell.releases == Some(true);
        let command = Command::of(RESULTS, &input).filter(|_| self.results().is_some());
        let pressed = match (&mut self.phase, input, command) {
            (Phase::Over(results), PageInput::Item(item @ FIRST_BUTTON..), _) => {
                results.button(item - FIRST_BUTTON)
            }
            (Phase::Over(results), _, Some(command)) => results.command(command, self.cx.now),
            (phase, input, _) => {
                match (phase, input) {
                    (_, PageInput::Suspended) => self.set_paused(true, shell),
                    (_, PageInput::FocusLost) if self.session.is_real_time() => self.set_paused(true, shell),
                    (_, PageInput::FocusLost) => {}
                    (Phase::Paused, PageInput::Key(_, Stroke::Press) | PageInput::Control(_)) => {
                        let is_hidden = shell.notices_hide_the_game();
                        self.set_paused(is_hidden, shell);
                    }
                    // An answer waits in its task until the game goes on.
                    (Phase::Paused, _) => {}
                    (_, PageInput::Answer) if !self.is_visible => {}
                    (_, input) => self.pass_to_game(input),
                }
                None
            }
        };
        pressed.and_then(|button| self.press(button, shell)).unwrap_or_else(|| self.react(shell))
    }

    fn draw(&self, canvas: &mut Canvas, _: &AppContext) {
        canvas.now = self.cx.now;
        if matches!(self.phase, Phase::Paused) {
            self.session.draw_paused(canvas);
            return draw_pause(canvas);
        }
        self.session.draw(canvas);
        if let Some(results) = self.results() {
            let area = self.session.results_area(canvas.area());
            results.draw(canvas, area);
        }
    }

    fn urgent_area(&self) -> Option<Rect> {
        self.session.urgent_area(self.cx.area)
    }

    fn footer(&self) -> Vec<&'static Control> {
        let offered =
            self.session.controls().into_iter().filter_map(|(control, offered)| offered.then_some(control));
        match self.phase {
            Phase::Paused => commands::footer(PAUSED),
            _ if self.results().is_some() => commands::footer(RESULTS).into_iter().chain(offered).collect(),
            _ => offered.collect(),
        }
    }

    fn help(&mut self, _: &mut AppContext) -> Step {
        Step::push(self.help_page())
    }

    fn back(&mut self, shell: &mut AppContext) -> Step {
        if self.is_visible && !matches!(self.phase, Phase::Paused) && self.session.can_step_back() {
            self.session.step_back(&mut self.cx);
            self.note_change();
            self.react(shell)
        } else {
            Step::Pop
        }
    }

    fn back_label(&self) -> Option<&'static str> {
        Some(match self.phase {
            Phase::Playing | Phase::Over(_) if self.session.can_step_back() => "cancel",
            _ => "back",
        })
    }

    fn accent(&self) -> Role {
        self.game.info().accent
    }

    fn keymap(&self) -> &Keymap {
        &self.cx.keys
    }

    fn min_size(&self) -> Size {
        self.session.min_size()
    }

    fn is_typing(&self) -> bool {
        self.session.is_asking() && !matches!(self.phase, Phase::Paused)
    }

    fn is_paused(&self) -> bool {
        matches!(self.phase, Phase::Paused)
    }

    fn is_game(&self) -> bool {
        true
    }

    fn wants_releases(&self) -> bool {
        self.session.wants_releases()
    }

    fn deadline(&self) -> Option<Duration> {
        let effect = self.results().and_then(|results| results.next_frame(self.cx.now));
        let in_game_time = self.wake().into_iter().chain(effect).min();
        let save = self.keeper.as_ref().and_then(Keeper::save_due);
        in_game_time.and_then(|wake| self.clock.when(wake)).into_iter().chain(save).min()
    }

    fn tick(&mut self, shell: &mut AppContext) -> Step {
        self.catch_up(shell);
        self.react(shell)
    }

    fn set_visible(&mut self, visible: bool, shell: &mut AppContext) {
        self.cx.area = shell.page_area();
        if visible == self.is_visible {
            return;
        }
        self.is_visible = visible;
        if !visible && self.session.is_real_time() {
            self.set_paused(true, shell);
        }
        self.update_clock(shell);
        if !visible {
            self.keeper.iter_mut().for_each(Keeper::hurry);
            self.save_if_due(shell);
        }
        self.cx.requests = shell.serve(self.game, &mut self.cx);
    }

    fn after_frame(&mut self, shell: &mut AppContext) {
        self.save_if_due(shell);
    }

    fn close(&mut self, shell: &mut AppContext) {
        if self.clock.is_running() {
            self.session.handle(Event::Paused, &mut self.cx);
        }
        shell.serve(self.game, &mut self.cx);
        self.save(shell);
    }

    fn save(&mut self, shell: &mut AppContext) {
        let snapshot = self.session.snapshot().filter(|_| !self.session.is_over());
        if let Some((keeper, snapshot)) = self.keeper.as_mut().zip(snapshot) {
            keeper.save_now(&snapshot, self.cx.now, shell);
        }
    }
}

fn draw_pause(canvas: &mut Canvas) {
    let inside = popup(canvas, "", 14, 2);
    canvas.text_centred(inside, "Paused", canvas.accent.bold());
    canvas.text_centred(Rect { y: inside.y + 1, ..inside }, "Press any key", Role::Dim);
    canvas.on_click(canvas.area(), Click::Key(Key::SPACE));
}
