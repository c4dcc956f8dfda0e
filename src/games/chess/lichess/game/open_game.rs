//! The play screen with what Lichess adds to it: chat, an opponent who leaves, aborting and the rematch.

use std::time::Duration;

use anyhow::{Context as _, Result};

use super::chat::Chat;
use super::server_game::ServerGame;
use super::source::{LichessSource, Setback};
use crate::game::{Context, Event, HelpPage, InputMode, Navigation, PlayState, Screen, Snapshot, Status};
use crate::games::chess::commands::sentence;
use crate::games::chess::components::{MOVE, Modal, ModalKey};
use crate::games::chess::help::with_friends;
use crate::games::chess::lichess::api::{
    ApiError, Call, Challenge, Flag, GameAction, GameEvent, GameFull, GameState,
};
use crate::games::chess::lichess::client::{Client, Reply};
use crate::games::chess::lichess::controls::{GAME, LichessAction};
use crate::games::chess::lichess::session::{Session, ring_bell};
use crate::games::chess::play::{Play, PlayAction};
use crate::ui::widgets::{Dialog, TextLine};
use crate::ui::{Controls, Key};

/// The change of rating comes on the event stream. The results wait this long for it.
const RATING_TIMEOUT: Duration = Duration::from_millis(1500);

pub enum Confirmed {
    Leave(bool),
    Abort(bool),
}

/// The times in it are the client's.
pub struct OpenGame {
    pub(super) play: Play,
    pub(super) source: LichessSource,
    pub(super) chat: Chat,
    pub(super) modal: Modal<Confirmed>,
    /// When Lichess aborts the game for want of a first move.
    pub(super) first_move_due: Option<Duration>,
    /// When the win can be claimed from an opponent who has left.
    pub(super) claimable_at: Option<Duration>,
    results_due: Option<Duration>,
    /// Such a game is only shown. It may be among My games already.
    was_over_at_first: bool,
    chat_so_far: Option<Reply>,
    /// Chat lines and claims, of which only a failure is news.
    requests: Vec<Reply>,
}

impl OpenGame {
    pub fn new(full: GameFull, session: &mut Session, cx: &mut Context) -> Result<Self> {
        let (account, server) =
            (session.account.as_ref().context("you are not logged in")?, &session.client.credentials.server);
        let source = LichessSource::new(ServerGame::new(full, &account.id, server, (cx.today)(), cx.now)?);
        let mut play = Play::new(source.latest(), cx);
        play.handle(Event::Resumed, cx);
        let mut game = Self {
            play,
            was_over_at_first: source.server.is_over(),
            source,
            chat: Chat::default(),
            modal: Modal::default(),
            first_move_due: None,
            claimable_at: None,
            results_due: None,
            chat_so_far: None,
            requests: Vec::new(),
        };
        game.note_state(session);
        game.fetch_chat(&mut session.client, cx);
        Ok(game)
    }

    pub fn is_over(&self) -> bool {
        self.source.server.is_over()
    }

    /// Whether a game that starts may take the screen.
    pub fn gives_way(&self) -> bool {
        self.results_due.is_none() && (self.is_over() || !self.source.server.full.pace().is_real_time())
    }

    pub(super) fn may_claim(&self, client: &Client) -> bool {
        self.claimable_at.is_some_and(|time| time <= client.now)
    }

