//! The review of one game: its moves, comments and variations, and the engine's analysis.

mod actions;
mod chart;
mod menu;
mod notes;
mod prompt;
mod view;

use std::cell::Cell;

use self::actions::ReviewAnswer;
use super::controls::ReviewAction;
use super::game_review::Analysis;
use super::tree_cursor::TreeCursor;
use super::{FileOrigin, ReviewOptions, help};
use crate::game::{Context, Event, HelpPage, Screen, Status};
use crate::games::chess::components::{Autoplay, BoardPane, Modal, StatusLine};
use crate::games::chess::computer::{Engine, LiveEvaluation};
use crate::games::chess::config::MatchOptions;
use crate::games::chess::controls::REVIEW;
use crate::games::chess::matches::Match;
use crate::games::chess::pgn::{GameError, GameTree, NodeId, ParsedGame};
use crate::games::chess::rules::{Player, Position};
use crate::games::chess::study::database::ListedGame;
use crate::games::chess::view::{MoveAnimation, MoveTarget, Scroll};
use crate::ui::{Canvas, Controls, Pointer, PointerKind};

pub struct AnalysisBoard {
    cursor: TreeCursor,
    options: ReviewOptions,
    origin: Option<FileOrigin>,
    /// Why the main line stops short, if it does.
    error: Option<GameError>,
    /// Whether the game came with comments or variations, which then get a panel.
    has_notes: bool,
    board: BoardPane,
    status: StatusLine,
    modal: Modal<ReviewAnswer>,
    autoplay: Autoplay,
    scroll: Scroll,
    /// The shown page of a long comment. Drawing limits it, because only drawing knows the number of pages.
    comment_page: Cell<usize>,
    engine: Engine,
    evaluation: Option<LiveEvaluation>,
    analysis: Option<Analysis>,
}

impl AnalysisBoard {
    pub fn new(game: GameTree, options: ReviewOptions) -> Self {
        Self {
            origin: None,
            error: None,
            has_notes: notes::has_any(&game),
            board: BoardPane::new(game.variant(), game.variant().first_player(), &options.settings),
            status: StatusLine::default(),
            modal: Modal::default(),
            autoplay: Autoplay::default(),
            scroll: Scroll::default(),
            comment_page: Cell::new(0),
            engine: options.settings.new_engine(),
            evaluation: None,
            analysis: None,
            cursor: TreeCursor::new(game),
            options,
        }
    }

    /// A match that was played here, seen from the side of the person who played the computer.
    pub fn of_match(game_match: &Match, cx: &Context) -> Self {
        let options = ReviewOptions::new(game_match.variant(), MatchOptions::of(game_match), cx);
        let mut review = Self::new(game_match.export(), options);
        if let Some(person) = game_match.people().next().filter(|_| game_match.has_computer()) {
            review.board.set_bottom_player(person);
        }
        review
    }

    /// A game with an error opens at that error, if it has any moves before it.
    pub fn of_parsed(parsed: ParsedGame, options: ReviewOptions) -> Result<Self, GameError> {
        let mut review = Self::new(parsed.game, options);
        match (parsed.error, parsed.warning) {
            (Some(error), _) if review.cursor.is_at_end() => return Err(error),
            (Some(error), _) => {
                review.cursor.go_to(review.cursor.node_after(usize::MAX));
                review.error = Some(error);
            }
            (None, Some(warning)) => review.status.error(format!("a variation stops short at {warning}")),
            (None, None) => {}
        }
        Ok(review)
    }

    /// A game from a list of games, at the position that was searched for.
    pub fn of_listed(listed: ListedGame, options: ReviewOptions) -> Result<Self, GameError> {
        let ListedGame { game, error, warning, node, my_side, origin, .. } = listed;
        let parsed = ParsedGame { location: Default::default(), end: *game.start(), game, error, warning };
        let mut review = Self { origin, ..Self::of_parsed(parsed, options)? };
        if review.error.is_none() {
            review.cursor.go_to(node);
        }
        Ok(my_side.into_iter().fold(review, Self::facing))
    }

    /// Lets the game be saved back into the file that it came from.
    pub fn with_origin(self, origin: FileOrigin) -> Self {
        Self { origin: Some(origin), ..self }
    }

    /// Shows the first time that the main line reaches `position`, if it does.
    pub fn at_position(mut self, position: &Position) -> Self {
        let is_it = |known: &Position| known.zobrist_hash() == position.zobrist_hash();
        if let Some(plies) = self.cursor.positions().iter().position(is_it) {
            self.cursor.go_to(self.cursor.node_after(plies));
        }
        self
    }

    /// Puts this player's side at the bottom.
    pub fn facing(mut self, player: Player) -> Self {
        self.board.set_bottom_player(player);
        self
    }

    /// The same review with its analysis started.
    pub fn analysing(mut self, cx: &mut Context) -> Self {
        self.perform(ReviewAction::Analyse, cx);
        self
    }

