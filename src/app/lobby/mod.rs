//! A game's page: what can be continued, its modes and their options.

mod view;

use std::cell::OnceCell;

use super::commands::{self, Command, MODE_WITH_OPTIONS, MODES, OPTIONS, TYPING};
use super::form::{Edit, Form, Row};
use super::help::{Help, KEYS_TITLE};
use super::page::{Page, PageInput, Step};
use super::{AppContext, launcher};
use crate::game::{Choice, Field, Game, Mode, Preview, Setup, Values};
use crate::store::Save;
use crate::ui::widgets::ListCursor;
use crate::ui::{Canvas, Control, Role, Scope};

/// The item of the button that starts the chosen entry; those below it are rows.
const GO: usize = 100;
const SAVE_FIELD: &str = "save";

#[derive(Clone, Copy)]
enum Entry {
    Continue,
    Mode(&'static Mode),
    Controls,
    Back,
}

pub struct Lobby {
    game: &'static dyn Game,
    entries: Vec<Entry>,
    cursor: ListCursor,
    saves: Vec<Save>,
    chosen_save: usize,
    /// The mode whose rules and keys the help shows: the last one under the cursor.
    mode: &'static Mode,
    options: Values,
    form: Form,
    is_in_form: bool,
    is_visible: bool,
    /// Made only once a window has room for it.
    picture: OnceCell<Box<dyn Preview>>,
}

impl Lobby {
    pub fn new(game: &'static dyn Game) -> Self {
        Self {
            game,
            entries: vec![Entry::Back],
            cursor: ListCursor::default(),
            saves: Vec::new(),
            chosen_save: 0,
            mode: &game.info().modes[0],
            options: Values::default(),
            form: Form::default(),
            is_in_form: false,
            is_visible: false,
            picture: OnceCell::new(),
        }
    }

    fn chosen(&self) -> Entry {
        self.entries[self.cursor.index]
    }

    fn scope(&self) -> Scope {
        match (self.form.is_typing(), self.is_in_form, self.form.height()) {
            (true, ..) => TYPING,
            (_, true, _) => OPTIONS,
            (_, _, 0) => MODES,
            _ => MODE_WITH_OPTIONS,
        }
    }

    /// Reads the saves anew. The cursor stays where it is unless they have changed.
    fn refresh(&mut self, shell: &mut AppContext) {
        let info = self.game.info();
        let saves = shell.store.saves(info.id).to_vec();
        let ids = |saves: &[Save]| saves.iter().map(|save| save.header.id).collect::<Vec<_>>();
        if self.entries.len() > 1 && ids(&saves) == ids(&self.saves) {
            self.saves = saves;
            return;
        }
        let modes = info.modes.iter().map(Entry::Mode);
        let first = (!saves.is_empty()).then_some(Entry::Continue);
        self.entries = first.into_iter().chain(modes).chain([Entry::Controls, Entry::Back]).collect();
        let last_mode = &shell.store.state(info.id).last_mode;
        let last_played =
            info.modes.iter().position(|mode| mode.id == last_mode).filter(|_| saves.is_empty());
        (self.saves, self.chosen_save, self.is_in_form) = (saves, 0, false);
        self.choose(last_played.unwrap_or(0), shell);
    }

    fn choose(&mut self, index: usize, shell: &mut AppContext) {
        self.cursor.index = index;
        self.form = Form::default();
        if let Entry::Mode(mode) = self.chosen() {
            self.options =
                shell.store.state(self.game.info().id).options.get(mode.id).cloned().unwrap_or_default();
        }
        self.fill_form(shell);
    }

    fn fill_form(&mut self, shell: &mut AppContext) {
        let (fields, values) = match self.chosen() {
            Entry::Mode(mode) => {
                self.mode = mode;
                let fields = self.fields_of(mode, shell);
                (fields, self.options.clone())
            }
            Entry::Continue => {
                self.mode = self
                    .game
                    .info()
                    .mode(&self.saves[self.chosen_save].header.setup.mode)
                    .unwrap_or(self.mode);
                let count = self.saves.len();
                let choices = (0..count).map(|index| Choice::new(index, format!("{} of {count}", index + 1)));
                let field = Field::choice(SAVE_FIELD, "Saved game", choices).default(self.chosen_save);
                (Vec::from_iter((count > 1).then_some(field)), Values::default())
            }
            Entry::Controls | Entry::Back => Default::default(),
        };
        let values = values.completed(&fields);
        let row =
            |field: Field| Row::Field { value: values.text(field.id).unwrap_or_default().into(), field };
        self.form.set_rows(fields.into_iter().map(row).collect());
    }

