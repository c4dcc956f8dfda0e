//! The screen on which a match is played.

mod actions;
mod coaching;
mod dialogs;
mod engine_turn;
mod jobs;
mod keys;
mod menu;
mod mouse;
mod prompt;
mod remote;
mod replies;
mod screen;
#[cfg(test)]
pub mod tests;
mod typing;
mod view;

use std::time::Duration;

pub use actions::PlayAction;
pub use engine_turn::EngineTurn;

use self::dialogs::PlayAnswer;
use self::jobs::Loaded;
use self::remote::OfferButton;
use super::coach::Coach;
use super::commands::GameController;
use super::components::{
    Autoplay, BoardPane, CommandLine, Modal, Mouse, Premove, SaveDialog, StatusLine, Typing,
    free_move_letters, is_move_key,
};
use super::computer::Engine;
use super::matches::{Match, MoveEntry};
use super::rules::{Cell, Position, Variant};
use super::settings::Settings;
use super::study::openings::OpeningNames;
use super::view::{MoveAnimation, MoveTarget, Scroll};
use crate::game::{Context, Event, Task};

pub struct Play {
    controller: GameController,
    board: BoardPane,
    status: StatusLine,
    typing: Typing,
    line: CommandLine,
    /// A dialog is hidden until the player has finished typing.
    modal: Modal<PlayAnswer>,
    /// The number of plies that the board shows as played, while that is an earlier position.
    browsed: Option<usize>,
    autoplay: Autoplay,
    scroll: Scroll,
    openings: OpeningNames,
    coach: Coach,
    premove: Premove,
    mouse: Mouse,
    settings: Settings,
    engine: Engine,
    engine_turn: EngineTurn,
    /// Whether the computer accepts. The offer is dropped when the game changes.
    draw_offer: Option<Task<bool>>,
    loading: Option<Task<anyhow::Result<Loaded>>>,
    /// Typed `save` commands, which show their dialog only if something has to be asked.
    saves: Vec<SaveDialog>,
    /// Whether game time runs. While it does not, the computer does not think.
    is_running: bool,
}

impl Play {
    pub fn new(game_match: Match, cx: &mut Context) -> Self {
        free_move_letters::<PlayAction>(&mut cx.keys, game_match.variant());
        let mut settings = Settings::of(cx);
        settings.shows_threats &= game_match.allows_aids();
        let mut play = Self {
            board: BoardPane::new(game_match.variant(), game_match.bottom_player, &settings),
            engine: game_match.engine(),
            controller: GameController::new(game_match, settings.letters),
            status: StatusLine::default(),
            typing: Typing::default(),
            line: CommandLine::default(),
            modal: Modal::default(),
            browsed: None,
            autoplay: Autoplay::default(),
            scroll: Scroll::default(),
            openings: OpeningNames::default(),
            coach: Coach::default(),
            premove: Premove::default(),
            mouse: Mouse::default(),
            settings,
            engine_turn: EngineTurn::Idle,
            draw_offer: None,
            loading: None,
            saves: Vec::new(),
            is_running: false,
        };
        play.board.set_cursor(initial_cursor(play.game_match()));
        play.game_changed();
        play
    }

    pub fn game_match(&self) -> &Match {
        &self.controller.game_match
    }

    fn variant(&self) -> &Variant {
        self.game_match().variant()
    }

    fn shown_plies(&self) -> usize {
        self.browsed.unwrap_or(usize::MAX).min(self.game_match().plies())
    }

    fn shown_position(&self) -> &Position {
        &self.game_match().game().positions()[self.shown_plies()]
    }

    /// Drops everything that referred to the previous state of the game.
    fn game_changed(&mut self) {
        (self.controller.entry, self.engine_turn) = (MoveEntry::default(), EngineTurn::Idle);
        (self.draw_offer, self.coach) = (None, Coach::default());
        self.board.keep_drag_of(self.premove.held());
        self.board.stop_animation();
        self.status.clear();
        let game_match = &mut self.controller.game_match;
        if game_match.is_over() {
            (self.premove, self.board.drag) = (Premove::None, None);
            self.modal.close_at_game_end();
        } else if self.settings.flips_each_turn && game_match.is_persons_turn() {
            game_match.bottom_player = game_match.position().turn();
        }
        self.board.bottom_player = game_match.bottom_player;
    }

