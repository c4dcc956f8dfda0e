//! Who is in the lobby.

use serde::{Deserialize, Serialize};

use crate::text::{clean, truncate};

/// Players, watchers, and those who have gone but still have a seat in the last round.
pub const MAX_MEMBERS: usize = 32;
pub const MAX_WATCHERS: usize = 16;
pub const MAX_NAME_WIDTH: u16 = 14;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct MemberId(pub u32);

impl MemberId {
    pub const HOST: Self = Self(0);
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub name: String,
    pub is_watcher: bool,
    pub is_ready: bool,
    pub has_left: bool,
    /// The running score: 2 for each win and 1 for each draw.
    pub half_points: u32,
    /// The round trip to the host, or `None` while there is no connection.
    pub delay_ms: Option<u32>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Roster {
    /// In the order of joining, so the host is first.
    pub members: Vec<Member>,
    pub min_players: usize,
    pub max_players: usize,
    /// Whether a round is being played.
    pub is_playing: bool,
}

impl Roster {
    pub fn get(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub(super) fn get_mut(&mut self, id: MemberId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.id == id)
    }

    pub fn players(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| !member.has_left && !member.is_watcher)
    }

    pub fn watchers(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| !member.has_left && member.is_watcher)
    }

    pub(super) fn name_of(&self, id: MemberId) -> String {
        self.get(id).map(|member| member.name.clone()).unwrap_or_default()
    }

    /// `wanted` made safe, with a number if someone else has it.
    pub(super) fn free_name(&self, wanted: &str) -> String {
        let is_free = |name: &String| self.members.iter().all(|member| member.name != *name);
        let name = safe_name(wanted);
        let stem = if name.is_empty() { "Player".into() } else { truncate(&name, MAX_NAME_WIDTH - 3) };
        let first_number = if name.is_empty() { self.members.len() + 1 } else { 2 };
        let numbered = (first_number..).map(|number| format!("{stem} {number}"));
        (!name.is_empty()).then_some(name).into_iter().chain(numbered).find(is_free).unwrap_or_default()
    }
}

pub fn safe_name(name: &str) -> String {
    safe_text(name, MAX_NAME_WIDTH)
}

/// A peer's text on one line of at most `columns`. Characters with no width count too.
pub fn safe_text(text: &str, columns: u16) -> String {
    let start: String = text.trim().chars().take(usize::from(columns) * 2).collect();
    truncate(clean(&start).trim(), columns)
}
