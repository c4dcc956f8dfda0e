//! What a game's page shows, and how its form follows the chosen mode.

use std::cell::OnceCell;

use crate::app::form::{Form, Row};
use crate::game::{Choice, Field, Game, Mode, Options, Preview, Setup, Task, Values};
use crate::net;
use crate::store::{Save, Store};
use crate::ui::Control;
use crate::ui::widgets::ListCursor;

#[derive(Clone, Copy)]
pub enum Entry {
    Continue,
    Mode(&'static Mode),
    /// Leads to hosting this game. It has the sentence on how friends play it.
    Friends(&'static str),
    Controls,
    Back,
}

/// The click target of the button that opens the chosen entry.
#[derive(Clone, Copy)]
pub struct GoButton;

pub struct GamePage {
    pub(super) game: &'static dyn Game,
    pub(super) entries: Vec<Entry>,
    pub(super) cursor: ListCursor,
    pub(super) saves: Vec<Save>,
    pub(super) chosen_save: usize,
    /// The mode whose rules and keys the help shows: the one under the cursor, or else the last one played.
    pub(super) mode: &'static Mode,
    pub(super) values: Values,
    /// The game's settings, which the form shows in place of any option with the same id.
    pub(super) settings: Values,
    pub(super) loading: Option<Task<Box<dyn Options>>>,
    pub(super) options: Option<Box<dyn Options>>,
    pub(super) form: Form,
    pub(super) is_in_form: bool,
    /// Made only once a window has room for it.
    pub(super) preview: OnceCell<Box<dyn Preview>>,
}

impl GamePage {
    pub fn new(game: &'static dyn Game) -> Self {
        Self {
            game,
            entries: vec![Entry::Back],
            cursor: ListCursor::default(),
            saves: Vec::new(),
            chosen_save: 0,
            mode: &game.info().modes[0],
            values: Values::default(),
            settings: Values::default(),
            loading: None,
            options: None,
            form: Form::default(),
            is_in_form: false,
            preview: OnceCell::new(),
        }
    }

    pub(super) fn chosen(&self) -> Entry {
        self.entries[self.cursor.index]
    }

    fn index_of(&self, mode_id: &str) -> Option<usize> {
        self.entries.iter().position(|entry| matches!(entry, Entry::Mode(mode) if mode.id == mode_id))
    }

    /// The heading of the group that starts at this entry.
    pub(super) fn heading_above(&self, index: usize) -> Option<&'static str> {
        let mut groups = self.game.info().mode_groups.iter();
        groups.find(|(_, first)| self.index_of(first) == Some(index)).map(|&(heading, _)| heading)
    }

    pub(super) fn setup(&self) -> Setup {
        match self.chosen() {
            Entry::Continue => self.saves[self.chosen_save].header.setup.clone(),
            _ => Setup { options: self.values.clone(), ..Setup::new(self.mode.id) },
        }
    }

    /// Every control of the game once, under headings: first those of the chosen mode, and then what each other
    /// mode or screen adds.
    pub(super) fn control_sections(&self) -> Vec<(String, Vec<&'static Control>)> {
        let (mut rest, mut sections) = (self.game.controls(), Vec::new());
        let modes = [self.mode].into_iter().chain(self.game.info().modes).map(|mode| mode.scope);
        for scope in modes.chain(self.game.controls().into_iter().flat_map(|control| control.scopes).copied())
        {
            let controls: Vec<_> = rest.extract_if(.., |control| control.scopes.contains(&scope)).collect();
            if !controls.is_empty() {
                let heading = if sections.is_empty() { scope.into() } else { format!("Also in {scope}") };
                sections.push((heading, controls));
            }
        }
        sections
    }

    /// Takes the store's saves. The cursor stays where it is unless they have changed.
    pub(super) fn update_entries(&mut self, store: &Store) {
        let info = self.game.info();
        let ids = |saves: &[Save]| saves.iter().map(|save| save.header.id).collect::<Vec<_>>();
        let old_saves = std::mem::replace(&mut self.saves, store.saves(info.id));
        if self.entries.len() > 1 && ids(&old_saves) == ids(&self.saves) {
            // A screen may have chosen an option meanwhile.
            self.load_values(store);
            return self.fill_form();
        }
        let first = (!self.saves.is_empty()).then_some(Entry::Continue);
        let modes = info.modes.iter().map(Entry::Mode);
        self.entries = first.into_iter().chain(modes).chain([Entry::Controls, Entry::Back]).collect();
        if let Some(friends) = info.with_friends.filter(|_| net::IS_BUILT_IN) {
            let second_group = info.mode_groups.get(1).and_then(|(_, mode)| self.index_of(mode));
            self.entries
                .insert(second_group.unwrap_or(self.entries.len() - 2), Entry::Friends(friends.about));
        }
        let last_played = self.index_of(&store.state(info.id).last_mode).filter(|_| first.is_none());
        (self.chosen_save, self.is_in_form) = (0, false);
        self.choose(last_played.unwrap_or(0), store);
    }

    pub(super) fn choose(&mut self, index: usize, store: &Store) {
        self.cursor.index = index;
        self.form = Form::default();
        if matches!(self.chosen(), Entry::Controls) {
            // The cursor has only passed over the last mode of the list.
            let info = self.game.info();
            self.mode = info.mode(&store.state(info.id).last_mode).unwrap_or(&info.modes[0]);
        }
        self.load_values(store);
        self.fill_form();
    }

    fn load_values(&mut self, store: &Store) {
        if let Entry::Mode(mode) = self.chosen() {
            self.values = store.state(self.game.info().id).options.remove(mode.id).unwrap_or_default();
        }
    }

    pub(super) fn fill_form(&mut self) {
        let rows = match self.chosen() {
            Entry::Mode(mode) => {
                self.mode = mode;
                for Field { id, .. } in self.game.settings() {
                    self.values.extend(self.settings.text(id).map(|value| (id, value.into())));
                }
                let complete = |options| self.values.complete_for(options, mode.id);
                let fields = self.options.as_deref().map(complete).unwrap_or_default();
                fields.into_iter().map(|field| Row::field(field, &self.values)).collect()
            }
            Entry::Continue => {
                self.mode = self.game.info().mode(&self.setup().mode).unwrap_or(self.mode);
                let count = self.saves.len();
                let choices = (0..count).map(|index| Choice::new(index, format!("{} of {count}", index + 1)));
                let field = Field::choice("save", "Saved game", choices);
                Vec::from_iter((count > 1).then(|| Row::Field { field, value: self.chosen_save.to_string() }))
            }
            Entry::Friends(_) | Entry::Controls | Entry::Back => Vec::new(),
        };
        self.form.set_rows(rows);
    }
}