    pub(super) fn rematch_offer<'a>(&self, session: &'a Session) -> Option<&'a Challenge> {
        let opponent = &self.source.server.opponent().id;
        let is_theirs =
            |challenge: &&Challenge| challenge.challenger.as_ref().is_some_and(|user| user.id == *opponent);
        session.challenges.iter().rfind(is_theirs)
    }

    pub fn receive(&mut self, event: GameEvent, session: &mut Session, cx: &mut Context) -> Result<()> {
        match event {
            GameEvent::GameFull(full) => {
                self.claimable_at = None;
                self.fetch_chat(&mut session.client, cx);
                return self.receive_state(full.state, true, session, cx);
            }
            GameEvent::GameState(state) => return self.receive_state(state, false, session, cx),
            // Spectators may talk about the moves.
            GameEvent::ChatLine(line) if &*line.room == "spectator" => {}
            GameEvent::ChatLine(line) => self.chat.add(line),
            GameEvent::OpponentGone { gone, claim_win_in_seconds } => {
                let wait = claim_win_in_seconds.filter(|_| gone.is_set());
                self.claimable_at =
                    wait.map(|seconds| session.client.now + Duration::from_secs(seconds.into()));
            }
            GameEvent::Unknown => {}
        }
        Ok(())
    }

    fn receive_state(
        &mut self,
        state: GameState,
        is_first: bool,
        session: &mut Session,
        cx: &mut Context,
    ) -> Result<()> {
        let plies = self.source.server.game.moves().len();
        let news = self.source.receive(state, is_first, cx.now)?;
        self.play.follow_source(self.source.latest(), news, cx);
        self.note_state(session);
        if self.is_over() {
            (self.modal, self.claimable_at) = Default::default();
            self.results_due =
                self.source.server.full.rated.is_set().then_some(session.client.now + RATING_TIMEOUT);
        } else if self.source.server.game.moves().len() > plies && self.play.game_match().is_persons_turn() {
            ring_bell(cx);
        }
        // A premove belongs to this position, and the next line may bring another.
        self.send_actions(&mut session.client, cx);
        Ok(())
    }

    fn note_state(&mut self, session: &mut Session) {
        let server = &self.source.server;
        let wait = server.full.state.expiration.filter(|_| server.can_be_aborted());
        let left = wait
            .map(|wait| Duration::from_millis(wait.millis_to_move.saturating_sub(wait.idle_millis).into()));
        self.first_move_due = left.map(|left| session.client.now + left);
        session.games.retain_mut(|listed| {
            let is_this = listed.game_id == server.full.id;
            if is_this {
                (listed.is_my_turn, listed.seconds_left) = (Flag::from(server.is_my_turn()), None);
            }
            !(is_this && server.is_over())
        });
    }

    /// The stream does not repeat earlier lines.
    fn fetch_chat(&mut self, client: &mut Client, cx: &mut Context) {
        let server = &self.source.server;
        if server.opponent().ai_level.is_none() && !server.game.moves().is_empty() {
            self.chat_so_far = Some(client.send(Call::chat_so_far(&server.full.id), cx));
        }
    }

    fn send_actions(&mut self, client: &mut Client, cx: &mut Context) {
        for action in self.play.game_match_mut().take_actions() {
            self.source.send(action, self.may_claim(client), client, cx);
        }
    }

    fn request(&mut self, action: GameAction, client: &mut Client, cx: &mut Context) {
        self.requests.push(client.send(Call::in_game(&self.source.server.full.id, action), cx));
    }

    /// Takes in what has come of the requests. An error means that the stream has to be opened again.
    pub fn update(&mut self, session: &mut Session, cx: &mut Context) -> Option<ApiError> {
        let (now, id) = (session.client.now, &self.source.server.full.id);
        self.results_due.take_if(|due| *due <= now || session.rating_changes.contains_key(id));
        if let Some(Ok(lines)) =
            self.chat_so_far.take_if(|reply| reply.is_done()).and_then(|reply| reply.read())
        {
            self.chat.replace(lines);
        }
        let done = self.requests.extract_if(.., |reply| reply.is_done());
        let failures: Vec<_> = done.filter_map(|reply| reply.error().map(sentence)).collect();
        // Why the player is logged out is left for the page to say.
        let is_logged_in = session.is_logged_in();
        let news = session.news.take_if(|_| is_logged_in).map(|(news, _)| news);
        failures.into_iter().chain(news).for_each(|news| self.play.announce(news));
        loop {
            match self.source.next_setback(now)? {
                Setback::Refused(news) => self.play.follow_source(self.source.latest(), news, cx),
                Setback::Unconfirmed(error) => return Some(error),
            }
        }
    }

    pub fn next_wake(&self, client: &Client) -> Option<Duration> {
        let countdowns = [self.first_move_due, self.claimable_at].into_iter().flatten();
        let countdowns = countdowns.filter_map(|end| client.next_second_to(end));
        countdowns.chain(self.results_due).chain(self.source.next_wake()).min()
    }

    pub fn status(&self, session: &Session, cx: &Context) -> Status {
        let mut status = self.play.status(cx);
        if self.results_due.is_some() {
            status.state = PlayState::Online;
        } else if self.was_over_at_first {
            status.state = PlayState::TurnBased;
        }
        if let Some(controls) = self.modal.controls() {
            return Status { controls, input: self.modal.input_mode(), can_cancel: true, ..status };
        }
        if self.chat.typed.is_some() {
            let controls = Controls::of(MOVE, |ModalKey(key)| key == Key::Enter);
            return Status { controls, input: InputMode::Text, can_cancel: true, ..status };
        }
        // Lichess closes the stream at the end, so no answer could be heard after that.
        if !status.input.takes_every_character() && !self.is_over() {
            let own = Controls::of(GAME, |action| match action {
                LichessAction::ClaimVictory => self.may_claim(&session.client),
                _ => self.source.server.opponent().ai_level.is_none(),
            });
            status.controls.all.extend(own.all);
            status.controls.in_footer.splice(0..0, own.in_footer);
        }
        let has_running_clock = !self.is_over() && self.source.server.full.pace().is_real_time();
        Status { can_cancel: status.can_cancel || has_running_clock || session.search.is_some(), ..status }
    }

    pub fn handle(&mut self, event: &Event, session: &mut Session, cx: &mut Context) {
        let is_typed = matches!(event, Event::Key(_) | Event::Control(..) | Event::Paste(_));
        match event {
            Event::Tick | Event::Answer | Event::Paused | Event::Resumed => {
                self.play.handle(event.clone(), cx)
            }
            Event::Cancel => self.cancel(session, cx),
            _ if self.modal.is_open() => match self.modal.handle(event, cx) {
                Some(Confirmed::Leave(true)) => cx.navigate(Navigation::Leave),
                // The game may have got under way while the question was open, and this must not resign it.
                Some(Confirmed::Abort(true)) => self.request(GameAction::Abort, &mut session.client, cx),
                _ => {}
            },
            _ if is_typed && self.chat.typed.is_some() => {
                if let Some(text) = self.chat.edit(event) {
                    self.request(GameAction::Chat(text), &mut session.client, cx);
                }
            }
            _ => match (event.action(), event.action()) {
                (Some(LichessAction::Chat), _) => self.chat.typed = Some(TextLine::default()),
                (Some(LichessAction::ClaimVictory), _) if self.may_claim(&session.client) => {
                    self.request(GameAction::ClaimVictory, &mut session.client, cx)
                }
                (Some(_), _) => self.play.announce("The win cannot be claimed yet.".into()),
                (_, Some(PlayAction::Resign)) if self.source.server.can_be_aborted() => {
                    let question = "It ends without a result. Lichess suspends players who abort often.";
                    self.modal.open(
                        Dialog::confirm("Abort the game?", question, ["Play on", "Abort"]),
                        Confirmed::Abort,
                    );
                }
                _ => self.play.handle(event.clone(), cx),
            },
        }
        self.send_actions(&mut session.client, cx);
    }

    fn cancel(&mut self, session: &mut Session, cx: &mut Context) {
        if self.modal.close() || self.chat.typed.take().is_some() {
        } else if self.play.status(cx).can_cancel {
            self.play.handle(Event::Cancel, cx);
        } else if session.search.is_some() {
            session.cancel_search(cx);
        } else {
            let question =
                "Your clock runs on, and your opponent can soon claim the win. The game stays in your list.";
            self.modal
                .open(Dialog::confirm("Leave the game?", question, ["Stay", "Leave"]), Confirmed::Leave);
        }
    }

    /// The Board API has no rematch of its own, so this is a challenge on the same terms.
    pub fn ask_for_rematch(&mut self, session: &mut Session, cx: &mut Context) {
        match (self.rematch_offer(session).cloned(), self.source.server.rematch()) {
            (Some(offer), _) => session.accept(&offer, cx),
            (None, Some(terms)) if session.search.is_none() => session.ask_for_game(&terms, cx),
            _ => {}
        }
    }

    pub fn help(&self) -> Vec<HelpPage> {
        let about_friends = with_friends().title;
        self.play.help().into_iter().filter(|page| page.title != about_friends).collect()
    }

    pub fn snapshot(&self) -> Option<Snapshot> {
        let has_just_ended = self.is_over() && self.results_due.is_none() && !self.was_over_at_first;
        has_just_ended.then(|| self.play.snapshot()).flatten()
    }
}
