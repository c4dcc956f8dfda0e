//! What the page for hosting and joining shows, and the invitation that its form makes.

use std::net::SocketAddr;

use anyhow::{Context as _, Result};

use crate::app::context::AppContext;
use crate::app::form::{Form, Row};
use crate::app::friends::party;
use crate::app::invitation::{Hosting, Invitation, Joining};
use crate::app::preferences::{NAME, name_field};
use crate::game::{Choice, FRIENDS_MODE, Field, FieldKind, Game, Options, Setup, Task, Values};
use crate::net::{Code, Reach};
use crate::store::Save;
use crate::ui::widgets::{ListCursor, TextLine};

const REACH: &str = "reach";
const INTERNET: &str = "internet";
const ADDRESS: &str = "address";
const WATCH: &str = "watch";
const SEATS: &str = "seats";

#[derive(Clone, Copy)]
pub enum Entry {
    Join,
    /// With the game's index among those that can be hosted.
    Host(usize, &'static dyn Game),
    /// Only while a game with friends is saved.
    Continue,
    Back,
}

/// The click target of the button that opens the chosen entry.
#[derive(Clone, Copy)]
pub struct GoButton;

pub struct HostOrJoin {
    pub(super) entries: Vec<Entry>,
    pub(super) cursor: ListCursor,
    pub(super) loading: Option<Task<Vec<Box<dyn Options>>>>,
    pub(super) options: Vec<Box<dyn Options>>,
    /// The chosen game's options.
    pub(super) values: Values,
    /// The choices about the connection. They are never stored, so every visit starts on the local network.
    pub(super) connection: Values,
    pub(super) form: Form,
    pub(super) is_in_form: bool,
    pub(super) code: TextLine,
    /// Why Enter did nothing.
    pub(super) refusal: Option<String>,
    pub(super) saved: Option<(&'static dyn Game, Save)>,
}

pub fn hostable(app: &AppContext) -> impl Iterator<Item = &'static dyn Game> + use<> {
    app.games.iter().copied().filter(|game| game.info().with_friends.is_some())
}

impl HostOrJoin {
    pub fn new(chosen: Option<&dyn Game>, app: &AppContext) -> Self {
        let id = chosen.map(|game| game.info().id);
        let index = hostable(app).position(|game| Some(game.info().id) == id).map_or(0, |index| index + 1);
        let games = hostable(app).enumerate().map(|(index, game)| Entry::Host(index, game));
        Self {
            entries: [Entry::Join].into_iter().chain(games).chain([Entry::Back]).collect(),
            cursor: ListCursor::at(index),
            loading: None,
            options: Vec::new(),
            values: Values::default(),
            connection: Values::default(),
            form: Form::default(),
            is_in_form: false,
            code: TextLine::default(),
            refusal: None,
            saved: None,
        }
    }

    pub(super) fn chosen(&self) -> Entry {
        self.entries[self.cursor.index]
    }

    pub(super) fn choose(&mut self, index: usize, app: &AppContext) {
        (self.cursor.index, self.form, self.refusal) = (index, Form::default(), None);
        self.load_values(app);
    }

    pub(super) fn find_saved_game(&mut self, app: &AppContext) {
        self.saved = party::latest_save(hostable(app), &app.store);
        self.entries.retain(|entry| matches!(entry, Entry::Join | Entry::Host(..)));
        self.entries.extend(self.saved.iter().map(|_| Entry::Continue).chain([Entry::Back]));
        self.cursor.index = self.cursor.index.min(self.entries.len() - 1);
    }

    pub(super) fn load_values(&mut self, app: &AppContext) {
        if let Entry::Host(_, game) = self.chosen() {
            self.values = app.store.state(game.info().id).options.remove(FRIENDS_MODE).unwrap_or_default();
        }
        self.fill_form(app);
    }

    /// Whether a field is this page's own, and not the game's.
    pub(super) fn is_about_connection(id: &str) -> bool {
        [REACH, ADDRESS, WATCH, SEATS].contains(&id)
    }

