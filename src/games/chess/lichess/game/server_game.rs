//! The game as Lichess last reported it, and the match that the play screen shows of that.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context as _, Result, ensure};
use jiff::civil::Date;

use crate::games::chess::computer::Level;
use crate::games::chess::lichess::api::{
    Colour, GameFull, GameState, GameStatus, GameTerms, Opponent, Pace, Server, User, VariantKey,
};
use crate::games::chess::lichess::session::Unplayable;
use crate::games::chess::matches::{
    Clocks, Match, MatchConfig, Offer, OfferKind, RemoteState, Seat, SourceTime,
};
use crate::games::chess::pgn::GameTree;
use crate::games::chess::rules::{Game, Variant};
use crate::text::quoted;

/// Lichess draws a game after 600.
const MAX_PLIES: usize = 2000;

pub struct ServerGame {
    /// With the latest state.
    pub full: GameFull,
    pub me: Colour,
    pub game: Game,
    /// The game's moves as Lichess spelt them.
    spelt: Vec<String>,
    /// What both players had left at the start and after every ply.
    times: Vec<[Duration; 2]>,
    /// The times up to this ply were never reported, or did not run.
    untimed: usize,
    /// The game time at which the latest state came.
    pub reported_at: Duration,
    tags: Arc<GameTree>,
    date: Date,
}

impl ServerGame {
    pub fn new(full: GameFull, my_id: &str, server: &Server, today: Date, now: Duration) -> Result<Self> {
        let variant = full.variant.key.rules().ok_or_else(|| Unplayable::variant(&full.variant))?;
        let game = match full.initial_fen.as_deref().filter(|&fen| fen != "startpos") {
            // A position may have castling rights that only Chess960 allows.
            Some(fen) => new_game(variant, fen)
                .or_else(|error| new_game(Variant::chess960(), fen).or(Err(error)))
                .context("this game starts from a position that the arcade cannot play")?,
            None => Game::new(variant, Variant::standard().start()),
        };
        let me = Colour::BOTH.into_iter().find(|&colour| &*full.user(colour).id == my_id);
        let began = full.created_at.and_then(|time| jiff::Timestamp::from_millisecond(time).ok());
        let date = began.map_or(today, |time| jiff::tz::TimeZone::UTC.to_datetime(time).date());
        let mut this = Self {
            me: me.context("you do not play in this game")?,
            tags: Arc::new(tags(&full, &game, server, date)),
            untimed: full.state.moves.split_whitespace().count().saturating_sub(1).max(1),
            full,
            game,
            spelt: Vec::new(),
            times: Vec::new(),
            reported_at: now,
            date,
        };
        this.update(this.full.state.clone(), now)?;
        Ok(this)
    }

    /// The list of moves may have grown by any number, or shrunk. An error leaves all as it was.
    pub fn update(&mut self, state: GameState, now: Duration) -> Result<()> {
        let spelt: Vec<_> = state.moves.split_whitespace().take(MAX_PLIES + 1).map(String::from).collect();
        ensure!(spelt.len() <= MAX_PLIES, "this game is longer than the limit of {MAX_PLIES} plies");
        let kept = self.spelt.iter().zip(&spelt).take_while(|(old, new)| old == new).count();
        let mut game = self.game.clone();
        game.undo(self.spelt.len() - kept);
        for text in &spelt[kept..] {
            let played = game.variant().read_recorded_move(game.position(), text).ok();
            let is_legal = played.is_some_and(|played| game.play_past_draws(played).is_ok());
            ensure!(is_legal, "Lichess has the move {}, which is not legal here", quoted(text));
        }
        game.forget_undone_moves();
        declare(&mut game, &state);
        let left = [state.wtime, state.btime].map(|time| Duration::from_millis(time.max(0).cast_unsigned()));
        self.times.truncate((kept + 1).min(spelt.len()));
        self.times.resize(spelt.len() + 1, left);
        self.untimed = self.untimed.min(spelt.len().saturating_sub(1).max(1));
        (self.game, self.spelt, self.full.state, self.reported_at) = (game, spelt, state, now);
        Ok(())
    }

    pub fn opponent(&self) -> &User {
        self.full.user(self.me.other())
    }

    pub fn is_over(&self) -> bool {
        self.full.state.status != GameStatus::Started
    }

    pub fn is_my_turn(&self) -> bool {
        !self.is_over() && self.game.position().turn() == self.me.player()
    }

    pub fn can_be_aborted(&self) -> bool {
        !self.is_over() && self.spelt.len() < 2
    }

    /// What the player to move had left when the latest state came.
    pub fn time_to_move(&self) -> Duration {
        self.times[self.spelt.len()][self.game.position().turn().index()]
    }

