//! The page of a game between friends. It decides who gets each event: a dialog, the chat, the round or the lobby.

mod dialogs;
mod state;
mod view;

use std::collections::VecDeque;
use std::time::Duration;

pub use state::Lobby;
use state::{Answer, ScreenRound};

use super::party::Party;
use super::wording;
use crate::app::commands::{self, CHAT, Command, LOBBY, QUESTION, ROUND, WATCHING};
use crate::app::context::AppContext;
use crate::app::event::PageEvent;
use crate::app::help_text::{HelpText, list_keys};
use crate::app::invitation::{Invitation, Joining};
use crate::app::page::{Banner, Esc, Page, PageStatus};
use crate::app::play::AfterRound;
use crate::app::route::Route;
use crate::game::{HelpPage, InputMode};
use crate::net::{LinkState, Reach};
use crate::text;
use crate::ui::widgets::TextLine;
use crate::ui::{Canvas, Key, Keymap, Role, Scope, Stroke};

const MAX_CHAT_LINES: usize = 100;
const CHAT_SHOWN_FOR: Duration = Duration::from_secs(6);

const ABOUT: &str = "The host reads out the code. Friends choose Play a friend in their menu, and type it. \
    The game starts when every player is ready, and being ready means agreeing to the terms.\n\n\
    A dropped link reconnects by itself. A game cannot be paused. After half a minute you may stop waiting for \
    a player who is away, and they lose.\n\n\
    After a crash, Continue takes you back to your seat. Chess waits for you, even if you quit. The other games \
    keep your seat for a minute.";

impl Page for Lobby {
    fn status(&self) -> PageStatus {
        let own = PageStatus::new(self.scope(), self.accent());
        let mut status = match self.play().map(Page::status) {
            Some(round) if self.dialog.is_some() || self.is_chatting => {
                PageStatus { kind: round.kind, min_size: round.min_size, ..own }
            }
            Some(mut round) => {
                round.footer.splice(0..0, own.footer);
                round
            }
            None => PageStatus { min_size: view::MIN_SIZE, ..own },
        };
        status.input = match (&self.dialog, self.is_chatting || !self.shows_round) {
            (Some(_), _) => InputMode::Question,
            (None, true) => InputMode::Text,
            (None, false) => status.input,
        };
        if self.dialog.is_some() || self.is_chatting {
            status.esc = Esc::Cancels("cancel");
        } else if matches!(status.esc, Esc::Leaves) {
            status.esc = Esc::Cancels(if self.esc_leads_to_lobby() { "lobby" } else { "leave" });
        }
        let round_deadline = self.party.game.round.as_ref().and_then(|round| round.play.status().deadline);
        status.deadline = [round_deadline, self.party.session.deadline(), self.chat_shown_until]
            .into_iter()
            .flatten()
            .min();
        PageStatus { banner: self.banner(), ..status }
    }

    fn handle(&mut self, event: PageEvent, app: &mut AppContext) -> Route {
        let route = match event {
            PageEvent::AfterFrame => return self.forward(event, app),
            PageEvent::Closed => {
                self.close(app);
                return Route::Stay;
            }
            PageEvent::Save | PageEvent::Suspended => {
                self.party.keep_for_saving();
                self.forward(event, app)
            }
            PageEvent::Shown | PageEvent::Hidden => {
                self.is_visible = matches!(event, PageEvent::Shown);
                self.show_round(self.shows_round, app);
                Route::Stay
            }
            PageEvent::Tick | PageEvent::Answer | PageEvent::FocusLost => {
                self.party.tell_game_of_peers(app);
                self.forward(event, app)
            }
            input => self.handle_input(input, app),
        };
        self.update(app);
        route
    }

    fn draw(&self, canvas: &mut Canvas, app: &AppContext) {
        match self.play() {
            Some(play) => play.draw(canvas, app),
            None => view::draw(self, canvas),
        }
        self.dialog.iter().for_each(|dialog| dialog.draw(canvas));
    }

    fn help(&self, app: &mut AppContext) -> Route {
        let Some(Route::Help(mut help)) = self.play().map(|play| play.help(app)) else {
            return Route::Help(HelpText::for_page("Play a friend", ABOUT, LOBBY));
        };
        let keys = list_keys(&commands::controls(ROUND).all, Keymap::DEFAULT);
        help.pages.push(HelpPage::new("Connection", format!("{ABOUT}\n\n{keys}")));
        Route::Help(help)
    }

    fn runs_hidden(&self) -> bool {
        true
    }
}

