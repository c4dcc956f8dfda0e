//! What each key does.

use super::overlay::Overlay;
use super::{Action, Play, Thinker};
use crate::game::{Context, Navigation};
use crate::games::chess::commands::lists::{self, List};
use crate::games::chess::commands::{Command, Question, Reply, Whose, storage};
use crate::games::chess::pgn::extension;
use crate::games::chess::rules::{Bitboard, Cell, Cursor, MoveError, Setup};
use crate::games::chess::table::{Entry, Span};
use crate::games::chess::{options, review};
use crate::text;
use crate::ui::Key;

impl Play {
    pub(super) fn perform(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Cursor(arrow) => {
                self.cursor = self.cursor.stepped(self.variant().board(), self.view(), arrow)
            }
            Action::Choose => self.choose(self.cursor.cell(), cx),
            Action::NextChoice => self.jump_cursor(true),
            Action::PreviousChoice => self.jump_cursor(false),
            Action::Back if self.shown_plies() == 0 => self.tell("This is the start."),
            Action::Back => self.browse(self.shown_plies() - 1),
            Action::Forward | Action::Last if self.browser.earlier().is_none() => {
                self.tell("This is the latest position.")
            }
            Action::Forward => self.browse(self.shown_plies() + 1),
            Action::First => self.browse(0),
            Action::Last => self.browse(usize::MAX),
            Action::Autoplay if self.browser.next_step().is_some() => self.browse(self.shown_plies()),
            Action::Autoplay => self.autoplay(cx),
            Action::Undo => self.run(Command::Undo(Span::Step), cx),
            Action::Redo => self.run(Command::Redo(Span::Step), cx),
            Action::Reset => self.run(Command::Undo(Span::All), cx),
            Action::Draw => self.run(Command::Draw(None), cx),
            Action::Hint => self.run(Command::Hint, cx),
            Action::Flip => self.run(Command::Flip, cx),
            Action::Resign => {
                self.follow(self.desk.acting_person().map(|_| Reply::Ask(Question::Resign)), cx)
            }
            Action::Threats => self.toggle_threats(cx),
            Action::Type => self.open_line(""),
            Action::ListMoves => self.list_moves(),
            Action::ListThreats => self.run(Command::Threats, cx),
            Action::ExplainPiece => self.explain_piece(cx),
            Action::CopyPosition => self.copy_position(cx),
            Action::CopyGame => self.copy_game(cx),
            Action::Save => {
                self.open_line(&format!("save game-{}.{}", (cx.today)(), extension(self.variant())))
            }
            Action::Load => self.open_line("load "),
            Action::Edit => self.open_editor(&Setup::of(self.shown_position()), cx),
            Action::Analyse => {
                let analysis = review::analysing(storage::export(self.table(), None), cx);
                cx.navigate(Navigation::Open(analysis));
            }
            Action::Pause => cx.navigate(Navigation::Pause),
            Action::Overlay(key) => self.work_overlay(key, cx),
        }
    }

    /// Whether the footer has this action now.
    pub(super) fn offers(&self, action: Action) -> bool {
        let table = self.table();
        let can_redo = table.game().undone_moves().len() > 0;
        match (action, &self.overlay) {
            (Action::Overlay(Key::Left | Key::Right), Some(Overlay::Listing(lists))) => lists.more_than_one(),
            (_, Some(_)) => true,
            _ if table.is_over() => matches!(action, Action::Analyse | Action::Undo | Action::Save),
            _ if self.browser.earlier().is_some() => {
                matches!(
                    action,
                    Action::Choose | Action::Back | Action::Forward | Action::Last | Action::Autoplay
                )
            }
            (Action::Choose, _) if self.thinker.is_held() => true,
            _ if table.acting_person().is_none() => {
                matches!(action, Action::Pause | Action::Undo | Action::Back | Action::Forward | Action::Flip)
            }
            (Action::Cursor(_) | Action::Choose, _) => true,
            _ if self.desk.entry.piece().is_some() => {
                matches!(action, Action::NextChoice | Action::ExplainPiece | Action::ListMoves)
            }
            (Action::Redo, _) => can_redo,
            (Action::Threats, _) => !can_redo,
            (Action::Draw, _) => table.game().claimable_draw().is_some(),
            _ => matches!(action, Action::Undo | Action::Type | Action::Hint),
        }
    }

    pub(super) fn explain_keys(&mut self, cx: &Context) {
        let typing = cx.keys.label(Action::Type);
        self.tell(format!(
            "That key does nothing here: ? lists the keys, and {typing} lets you type a move."
        ));
    }

    /// Enter or a click on a cell.
    pub(super) fn choose(&mut self, cell: Cell, cx: &mut Context) {
        if let Some(plies) = self.browser.earlier() {
            self.browse(plies);
            self.ask(Question::PlayOn(plies));
        } else if self.thinker.is_held() {
            self.thinker = Thinker::Idle;
        } else {
            let reply = self.desk.choose(cell, cx.now);
            self.follow(reply, cx);
        }
    }

    pub(super) fn browse(&mut self, ply: usize) {
        (self.desk.entry, self.grip, self.effect) = (Entry::default(), None, None);
        self.browser.show(ply, self.desk.table.plies());
    }

    pub(super) fn autoplay(&mut self, cx: &Context) {
        if self.table().plies() == 0 {
            return self.tell("There are no moves to replay.");
        }
        self.browse(self.shown_plies());
        self.browser.autoplay(self.desk.table.plies(), cx.now);
    }

    /// Goes round the cells that can be chosen now, in reading order.
    fn jump_cursor(&mut self, forwards: bool) {
        let (variant, position, entry) = (self.variant(), self.shown_position(), &self.desk.entry);
        let choices: Bitboard = match entry.piece() {
            Some(_) => entry.targets().map(|leg| leg.to).collect(),
            None => variant
                .legal_moves(position)
                .iter()
                .filter(|legal| !legal.is_pass())
                .map(|legal| legal.from)
                .collect(),
        };
        let mut cells: Vec<_> = choices.with(self.cursor.cell()).iter().collect();
        cells.sort_by_key(|&cell| {
            let place = variant.board().place(cell, self.view());
            (place.half_row, place.column)
        });
        let here = cells.iter().position(|&cell| cell == self.cursor.cell()).unwrap_or(0);
        let step = if forwards { 1 } else { cells.len() - 1 };
        self.cursor = Cursor::at(cells[(here + step) % cells.len()]);
    }

    fn toggle_threats(&mut self, cx: &mut Context) {
        self.shows_threats = !self.shows_threats;
        cx.change_setting(options::THREATS, self.shows_threats);
        self.tell(if self.shows_threats { "Threats are shown." } else { "Threats are hidden." });
    }

    /// The piece in hand first, then each colour from the mover on, then any piece under the cursor.
    fn list_moves(&mut self) {
        let (variant, position) = (self.variant(), self.shown_position());
        let colours =
            [position.turn()].into_iter().chain(position.opponents(position.turn())).map(Whose::Player);
        let in_hand = self.desk.entry.piece().map(Whose::Piece);
        let under_cursor = in_hand.is_none().then(|| Whose::Piece(self.cursor.cell()));
        let subjects = in_hand.into_iter().chain(colours).chain(under_cursor);
        let lists: Vec<List> = subjects
            .filter_map(|whose| lists::moves(variant, position, whose, self.desk.letters).ok())
            .collect();
        self.show_lists(lists);
    }

    fn explain_piece(&mut self, cx: &mut Context) {
        let (position, cell) = (self.shown_position(), self.cursor.cell());
        match position.kind_at(cell).or_else(|| position.kind_at(self.desk.entry.piece()?)) {
            Some(kind) => cx.navigate(Navigation::Help(self.variant().kind(kind).name.clone())),
            None => self.refuse(MoveError::NoPiece(self.variant().board().name(cell))),
        }
    }

    fn copy_position(&mut self, cx: &mut Context) {
        let position = self.variant().position_text(self.shown_position());
        self.tell(format!("Copied {position}"));
        cx.copy(position);
    }

    fn copy_game(&mut self, cx: &mut Context) {
        let (moves, format) =
            (text::count(self.table().plies() as u64, "move"), extension(self.variant()).to_uppercase());
        self.tell(format!(
            "Copied {moves} as {format}. If your terminal cannot copy, {} saves a file.",
            cx.keys.label(Action::Save)
        ));
        cx.copy(storage::export(self.table(), Some((cx.today)())).to_string());
    }
}