    pub(super) fn fill_form(&mut self, app: &AppContext) {
        let (mut own, mut game_fields) = (vec![name_field()], Vec::new());
        match self.chosen() {
            Entry::Join => own.extend([watch_field(), address_field("found by the code")]),
            Entry::Host(index, game) => {
                own.push(reach_field());
                own.extend((self.connection.text(REACH) == Some(ADDRESS)).then(|| address_field("IP:PORT")));
                own.push(seats_field(game));
                if let Some(options) = self.options.get(index) {
                    game_fields = self.values.complete_for(options.as_ref(), FRIENDS_MODE);
                }
            }
            Entry::Continue | Entry::Back => own.clear(),
        }
        let mut shown = self.connection.completed(&own);
        shown.set(NAME, app.preferences.player_name());
        let own = own.into_iter().map(|field| Row::field(field, &shown));
        let rows = own.chain(game_fields.into_iter().map(|field| Row::field(field, &self.values)));
        self.form.set_rows(rows.collect());
    }

    /// How the players would find each other, as far as that is known yet.
    pub(super) fn reach(&self) -> Option<Reach> {
        match self.chosen() {
            Entry::Join => self.joining().ok().map(|joining| joining.reach()),
            Entry::Host(..) => self.host_reach().ok(),
            Entry::Continue | Entry::Back => None,
        }
    }

    pub(super) fn invitation(&self) -> Result<Option<Invitation>> {
        Ok(match self.chosen() {
            Entry::Join => Some(Invitation::Join(self.joining()?)),
            Entry::Host(_, game) => {
                let config =
                    game.configure(&Setup { options: self.values.clone(), ..Setup::new(FRIENDS_MODE) });
                // The number may have been chosen for a game that has more seats.
                let players = self.connection.completed(&[seats_field(game)]).get(SEATS);
                let reach = self.host_reach()?;
                Some(Invitation::Host(Hosting { game, config, reach, players }))
            }
            Entry::Continue | Entry::Back => None,
        })
    }

    fn joining(&self) -> Result<Joining> {
        let code: Code = self.code.text().parse()?;
        Ok(Joining { code, address: self.address()?, is_watcher: self.connection.get(WATCH) == Some(true) })
    }

    fn host_reach(&self) -> Result<Reach> {
        Ok(match self.connection.text(REACH) {
            Some(INTERNET) => Reach::Internet,
            Some(ADDRESS) => Reach::Address(self.address()?.context("type the address to listen on")?),
            _ => Reach::Local,
        })
    }

    fn address(&self) -> Result<Option<SocketAddr>> {
        let text = self.connection.text(ADDRESS).filter(|text| !text.is_empty());
        text.map(|text| text.parse().ok().context("an address looks like 192.168.1.5:7777")).transpose()
    }
}

fn reach_field() -> Field {
    let choices = [
        Choice::new("local", "on this network"),
        Choice::new(INTERNET, "anywhere"),
        Choice::new(ADDRESS, "at one address").about("For a VPN, or a network that hides its machines."),
    ];
    Field::choice(REACH, "Friends are", choices)
}

fn address_field(empty: &'static str) -> Field {
    Field::new(ADDRESS, "Host's address", FieldKind::Text { empty }, "")
        .about("An IP address and a port, such as 192.168.1.5:7777.")
}

fn watch_field() -> Field {
    Field::choice(WATCH, "Join to", [Choice::new(false, "play"), Choice::new(true, "watch")])
        .about("Chess can be watched.")
}

fn seats_field(game: &dyn Game) -> Field {
    let max_players = game.info().with_friends.map_or(0, |friends| friends.max_players);
    let counts = (2..=max_players).map(|count| Choice::new(count, count));
    Field::choice(SEATS, "Players", [Choice::new("any", "whoever comes")].into_iter().chain(counts))
        .about("With a number, the game waits for exactly that many.")
}
