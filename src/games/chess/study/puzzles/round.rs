//! One puzzle on the board, from the opponent's move to the last of the solution.

use super::attempt::{Attempt, Verdict};
use super::motifs;
use super::progress::{FirstTry, SavedRound};
use super::puzzle::Goal;
use super::supply::{Dealt, Occasion};
use crate::game::{Context, Task};
use crate::games::chess::coach::{Hint, HintStep};
use crate::games::chess::components::ExerciseBoard;
use crate::games::chess::rules::Move;
use crate::text::clean;

pub struct Round {
    pub dealt: Dealt,
    pub attempt: Attempt,
    pub board: ExerciseBoard,
    /// Decided by the first wrong move or hint, or else by the end.
    pub first_try: Option<FirstTry>,
    /// Whether a hint or the solution has given a move away.
    pub was_shown_a_move: bool,
    pub has_given_up: bool,
    /// It has been over once, so there is nothing to resume.
    is_repeat: bool,
    /// The move on the board that the engine is judging.
    search: Option<(Move, Task<Option<Vec<Move>>>)>,
}

impl Round {
    pub fn new(dealt: Dealt, cx: &Context) -> Self {
        let mut attempt = Attempt::new(dealt.puzzle.clone());
        attempt.resume(&dealt.saved.moves);
        let board = ExerciseBoard::new(attempt.game().clone(), attempt.solver, cx);
        let mut round = Self {
            first_try: dealt
                .saved
                .first_try
                .or((dealt.occasion == Occasion::Unfinished).then_some(FirstTry::Failed)),
            was_shown_a_move: dealt.saved.was_shown_a_move,
            dealt,
            attempt,
            board,
            has_given_up: false,
            is_repeat: false,
            search: None,
        };
        round.reply();
        round
    }

    /// The same puzzle from its start. Its first try stands.
    pub fn again(self, cx: &Context) -> Self {
        let saved = SavedRound {
            moves: Vec::new(),
            first_try: self.first_try,
            was_shown_a_move: self.was_shown_a_move,
        };
        Self { is_repeat: true, ..Self::new(Dealt { saved, ..self.dealt }, cx) }
    }

    /// `None` once there is nothing to resume.
    pub fn saved(&self) -> Option<SavedRound> {
        (!self.is_over() && !self.is_repeat).then(|| SavedRound {
            moves: self.attempt.solvers_moves(),
            first_try: self.first_try,
            was_shown_a_move: self.was_shown_a_move,
        })
    }

    pub fn is_over(&self) -> bool {
        self.attempt.is_over()
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    /// Queues the opponents' moves, up to the solver's turn or the end.
    fn reply(&mut self) {
        while let Some(played) = self.attempt.expected().filter(|_| !self.attempt.is_solvers_turn()) {
            self.board.play_later(played);
            self.attempt.advance();
        }
        self.board.takes_moves = !self.is_over();
        if self.is_over() {
            self.first_try.get_or_insert(FirstTry::Solved);
        }
    }

    pub fn play(&mut self, played: Move, was_dragged: bool, cx: &mut Context) {
        self.board.play(played, was_dragged, cx);
        match self.attempt.try_move(played) {
            Verdict::Right => self.reply(),
            Verdict::Wrong(comment) => self.refuse(played, &comment),
            Verdict::NeedsSearch => {
                let alternative = self.attempt.alternative(played);
                self.search = Some((played, cx.spawn(move |worker| worker.send(alternative.judge()))));
                self.board.takes_moves = false;
            }
        }
    }

    pub fn collect_search(&mut self) {
        let Some((played, line)) =
            self.search.as_ref().and_then(|(played, task)| Some((*played, task.answer()?)))
        else {
            return;
        };
        (self.search, self.board.takes_moves) = (None, true);
        match line {
            Some(line) => {
                self.attempt.accept(&line);
                self.reply();
            }
            None => self.refuse(played, ""),
        }
    }

    fn refuse(&mut self, played: Move, comment: &str) {
        let name = self.board.move_text(self.attempt.game().position(), played);
        let reason = if comment.is_empty() { "Try another move.".into() } else { clean(comment) };
        self.board.status.refuse(format!("{name} is not it. {reason}"));
        self.board.take_back_later();
        self.first_try.get_or_insert(FirstTry::Failed);
    }

    /// Each call gives away more. The motifs tell the idea of the first move only.
    pub fn hint(&mut self) {
        let Some(best) = self.attempt.expected() else { return };
        let details = &self.attempt.puzzle.details;
        let is_told = matches!(details.goal, Goal::MateIn(_)) || self.attempt.has_begun();
        let idea = motifs::idea(&details.themes).filter(|_| !is_told);
        let first_step = if idea.is_some() { HintStep::Idea } else { HintStep::Piece };
        let step = self.board.hint.as_ref().map_or(first_step, |(_, step)| step.next());
        self.board.hint = Some((Hint { best, idea: idea.unwrap_or_default().into() }, step));
        self.was_shown_a_move |= step == HintStep::Move;
        self.first_try.get_or_insert(FirstTry::Hinted);
    }

    pub fn show_solution(&mut self) {
        while let Some(played) = self.attempt.expected() {
            self.board.play_later(played);
            self.attempt.advance();
        }
        (self.board.hint, self.board.takes_moves) = (None, false);
        (self.has_given_up, self.was_shown_a_move) = (true, true);
        self.first_try.get_or_insert(FirstTry::Failed);
    }

    /// Steps through the moves of a puzzle that is over.
    pub fn browse(&mut self, forwards: bool, cx: &Context) {
        let shown = self.board.game().moves().len();
        match self.attempt.game().moves().get(shown) {
            _ if !forwards && shown == 0 => self.board.status.info("This is the start."),
            _ if !forwards => self.board.take_back(1, cx),
            Some(&played) => self.board.play(played, false, cx),
            None => self.board.status.info("This is the last move."),
        }
    }
}