    /// Both players may have made one. The opponent's needs an answer, so it comes first.
    pub fn offer(&self) -> Option<Offer> {
        let state = &self.full.state;
        [self.me.other(), self.me].into_iter().find_map(|colour| {
            let (draw, takeback) = match colour {
                Colour::White => (state.wdraw, state.wtakeback),
                Colour::Black => (state.bdraw, state.btakeback),
            };
            let kind = takeback
                .is_set()
                .then_some(OfferKind::Takeback)
                .or(draw.is_set().then_some(OfferKind::Draw))?;
            Some(Offer { kind, by: colour.player(), awaiting: vec![colour.other().player()] })
        })
    }

    pub fn to_match(&self) -> Match {
        let seats = Colour::BOTH.map(|colour| if colour == self.me { Seat::Person } else { Seat::Remote });
        let (level, seed) =
            (Level::MAX.number(), crc32fast::hash(self.full.id.to_string().as_bytes()).into());
        let config =
            MatchConfig { seats: seats.into(), level, engine: None, seed, letters: None, aids: Vec::new() };
        let clocks = match self.full.pace() {
            Pace::Clock(control) => {
                Some(Clocks::reported(control, &self.times, self.untimed, self.reported_at))
            }
            Pace::Days(_) | Pace::Unlimited => None,
        };
        let time = SourceTime { is_running: true, ..SourceTime::default() };
        let mut game_match =
            Match::reported(self.game.clone(), config, Arc::clone(&self.tags), clocks, self.reported_at)
                .with_names(&Colour::BOTH.map(|colour| self.full.user(colour).name()))
                .into_remote(RemoteState {
                    allows_aids: false,
                    forbids_export: true,
                    offer: self.offer(),
                    time,
                });
        game_match.date = Some(self.date);
        game_match
    }

    /// The same game with the colours swapped. Nobody can challenge an anonymous player.
    pub fn rematch(&self) -> Option<GameTerms> {
        let opponent = match self.opponent().ai_level {
            Some(level) => Opponent::Computer(level),
            None if self.opponent().id.is_empty() => return None,
            None => Opponent::Player(self.opponent().name().parse().ok()?),
        };
        let (pace, variant) = (self.full.pace(), self.full.variant.key);
        let start = self.full.initial_fen.clone().filter(|_| variant == VariantKey::FromPosition);
        let (is_rated, colour) = (self.full.rated.is_set(), Some(self.me.other()));
        Some(GameTerms { opponent, pace, is_rated, colour, variant, start })
            .filter(|terms| terms.check().is_ok())
    }
}

fn new_game(variant: Arc<Variant>, fen: &str) -> Result<Game> {
    let start = variant.read_position(fen)?;
    Ok(Game::new(variant, start))
}

fn tags(full: &GameFull, game: &Game, server: &Server, date: Date) -> GameTree {
    let mut tree = GameTree::new(Arc::clone(game.variant()), *game.start());
    let kind = if full.rated.is_set() { "Rated" } else { "Casual" };
    tree.tags.set("Event", &format!("{kind} {} game on Lichess", full.speed));
    tree.tags.set("Site", server.url(&full.id.to_string(), &[]).as_str());
    tree.set_date(date);
    for (colour, rating_tag) in Colour::BOTH.into_iter().zip(["WhiteElo", "BlackElo"]) {
        tree.set_player(colour.player(), &full.user(colour).name());
        full.user(colour)
            .rating
            .into_iter()
            .for_each(|rating| tree.tags.set(rating_tag, &rating.to_string()));
    }
    tree
}

/// Gives `game` the result that Lichess says it has, whatever the rules here would make of its moves.
fn declare(game: &mut Game, state: &GameState) {
    let (winner, loser) =
        (state.winner.map(Colour::player), state.winner.map(|winner| winner.other().player()));
    let agrees = |game: &Game| game.ending().is_some_and(|ending| ending.winner() == winner);
    if state.status == GameStatus::Started || !agrees(game) {
        game.play_on();
    }
    match (state.status, loser) {
        (GameStatus::Started, _) => return,
        (GameStatus::Resign, Some(loser)) => game.resign(loser),
        (GameStatus::Outoftime, _) => game.flag_fell(game.position().turn()),
        (GameStatus::Draw, _) => drop(game.claim_draw()),
        (GameStatus::Aborted | GameStatus::NoStart | GameStatus::Over, None) => game.stop(),
        _ => {}
    }
    if !agrees(game) {
        game.play_on();
        match loser {
            Some(loser) => game.forfeit(loser),
            None => game.agree_draw(),
        }
    }
}
