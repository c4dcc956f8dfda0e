//! Plays through lines of a repertoire: the computer makes the other side's moves, and the player must find theirs.

use super::chapter::Chapter;
use super::queue::{Line, Queue};
use super::schedule::{CardId, Standing};
use crate::game::{Context, Event, Status};
use crate::games::chess::coach::{Hint, HintStep};
use crate::games::chess::components::{CursorAction, Entered, ExerciseBoard, free_move_letters};
use crate::games::chess::controls::DRILLS;
use crate::games::chess::rules::Move;
use crate::games::chess::study::drills::{DrillAction, Exit, draw_lesson};
use crate::games::chess::study::openings::OpeningNames;
use crate::games::chess::view::Tone;
use crate::text;
use crate::ui::widgets::heading;
use crate::ui::{Canvas, Controls, Keymap};

pub struct Practice {
    queue: Queue,
    line: Line,
    board: ExerciseBoard,
    /// The ply of the move that is asked for. It runs ahead of the board while a reply is delayed.
    ply: usize,
    /// Whether that move has been missed or hinted at.
    has_lapsed: bool,
    lapses: usize,
    openings: OpeningNames,
}

impl Practice {
    pub fn new(mut queue: Queue, cx: &mut Context) -> Self {
        let line = queue.next_line(&mut cx.rng);
        let chapter = queue.chapter(&line);
        free_move_letters::<DrillAction>(&mut cx.keys, chapter.tree.variant());
        let mut openings = OpeningNames::default();
        openings.load(chapter.tree.variant(), cx);
        let board = board_for(chapter, &line, cx);
        Self { ply: line.first_asked, queue, line, board, has_lapsed: false, lapses: 0, openings }
    }

    pub fn into_queue(self) -> Queue {
        self.queue
    }

    fn chapter(&self) -> &Chapter {
        self.queue.chapter(&self.line)
    }

    /// `None` once the line is finished.
    fn expected(&self) -> Option<Move> {
        self.line.nodes.get(self.ply).map(|&node| self.chapter().tree.played(node))
    }

    fn card(&self, played: Move) -> CardId {
        CardId::of(self.chapter().tree.variant(), self.board.position(), played)
    }

    pub fn status(&self, cx: &Context) -> Status {
        let in_footer = |action| match action {
            DrillAction::Cursor(CursorAction::Step(_) | CursorAction::Choose) | DrillAction::Hint => {
                self.expected().is_some()
            }
            DrillAction::Retry => self.expected().is_none(),
            _ => action == DrillAction::Next,
        };
        self.board.screen_status(Controls::of(DRILLS, in_footer), cx)
    }

    /// Returns where the player wants to go, if that is out of this line.
    pub fn handle(&mut self, event: &Event, cx: &mut Context) -> Option<Exit> {
        match (self.board.handle(event, cx), event.action()) {
            (Entered::Move { played, was_dragged }, _) => self.answer(played, was_dragged, cx),
            (Entered::Pending, _) => {}
            _ if matches!(event, Event::Cancel) => return Some(Exit::ToList),
            (_, Some(DrillAction::Next | DrillAction::Cursor(CursorAction::Choose))) => {
                return Some(Exit::ToNext);
            }
            (_, Some(DrillAction::Hint)) => self.give_hint(cx),
            (_, Some(DrillAction::Retry)) => {
                self.board = board_for(self.chapter(), &self.line, cx);
                (self.ply, self.has_lapsed, self.lapses) = (self.line.first_asked, false, 0);
            }
            (_, Some(DrillAction::Undo)) => {
                let retry = cx.keys.label(DrillAction::Retry);
                self.board
                    .status
                    .info(format!("A wrong move goes back by itself. {retry} starts the line again."));
            }
            (_, Some(DrillAction::Flip)) => self.board.pane.flip(),
            (_, Some(DrillAction::Cursor(_)) | None) => {}
        }
        None
    }

