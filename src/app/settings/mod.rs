//! The settings page. Every change applies at once, so the page itself is the theme's preview.

mod keys;

use ratatui::layout::{Margin, Rect};

use super::AppContext;
use super::commands::{self, Command, SETTINGS, TYPING};
use super::form::{Edit, Form, Row};
use super::help::Help;
use super::page::{Page, PageInput, Step};
use super::preferences::{Section, general_fields};
use crate::game::{Field, Game, Preview};
use crate::ui::widgets::{Emphasis, heading, panel};
use crate::ui::{Canvas, Control, Role, Scope, centred};
use keys::Keys;

const LARGEST: (u16, u16) = (104, 36);
const FORM_WIDTH: u16 = 44;
const WIDTH_FOR_BOTH: u16 = 76;
const EXPLANATION_HEIGHT: u16 = 7;

pub struct Settings {
    form: Form,
    /// The game that each row belongs to, by its place in the menu.
    owners: Vec<Option<usize>>,
    previews: Vec<Box<dyn Preview>>,
}

impl Settings {
    pub fn new(shell: &AppContext) -> Self {
        let preferences = &shell.preferences;
        let rows_of = |section, fields: Vec<Field>| {
            let value =
                move |field: &Field| preferences.values(section).text(field.id).unwrap_or_default().into();
            fields.into_iter().map(move |field| Row::Field { value: value(&field), field })
        };
        let theme = Row::Field { field: preferences.theme_field(), value: preferences.theme_id().into() };
        let mut rows = vec![Row::Heading("General", Role::Text), theme];
        rows.extend(rows_of(Section::General, general_fields()));
        let mut owners = vec![None; rows.len()];
        for (index, game) in shell.games.iter().enumerate() {
            rows.extend([Row::Gap, Row::Heading(game.info().name, game.info().accent)]);
            rows.extend(rows_of(Section::Game(game.info().id), game.settings()));
            rows.push(Row::Link { label: "Keys", about: "Choose your own keys for this game." });
            owners.resize(rows.len(), Some(index));
        }
        let mut form = Form::default();
        form.set_rows(rows);
        Self { form, owners, previews: shell.games.iter().map(|game| game.preview()).collect() }
    }

    fn scope(&self) -> Scope {
        if self.form.is_typing() { TYPING } else { SETTINGS }
    }

    fn owner(&self, shell: &AppContext) -> Option<&'static dyn Game> {
        self.owners[self.form.index()].map(|index| shell.games[index])
    }

    fn draw_explanation(&self, canvas: &mut Canvas, mut area: Rect, shell: &AppContext) {
        let (explanation, colour) = self.form.explanation();
        let used = canvas.paragraph(area, explanation, if colour == Role::Dim { Role::Text } else { colour });
        (area.y, area.height) = (area.y + used, area.height - used);
        if matches!(self.form.chosen(), Some(Row::Field { field, .. }) if field.needs_releases) {
            let (note, colour) = match shell.releases {
                Some(true) => ("Active: this terminal reports key releases.", Role::Good),
                Some(false) => (
                    "Inactive: this terminal reports no key releases, so its own key repeat applies.",
                    Role::Warning,
                ),
                None => ("Needs a terminal that reports key releases. Play once to find out.", Role::Dim),
            };
            canvas.paragraph(area, note, colour);
        }
    }
}

impl Page for Settings {
    fn input(&mut self, input: PageInput, shell: &mut AppContext) -> Step {
        let edit = self.form.input(Command::of(self.scope(), &input), &input);
        match (edit, self.owner(shell)) {
            (Some(Edit::Changed { id, value }), game) => {
                shell.set(game.map_or(Section::General, |game| Section::Game(game.info().id)), id, &value);
            }
            (Some(Edit::Opened), Some(game)) => return Step::push(Keys::new(game)),
            _ => {}
        }
        Step::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shell: &AppContext) {
        let area = centred(canvas.area(), LARGEST.0, LARGEST.1).inner(Margin::new(1, 0));
        heading(canvas, Rect { x: area.x + 1, ..area }, "Settings", "every change is kept at once");
        let body = Rect { y: area.y + 2, height: area.height - 3, ..area };
        if area.width < WIDTH_FOR_BOTH || body.height < 20 {
            self.form.draw(canvas, Rect { width: body.width - 1, height: body.height - 4, ..body }, true);
            return self.draw_explanation(canvas, Rect { y: body.bottom() - 3, height: 4, ..body }, shell);
        }
        self.form.draw(canvas, Rect { width: FORM_WIDTH, ..body }, true);
        let side = Rect { x: body.x + FORM_WIDTH + 2, width: body.width - FORM_WIDTH - 2, ..body };
        let inside = panel(canvas, side, "Preview", Emphasis::Quiet);
        let stage = Rect { height: inside.height - EXPLANATION_HEIGHT, ..inside };
        if let Some(preview) = self.previews.get(self.owners[self.form.index()].unwrap_or(0)) {
            preview.draw(&mut canvas.within(stage));
        }
        let below = Rect { y: stage.bottom(), height: EXPLANATION_HEIGHT, ..inside };
        self.draw_explanation(canvas, below.inner(Margin::new(1, 0)), shell);
    }

    fn footer(&self) -> Vec<&'static Control> {
        commands::footer(self.scope())
    }

    fn help(&mut self, shell: &mut AppContext) -> Step {
        let about = match shell.store.config_folder() {
            Some(folder) => format!(
                "The settings are kept in settings.toml, which you can also edit by hand, in {}. Your own themes go \
                 in its folder themes, and each game's help says where its own files go.",
                folder.display()
            ),
            None => "There is no home folder, so the settings last for this run only.".into(),
        };
        Step::push(Help::for_page("Settings", &about, SETTINGS))
    }

    fn back(&mut self, _: &mut AppContext) -> Step {
        if self.form.stop_typing() { Step::Stay } else { Step::Pop }
    }

    fn is_typing(&self) -> bool {
        self.form.is_typing()
    }
}