    fn tick(&mut self, now: Duration) {
        if self.controller.game_match.check_flag(now) {
            self.game_changed();
        }
        if self.autoplay.is_due(now) {
            self.autoplay_from(self.shown_plies() + 1, now);
        }
    }

    /// Esc closes or takes back the innermost thing.
    fn cancel(&mut self, cx: &mut Context) {
        self.board.drag = None;
        if self.line.close() {
            return;
        }
        if self.modal.close() {
            if !self.controller.entry.promotions().is_empty() {
                self.controller.entry = MoveEntry::default();
            }
        } else if self.browsed.is_some() {
            self.show_latest();
        } else if self.premove.is_begun() || self.controller.entry.piece().is_some() {
            self.premove = Premove::None;
            self.controller.entry.step_back();
        } else if self.game_match().offer_to_answer().is_some() {
            self.answer_offer(false, cx);
        }
    }

    fn handle_input(&mut self, event: Event, cx: &mut Context) {
        // A message must outlast the release of the button whose press caused it.
        if !matches!(event, Event::Pointer(_)) {
            self.status.clear();
        }
        // Swallowing the first letter of `Nf3` would play `f3`.
        if self.modal.closes_on_any_key()
            && matches!(&event, Event::Key(key) if is_move_key(self.variant(), key))
        {
            self.modal.close();
        }
        match event {
            _ if !self.line.is_open() && !self.shows_modal() && self.handle_typing(&event, cx) => {}
            Event::Cancel => self.cancel(cx),
            Event::Control(..) | Event::Key(_) | Event::Paste(_) if self.line.is_open() => {
                self.edit_line(&event, cx)
            }
            _ if self.shows_modal() => self.handle_modal(&event, cx),
            Event::Key(_) => self.status.info("That key does nothing here: ? lists the keys."),
            Event::Pointer(pointer) => self.handle_pointer(pointer, cx),
            Event::Paste(text) => self.paste(&text, cx),
            _ => match (event.action(), event.clicked(), event.clicked()) {
                (Some(action), ..) => self.perform(action, cx),
                (_, Some(MoveTarget(plies)), _) => self.browse(plies),
                (.., Some(OfferButton { accepts })) => self.answer_offer(accepts, cx),
                _ => {}
            },
        }
    }

    fn shows_modal(&self) -> bool {
        self.modal.is_open() && !self.line.is_open() && !self.typing.is_active()
    }

    /// Plays the computer's move if it is due, and starts the search for the next.
    fn run_computer(&mut self, cx: &mut Context) {
        if let Some((decision, _)) =
            self.engine_turn.decision().filter(|_| self.computer_due().is_some_and(|due| due <= cx.now))
        {
            let plies = self.game_match().plies();
            self.controller.game_match.apply_decision(decision, cx.now);
            self.game_changed();
            if self.browsed.is_none() && self.game_match().plies() > plies {
                self.animate_last_move(0, cx);
            }
        }
        if self.is_running {
            self.play_premove(cx);
            self.watch_for_mate(cx);
            self.engine_turn.start(&self.controller.game_match, &self.engine, cx.now, cx);
        }
    }

    fn animate_last_move(&mut self, landings_seen: usize, cx: &Context) {
        self.board.animate(MoveAnimation::of_last_move(self.game_match().game(), landings_seen, cx.now), cx);
    }

    /// A move would cancel a pending draw offer, so it waits for the answer, as it does for a blunder check.
    fn computer_due(&self) -> Option<Duration> {
        self.engine_turn
            .decision()
            .map(|(_, due)| due)
            .filter(|_| self.draw_offer.is_none() && !self.coach.is_checking_move())
    }
}

/// The piece of the next person to move that is nearest the centre, preferring one that can move.
fn initial_cursor(game_match: &Match) -> Cell {
    let (variant, position) = (game_match.variant(), game_match.position());
    let board = variant.board();
    let pieces = position.occupied_by(game_match.acting_person().unwrap_or(position.turn()));
    let distance = |&cell: &Cell| {
        let is_stuck = variant.moves_from(position, cell).is_empty();
        (is_stuck, board.file(cell).abs_diff(board.files() / 2), board.rank(cell).abs_diff(board.ranks() / 2))
    };
    pieces.iter().min_by_key(distance).unwrap_or_default()
}