impl Lobby {
    pub fn new(party: Party<ScreenRound>, app: &mut AppContext) -> Self {
        let privacy = wording::privacy(party.session.ticket().reach, app.relay().as_deref());
        let is_offline = *party.session.link_state() == LinkState::Offline;
        let mut lobby = Self {
            dialog: is_offline.then(|| dialogs::reconnect(&party.session, &privacy)),
            party,
            shows_round: false,
            is_visible: false,
            chat: VecDeque::new(),
            chat_shown_until: None,
            typed: TextLine::default(),
            is_chatting: false,
            privacy,
        };
        lobby.update(app);
        lobby
    }

    fn scope(&self) -> Scope {
        match (&self.dialog, self.shows_round) {
            (Some(_), _) => QUESTION,
            (None, true) if self.is_chatting => CHAT,
            (None, true) => ROUND,
            (None, false) if !self.typed.text().is_empty() => CHAT,
            (None, false) if self.party.session.me().is_none_or(|me| me.is_watcher) => WATCHING,
            (None, false) => LOBBY,
        }
    }

    /// What takes the place of the keys in a round's footer.
    fn banner(&self) -> Option<Banner> {
        self.play().filter(|_| self.dialog.is_none())?;
        let session = &self.party.session;
        let warning = |text: String| Some(Banner::Message(text, Role::Warning));
        match (session.link_state(), session.absence()) {
            _ if self.is_chatting => Some(Banner::Typing("Say: ", self.typed.clone())),
            _ if self.chat_shown_until.is_some() => {
                self.chat.back().map(|line| Banner::Message(wording::chat_line(line), Role::Text))
            }
            (LinkState::Offline, _) => warning("Not connected. F3 reconnects.".into()),
            (LinkState::Ended(cause), _) if session.is_resumable() => {
                warning(format!("{cause} F3 tries again."))
            }
            (_, Some(absence)) => {
                let offer = if absence.can_claim { "  F3 stops waiting." } else { "" };
                warning(format!(
                    "{} {}{offer}",
                    wording::waiting_for(&absence),
                    text::clock(absence.duration)
                ))
            }
            (LinkState::Open, _) if self.esc_leads_to_lobby() => {
                let mut others = session
                    .roster()
                    .players()
                    .filter(|player| Some(player.id) != session.me().map(|me| me.id));
                let ready = others.find(|player| player.is_ready)?;
                Some(Banner::Message(format!("{} wants a rematch.", ready.name), Role::Good))
            }
            _ => None,
        }
    }

    /// Lets the session and the game act, and shows what has come of it.
    fn update(&mut self, app: &mut AppContext) {
        let was_ended = matches!(self.party.session.link_state(), LinkState::Ended(_));
        self.party.update(app);
        let session = &mut self.party.session;
        if let Reach::Address(_) = session.ticket().reach {
            self.privacy = wording::privacy(session.ticket().reach, None);
        }
        let me = session.me().map(|me| me.name.clone());
        self.chat_shown_until.take_if(|until| *until <= app.now);
        for line in session.take_chat() {
            self.chat_shown_until = (self.shows_round && line.from != me).then(|| app.now + CHAT_SHOWN_FOR);
            self.chat.push_back(line);
        }
        self.chat.drain(..self.chat.len().saturating_sub(MAX_CHAT_LINES));
        if self.party.game.round.as_mut().is_some_and(|round| std::mem::take(&mut round.is_new)) {
            self.is_chatting = false;
            self.show_round(true, app);
        }
        let session = &self.party.session;
        self.dialog.take_if(|dialog| dialog.offers(&Answer::StopWaiting) && session.absence().is_none());
        if let (LinkState::Ended(_), Some(round)) = (session.link_state(), &mut self.party.game.round) {
            round.play.withdraw_rematch();
        }
        match session.link_state() {
            LinkState::Ended(cause) if !self.shows_round && (!was_ended || self.dialog.is_none()) => {
                self.dialog = Some(dialogs::ended(cause))
            }
            LinkState::Ended(cause) if !was_ended => app.notify(cause.to_string()),
            _ => {}
        }
    }

    fn show_round(&mut self, shows_round: bool, app: &mut AppContext) {
        self.shows_round = shows_round;
        let event = if shows_round && self.is_visible { PageEvent::Shown } else { PageEvent::Hidden };
        self.forward(event, app);
    }

    fn forward(&mut self, event: PageEvent, app: &mut AppContext) -> Route {
        let Some(ScreenRound { play, .. }) = &mut self.party.game.round else { return Route::Stay };
        let route = play.handle(event, app);
        if let Some(next) = play.take_after_round() {
            self.party.session.set_ready(next == AfterRound::Rematch);
            self.show_round(false, app);
        }
        if matches!(route, Route::Back) { self.ask_to_leave(app) } else { route }
    }

