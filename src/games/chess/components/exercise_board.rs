//! The board of a puzzle or a drill: the player enters moves, and the screen decides what follows each.

use std::collections::VecDeque;
use std::time::Duration;

use ratatui::layout::Rect;

use super::{BoardPane, Entered, MoveInput, StatusLine};
use crate::game::{Context, Event, Status};
use crate::games::chess::coach::{Hint, HintStep};
use crate::games::chess::rules::{Game, Move, Player, Position, Setup};
use crate::games::chess::settings::Settings;
use crate::games::chess::view::{BoardLayout, MoveAnimation, MoveList, Scroll, Tone};
use crate::ui::{Canvas, Controls, PointerKind};

/// A move stays in view this long before what follows it.
const STEP_DELAY: Duration = Duration::from_millis(400);

enum Step {
    Play(Move),
    TakeBack,
}

pub struct ExerciseBoard {
    pub pane: BoardPane,
    pub status: StatusLine,
    /// Whether the player may move. While not, the input is the screen's.
    pub takes_moves: bool,
    /// It is dropped when the position changes.
    pub hint: Option<(Hint, HintStep)>,
    game: Game,
    input: MoveInput,
    scroll: Scroll,
    delayed: VecDeque<Step>,
    changed_at: Duration,
}

impl ExerciseBoard {
    /// Threats are not marked, since finding them is part of the exercise.
    pub fn new(game: Game, player: Player, cx: &Context) -> Self {
        let settings = Settings { shows_threats: false, ..Settings::of(cx) };
        let mut pane = BoardPane::new(game.variant(), player, &settings);
        let position = game.position();
        pane.set_cursor(position.king(player).or(position.occupied_by(player).first()).unwrap_or_default());
        Self {
            pane,
            status: StatusLine::default(),
            takes_moves: true,
            hint: None,
            game,
            input: MoveInput::default(),
            scroll: Scroll::default(),
            delayed: VecDeque::new(),
            changed_at: cx.now,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game with the moves that are still waiting to be shown.
    pub fn game_with_replies(&self) -> Game {
        let mut game = self.game.clone();
        for step in &self.delayed {
            if let Step::Play(played) = step {
                _ = game.play_past_draws(*played);
            }
        }
        game
    }

    pub fn position(&self) -> &Position {
        self.game.position()
    }

    pub fn move_text(&self, position: &Position, played: Move) -> String {
        self.game.variant().move_text(position, played, self.pane.letters)
    }

    /// Plays a legal move. It slides to its square unless it `was_dragged` there.
    pub fn play(&mut self, played: Move, was_dragged: bool, cx: &Context) {
        if let Err(error) = self.game.play_past_draws(played) {
            return self.status.error(error);
        }
        self.position_changed(cx);
        self.pane.animate(MoveAnimation::of_last_move(&self.game, 0, cx.now).filter(|_| !was_dragged), cx);
    }

    /// Also drops whatever was to happen later.
    pub fn take_back(&mut self, plies: usize, cx: &Context) {
        self.delayed.clear();
        self.game.undo(plies);
        self.position_changed(cx);
    }

    /// Plays a move once the one before it has been seen, or as soon as the player begins the next.
    pub fn play_later(&mut self, played: Move) {
        self.delayed.push_back(Step::Play(played));
    }

    /// Takes the last move back in the same way.
    pub fn take_back_later(&mut self) {
        self.delayed.push_back(Step::TakeBack);
    }

    /// Whether something is still to be played or taken back.
    pub fn is_waiting(&self) -> bool {
        !self.delayed.is_empty()
    }

    fn position_changed(&mut self, cx: &Context) {
        self.input.reset();
        self.pane.stop_animation();
        (self.hint, self.pane.drag, self.changed_at) = (None, None, cx.now);
    }

    fn take_delayed_step(&mut self, cx: &Context) {
        match self.delayed.pop_front() {
            Some(Step::Play(played)) => self.play(played, false, cx),
            Some(Step::TakeBack) => {
                let before = *self.position();
                self.game.undo(1);
                self.position_changed(cx);
                self.pane.animate(Some(MoveAnimation::from_position(&before, cx.now)), cx);
            }
            None => {}
        }
    }

    /// Give it every event first. A finished move is returned, not played.
    pub fn handle(&mut self, event: &Event, cx: &mut Context) -> Entered {
        match event {
            Event::Tick if cx.now >= self.changed_at + STEP_DELAY => {
                self.take_delayed_step(cx);
                return Entered::Ignored;
            }
            Event::Tick | Event::Answer | Event::Paused | Event::Resumed => return Entered::Ignored,
            // The release of the button that made a move must neither hurry the reply nor clear the message.
            Event::Pointer(pointer) if pointer.kind != PointerKind::Down => {}
            _ if !self.input.is_active() && self.input.swallows(event, cx) => return Entered::Pending,
            _ => {
                self.status.clear();
                while self.is_waiting() {
                    self.take_delayed_step(cx);
                }
            }
        }
        if !self.takes_moves || self.is_waiting() {
            return Entered::Ignored;
        }
        self.input.handle(event, self.game.position(), &mut self.pane, &mut self.status, cx)
    }

    /// `controls` are the screen's own, which give way while a move is typed or a promotion is chosen.
    pub fn screen_status(&self, controls: Controls, cx: &Context) -> Status {
        let next_step = self.is_waiting().then(|| self.changed_at + STEP_DELAY);
        Status {
            controls: self.input.controls().unwrap_or(Controls { uses_every_letter: true, ..controls }),
            input: self.input.input_mode(),
            can_cancel: self.input.is_active(),
            next_wake: next_step.into_iter().chain(self.pane.next_frame(cx.now)).min(),
            min_size: self.pane.min_size(),
            ..Status::default()
        }
    }

    pub fn layout(&self, canvas: &Canvas) -> BoardLayout {
        self.pane.layout(canvas.area(), canvas.look)
    }

    pub fn draw_moves(&self, canvas: &mut Canvas, area: Rect) {
        let list = MoveList {
            variant: self.game.variant(),
            positions: self.game.positions(),
            moves: self.game.moves(),
            shown: self.game.moves().len(),
            letters: self.pane.letters,
        };
        list.draw(canvas, area, "Moves", &self.scroll);
    }

    /// Draws the board, the status line and the promotion box, so call it last. `prompt` gives way to a move
    /// that is under way and to a hint, whose next step `hint_key` brings.
    pub fn draw(&self, canvas: &mut Canvas, layout: &BoardLayout, prompt: (String, Tone), hint_key: &str) {
        let (variant, position) = (self.game.variant(), self.position());
        let mut marks = self.pane.marks(position, self.game.moves().last().copied());
        let pieces = match self.takes_moves && !self.is_waiting() {
            true => self.input.mark(position, &self.pane, &mut marks),
            false => Setup::of(position),
        };
        let hint = self.hint.as_ref().map(|(hint, step)| {
            hint.mark(*step, &mut marks);
            (hint.text(*step, variant, position, self.pane.letters, hint_key), Tone::Plain)
        });
        self.pane.draw(canvas, layout, pieces, marks);
        let (prompt, tone) = self.input.prompt(position, &self.pane).or(hint).unwrap_or(prompt);
        self.status.draw(canvas, layout, &prompt, tone);
        self.input.draw(canvas);
    }
}
