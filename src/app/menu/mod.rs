//! The first page: the games, with a picture of the chosen one.

mod logo;
mod view;

use std::time::Duration;

use super::AppContext;
use super::commands::{self, Command, MENU};
use super::help::Help;
use super::lobby::Lobby;
use super::page::{Page, PageInput, Step};
use super::preferences::{Section, THEME};
use super::scores::Scores;
use super::settings::Settings;
use crate::game::{Game, Preview};
use crate::ui::widgets::ListCursor;
use crate::ui::{Canvas, Control, Role};

/// How long the picture moves after a key. Then it rests, so that an idle arcade never wakes.
const LIVELY_TIME: Duration = Duration::from_secs(12);
const FIRST_FRAME: Duration = Duration::from_millis(250);

#[derive(Clone, Copy)]
enum Entry {
    Game(&'static dyn Game),
    Scores,
    Settings,
    Quit,
}

pub struct Menu {
    /// Each with the line under its name.
    entries: Vec<(Entry, String)>,
    cursor: ListCursor,
    preview: Option<Box<dyn Preview>>,
    next_frame: Option<Duration>,
    rests_at: Duration,
    is_visible: bool,
}

impl Menu {
    pub fn at(index: usize, shell: &AppContext) -> Self {
        let games = shell.games.iter().map(|&game| Entry::Game(game));
        let entries =
            games.chain([Entry::Scores, Entry::Settings, Entry::Quit]).map(|entry| (entry, String::new()));
        Self {
            entries: entries.collect(),
            cursor: ListCursor::at(index),
            preview: None,
            next_frame: None,
            rests_at: Duration::ZERO,
            is_visible: false,
        }
    }

    fn chosen(&self) -> Entry {
        self.entries[self.cursor.index].0
    }

    fn show_chosen(&mut self) {
        self.preview = if let Entry::Game(game) = self.chosen() { Some(game.preview()) } else { None };
        self.next_frame = None;
    }

    fn liven(&mut self, shell: &AppContext) {
        self.rests_at = shell.now + LIVELY_TIME;
        if shell.look.effects && self.preview.is_some() {
            self.next_frame.get_or_insert(shell.now + FIRST_FRAME);
        }
    }

    fn open(&self, shell: &mut AppContext) -> Step {
        match self.chosen() {
            Entry::Game(game) => Step::push(Lobby::new(game)),
            Entry::Scores => Step::push(Scores::new(shell)),
            Entry::Settings => Step::push(Settings::new(shell)),
            Entry::Quit => Step::Quit,
        }
    }
}

impl Page for Menu {
    fn input(&mut self, input: PageInput, shell: &mut AppContext) -> Step {
        match (Command::of(MENU, &input), input) {
            (Some(Command::Choose), _) => return self.open(shell),
            (Some(Command::Quit), _) => return Step::Quit,
            (Some(Command::NextTheme), _) => {
                let next = shell.preferences.theme_field().step(shell.preferences.theme_id(), true);
                shell.set(Section::General, THEME, &next);
            }
            (Some(Command::Move(key)), _) => {
                self.cursor.key(key, self.entries.len());
                self.show_chosen();
            }
            (_, PageInput::Item(index)) => {
                self.cursor.index = index;
                return self.open(shell);
            }
            (_, PageInput::Key(..)) => {}
            _ => return Step::Stay,
        }
        self.liven(shell);
        Step::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shell: &AppContext) {
        view::draw(self, canvas, shell);
    }

    fn footer(&self) -> Vec<&'static Control> {
        commands::footer(MENU)
    }

    fn help(&mut self, _: &mut AppContext) -> Step {
        let about = "Choose a game with the arrow keys or the mouse. Every game is saved as you play, \
                     so you can leave at any moment and continue later.";
        Step::push(Help::for_page("Arcade", about, MENU))
    }

    fn back(&mut self, _: &mut AppContext) -> Step {
        Step::Stay
    }

    fn back_label(&self) -> Option<&'static str> {
        None
    }

    fn accent(&self) -> Role {
        if let Entry::Game(game) = self.chosen() { game.info().accent } else { Role::Blue }
    }

    fn deadline(&self) -> Option<Duration> {
        self.next_frame
    }

    fn tick(&mut self, shell: &mut AppContext) -> Step {
        if let Some(preview) =
            self.preview.as_mut().filter(|_| self.next_frame.is_some_and(|due| due <= shell.now))
        {
            self.next_frame = Some(shell.now + preview.step()).filter(|&due| due < self.rests_at);
        }
        Step::Stay
    }

    fn set_visible(&mut self, visible: bool, shell: &mut AppContext) {
        if std::mem::replace(&mut self.is_visible, visible) == visible {
            return;
        }
        (self.preview, self.next_frame) = (None, None);
        if visible {
            self.show_chosen();
            for (entry, status) in &mut self.entries {
                if let Entry::Game(game) = entry {
                    *status = status_of(*game, shell);
                }
            }
        }
    }
}

fn status_of(game: &dyn Game, shell: &mut AppContext) -> String {
    let info = game.info();
    if let Some(save) = shell.store.saves(info.id).first() {
        return format!("Continue: {}", save.header.summary);
    }
    let headline = &shell.store.state(info.id).headline;
    if headline.is_empty() { info.tagline.into() } else { headline.clone() }
}
