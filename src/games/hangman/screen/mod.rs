//! Hangman on the screen: turns keys and clicks into moves.

mod animation;
mod form;
mod guessing;
mod list_viewer;
mod review;

pub use self::animation::{Animation, Trigger};
pub use self::form::{Focus, SecretForm};
pub use self::guessing::{Guessing, InputLine, Intent, LetterKey, Message};
pub use self::list_viewer::ListViewer;
pub use self::review::ReviewScreen;
use super::controls::{Action, FINISHED, INTERVAL, SETTING_HIDDEN, TYPING};
use super::progress::{self, Progress, Streak};
use super::record::RoundRecord;
use super::round_info::{RoundInfo, RoundKind};
use super::rules::Round;
use super::settings::Settings;
use super::view::{self, Areas};
use super::words::Report;
use super::{help, outcome};
use crate::game::{self, Context, Event, HelpPage, InputMode, Navigation, Outcome, Screen, Snapshot, Status};
use crate::ui::{Canvas, Controls, Key};

pub enum Phase {
    /// One of two players is typing the word.
    Setting(SecretForm),
    Guessing(Box<Guessing>),
}

pub struct HangmanScreen {
    pub info: RoundInfo,
    pub phase: Phase,
    pub message: Option<Message>,
    pub streak: Streak,
    pub settings: Settings,
    /// Offered in the first round of a list that has just been loaded.
    list_viewer: Option<ListViewer>,
    /// A daily that was finished earlier is only shown. It is neither saved nor scored again.
    pub is_finished_daily: bool,
}

impl HangmanScreen {
    pub fn new(info: RoundInfo, round: Option<Round>, list_viewer: Option<ListViewer>, cx: &Context) -> Self {
        Self {
            is_finished_daily: info.date().is_some() && round.as_ref().is_some_and(Round::is_over),
            phase: match round {
                Some(round) => Phase::Guessing(Guessing::new(round).into()),
                None => Phase::Setting(SecretForm::default()),
            },
            message: None,
            streak: cx.progress::<Progress>().streak(&info),
            settings: Settings::from_values(&cx.settings),
            info,
            list_viewer,
        }
    }

    pub fn round(&self) -> Option<&Round> {
        self.guessing().map(|guessing| &guessing.round)
    }

    /// Whether the round is over, and the lesson or the match waits to go on.
    pub fn is_in_interval(&self) -> bool {
        self.round().is_some_and(|round| round.is_over() && self.info.goes_on_after(round.status()))
    }

    /// The list's report, which shows until the first guess.
    pub fn report(&self) -> Option<&Report> {
        Some(self.offered_viewer()?.column().report())
    }

    fn offered_viewer(&self) -> Option<&ListViewer> {
        self.list_viewer.as_ref().filter(|_| self.round().is_some_and(|round| round.turns().is_empty()))
    }

    fn guessing(&self) -> Option<&Guessing> {
        if let Phase::Guessing(guessing) = &self.phase { Some(guessing) } else { None }
    }
}

impl Screen for HangmanScreen {
    fn status(&self, cx: &Context) -> Status {
        let scope = match self.guessing() {
            None => SETTING_HIDDEN,
            Some(_) if self.is_in_interval() => INTERVAL,
            Some(guessing) if guessing.round.is_over() => FINISHED,
            Some(guessing) => guessing.scope(),
        };
        let in_footer = |action| match action {
            Action::Hint => self.round().is_some_and(|round| round.check_hint().is_ok()),
            Action::ViewList => self.offered_viewer().is_some(),
            _ => true,
        };
        Status {
            controls: Controls::of(scope, in_footer),
            stays_open: false,
            input: if matches!(scope, SETTING_HIDDEN | TYPING) {
                InputMode::Text
            } else {
                InputMode::Commands
            },
            state: match scope {
                FINISHED => {
                    let has_chart = self.round().is_some_and(|round| round.candidates().is_some());
                    game::PlayState::Over { results: Areas::new(cx.area).results(has_chart) }
                }
                _ => game::PlayState::TurnBased,
            },
            can_cancel: scope == TYPING,
            next_wake: self.guessing().and_then(|guessing| guessing.animation?.next_frame(cx.now)),
            min_size: view::MIN_SIZE,
            ..Status::default()
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) {
        if let (Some(Action::ViewList), Some(viewer)) = (event.action(), self.offered_viewer()) {
            return cx.navigate(Navigation::Open(Box::new(viewer.clone())));
        }
        match (&mut self.phase, &event) {
            (_, Event::Pointer(_) | Event::Tick | Event::Answer | Event::Paused | Event::Resumed) => {}
            (Phase::Setting(form), _) => match form.handle(&event) {
                Ok(Some(entry)) => {
                    let round = Round::of_word(entry, self.info.language, self.info.attempts);
                    self.phase = Phase::Guessing(Guessing::new(round).into());
                }
                Ok(None) => self.message = None,
                Err(error) => self.message = Some(Message::warning(format!("Type it again: {error}."))),
            },
            (_, Event::Key(Key::Enter)) if self.is_finished_daily => cx.navigate(Navigation::Leave),
            (Phase::Guessing(guessing), _) if !guessing.round.is_over() => {
                self.message = guessing.handle(&event, cx);
                if guessing.round.is_over() {
                    self.message = None;
                    progress::record_result(&self.info, &guessing.round, cx);
                    self.streak = cx.progress::<Progress>().streak(&self.info);
                }
            }
            (Phase::Guessing(guessing), _) => {
                if let (Some(Action::GoOn), RoundKind::TwoPlayers(players)) =
                    (event.action(), &mut self.info.kind)
                {
                    *players = players.after(guessing.round.status());
                    self.phase = Phase::Setting(SecretForm::default());
                }
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::draw(self, canvas);
    }

    fn help(&self) -> Vec<HelpPage> {
        help::pages(self.info.mode())
    }

    fn snapshot(&self) -> Option<Snapshot> {
        let (summary, has_progress) = match (self.info.players(), self.round()) {
            (Some(players), None) => (players.to_string(), players.points != [0; 2]),
            (Some(players), Some(round)) => (players.after(round.status()).to_string(), true),
            (None, round) => {
                let (length, hidden) = (round?.length(), round?.hidden_letters());
                (format!("{} of {length} letters", length - hidden), !round?.turns().is_empty())
            }
        };
        let summary = format!("{}, {summary}", self.info.mode().name());
        let record = RoundRecord::new(&self.info, self.round());
        (!self.is_finished_daily).then(|| Snapshot::new(summary, has_progress, record))
    }

    fn outcome(&self, cx: &Context) -> Option<Outcome> {
        outcome::outcome(&self.info, self.round()?, self.streak, cx.now)
    }
}
