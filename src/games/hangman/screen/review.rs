//! Steps through the guesses of a finished round, or of every word of a lesson or a match between friends.

use anyhow::{Context as _, Result, ensure};

use crate::game::{Context, Event, HelpPage, Navigation, Record, Screen, Status, Transcript};
use crate::games::hangman::config::HangmanConfig;
use crate::games::hangman::controls::{Action, REVIEW};
use crate::games::hangman::friends::{Match, MatchTerms, PLAYERS, Turn};
use crate::games::hangman::help;
use crate::games::hangman::lesson::Lesson;
use crate::games::hangman::mode::GameMode;
use crate::games::hangman::record::RoundRecord;
use crate::games::hangman::rules::Round;
use crate::games::hangman::settings::Settings;
use crate::games::hangman::view::cards::{self, Card, Gallery};
use crate::games::hangman::view::{MIN_SIZE, Motif};
use crate::ui::{Canvas, Controls, Role};

const NOTHING_PLAYED: &str = "no word of this game was played to its end";

struct ReviewedWord {
    /// Says whose word it is.
    label: String,
    /// Each guesser's name and round. There is at least one.
    rounds: Vec<(String, Round)>,
}

impl ReviewedWord {
    fn of(turn: &Turn, names: &[String]) -> Option<Self> {
        let rounds =
            turn.guessers().filter_map(|(seat, gallows)| Some((names[seat].clone(), gallows.round.clone()?)));
        let word = Self { label: format!("{}'s word:", names[turn.setter]), rounds: rounds.collect() };
        (!word.rounds.is_empty()).then_some(word)
    }

    fn alone(title: String, round: Round) -> Self {
        Self { label: "The word:".into(), rounds: vec![(title, round)] }
    }

    fn steps(&self) -> usize {
        self.rounds.iter().map(|(_, round)| round.turns().len()).max().unwrap_or_default()
    }
}

pub struct ReviewScreen {
    words: Vec<ReviewedWord>,
    index: usize,
    /// How many of each player's guesses show.
    step: usize,
    motif: Motif,
    /// A lesson's missed words.
    retry: Option<Lesson>,
}

impl ReviewScreen {
    pub fn new(record: &Record, cx: &Context) -> Result<Self> {
        let lesson = Lesson::restore(record)?;
        let words = match Transcript::<MatchTerms>::read(record, PLAYERS)? {
            Some(Transcript { terms, round, log }) => {
                let mut game = Match::new(terms, &round)?;
                ensure!(log.iter().all(|entry| game.apply(entry).is_ok()), "this game breaks the rules");
                game.turns().filter_map(|turn| ReviewedWord::of(turn, &round.names)).collect()
            }
            None => match &lesson {
                Some(lesson) => lesson
                    .words
                    .iter()
                    .map(|(_, round)| ReviewedWord::alone(lesson.name(), round.clone()))
                    .collect(),
                None => {
                    let (info, round) = RoundRecord::read(record)?.restore()?;
                    vec![ReviewedWord::alone(info.title(), round.context(NOTHING_PLAYED)?)]
                }
            },
        };
        let step = words.first().context(NOTHING_PLAYED)?.steps();
        let retry = lesson.and_then(|lesson| lesson.retry());
        Ok(Self { words, index: 0, step, motif: Settings::from_values(&cx.settings).motif, retry })
    }

    fn retry_missed(&self, cx: &mut Context) {
        if let Some(lesson) = &self.retry {
            cx.navigate(Navigation::Start(Box::new(HangmanConfig {
                mode: GameMode::Lesson,
                language: lesson.words[0].0.language,
                retry: Some(lesson.clone()),
                ..HangmanConfig::default()
            })));
        }
    }

    fn show_word(&mut self, index: usize) {
        self.index = index % self.words.len();
        self.step = self.words[self.index].steps();
    }

    fn message(&self) -> String {
        let word = &self.words[self.index];
        let latest = |(name, round): &(String, Round)| {
            let played = &round.turns().get(self.step.checked_sub(1)?)?.played;
            Some(if word.rounds.len() == 1 { played.to_string() } else { format!("{name} {played}") })
        };
        match word.rounds.iter().filter_map(latest).collect::<Vec<_>>() {
            guesses if guesses.is_empty() => "Before the first guess.".into(),
            guesses => format!("Guess {} of {}: {}", self.step, word.steps(), guesses.join(", ")),
        }
    }
}

impl Screen for ReviewScreen {
    fn status(&self, _: &Context) -> Status {
        let in_footer =
            |action| self.words.len() > 1 || !matches!(action, Action::PreviousWord | Action::NextWord);
        let applies = |action| action != Action::RetryMissed || self.retry.is_some();
        Status {
            controls: Controls::of_some(REVIEW, applies, in_footer),
            min_size: MIN_SIZE,
            ..Status::default()
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) {
        let steps = self.words[self.index].steps();
        match event.action() {
            Some(Action::StepBack) => self.step = self.step.saturating_sub(1),
            Some(Action::StepForward) => self.step = steps.min(self.step + 1),
            Some(Action::ToStart) => self.step = 0,
            Some(Action::ToEnd) => self.step = steps,
            Some(Action::PreviousWord) => self.show_word(self.index + self.words.len() - 1),
            Some(Action::NextWord) => self.show_word(self.index + 1),
            Some(Action::RetryMissed) => self.retry_missed(cx),
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let ReviewedWord { label, rounds } = &self.words[self.index];
        let (first, count) = (&rounds[0].1, self.words.len());
        let place = if count > 1 { format!("Word {} of {count}", self.index + 1) } else { String::new() };
        let gallery = Gallery {
            heading: ["Review".into(), place],
            word: [label, first.word(), first.hint().unwrap_or_default()].map(Into::into),
            cards: rounds
                .iter()
                .map(|(name, round)| Card::of(name, &round.rewound(self.step), self.motif))
                .collect(),
            message: (self.message(), Role::Text),
        };
        cards::draw(canvas, &gallery);
    }

    fn help(&self) -> Vec<HelpPage> {
        help::review_pages()
    }
}
