//! What each of the review's keys does.

use std::sync::Arc;

use super::menu::Menu;
use super::saving::{Progress, Saving};
use super::{Question, Review, wording};
use crate::game::{Context, Event, Navigation};
use crate::games::chess::computer::LiveEvaluation;
use crate::games::chess::options::{self, COMPUTER, TWO_PLAYERS};
use crate::games::chess::pgn::{self, NodeId};
use crate::games::chess::review::analysis::{Analysis, is_fault};
use crate::games::chess::review::controls::Action;
use crate::games::chess::review::{Preferences, pasted};
use crate::games::chess::view::Tone;
use crate::ui::widgets::Dialog;

impl Review {
    pub(super) fn perform(&mut self, action: Action, cx: &mut Context) {
        self.message = None;
        let (walk, shown) = (&self.walk, self.walk.shown());
        match action {
            Action::StepBack | Action::Back => {
                self.jump(walk.tree.parent(walk.node()), "This is the start of the game.", cx);
            }
            Action::StepForward | Action::Forward => self.jump(Some(walk.node_after(shown + 1)), "", cx),
            Action::First => self.jump(Some(NodeId::START), "", cx),
            Action::Last => self.jump(Some(walk.node_after(usize::MAX)), "", cx),
            Action::EnterVariation => self.jump(walk.variation(), "There is no variation here.", cx),
            Action::LeaveVariation => self.jump(walk.way_out(), "This is the main line.", cx),
            Action::PreviousMistake => {
                let earlier = walk.nodes()[..shown.saturating_sub(1)].iter().rev();
                self.jump(self.first_mistake(earlier), "No earlier move is marked as a mistake.", cx);
            }
            Action::NextMistake => {
                let later = walk.nodes()[shown..].iter();
                self.jump(self.first_mistake(later), "No later move is marked as a mistake.", cx);
            }
            Action::Autoplay => self.switch_autoplay(cx),
            Action::Analyse => self.switch_analysis(cx),
            Action::Evaluation => self.switch_evaluation(cx),
            Action::Flip => self.view = self.walk.variant().next_orientation(self.view),
            Action::Threats => {
                self.shows_threats = !self.shows_threats;
                self.say(
                    if self.shows_threats { "Threats are shown." } else { "Threats are hidden." },
                    Tone::Plain,
                );
            }
            Action::CommentUp => self.comment_page.set(self.comment_page.get().saturating_sub(1)),
            Action::CommentDown => self.comment_page.set(self.comment_page.get() + 1),
            Action::CopyPosition => {
                let position = walk.variant().position_text(walk.position());
                self.say(format!("Copied: {position}"), Tone::Good);
                cx.copy(position);
            }
            Action::CopyGame => {
                cx.copy(walk.tree.to_string());
                let format = pgn::extension(walk.variant()).to_uppercase();
                self.say(format!("Copied the game as {format}."), Tone::Good);
            }
            Action::Menu => self.ask(Question::Menu(Menu::default())),
            Action::Save => self.ask(Question::Saving(Saving::new(&walk.tree))),
            Action::PlayOn => self.offer_to_play(),
        }
    }

    pub(super) fn go_to(&mut self, node: NodeId, cx: &mut Context) {
        self.walk.go_to(node);
        self.comment_page.set(0);
        self.follow_position(cx);
    }

    fn jump(&mut self, node: Option<NodeId>, otherwise: &str, cx: &mut Context) {
        self.autoplay = None;
        match node {
            Some(node) => self.go_to(node, cx),
            None => self.say(otherwise, Tone::Plain),
        }
    }

    fn first_mistake<'a>(&self, nodes: impl Iterator<Item = &'a NodeId>) -> Option<NodeId> {
        nodes.copied().find(|&node| self.walk.tree.annotations(node).assessment().is_some_and(is_fault))
    }

    fn switch_autoplay(&mut self, cx: &mut Context) {
        if self.autoplay.take().is_some() {
            return;
        }
        if self.walk.is_at_end() {
            self.go_to(NodeId::START, cx);
            self.autoplay = Some(cx.now + super::AUTOPLAY_PACE);
        } else {
            self.autoplay = Some(cx.now);
        }
    }

    fn switch_analysis(&mut self, cx: &mut Context) {
        match &mut self.analysis {
            Some(analysis) if analysis.is_running() => {
                analysis.stop();
                self.say("The analysis is stopped.", Tone::Plain);
            }
            Some(analysis) if analysis.is_complete() => {
                let summary = analysis.summary(&self.walk.tree);
                self.say(summary, Tone::Good);
            }
            _ if self.walk.tree.size() == 0 => self.say("There are no moves to analyse.", Tone::Refusal),
            _ => self.analysis = Some(Analysis::start(&self.walk.tree, self.engine.clone(), cx)),
        }
        self.follow_position(cx);
    }

    fn switch_evaluation(&mut self, cx: &mut Context) {
        if self.evaluation.take().is_none() {
            self.evaluation = Some(LiveEvaluation::new(self.engine.clone()));
            self.follow_position(cx);
        }
    }

    fn ask(&mut self, question: Question) {
        (self.question, self.autoplay) = (Some(question), None);
    }

    fn offer_to_play(&mut self) {
        let (variant, game) = (self.walk.variant(), self.walk.game());
        if let Some(ending) = game.ending() {
            let ending = variant.ending_text(ending);
            return self.say(format!("{ending}. Step back to play on."), Tone::Refusal);
        }
        let question = wording::offer_to_play(variant, game.position());
        let answers = [("Computer", Some(COMPUTER)), ("Two players", Some(TWO_PLAYERS)), ("Cancel", None)];
        self.ask(Question::PlayOn(Dialog::new("Play on", &question, answers)));
    }

    /// Hands an event to the open question, which may close.
    pub(super) fn answer(&mut self, event: &Event, cx: &mut Context) {
        match &mut self.question {
            Some(Question::Menu(menu)) => {
                if let Some(action) = menu.handle(event, &cx.keys) {
                    self.question = None;
                    self.perform(action, cx);
                }
            }
            Some(Question::Saving(saving)) => {
                if let Progress::Saved(message) = saving.handle(event, &self.walk.tree, cx) {
                    self.question = None;
                    self.say(message, Tone::Good);
                }
            }
            Some(Question::PlayOn(dialog)) => {
                let Some(mode) = answer_to(dialog, event) else { return };
                self.question = None;
                if let Some(mode) = mode {
                    let mut setup = options::game_setup(mode, &self.walk.game());
                    setup.options.extend(options::overrides(&cx.settings));
                    cx.navigate(Navigation::Start(Box::new(crate::games::chess::ChessConfig(setup))));
                }
            }
            None => {}
        }
    }

    pub(super) fn open_pasted(&mut self, text: &str, cx: &mut Context) {
        let preferences =
            Preferences { likely: Arc::clone(self.walk.tree.variant()), ..self.preferences.clone() };
        match pasted(text, preferences, cx) {
            Ok(session) => cx.navigate(Navigation::Open(session)),
            Err(error) => self.say(format!("The pasted text cannot be opened: {error}."), Tone::Refusal),
        }
    }
}

pub(super) fn answer_to<T: Clone>(dialog: &mut Dialog<T>, event: &Event) -> Option<T> {
    match *event {
        Event::Key(key) => dialog.key(key),
        Event::Click(ref target) => dialog.click(target),
        _ => None,
    }
}
