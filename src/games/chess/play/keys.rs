//! What each key does.

use std::time::Duration;

use super::{EngineTurn, Play, PlayAction, PlayAnswer};
use crate::game::{Context, Navigation};
use crate::games::chess::commands::{CommandError, GameCommand, MovesOf, Question, Reply, lists};
use crate::games::chess::components::{SaveDialog, is_move_key};
use crate::games::chess::matches::{HistorySpan, MoveEntry};
use crate::games::chess::rules::{Cell, MoveError, Setup};
use crate::games::chess::settings::Settings;
use crate::games::chess::study::analysis::AnalysisBoard;
use crate::ui::Action;

impl Play {
    pub(super) fn perform(&mut self, action: PlayAction, cx: &mut Context) {
        use PlayAction::*;
        match action {
            Load | Edit if self.game_match().is_remote() => self.status.error(CommandError::SharedGame),
            CopyPosition | CopyGame | Save if !self.game_match().allows_export() => {
                self.status.error(CommandError::NoExport)
            }
            Pause if self.game_match().is_remote() => self.status.info("Nobody can pause a game alone."),
            Cursor(arrow) => self.board.step_cursor(arrow),
            Choose => self.choose(self.board.cursor(), cx),
            NextChoice | PreviousChoice => {
                let choices = self.controller.entry.choices(self.variant(), self.shown_position());
                self.board.cycle_cursor(choices, action == NextChoice);
            }
            Back if self.shown_plies() == 0 => self.status.info("This is the start."),
            Back => self.browse(self.shown_plies() - 1),
            Forward | Last if self.browsed.is_none() => self.status.info("This is the latest position."),
            Forward => self.browse(self.shown_plies() + 1),
            First => self.browse(0),
            Last => self.browse(usize::MAX),
            Autoplay if self.autoplay.stop() => {}
            Autoplay => self.autoplay_from(self.browsed.map_or(0, |plies| plies + 1), cx.now),
            Undo => self.run(GameCommand::Undo(HistorySpan::Step), cx),
            Redo => self.run(GameCommand::Redo(HistorySpan::Step), cx),
            Reset => self.run(GameCommand::Undo(HistorySpan::All), cx),
            Draw => self.run(GameCommand::Draw(None), cx),
            Hint => self.run(GameCommand::Hint, cx),
            Flip => self.run(GameCommand::Flip, cx),
            Resign => {
                self.show_reply(self.controller.acting_person().map(|_| Reply::Ask(Question::Resign)), cx)
            }
            Threats if self.refuses_aid() => {}
            Threats => {
                self.board.toggle_threats(&mut self.status);
                Settings::store_shows_threats(cx, self.board.shows_threats);
            }
            Type => self.line.open(""),
            More => self.open_menu(cx),
            ListMoves => self.list_moves(),
            ListThreats => self.run(GameCommand::Threats, cx),
            ExplainPiece => self.explain_piece(cx),
            CopyPosition => {
                self.status.copy_position(self.variant().position_text(self.shown_position()), cx)
            }
            CopyGame => self.status.copy_game(&self.game_match().export(), cx),
            Save => {
                let dialog = SaveDialog::new(self.game_match().export(), &format!("game-{}", (cx.today)()));
                self.modal.open(dialog, |saved| PlayAnswer::Closed(saved.message));
            }
            Load => self.line.open("load "),
            Edit => self.open_editor(Setup::of(self.shown_position()), cx),
            Analyse => {
                let review = AnalysisBoard::of_match(self.game_match(), cx).analysing();
                cx.navigate(Navigation::Open(Box::new(review)));
            }
            Pause => cx.navigate(Navigation::Pause),
        }
    }

    pub(super) fn is_in_footer(&self, action: PlayAction) -> bool {
        use PlayAction::*;
        let game_match = self.game_match();
        let can_redo = game_match.game().undone_moves().len() > 0;
        match action {
            // The footer would show the letter, which this variant's moves have taken.
            _ if action
                .control()
                .is_some_and(|control| is_move_key(self.variant(), &control.default_keys[0])) =>
            {
                false
            }
            Cursor(_) | More | Undo | Redo | Pause | Draw | Resign if game_match.is_remote() => {
                self.is_in_remote_footer(action)
            }
            _ if game_match.is_over() => matches!(action, Analyse | Undo | Save),
            _ if self.browsed.is_some() => matches!(action, Choose | Back | Forward | Last | Autoplay),
            Choose if self.engine_turn.is_suspended() => true,
            _ if game_match.acting_person().is_none() => {
                matches!(action, Pause | Undo | Back | Forward | Flip)
            }
            Cursor(_) | Choose => true,
            _ if self.controller.entry.piece().is_some() => {
                matches!(action, NextChoice | ExplainPiece | ListMoves)
            }
            Redo => can_redo,
            Draw => game_match.game().claimable_draw().is_some(),
            Hint => game_match.allows_aids(),
            _ => matches!(action, Undo | More),
        }
    }

    /// Enter or a click on a cell.
    pub(super) fn choose(&mut self, cell: Cell, cx: &mut Context) {
        if self.browsed.is_some() && self.game_match().is_remote() {
            self.show_latest();
        } else if let Some(plies) = self.browsed {
            self.autoplay.stop();
            self.ask(Question::PlayOn(plies));
        } else if self.engine_turn.is_suspended() {
            self.engine_turn = EngineTurn::Idle;
        } else if let Some(player) = self.premover() {
            let game_match = &self.controller.game_match;
            if let Err(error) = self.premove.choose(game_match.variant(), game_match.position(), player, cell)
            {
                self.status.error(error);
            }
        } else {
            let reply = self.controller.choose(cell, cx.now);
            self.show_reply(reply, cx);
        }
    }

    /// Shows the position after `plies` moves. Browsing never changes the game.
    pub(super) fn browse(&mut self, plies: usize) {
        (self.controller.entry, self.board.drag) = (MoveEntry::default(), None);
        self.show_latest();
        self.browsed = Some(plies).filter(|&plies| plies < self.game_match().plies());
    }

    pub(super) fn show_latest(&mut self) {
        self.autoplay.stop();
        self.board.stop_animation();
        self.browsed = None;
    }

    pub(super) fn autoplay_from(&mut self, plies: usize, now: Duration) {
        self.browse(plies);
        if self.browsed.is_some() {
            self.autoplay.schedule(now);
        } else if plies == 0 {
            self.status.info("There are no moves to replay.");
        }
    }

    /// Lists the selected piece first, then each colour from the mover on, then any piece under the cursor.
    fn list_moves(&mut self) {
        let (variant, position) = (self.variant(), self.shown_position());
        let colours =
            [position.turn()].into_iter().chain(position.opponents(position.turn())).map(MovesOf::Player);
        let selected = self.controller.entry.piece().map(MovesOf::Piece);
        let under_cursor = selected.is_none().then(|| MovesOf::Piece(self.board.cursor()));
        let subjects = selected.into_iter().chain(colours).chain(under_cursor);
        let lists =
            subjects.filter_map(|subject| lists::moves(variant, position, subject, self.board.letters).ok());
        self.show_lists(lists.collect());
    }

    fn explain_piece(&mut self, cx: &mut Context) {
        let (position, cell) = (self.shown_position(), self.board.cursor());
        match position.kind_at(cell).or_else(|| position.kind_at(self.controller.entry.piece()?)) {
            Some(kind) => cx.navigate(Navigation::Help(self.variant().kind(kind).name.clone())),
            None => self.status.error(MoveError::NoPiece(self.variant().board().name(cell))),
        }
    }
}
