//! The record of a round between friends as its public log, which a replay puts through the rules again.

use std::ops::RangeInclusive;

use anyhow::{Context as _, Result, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Record, Snapshot};
use crate::net::{Entry, Round, SeatAction};
use crate::text;

const DAMAGED: &str = "this game between friends is damaged";
const MAX_NAME_WIDTH: u16 = 20;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Transcript<T> {
    pub terms: T,
    pub round: Round,
    pub log: Vec<Entry>,
}

/// Its key tells it from the record of a game that was played alone.
#[derive(Serialize, Deserialize)]
struct Stored<T> {
    friends: Option<Transcript<T>>,
}

impl<T: Clone + Serialize + DeserializeOwned + Send + 'static> Transcript<T> {
    pub fn new(terms: T, round: &Round) -> Self {
        Self { terms, round: round.clone(), log: Vec::new() }
    }

    /// `None` for any other kind of record. The game must still check the terms and the log.
    pub fn read(record: &Record, players: RangeInclusive<usize>) -> Result<Option<Self>> {
        let Some(mut read) = record.read::<Stored<T>>().context(DAMAGED)?.friends else { return Ok(None) };
        let Round { names, seat, .. } = &mut read.round;
        let mut seats = read.log.iter().map(|entry| entry.seat).chain(*seat);
        ensure!(players.contains(&names.len()) && seats.all(|seat| seat < names.len()), DAMAGED);
        names.iter_mut().for_each(|name| *name = text::truncate(&text::clean(name), MAX_NAME_WIDTH));
        Ok(Some(read))
    }

    /// Adds an entry that the rules have taken, without its private part.
    pub fn push(&mut self, entry: &Entry) {
        let mut public = entry.clone();
        if let SeatAction::Sent(message) = &mut public.action {
            message.private = None;
        }
        self.log.push(public);
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot::new("With friends".into(), true, Stored { friends: Some(self.clone()) })
    }
}
