//! The rows of the page's list.

use super::form::Questions;
use super::questions::NewGame;
use crate::games::chess::lichess::api::Id;
use crate::games::chess::lichess::session::Session;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    LogIn,
    PasteToken,
    NewGame(NewGame),
    Challenge(Id),
    Game(Id),
    Tv,
    DailyPuzzle,
    PastGames,
    LogOut,
}

pub struct Row {
    pub entry: Entry,
    /// Neighbours with the same heading share it.
    pub heading: &'static str,
    pub name: String,
    /// At the right, as in `your turn`.
    pub remark: String,
    /// Whether it waits for the player.
    pub is_urgent: bool,
    pub about: String,
    /// The labels of the buttons for choosing and for dismissing it.
    pub buttons: [Option<&'static str>; 2],
}

impl Row {
    fn new(entry: Entry, heading: &'static str, name: &str, about: &str, button: &'static str) -> Self {
        let (name, about) = (name.into(), about.into());
        Self {
            entry,
            heading,
            name,
            remark: String::new(),
            is_urgent: false,
            about,
            buttons: [Some(button), None],
        }
    }
}

pub fn rows(session: &Session) -> Vec<Row> {
    let mut rows = if session.is_logged_in() { playing(session) } else { logging_in().into() };
    let more = |entry, name, about, button| Row::new(entry, "More", name, about, button);
    rows.extend([
        more(
            Entry::Tv,
            "Watch TV",
            "The best games that are being played now, live, at every speed.",
            "Watch",
        ),
        more(Entry::DailyPuzzle, "Daily puzzle", "Lichess's puzzle of the day.", "Solve"),
        more(
            Entry::PastGames,
            "Past games",
            "Fetch your games, or anyone's, to search and analyse them.",
            "Choose",
        ),
    ]);
    if session.is_logged_in() && !session.client.credentials.is_from_environment {
        rows.push(more(Entry::LogOut, "Log out", "Revokes the arcade's token, and forgets it.", "Log out"));
    }
    rows
}

fn logging_in() -> [Row; 2] {
    let by_browser = "Playing on Lichess needs a free account there.\n\n\
        This opens Lichess in your browser, where you let the arcade play games for you, and nothing else.";
    let by_token =
        "Make a personal token on Lichess, on any device, and paste it here. This also works over SSH.";
    [
        Row::new(Entry::LogIn, "Play", "Log in with the browser", by_browser, "Log in"),
        Row::new(Entry::PasteToken, "Play", "Log in with a token", by_token, "Paste"),
    ]
}

fn playing(session: &Session) -> Vec<Row> {
    let new_games = [
        (NewGame::Seek, "Play whoever else is looking for a game, rated or casual."),
        (NewGame::Challenge, "Invite someone by their name: blitz or slower, Chess960, or from a position."),
        (NewGame::Computer, "Lichess's Stockfish, at one of eight levels."),
    ];
    let new_games =
        new_games.map(|(kind, about)| Row::new(Entry::NewGame(kind), "Play", kind.title(), about, "Set up"));
    let challenges = session.challenges.iter().map(|challenge| {
        let is_incoming = session.is_incoming(challenge);
        let is_urgent = is_incoming && challenge.unplayable().is_none();
        let direction = if is_incoming { "From" } else { "To" };
        Row {
            entry: Entry::Challenge(challenge.id.clone()),
            heading: "Challenges",
            name: format!("{direction} {}", challenge.other_player(is_incoming).name()),
            remark: challenge.pace().to_string(),
            is_urgent,
            about: challenge.about(is_incoming),
            buttons: [is_urgent.then_some("Accept"), Some(if is_incoming { "Decline" } else { "Withdraw" })],
        }
    });
    let mut games: Vec<_> = session.games.iter().collect();
    games.sort_by_key(|game| !game.is_my_turn.is_set());
    let games = games.into_iter().map(|game| Row {
        entry: Entry::Game(game.game_id.clone()),
        heading: "Your games",
        name: game.opponent.full_name(),
        remark: if game.is_my_turn.is_set() { "your turn" } else { "" }.into(),
        is_urgent: game.is_my_turn.is_set(),
        about: game.about(),
        buttons: [game.unplayable().is_none().then_some("Open"), None],
    });
    new_games.into_iter().chain(challenges).chain(games).collect()
}
