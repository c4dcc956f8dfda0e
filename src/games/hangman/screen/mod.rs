//! Hangman on the screen: turns keys and clicks into moves.

mod effects;
mod form;
mod guessing;

pub use self::effects::{Cause, Effect};
pub use self::form::{Focus, Form};
pub use self::guessing::{Guessing, Message};
use super::controls::{Action, FINISHED, GUESSING, SETTING, TYPING};
use super::deal::{self, Deal, OwnList};
use super::options::{BALLOONS, PICTURE};
use super::progress::{self, Progress, Streak};
use super::record::Saved;
use super::rules::typed::Prefer;
use super::rules::{Move, Round};
use super::terms::{Duel, Terms};
use super::view::{self, Layout, Motif};
use super::words::Report;
use super::{help, outcome};
use crate::game::{Context, Event, HelpPage, InputMode, Navigation, Outcome, Screen, Snapshot, Status};
use crate::ui::{Canvas, Controls, Key, Scope};

pub enum Stage {
    Setting(Form),
    Guessing(Box<Guessing>),
}

pub struct Table {
    pub terms: Terms,
    pub stage: Stage,
    pub message: Option<Message>,
    pub streak: Streak,
    pub motif: Motif,
    own_list: Option<OwnList>,
    /// A daily that was finished before, and is only being shown.
    pub is_revisit: bool,
}

impl Table {
    pub fn new(Deal { terms, round, own_list }: Deal, cx: &Context) -> Self {
        Self {
            is_revisit: round.as_ref().is_some_and(Round::is_over),
            stage: round.map_or(Stage::Setting(Form::default()), |round| {
                Stage::Guessing(Guessing::new(round).into())
            }),
            message: None,
            streak: cx.progress::<Progress>().streak(&terms),
            motif: if cx.settings.text(PICTURE) == Some(BALLOONS) { Motif::Balloons } else { Motif::Gallows },
            terms,
            own_list,
        }
    }

    pub fn round(&self) -> Option<&Round> {
        self.guessing().map(|guessing| &guessing.round)
    }

    /// How reading the player's list went, until the first guess with it.
    pub fn report(&self) -> Option<&Report> {
        let is_fresh = self.round().is_some_and(|round| round.turns().is_empty());
        self.own_list.as_ref().filter(|own| own.is_news && is_fresh)?.list.report.as_ref()
    }

    fn guessing(&self) -> Option<&Guessing> {
        if let Stage::Guessing(guessing) = &self.stage { Some(guessing) } else { None }
    }

    /// Lets `input` act on a round that is still open, and counts the round if that ends it.
    fn guess(
        &mut self,
        cx: &mut Context,
        input: impl FnOnce(&mut Guessing, &mut Context) -> Option<Message>,
    ) {
        let Stage::Guessing(guessing) = &mut self.stage else { return };
        if guessing.round.is_over() {
            return;
        }
        self.message = input(guessing, cx);
        if guessing.round.is_over() {
            self.message = None;
            progress::settle(&self.terms, &guessing.round, cx);
            self.streak = cx.progress::<Progress>().streak(&self.terms);
        }
    }

    fn act_on_form(&mut self, action: Action) {
        let Stage::Setting(form) = &mut self.stage else { return };
        self.message = None;
        if action == Action::OtherField {
            return form.switch();
        }
        match form.submit() {
            Ok(Some(entry)) => {
                self.stage = Stage::Guessing(Guessing::new(deal::given_round(entry, &self.terms)).into())
            }
            Ok(None) => {}
            Err(flaw) => self.message = Some(Message::refusal(format!("Type it again: {flaw}."))),
        }
    }

    fn summary(&self) -> String {
        let mode = self.terms.mode_name();
        let Some(round) = self.round().filter(|_| self.terms.duel().is_none()) else {
            return format!("{mode}, {}", self.terms.duel().unwrap_or_default().score());
        };
        let hidden = round.slots().filter(|slot| !slot.is_open).count();
        format!("{mode}, {} of {} letters", round.length() - hidden, round.length())
    }
}

fn act_on_round(guessing: &mut Guessing, action: Action, cx: &mut Context) -> Option<Message> {
    let row = || Layout::new(cx.area).keyboard(guessing.round.alphabet().keys().len()).columns as isize;
    match action {
        Action::OpenLine => guessing.open_line(Prefer::Word),
        Action::Submit => return guessing.submit_line(cx),
        Action::Hint => return Some(guessing.play(&Move::Hint, cx)),
        Action::Left => guessing.move_cursor(-1),
        Action::Right => guessing.move_cursor(1),
        Action::Up => guessing.move_cursor(-row()),
        Action::Down => guessing.move_cursor(row()),
        Action::OtherField => {}
    }
    None
}