    fn is_analysing(&self) -> bool {
        self.analysis.as_ref().is_some_and(Analysis::is_running)
    }

    /// A UCI engine runs one search at a time, so the evaluation waits for the analysis.
    fn update_evaluation(&mut self, cx: &mut Context) {
        let is_analysing = self.is_analysing();
        match &mut self.evaluation {
            Some(evaluation) if is_analysing => evaluation.stop(),
            Some(evaluation) => evaluation.follow(cx, &self.cursor.game()),
            None => {}
        }
    }

    fn collect_answers(&mut self, cx: &mut Context) {
        let mut failure = self.evaluation.as_mut().and_then(LiveEvaluation::poll);
        if let Some(analysis) = self.analysis.as_mut().filter(|analysis| analysis.is_running()) {
            failure = analysis.poll(&mut self.cursor.tree).or(failure);
            if analysis.is_complete() {
                self.status.success(analysis.summary(&self.cursor.tree));
            }
            if !self.is_analysing() {
                self.update_evaluation(cx);
            }
        }
        if let Some(error) = failure {
            self.engine = Engine::built_in();
            cx.notify(error.fallback_notice());
        }
        self.handle_modal(&Event::Answer, cx);
    }

    /// Esc closes or stops the innermost thing.
    fn cancel(&mut self, cx: &mut Context) {
        if self.modal.close() {
            return;
        }
        if self.is_analysing() {
            self.perform(ReviewAction::Analyse, cx);
        } else if !self.autoplay.stop() {
            self.perform(ReviewAction::LeaveVariation, cx);
        }
    }

    fn click(&mut self, event: &Event, cx: &mut Context) {
        let in_line = event.clicked().map(|MoveTarget(plies)| self.cursor.node_after(plies));
        if let Some(node) = in_line.or(event.clicked::<NodeId>()) {
            self.status.clear();
            self.jump(Some(node), "", cx);
        }
    }

    fn handle_pointer(&mut self, pointer: Pointer, cx: &mut Context) {
        match pointer.kind {
            PointerKind::WheelUp => self.perform(ReviewAction::Back, cx),
            PointerKind::WheelDown => self.perform(ReviewAction::Forward, cx),
            PointerKind::Down if self.board.cell_at(pointer.position, cx).is_some() => {
                let key = cx.keys.label(ReviewAction::PlayOn);
                self.status.info(format!("To move the pieces, press {key} and play on from here."));
            }
            _ => {}
        }
    }

    fn is_in_footer(&self, action: ReviewAction) -> bool {
        use ReviewAction::*;
        let is_analysed = self.analysis.as_ref().is_some_and(|all| all.is_running() || all.is_complete());
        let is_in_variation = self.cursor.variation_exit().is_some();
        match action {
            StepBack | StepForward | Menu | Evaluation => true,
            EnterVariation => self.cursor.variation().is_some(),
            LeaveVariation => is_in_variation,
            Analyse => !is_analysed && !is_in_variation,
            PreviousMistake | NextMistake => is_analysed && !is_in_variation,
            _ => false,
        }
    }
}

impl Screen for AnalysisBoard {
    fn status(&self, cx: &Context) -> Status {
        let is_busy = self.modal.is_open() || self.is_analysing() || self.autoplay.is_running();
        let own_controls = || Controls::of(REVIEW, |action| self.is_in_footer(action));
        Status {
            controls: self.modal.controls().unwrap_or_else(own_controls),
            input: self.modal.input_mode(),
            can_cancel: is_busy || self.cursor.variation_exit().is_some(),
            next_wake: self.autoplay.next_step().into_iter().chain(self.board.next_frame(cx.now)).min(),
            min_size: self.board.min_size(),
            stays_open: true,
            ..Status::default()
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) {
        let (plies, position) = (self.cursor.shown(), *self.cursor.position());
        match event {
            Event::Tick if self.autoplay.is_due(cx.now) => {
                self.autoplay_from(self.cursor.node_after(self.cursor.shown() + 1), cx)
            }
            Event::Answer => self.collect_answers(cx),
            Event::Cancel => self.cancel(cx),
            _ if self.modal.is_open() => self.handle_modal(&event, cx),
            Event::Control(..) => event.action().into_iter().for_each(|action| self.perform(action, cx)),
            Event::Click(_) => self.click(&event, cx),
            Event::Pointer(pointer) => self.handle_pointer(pointer, cx),
            Event::Paste(text) => self.open_pasted(&text, cx),
            _ => {}
        }
        if *self.cursor.position() != position {
            let is_one_move = self.cursor.shown().abs_diff(plies) == 1;
            self.board.animate(is_one_move.then(|| MoveAnimation::from_position(&position, cx.now)), cx);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.draw_all(canvas);
    }

    fn help(&self) -> Vec<HelpPage> {
        let rules = crate::games::chess::help::pages(self.cursor.tree.variant(), self.board.letters);
        help::pages().into_iter().chain(rules).collect()
    }
}