    /// A mode's fields, with a valid value for each in `self.options`.
    fn fields_of(&mut self, mode: &Mode, shell: &mut AppContext) -> Vec<Field> {
        let mut cx = shell.context(self.game);
        // Fields can depend on each other, so the defaults must be in before the last word.
        let first = self.game.options(mode.id, &self.options, &mut cx);
        let fields = self.game.options(mode.id, &self.options.completed(&first), &mut cx);
        self.options = self.options.completed(&fields);
        shell.serve(self.game, &mut cx);
        fields
    }

    fn edit(&mut self, command: Option<Command>, input: &PageInput, shell: &mut AppContext) {
        self.is_in_form = true;
        let Some(Edit::Changed { id, value }) = self.form.input(command, input) else { return };
        match self.chosen() {
            Entry::Continue => self.chosen_save = value.parse().unwrap_or(0),
            _ => self.options.set(id, value),
        }
        self.fill_form(shell);
        if let Entry::Mode(mode) = self.chosen() {
            let options = self.options.clone();
            shell.store.update_state(self.game.info().id, move |state| {
                state.options.insert(mode.id.into(), options.clone());
            });
        }
    }

    fn setup(&self) -> Setup {
        match self.chosen() {
            Entry::Continue => self.saves[self.chosen_save].header.setup.clone(),
            _ => Setup { options: self.options.clone(), ..Setup::new(self.mode.id) },
        }
    }

    fn go(&mut self, shell: &mut AppContext) -> Step {
        match self.chosen() {
            Entry::Continue => self.resume(shell),
            Entry::Mode(_) => Step::Launch(self.game, self.setup()),
            Entry::Controls => Step::push(self.rules(shell).turned_to(KEYS_TITLE)),
            Entry::Back => Step::Pop,
        }
    }

    fn resume(&mut self, shell: &mut AppContext) -> Step {
        // Another copy of the arcade may have played on in it since this page was opened.
        let shown = &self.saves[self.chosen_save];
        let latest =
            shell.store.saves(self.game.info().id).iter().find(|save| save.header.id == shown.header.id);
        let save = latest.unwrap_or(shown).clone();
        launcher::resume(self.game, &save, shell).map(Step::push).unwrap_or_else(|| {
            self.refresh(shell);
            Step::Stay
        })
    }

    fn rules(&self, shell: &mut AppContext) -> Help {
        let cx = shell.context(self.game);
        Help::for_game(self.game.info(), self.game.rules(&self.setup(), &cx), &self.controls(), &cx.keys)
    }

    fn controls(&self) -> Vec<&'static Control> {
        self.game.controls().into_iter().filter(|control| control.scopes.contains(&self.mode.scope)).collect()
    }
}

impl Page for Lobby {
    fn input(&mut self, input: PageInput, shell: &mut AppContext) -> Step {
        match (Command::of(self.scope(), &input), &input) {
            (_, PageInput::Item(GO)) => return self.go(shell),
            (_, PageInput::Item(item)) if Form::owns(*item) => self.edit(None, &input, shell),
            (_, &PageInput::Item(index)) => {
                let was_chosen = index == self.cursor.index;
                self.is_in_form = false;
                self.choose(index, shell);
                if was_chosen || self.form.height() == 0 {
                    return self.go(shell);
                }
            }
            (Some(Command::Choose), _) if !self.form.is_typing() => return self.go(shell),
            (Some(Command::SwitchPane), _) => self.is_in_form = !self.is_in_form,
            (command, _) if self.is_in_form => self.edit(command, &input, shell),
            (Some(Command::Move(key)), _) => {
                self.cursor.key(key, self.entries.len());
                self.choose(self.cursor.index, shell);
            }
            _ => {}
        }
        Step::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shell: &AppContext) {
        view::draw(self, canvas, shell);
    }

    fn footer(&self) -> Vec<&'static Control> {
        commands::footer(self.scope())
    }

    fn help(&mut self, shell: &mut AppContext) -> Step {
        Step::push(self.rules(shell))
    }

    fn back(&mut self, _: &mut AppContext) -> Step {
        if self.form.stop_typing() || std::mem::take(&mut self.is_in_form) { Step::Stay } else { Step::Pop }
    }

    fn accent(&self) -> Role {
        self.game.info().accent
    }

    fn is_typing(&self) -> bool {
        self.form.is_typing()
    }

    fn set_visible(&mut self, visible: bool, shell: &mut AppContext) {
        if !std::mem::replace(&mut self.is_visible, visible) && visible {
            self.refresh(shell);
        }
    }
}