fn hear_in_round(guessing: &mut Guessing, event: Event, cx: &Context) -> Option<Message> {
    match (event, &mut guessing.line) {
        (Event::Item(place), _) => return guessing.press(place, cx),
        (Event::Key(key), Some(line)) => drop(line.text.key(key)),
        (Event::Paste(text), Some(line)) => line.text.paste(&text),
        (Event::Paste(_), None) => return Some(Message::refusal("To paste a word, open the line first.")),
        (Event::Key(Key::Char(':')), None) => guessing.open_line(Prefer::Command),
        (Event::Key(Key::SPACE), None) => match guessing.cursor {
            Some(place) => return guessing.press(place, cx),
            None => guessing.move_cursor(0),
        },
        (Event::Key(Key::Char(letter)), None) => return Some(guessing.play(&Move::Letter(letter), cx)),
        _ => {}
    }
    None
}

fn hear_in_form(form: &mut Form, event: Event) {
    match event {
        Event::Key(Key::Up | Key::Down | Key::BackTab) => form.switch(),
        Event::Key(key) => drop(form.line().key(key)),
        Event::Paste(text) => form.line().paste(&text),
        Event::Item(field) => form.focus = Focus::ALL.get(field).copied().unwrap_or_default(),
        _ => {}
    }
}

impl Screen for Table {
    fn status(&self, cx: &Context) -> Status {
        Status {
            controls: Controls::of(self.scope(), |action| self.in_footer(action)),
            input: if matches!(self.scope(), SETTING | TYPING) {
                InputMode::Text
            } else {
                InputMode::Commands
            },
            progress: if self.is_over() {
                crate::game::Progress::Over { results: Layout::new(cx.area).results }
            } else {
                crate::game::Progress::TurnBased
            },
            can_cancel: self.scope() == TYPING,
            next_wake: self.guessing().and_then(|guessing| guessing.effect?.next_frame(cx.now)),
            min_size: Layout::LEAST,
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Control(..) => event.action().into_iter().for_each(|action| self.act(action, cx)),
            Event::Cancel => self.step_back(cx),
            Event::Tick => {}
            _ => self.handle_other(event, cx),
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::draw(self, canvas);
    }

    fn help(&self) -> Vec<HelpPage> {
        help::pages(self.terms.mode())
    }

    fn snapshot(&self) -> Option<Snapshot> {
        let has_progress = match self.terms.duel() {
            Some(duel) => duel != Duel::default() || self.round().is_some(),
            None => self.round().is_some_and(|round| !round.turns().is_empty()),
        };
        (!self.is_revisit)
            .then(|| Snapshot::new(self.summary(), has_progress, Saved::new(&self.terms, self.round())))
    }

    fn outcome(&self, cx: &Context) -> Option<Outcome> {
        outcome::outcome(&self.terms, self.round()?, self.streak, cx.now)
    }
}

impl Table {
    pub fn scope(&self) -> Scope {
        match self.guessing() {
            None => SETTING,
            Some(guessing) if guessing.round.is_over() => FINISHED,
            Some(guessing) if guessing.line.is_some() => TYPING,
            Some(_) => GUESSING,
        }
    }

    fn in_footer(&self, action: Action) -> bool {
        action != Action::Hint || self.round().is_some_and(|round| round.check_hint().is_ok())
    }

    pub fn act(&mut self, action: Action, cx: &mut Context) {
        match self.stage {
            Stage::Setting(_) => self.act_on_form(action),
            Stage::Guessing(_) => self.guess(cx, |guessing, cx| act_on_round(guessing, action, cx)),
        }
    }

    fn handle_other(&mut self, event: Event, cx: &mut Context) {
        match (&mut self.stage, &event) {
            (Stage::Setting(form), _) => hear_in_form(form, event),
            (_, Event::Key(Key::Enter)) if self.is_revisit => cx.navigate(Navigation::Leave),
            (_, Event::Key(_) | Event::Item(_) | Event::Paste(_)) => {
                self.guess(cx, |guessing, cx| hear_in_round(guessing, event, cx));
            }
            _ => {}
        }
    }

    fn step_back(&mut self, cx: &mut Context) {
        self.guess(cx, |guessing, _| {
            guessing.line = None;
            None
        });
    }

    pub fn is_over(&self) -> bool {
        self.round().is_some_and(Round::is_over)
    }
}
