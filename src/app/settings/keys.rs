//! Choosing a game's keys.

use ratatui::layout::{Margin, Rect};

use crate::app::commands::{self, Command, KEYS, QUESTION};
use crate::app::help::Help;
use crate::app::page::{Page, PageInput, Step};
use crate::app::preferences::{KeyFault, KeyRules};
use crate::app::{AppContext, launcher};
use crate::game::Game;
use crate::ui::widgets::{Dialog, ListCursor, heading, list_row, scroll_marks};
use crate::ui::{Canvas, Control, Key, Keymap, Role, Stroke, centred};

const LARGEST: (u16, u16) = (96, 44);
const KEYS_WIDTH: u16 = 21;

enum State {
    Browsing {
        refusal: Option<String>,
    },
    /// Waiting for the key that will join these.
    Listening {
        kept: Vec<Key>,
    },
    /// Offering a keymap in which two controls have traded keys.
    Offering(Dialog<Option<Keymap>>),
}

const BROWSING: State = State::Browsing { refusal: None };

pub struct Keys {
    game: &'static dyn Game,
    rules: KeyRules,
    cursor: ListCursor,
    state: State,
}

impl Keys {
    pub fn new(game: &'static dyn Game) -> Self {
        Self { game, rules: KeyRules::of(game), cursor: ListCursor::default(), state: BROWSING }
    }

    fn chosen(&self) -> &'static Control {
        self.rules.controls[self.cursor.index]
    }

    fn current<'a>(&self, shell: &'a AppContext) -> &'a Keymap {
        shell.preferences.keys(self.game.info().id)
    }

    fn browse(&mut self, input: &PageInput, shell: &mut AppContext) -> Option<State> {
        Some(match (Command::of(KEYS, input), input) {
            (Some(Command::Move(key)), _) => {
                self.cursor.key(key, self.rules.controls.len());
                BROWSING
            }
            (Some(Command::Choose), _) => State::Listening { kept: Vec::new() },
            (Some(Command::AddKey), _) => {
                State::Listening { kept: self.current(shell).keys(self.chosen()).to_vec() }
            }
            (Some(Command::Reset), _) => self.bind(self.chosen().default_keys.to_vec(), shell),
            (_, &PageInput::Item(index)) => {
                self.cursor.index = index;
                State::Listening { kept: Vec::new() }
            }
            _ => return None,
        })
    }

    fn bind(&self, keys: Vec<Key>, shell: &mut AppContext) -> State {
        let mut keymap = self.current(shell).clone();
        keymap.set(self.chosen(), keys);
        let Err(fault) = self.rules.check(&keymap, self.chosen()) else { return self.adopt(keymap, shell) };
        match self.traded(keymap, &fault, shell) {
            Some(traded) => {
                let question = format!("{fault}. Shall the two trade keys?");
                State::Offering(Dialog::new(
                    "That key is taken",
                    &question,
                    [("Cancel", None), ("Trade", Some(traded))],
                ))
            }
            None => State::Browsing { refusal: Some(format!("{fault}.")) },
        }
    }

    /// Settles a conflict by giving the rival the chosen control's old key, if that causes no other.
    fn traded(&self, mut keymap: Keymap, fault: &KeyFault, shell: &AppContext) -> Option<Keymap> {
        let &KeyFault::Taken { key: wanted, rival } = fault else { return None };
        let freed = *self.current(shell).keys(self.chosen()).first()?;
        keymap.set(
            rival,
            keymap.keys(rival).iter().map(|&key| if key == wanted { freed } else { key }).collect(),
        );
        self.rules.check(&keymap, rival).and(self.rules.check(&keymap, self.chosen())).ok().map(|()| keymap)
    }

    fn adopt(&self, keymap: Keymap, shell: &mut AppContext) -> State {
        shell.preferences.set_keys(&shell.store, self.game, keymap);
        BROWSING
    }
}

impl Page for Keys {
    fn input(&mut self, input: PageInput, shell: &mut AppContext) -> Step {
        let next = match (&mut self.state, &input) {
            (State::Browsing { .. }, _) => self.browse(&input, shell),
            (State::Listening { kept }, PageInput::Key(key, Stroke::Press)) => {
                let keys = kept
                    .iter()
                    .copied()
                    .filter(|&old| old != key.normalized())
                    .chain([key.normalized()])
                    .collect();
                Some(self.bind(keys, shell))
            }
            (State::Listening { .. }, _) => None,
            (State::Offering(dialog), _) => launcher::answer(dialog, &input)
                .map(|traded| traded.map_or(BROWSING, |keymap| self.adopt(keymap, shell))),
        };
        if let Some(state) = next {
            self.state = state;
        }
        Step::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shell: &AppContext) {
        let area = centred(canvas.area(), LARGEST.0, LARGEST.1).inner(Margin::new(1, 0));
        heading(canvas, Rect { x: area.x + 1, ..area }, self.game.info().name, "keys");
        let list = Rect { y: area.y + 2, width: area.width - 1, height: area.height - 5, ..area };
        let visible = self.cursor.visible(self.rules.controls.len(), list.height);
        for (index, row) in visible.clone().zip(list.rows()) {
            let control = self.rules.controls[index];
            let inside = list_row(canvas, row, index, index == self.cursor.index);
            canvas.text_in(
                Rect { width: KEYS_WIDTH - 1, ..inside },
                &self.current(shell).signs(control),
                canvas.accent.bold(),
            );
            let rest = Rect { x: inside.x + KEYS_WIDTH, width: inside.width - KEYS_WIDTH, ..inside };
            canvas.text_in(rest, control.help, Role::Text);
        }
        scroll_marks(canvas, list, &visible, self.rules.controls.len());

        let (prompt, style) = match &self.state {
            State::Browsing { refusal: Some(refusal) } => (refusal.clone(), Role::Bad.into()),
            State::Listening { .. } => {
                (format!("Press the new key for \"{}\".", self.chosen().help), canvas.accent.bold())
            }
            _ => (format!("Applies in: {}", self.chosen().scopes.join(", ")), Role::Dim.into()),
        };
        canvas.paragraph(
            Rect { x: area.x + 1, y: list.bottom() + 1, width: area.width - 1, height: 2 },
            &prompt,
            style,
        );
        if let State::Offering(dialog) = &self.state {
            dialog.draw(canvas);
        }
    }

    fn footer(&self) -> Vec<&'static Control> {
        match self.state {
            State::Browsing { .. } => commands::footer(KEYS),
            State::Listening { .. } => Vec::new(),
            State::Offering(_) => commands::footer(QUESTION),
        }
    }

    fn help(&mut self, _: &mut AppContext) -> Step {
        let about = "A key can have two jobs only if they never apply at the same time.";
        Step::push(Help::for_page("Keys", about, KEYS))
    }

    fn back(&mut self, _: &mut AppContext) -> Step {
        if matches!(std::mem::replace(&mut self.state, BROWSING), State::Browsing { .. }) {
            Step::Pop
        } else {
            Step::Stay
        }
    }

    fn accent(&self) -> Role {
        self.game.info().accent
    }

    fn is_typing(&self) -> bool {
        matches!(self.state, State::Listening { .. })
    }
}
