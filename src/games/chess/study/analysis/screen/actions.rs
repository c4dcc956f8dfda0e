//! What each of the review's keys does.

use std::sync::Arc;

use super::AnalysisBoard;
use super::menu::ReviewMenu;
use crate::game::{Context, Event, Navigation};
use crate::games::chess::components::{NewGameDialog, SaveDialog};
use crate::games::chess::computer::LiveEvaluation;
use crate::games::chess::config::{ChessConfig, ChessMode};
use crate::games::chess::pgn::{GameTree, NodeId};
use crate::games::chess::study::analysis::ReviewOptions;
use crate::games::chess::study::analysis::controls::ReviewAction;
use crate::games::chess::study::analysis::game_review::{Analysis, is_mistake};
use crate::games::chess::study::database::pasted;

const MAX_SURNAME_LETTERS: usize = 20;

pub enum ReviewAnswer {
    Perform(ReviewAction),
    Saved(String),
    PlayOn(Option<Box<ChessConfig>>),
}

impl AnalysisBoard {
    pub(super) fn perform(&mut self, action: ReviewAction, cx: &mut Context) {
        use ReviewAction::*;
        self.status.clear();
        let (cursor, shown) = (&self.cursor, self.cursor.shown());
        match action {
            StepBack | Back => {
                self.jump(cursor.tree.parent(cursor.node()), "This is the start of the game.", cx)
            }
            StepForward | Forward => self.jump(Some(cursor.node_after(shown + 1)), "", cx),
            First => self.jump(Some(NodeId::START), "", cx),
            Last => self.jump(Some(cursor.node_after(usize::MAX)), "", cx),
            EnterVariation => self.jump(cursor.variation(), "There is no variation here.", cx),
            LeaveVariation => self.jump(cursor.variation_exit(), "This is the main line.", cx),
            PreviousMistake => {
                let earlier = cursor.nodes()[..shown.saturating_sub(1)].iter().rev();
                self.jump(self.first_mistake(earlier), "No earlier move is marked as a mistake.", cx);
            }
            NextMistake => {
                let later = cursor.nodes()[shown..].iter();
                self.jump(self.first_mistake(later), "No later move is marked as a mistake.", cx);
            }
            Autoplay if self.autoplay.stop() => {}
            Autoplay if cursor.is_at_end() => self.autoplay_from(NodeId::START, cx),
            Autoplay => self.autoplay_from(cursor.node_after(shown + 1), cx),
            Analyse => self.toggle_analysis(cx),
            Evaluation | PlayOn if cursor.tree.is_diagram() => {
                self.status.error("this diagram is not a position that can be played")
            }
            Evaluation => {
                self.evaluation = self.evaluation.is_none().then(|| LiveEvaluation::new(self.engine.clone()));
                self.update_evaluation(cx);
            }
            Flip => self.board.flip(),
            Threats => self.board.toggle_threats(&mut self.status),
            CommentUp => self.comment_page.set(self.comment_page.get().saturating_sub(1)),
            CommentDown => self.comment_page.set(self.comment_page.get() + 1),
            CopyPosition => self.status.copy_position(cursor.variant().position_text(cursor.position()), cx),
            CopyGame => self.status.copy_game(&cursor.tree, cx),
            Menu => self.modal.open(ReviewMenu::default(), ReviewAnswer::Perform),
            Save => {
                let dialog = SaveDialog::new(cursor.tree.clone(), &suggested_stem(&cursor.tree));
                self.modal.open(dialog, ReviewAnswer::Saved);
            }
            PlayOn => self.offer_to_play(),
        }
        if self.modal.is_open() {
            self.autoplay.stop();
        }
    }

    /// Goes to `node`, or says `otherwise` if there is none.
    pub(super) fn jump(&mut self, node: Option<NodeId>, otherwise: &str, cx: &mut Context) {
        self.autoplay.stop();
        let Some(node) = node else { return self.status.info(otherwise) };
        self.cursor.go_to(node);
        self.comment_page.set(0);
        self.update_evaluation(cx);
    }

    pub(super) fn autoplay_from(&mut self, node: NodeId, cx: &mut Context) {
        self.jump(Some(node), "", cx);
        if !self.cursor.is_at_end() {
            self.autoplay.schedule(cx.now);
        }
    }

    fn first_mistake<'a>(&self, nodes: impl Iterator<Item = &'a NodeId>) -> Option<NodeId> {
        nodes.copied().find(|&node| self.cursor.tree.annotations(node).assessment().is_some_and(is_mistake))
    }

    fn toggle_analysis(&mut self, cx: &mut Context) {
        match &mut self.analysis {
            Some(analysis) if analysis.is_running() => {
                analysis.stop();
                self.status.info("The analysis is stopped.");
            }
            Some(analysis) if analysis.is_complete() => {
                self.status.success(analysis.summary(&self.cursor.tree))
            }
            _ if self.cursor.tree.size() == 0 => self.status.error("there are no moves to analyse"),
            _ => self.analysis = Some(Analysis::start(&self.cursor.tree, self.engine.clone(), cx)),
        }
        self.update_evaluation(cx);
    }

    fn offer_to_play(&mut self) {
        let (variant, game) = (self.cursor.variant(), self.cursor.game());
        if let Some(ending) = game.ending() {
            return self.status.error(format!("{}. Step back to play on", variant.ending_text(ending)));
        }
        let dialog = NewGameDialog::new(game, ChessMode::Computer, &self.options.match_options);
        self.modal.open(dialog, ReviewAnswer::PlayOn);
    }

    pub(super) fn handle_modal(&mut self, event: &Event, cx: &mut Context) {
        match self.modal.handle(event, cx) {
            Some(ReviewAnswer::Perform(action)) => self.perform(action, cx),
            Some(ReviewAnswer::Saved(text)) => self.status.success(text),
            Some(ReviewAnswer::PlayOn(Some(config))) => cx.navigate(Navigation::Start(config)),
            Some(ReviewAnswer::PlayOn(None)) | None => {}
        }
    }

    pub(super) fn open_pasted(&mut self, text: &str, cx: &mut Context) {
        let options =
            ReviewOptions { default_variant: Arc::clone(self.cursor.tree.variant()), ..self.options.clone() };
        match pasted(text, options, cx) {
            Ok(screen) => cx.navigate(Navigation::Open(screen)),
            Err(error) => self.status.error(format!("the pasted text cannot be opened: {error}")),
        }
    }
}

/// A file name from the players' surnames. They come from a file, so only letters and digits are kept.
fn suggested_stem(game: &GameTree) -> String {
    let surname = |name: &str| -> String {
        let letters =
            name.chars().take_while(|&letter| letter != ',').filter(|letter| letter.is_alphanumeric());
        letters.take(MAX_SURNAME_LETTERS).collect()
    };
    let names = game.variant().players().iter().filter_map(|&player| game.player(player));
    let surnames: Vec<_> = names.map(surname).filter(|surname| !surname.is_empty()).collect();
    if surnames.is_empty() { "game".into() } else { surnames.join("-") }
}