    fn answer(&mut self, played: Move, was_dragged: bool, cx: &mut Context) {
        let Some(expected) = self.expected() else { return };
        let (card, name) = (self.card(played), self.board.move_text(self.board.position(), played));
        if played == expected {
            if !std::mem::take(&mut self.has_lapsed) {
                self.queue.record(card, true, cx);
            }
            self.board.play(played, was_dragged, cx);
            return self.play_replies();
        }
        if self.queue.repertoire.contains(card) {
            return self
                .board
                .status
                .info(format!("{name} is in your repertoire too. This line has another move."));
        }
        let hint = cx.keys.label(DrillAction::Hint);
        self.lapse(expected, cx);
        self.board.play(played, was_dragged, cx);
        self.board.take_back_later();
        self.board.status.error(format!("{name} is not in your repertoire. {hint} gives a hint"));
    }

    /// Plays on to the player's next move.
    fn play_replies(&mut self) {
        let mut position = *self.board.position();
        self.ply += 1;
        while let Some(reply) = self.expected().filter(|_| position.turn() != self.chapter().player) {
            self.chapter().tree.variant().make_move(&mut position, reply);
            self.board.play_later(reply);
            self.ply += 1;
        }
        self.board.takes_moves = self.expected().is_some();
    }

    fn lapse(&mut self, expected: Move, cx: &mut Context) {
        if !std::mem::replace(&mut self.has_lapsed, true) {
            self.lapses += 1;
            self.queue.record(self.card(expected), false, cx);
        }
    }

    /// A move that has never been seen, or has just been missed, is shown at once.
    fn give_hint(&mut self, cx: &mut Context) {
        let Some(best) = self.expected() else { return };
        let shows_move = self.has_lapsed || self.queue.standing(self.card(best)) == Standing::New;
        self.board.hint = Some((
            Hint { best, idea: String::new() },
            if shows_move { HintStep::Move } else { HintStep::Piece },
        ));
        self.lapse(best, cx);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (layout, game) = (self.board.layout(canvas), self.board.game());
        heading(canvas, layout.heading, "Openings", &self.queue.tally().to_string());
        let mut side = layout.side;
        if let Some(opening) = self.openings.find(game.variant(), game.start(), game.moves()) {
            opening.draw_at_foot(canvas, &mut side);
        }
        draw_lesson(canvas, &mut side, &self.chapter().name, &self.comment());
        self.board.draw_moves(canvas, side);
        self.board.draw(canvas, &layout, self.prompt(canvas.keys), &canvas.keys.label(DrillAction::Hint));
    }

    /// The comment on the player's last move. One on the reply could give the answer away.
    fn comment(&self) -> String {
        let (chapter, game) = (self.chapter(), self.board.game());
        let is_own = |&ply: &usize| game.positions().get(ply).is_some_and(|at| at.turn() == chapter.player);
        let last = (self.line.first_asked..self.ply).rfind(is_own);
        let comment = last.map(|ply| chapter.tree.annotations(self.line.nodes[ply]).text());
        let colour = game.variant().player_name(chapter.player);
        comment.filter(|comment| !comment.is_empty()).unwrap_or_else(|| format!("You play {colour}."))
    }

    fn prompt(&self, keys: &Keymap) -> (String, Tone) {
        let Some(expected) = self.expected() else {
            let result = match self.lapses {
                0 => "Line complete, with no mistake.".into(),
                lapses => format!("Line complete. {} will come back.", text::count(lapses, "move")),
            };
            let enter = keys.label(CursorAction::Choose);
            let next = match self.queue.is_finished() {
                true => format!("That is all for today; {enter} lists the chapters."),
                false => format!("{enter} brings the next."),
            };
            return (format!("{result} {next}"), Tone::Good);
        };
        if self.board.is_waiting() {
            return ("Right.".into(), Tone::Good);
        }
        let (game, variant) = (self.board.game(), self.board.game().variant());
        let reply = game.moves().len().checked_sub(1).map_or(String::new(), |ply| {
            let before = &game.positions()[ply];
            format!(
                "{} played {}. ",
                variant.player_name(before.turn()),
                self.board.move_text(before, game.moves()[ply])
            )
        });
        let request = match self.queue.standing(self.card(expected)) {
            Standing::New => {
                format!("A new move: play it if you know it, or {} shows it.", keys.label(DrillAction::Hint))
            }
            _ => "What is your move?".into(),
        };
        (format!("{reply}{request}"), Tone::Plain)
    }
}

fn board_for(chapter: &Chapter, line: &Line, cx: &Context) -> ExerciseBoard {
    ExerciseBoard::new(chapter.tree.game_along(&line.nodes[..line.first_asked]), chapter.player, cx)
}
