//! Playing one drill: the player's moves, the computer's answers from a worker, hints and retries.

use std::sync::{Arc, Mutex, PoisonError};

use super::drill::{Drill, Goal};
use super::oracle::Oracle;
use super::progress::{Progress, Solution, Unfinished};
use super::tablebase::{Cancelled, Tablebase};
use super::verdict::{MOVES_TO_HOLD, Response, Verdict};
use crate::game::{Context, Event, Status, Task};
use crate::games::chess::coach::{Hint, HintStep};
use crate::games::chess::components::{CursorAction, Entered, ExerciseBoard};
use crate::games::chess::controls::DRILLS;
use crate::games::chess::progress::ProgressSection;
use crate::games::chess::rules::Game;
use crate::games::chess::study::drills::{DrillAction, Exit, draw_lesson};
use crate::games::chess::view::Tone;
use crate::text;
use crate::ui::widgets::heading;
use crate::ui::{Canvas, Controls, Key, Keymap};

/// Letters that are typed while the computer thinks are kept for the next move, up to this many.
const MAX_TYPED_AHEAD: usize = 200;

pub struct Attempt {
    drill: &'static Drill,
    board: ExerciseBoard,
    tablebase: Arc<Mutex<Tablebase>>,
    /// Generates the tables while the player reads.
    solving: Option<Task<bool>>,
    responding: Option<Task<Response>>,
    hinting: Option<(Task<Hint>, HintStep)>,
    typed_ahead: Vec<Key>,
    verdict: Option<Verdict>,
    had_help: bool,
}

impl Attempt {
    /// Goes on from where this drill was left, if it is the one that was played last.
    pub fn new(drill: &'static Drill, cx: &mut Context) -> Self {
        let unfinished = Unfinished::load(cx);
        let (game, had_help) = unfinished
            .game_of(drill)
            .map_or_else(|| (drill.game(), false), |game| (game, unfinished.had_help));
        let player = game.start().turn();
        let mut attempt = Self {
            drill,
            board: ExerciseBoard::new(game, player, cx),
            tablebase: Arc::default(),
            solving: None,
            responding: None,
            hinting: None,
            typed_ahead: Vec::new(),
            verdict: None,
            had_help,
        };
        attempt.solving = Some(attempt.ask(cx, |oracle, game| oracle.is_won(game.position())));
        attempt
    }

