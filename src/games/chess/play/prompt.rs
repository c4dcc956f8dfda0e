//! The line that says what is expected, or why something was refused.

use std::fmt::Display;

use super::overlay::Overlay;
use super::{Action, Advice, Play};
use crate::game::HelpPage;
use crate::games::chess::commands::{ABOUT_MOVES, USAGE, lists, sentence};
use crate::games::chess::rules::Bitboard;
use crate::games::chess::table::Seat;
use crate::games::chess::view::Tone;
use crate::ui::Keymap;

/// It stays until the next key.
pub enum Message {
    Refusal(String),
    /// Takes the place of what is expected.
    Remark(String),
    /// Goes before what is expected.
    News(String),
}

pub fn commands_page() -> HelpPage {
    let commands: Vec<_> = USAGE.iter().map(|(usage, meaning)| format!("{usage}\t{meaning}")).collect();
    HelpPage::new(
        "Typing",
        format!("{ABOUT_MOVES} Tab completes, and Up recalls.\n\n{}", commands.join("\n")),
    )
}

impl Play {
    pub(super) fn refuse(&mut self, reason: impl Display) {
        self.message = Some(Message::Refusal(sentence(reason)));
    }

    pub(super) fn tell(&mut self, remark: impl Into<String>) {
        self.message = Some(Message::Remark(remark.into()));
    }

    pub(super) fn report(&mut self, news: String) {
        self.message = (!news.is_empty()).then_some(Message::News(news));
    }

    pub(super) fn prompt(&self, keys: &Keymap) -> (String, Tone) {
        match &self.message {
            Some(Message::Refusal(reason)) => (reason.clone(), Tone::Refusal),
            Some(Message::Remark(remark)) => (remark.clone(), Tone::Plain),
            Some(Message::News(news)) => (format!("{news} {}", self.expectation(keys)), Tone::Plain),
            None => (self.expectation(keys), Tone::Plain),
        }
    }

    fn expectation(&self, keys: &Keymap) -> String {
        let (table, variant) = (self.table(), self.variant());
        let mover = variant.player_name(table.position().turn());
        let choose = keys.label(Action::Choose);
        if matches!(self.overlay, Some(Overlay::Line)) && self.desk.entry.piece().is_none() {
            return self.typing_advice();
        }
        match (self.browser.earlier(), table.game().ending(), &self.advice) {
            (Some(plies), ..) => self.browsing_advice(plies, keys),
            (_, Some(ending), _) => format!("{}.", variant.ending_text(ending)),
            (.., Some(Advice::Hint(_))) => "Looking for a good move…".into(),
            (.., Some(Advice::Draw(_))) => "The computer considers the draw…".into(),
            _ if self.thinker.is_held() => format!("{mover} is waiting: {choose} lets the computer move."),
            _ if table.is_computers_turn() => format!("{}{mover} is thinking…", self.news_of_the_computer()),
            _ if variant.must_pass(table.position()) => format!("{mover} has no move: {choose} passes."),
            _ => self.request_for_a_move(keys),
        }
    }

    fn request_for_a_move(&self, keys: &Keymap) -> String {
        let (table, variant, position) = (self.table(), self.variant(), self.table().position());
        let mover = variant.player_name(position.turn());
        let check = if variant.is_in_check(position, position.turn()) { "Check! " } else { "" };
        if let Some(question) = self.desk.entry_question() {
            return format!("{check}{mover}: {question}");
        }
        let news = match self.hint {
            Some(good) => format!("Hint: {}. ", variant.move_text(position, good, self.desk.letters)),
            None => self.news_of_the_computer(),
        };
        let request = match table.game().claimable_draw() {
            Some(reason) => format!("move, or claim a draw by {reason} with {}", keys.label(Action::Draw)),
            None if variant.must_capture(position) => {
                let captors: Bitboard =
                    variant.legal_moves(position).iter().map(|capture| capture.from).collect();
                let names: Vec<_> = captors.iter().map(|cell| variant.board().name(cell)).collect();
                format!("you must capture, with {}", names.join(" or "))
            }
            None => "choose a piece".into(),
        };
        format!("{news}{check}{mover}: {request}.")
    }

    fn news_of_the_computer(&self) -> String {
        let (table, game) = (self.table(), self.table().game());
        let before = game.positions()[..table.plies()].last();
        let was_computer = before.is_some_and(|before| table.seat(before.turn()) == Seat::Computer);
        let played = was_computer.then(|| lists::played(game, table.plies(), self.desk.letters)).flatten();
        played.map(|played| format!("{played}. ")).unwrap_or_default()
    }

    fn browsing_advice(&self, plies: usize, keys: &Keymap) -> String {
        let played = lists::played(self.table().game(), plies, self.desk.letters);
        let place = played.map_or("the start".into(), |played| format!("after {played}"));
        if self.browser.next_step().is_some() {
            return format!("Replaying: {place}. {} stops.", keys.label(Action::Autoplay));
        }
        let play_on = format!(", and {} plays on from here", keys.label(Action::Choose));
        format!("Looking back: {place}. Esc returns{}.", if self.table().is_over() { "" } else { &play_on })
    }

    fn typing_advice(&self) -> String {
        let alternatives: Vec<_> = self.line.alternatives().collect();
        match self.variant().player_name(self.table().position().turn()) {
            _ if !alternatives.is_empty() => format!("Or: {}", alternatives.join(" ")),
            _ if self.table().is_over() || self.table().is_computers_turn() => {
                "Type a command; help lists them.".into()
            }
            mover => format!("{mover}: type a move or a command; help lists them."),
        }
    }
}