    fn handle_input(&mut self, event: PageEvent, app: &mut AppContext) -> Route {
        if let Some(dialog) = &mut self.dialog {
            let is_ended =
                !self.shows_round && matches!(self.party.session.link_state(), LinkState::Ended(_));
            let cancelled = if is_ended { Answer::Leave } else { Answer::Stay };
            let answer = matches!(event, PageEvent::Cancel).then_some(cancelled);
            let answer = answer.or_else(|| commands::answer(dialog, &event));
            return answer.map_or(Route::Stay, |answer| self.act_on(answer, app));
        }
        let scope = self.scope();
        let game_cancels = self.play().is_some_and(|play| matches!(play.status().esc, Esc::Cancels(_)));
        match (Command::of(scope, &event), &event) {
            (_, PageEvent::Cancel) if scope == CHAT => (self.typed, self.is_chatting) = Default::default(),
            (_, PageEvent::Cancel) if !game_cancels => return self.ask_to_leave(app),
            (Some(Command::Choose), _) if scope == CHAT => {
                self.party.session.say(self.typed.text());
                (self.typed, self.is_chatting) = Default::default();
            }
            (Some(Command::Choose), _) => self.toggle_ready(),
            _ if event.clicked::<view::ReadyButton>().is_some() => self.toggle_ready(),
            (Some(Command::Copy), _) => {
                app.clipboard = Some(self.party.session.ticket().code.to_string());
                app.notify("The code is copied, if your terminal allows that.");
            }
            (Some(Command::Chat), _) => {
                self.is_chatting = true;
                return self.forward(PageEvent::FocusLost, app);
            }
            (Some(Command::Connection), _) => self.ask_about_connection(app),
            _ if scope == ROUND => return self.forward(event, app),
            // A player who drops a piece as the lobby opens has not begun to chat.
            (_, PageEvent::Key(Key::SPACE, _)) if self.typed.text().is_empty() => {}
            (_, PageEvent::Key(key, Stroke::Press | Stroke::Repeat)) => _ = self.typed.key(*key),
            (_, PageEvent::Paste(text)) => self.typed.paste(text),
            _ => {}
        }
        Route::Stay
    }

    fn toggle_ready(&mut self) {
        let session = &mut self.party.session;
        if session.me().is_some() {
            session.set_ready(!session.is_ready());
        }
    }

    fn ask_about_connection(&mut self, app: &mut AppContext) {
        let session = &self.party.session;
        self.dialog = match (session.link_state(), session.absence()) {
            (LinkState::Offline, _) => Some(dialogs::reconnect(session, &self.privacy)),
            (LinkState::Ended(_), _) if session.is_resumable() => {
                Some(dialogs::reconnect(session, &self.privacy))
            }
            (_, Some(absence)) if absence.can_claim => Some(dialogs::stop_waiting(&absence.name)),
            _ => return,
        };
        self.forward(PageEvent::FocusLost, app);
    }

    /// Esc leads from a finished round to the lobby, and from there out. It asks first if that costs anyone a game.
    fn ask_to_leave(&mut self, app: &mut AppContext) -> Route {
        let session = &self.party.session;
        let has_guests =
            session.is_host() && session.roster().members.iter().skip(1).any(|guest| !guest.has_left);
        if self.esc_leads_to_lobby() {
            self.show_round(false, app);
        } else if self.is_connected() && (session.is_playing() || has_guests) {
            self.dialog = Some(dialogs::leave(session));
            self.forward(PageEvent::FocusLost, app);
        } else {
            return Route::Back;
        }
        Route::Stay
    }

    fn act_on(&mut self, answer: Answer, app: &mut AppContext) -> Route {
        self.dialog = None;
        let Party { session, game, .. } = &mut self.party;
        match answer {
            Answer::Stay => {}
            Answer::Connect => self.party.connect(app),
            Answer::Leave => return Route::Back,
            Answer::Forfeit => {
                session.forfeit(&mut game.referee(app));
                return Route::Back;
            }
            Answer::StopWaiting => session.stop_waiting(&mut game.referee(app)),
            Answer::Watch => {
                let address =
                    if let Reach::Address(address) = session.ticket().reach { Some(address) } else { None };
                let joining = Joining { code: session.ticket().code.clone(), address, is_watcher: true };
                return Route::BackThen(Box::new(Route::Invitation(Invitation::Join(joining))));
            }
        }
        Route::Stay
    }

    fn close(&mut self, app: &mut AppContext) {
        self.party.update(app);
        self.party.keep_for_saving();
        self.party.session.leave(&mut self.party.game.referee(app));
        self.forward(PageEvent::Closed, app);
    }
}