    fn ask<T: Send + 'static>(
        &self,
        cx: &mut Context,
        question: impl FnOnce(&mut Oracle, &Game) -> Result<T, Cancelled> + Send + 'static,
    ) -> Task<T> {
        let (tablebase, drill, game) = (Arc::clone(&self.tablebase), self.drill, self.board.game().clone());
        cx.spawn(move |worker| {
            let mut tablebase = tablebase.lock().unwrap_or_else(PoisonError::into_inner);
            if let Ok(answer) =
                question(&mut Oracle::new(&mut tablebase, drill, &game, worker.cancelled()), &game)
            {
                worker.send(answer);
            }
        })
    }

    /// How many moves the player has made.
    fn moves(&self) -> usize {
        self.board.game().moves().len().div_ceil(2)
    }

    fn is_solved(&self) -> bool {
        matches!(self.verdict, Some(Verdict::Success(_)))
    }

    pub fn status(&self, cx: &Context) -> Status {
        let in_footer = |action| match action {
            DrillAction::Cursor(CursorAction::Step(_) | CursorAction::Choose) => self.moves() == 0,
            DrillAction::Cursor(_) | DrillAction::Flip => false,
            DrillAction::Hint => self.verdict.is_none(),
            DrillAction::Undo | DrillAction::Retry => self.moves() > 0,
            DrillAction::Next => true,
        };
        self.board.screen_status(Controls::of(DRILLS, in_footer), cx)
    }

    /// Returns where the player wants to go, if that is out of this drill.
    pub fn handle(&mut self, event: &Event, cx: &mut Context) -> Option<Exit> {
        match self.board.handle(event, cx) {
            Entered::Move { played, was_dragged } => {
                let goal = self.drill.goal;
                self.board.play(played, was_dragged, cx);
                (self.board.takes_moves, self.hinting) = (false, None);
                self.responding =
                    Some(self.ask(cx, move |oracle, game| Response::to_last_move(game, goal, oracle)));
            }
            Entered::Pending => {}
            Entered::Ignored => match *event {
                Event::Cancel => return Some(Exit::ToList),
                Event::Answer => self.collect_answers(cx),
                Event::Key(key @ Key::Char(_)) if self.responding.is_some() => {
                    self.typed_ahead.extend((self.typed_ahead.len() < MAX_TYPED_AHEAD).then_some(key));
                }
                _ => return self.perform(event.action()?, cx),
            },
        }
        None
    }

    fn perform(&mut self, action: DrillAction, cx: &mut Context) -> Option<Exit> {
        match action {
            DrillAction::Next => return Some(Exit::ToNext),
            DrillAction::Cursor(CursorAction::Choose) if self.is_solved() => return Some(Exit::ToNext),
            DrillAction::Cursor(CursorAction::Choose) if self.verdict.is_some() => self.retry(cx),
            DrillAction::Cursor(_) => {}
            DrillAction::Retry => self.retry(cx),
            DrillAction::Undo if self.moves() == 0 => {
                self.board.status.info("There is no move to take back.")
            }
            DrillAction::Undo => {
                self.had_help = true;
                self.return_to(self.moves() - 1, cx);
            }
            DrillAction::Hint => self.ask_for_hint(cx),
            DrillAction::Flip => self.board.pane.flip(),
        }
        None
    }

    fn retry(&mut self, cx: &mut Context) {
        self.had_help = false;
        self.return_to(0, cx);
    }

    /// Goes back to the player's turn after so many `moves`.
    fn return_to(&mut self, moves: usize, cx: &mut Context) {
        self.board.take_back(self.board.game().moves().len() - 2 * moves, cx);
        (self.responding, self.hinting, self.verdict, self.board.takes_moves) = (None, None, None, true);
        self.typed_ahead.clear();
        self.keep(cx);
    }

    /// Stores the game as the one to go on with, or nothing once there is a verdict.
    fn keep(&self, cx: &mut Context) {
        let game = self.board.game_with_replies();
        let unfinished = self.verdict.is_none().then(|| Unfinished::new(self.drill, &game, self.had_help));
        Unfinished::update(cx, move |stored| *stored = unfinished.clone().unwrap_or_default());
    }

    fn ask_for_hint(&mut self, cx: &mut Context) {
        match (&mut self.board.hint, &mut self.hinting) {
            (Some((_, step)), _) | (_, Some((_, step))) => *step = step.next(),
            _ if self.board.takes_moves => {
                self.hinting = Some((self.ask(cx, |oracle, game| oracle.hint(game)), HintStep::Idea));
            }
            _ => {}
        }
    }

    fn collect_answers(&mut self, cx: &mut Context) {
        self.solving.take_if(|task| task.answer().is_some());
        if let Some(hint) = self.hinting.as_ref().and_then(|(task, step)| Some((task.answer()?, *step))) {
            (self.board.hint, self.hinting, self.had_help) = (Some(hint), None, true);
            self.keep(cx);
        }
        let Some(Response { reply, verdict }) = self.responding.as_ref().and_then(Task::answer) else {
            return;
        };
        (self.responding, self.verdict, self.board.takes_moves) = (None, verdict, verdict.is_none());
        reply.into_iter().for_each(|reply| self.board.play_later(reply));
        self.keep(cx);
        if self.is_solved() {
            let (drill, solution) = (self.drill, Solution { had_help: self.had_help, moves: self.moves() });
            Progress::update(cx, move |progress| progress.record(drill, solution));
        }
        for key in std::mem::take(&mut self.typed_ahead) {
            self.handle(&Event::Key(key), cx);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let layout = self.board.layout(canvas);
        heading(canvas, layout.heading, "Endgames", &self.drill.group.to_lowercase());
        let mut side = layout.side;
        draw_lesson(canvas, &mut side, self.drill.name, self.drill.explanation);
        self.board.draw_moves(canvas, side);
        self.board.draw(canvas, &layout, self.prompt(canvas.keys), &canvas.keys.label(DrillAction::Hint));
    }

    fn prompt(&self, keys: &Keymap) -> (String, Tone) {
        let (game, enter) = (self.board.game(), keys.label(CursorAction::Choose));
        let name = |ply: usize| self.board.move_text(&game.positions()[ply], game.moves()[ply]);
        let text = match self.verdict {
            Some(Verdict::Success(success)) => {
                let (moves, help) =
                    (text::count(self.moves(), "move"), if self.had_help { ", with help" } else { "" });
                let text =
                    format!("{} Solved in {moves}{help}. {enter} goes on to the next drill.", success.text());
                return (text, Tone::Good);
            }
            Some(Verdict::Failure(failure)) => {
                let (news, undo) =
                    (failure.text(&name(2 * (self.moves() - 1))), keys.label(DrillAction::Undo));
                return (format!("{news} {enter} retries, {undo} takes it back."), Tone::Refusal);
            }
            None if self.board.takes_moves && self.hinting.is_none() && !self.board.is_waiting() => {
                let last = game.moves().len().checked_sub(1);
                let mover = game.variant().player_name(game.position().player_after(game.position().turn()));
                let reply = last.map_or(String::new(), |ply| format!("{mover} played {}. ", name(ply)));
                let held = if self.drill.goal == Goal::Draw && last.is_some() {
                    format!(" {} to go.", text::count(MOVES_TO_HOLD - self.moves(), "move"))
                } else {
                    String::new()
                };
                format!("{reply}{}{held}", self.drill.task())
            }
            None if self.solving.is_some() => "The computer is solving this ending…".into(),
            None if self.hinting.is_some() => "Looking for the best move…".into(),
            None => "The computer is thinking…".into(),
        };
        (text, Tone::Plain)
    }
}
