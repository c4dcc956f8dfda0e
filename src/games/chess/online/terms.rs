//! What the host proposes, and the match that it makes for each round.

use std::ops::RangeInclusive;
use std::sync::Arc;

use anyhow::{Context as _, Result, bail, ensure};
use serde::{Deserialize, Serialize};

use super::FriendSource;
use super::referee::Referee;
use super::screen::FriendScreen;
use crate::game::{Context, OnlineScreen, PlainGame, Terms, UsageError};
use crate::games::chess::computer::Level;
use crate::games::chess::config::{MatchOptions, Side};
use crate::games::chess::matches::{Match, MatchConfig, Seat, TimeControl, VariantRecord};
use crate::games::chess::plain::PlainRound;
use crate::games::chess::rules::{Game, Player, Position, Variant};
use crate::net::{Payload, Round, SeatIndex};
use crate::rng::SeededRng;
use crate::text::{clean, truncate};

const MIN_PEOPLE: usize = 2;
const MAX_NAME_WIDTH: u16 = 22;

pub struct ChessTerms {
    variant: Arc<Variant>,
    /// `None` for the variant's own start, which in Chess960 is drawn anew for each round.
    start: Option<Position>,
    /// In the first round. With each rematch everyone moves on to the next colour.
    host_player: Player,
    clock: Option<TimeControl>,
    /// Of the computer, which takes a seat that nobody has.
    level: Level,
    allows_aids: bool,
}

/// The terms as they are sent. This is a released format.
#[derive(Serialize, Deserialize)]
struct TermsRecord {
    variant: VariantRecord,
    start: Option<String>,
    host: String,
    clock: Option<String>,
    level: u8,
    allows_aids: bool,
}

impl ChessTerms {
    pub fn new(
        variant: Arc<Variant>,
        start: Option<Position>,
        options: &MatchOptions,
        rng: &mut SeededRng,
    ) -> Result<Self> {
        let chosen = match &options.side {
            Side::ToMove => None,
            Side::Random => rng.pick(variant.players()).copied(),
            Side::Colours(colours) => match colours[..] {
                [colour] => variant.player_named(colour.name()),
                _ => bail!(UsageError("with --host, --side is one colour or random".into())),
            },
        };
        let &MatchOptions { level, clock, allows_aids, .. } = options;
        let host_player = chosen.unwrap_or(Player::First);
        Self { variant, start, host_player, clock, level, allows_aids }.checked()
    }

    pub fn read(payload: &Payload) -> Result<Self> {
        let record: TermsRecord = payload.read().ok().context("these are not the terms of a chess game")?;
        let variant = record.variant.variant()?;
        let terms = Self {
            start: record.start.map(|text| variant.read_position(&text)).transpose()?,
            host_player: variant.player_named(&record.host).context("the host's colour is unknown")?,
            clock: record.clock.map(|text| text.parse()).transpose()?,
            level: Level::new(record.level).with_context(|| format!("there is no level {}", record.level))?,
            allows_aids: record.allows_aids,
            variant,
        };
        terms.checked()
    }

    fn checked(self) -> Result<Self> {
        let start = self.start.unwrap_or(self.variant.start());
        ensure!(self.variant.ending(&[start]).is_none(), "the game is already over in this position");
        ensure!(
            start.players().count() == self.variant.players().len(),
            "every colour needs its king in a game between friends"
        );
        Ok(self)
    }

    /// The referee of a round that is about to begin, with the match as `round.seat` sees it.
    pub(super) fn referee(&self, round: &Round) -> Referee {
        let players = self.variant.players();
        let first = self.host_player.index() + round.number as usize % players.len();
        let by_seat: Vec<_> = players.iter().copied().cycle().skip(first).take(round.names.len()).collect();
        let seat_of = |player: &Player| by_seat.iter().position(|seated| seated == player);
        let seat = |index: Option<SeatIndex>| match index {
            Some(_) if index == round.seat => Seat::Person,
            Some(_) => Seat::Remote,
            None => Seat::Computer,
        };
        let name =
            |index: Option<SeatIndex>| index.map(|index| round.names[index].clone()).unwrap_or_default();
        let config = MatchConfig {
            seats: players.iter().map(seat_of).map(seat).collect(),
            level: self.level.number(),
            engine: None,
            seed: round.seed,
            letters: None,
            aids: Vec::new(),
        };
        let game = Game::new(Arc::clone(&self.variant), self.start_of(round));
        let names: Vec<_> = players.iter().map(seat_of).map(name).collect();
        Referee::new(Match::new(game, config, self.clock).with_names(&names), by_seat)
    }

    fn start_of(&self, round: &Round) -> Position {
        let drawn = || {
            let starts = Some(self.variant.numbered_starts()).filter(|&starts| starts > 0)?;
            self.variant.numbered_start((round.seed % u64::from(starts)) as u16)
        };
        self.start.or_else(drawn).unwrap_or(self.variant.start())
    }

    fn source(&self, round: &Round, cx: &Context) -> FriendSource {
        FriendSource::new(self.referee(round), round.seat, self.allows_aids, cx)
    }

    fn game_text(&self) -> String {
        let name = truncate(&clean(self.variant.name()), MAX_NAME_WIDTH);
        match self.start.map(|start| (self.variant.number_of_start(&start), start)) {
            Some((Some(number), _)) => format!("{name}, number {number}"),
            Some((_, start)) if start != self.variant.start() => format!("{name}, set position"),
            _ => name,
        }
    }
}

impl Terms for ChessTerms {
    fn payload(&self) -> Payload {
        Payload::of(&TermsRecord {
            variant: VariantRecord::of(&self.variant),
            start: self.start.map(|start| self.variant.position_text(&start)),
            host: self.variant.player_name(self.host_player).into(),
            clock: self.clock.map(|clock| clock.to_string()),
            level: self.level.number(),
            allows_aids: self.allows_aids,
        })
    }

    fn summary(&self) -> Vec<(String, String)> {
        let aids = if self.allows_aids { "hints and threat marks" } else { "none" };
        let rows = [
            // A variant file can take the name of a built-in one.
            Some((if self.variant.source().is_some() { "Own variant" } else { "Game" }, self.game_text())),
            Some(("Clock", self.clock.map_or("none".into(), |clock| clock.to_string()))),
            Some(("Host", format!("{} in the first game", self.variant.player_name(self.host_player)))),
            Some(("Aids", aids.into())),
            (self.variant.players().len() > MIN_PEOPLE)
                .then(|| ("Free seat", format!("the computer, level {}", self.level.number()))),
        ];
        rows.into_iter().flatten().map(|(label, value)| (label.into(), value)).collect()
    }

    fn players(&self) -> RangeInclusive<usize> {
        MIN_PEOPLE..=self.variant.players().len()
    }

    fn allows_watchers(&self) -> bool {
        true
    }

    fn is_resumable(&self) -> bool {
        true
    }

    fn start(&self, round: &Round, cx: &mut Context) -> Result<Box<dyn OnlineScreen>> {
        Ok(Box::new(FriendScreen::new(self.source(round, cx), cx)))
    }

    fn has_plain_form(&self) -> bool {
        true
    }

    fn start_plain(&self, round: &Round, cx: &mut Context) -> Result<Box<dyn PlainGame>> {
        Ok(Box::new(PlainRound::new(self.source(round, cx), cx)))
    }
}
