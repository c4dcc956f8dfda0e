//! What the page's forms ask, and what their answers mean.

use std::collections::BTreeMap;

use anyhow::{Context as _, Result};
use serde::{Deserialize, Serialize};

use super::form::{Questions, SECRET};
use crate::game::{Choice, Context, Field, FieldKind, Values};
use crate::games::chess::lichess::api::{Colour, GameTerms, Opponent, Token, UserName, VariantKey};
use crate::games::chess::progress::ProgressSection;
use crate::games::chess::rules::Variant;

pub const PLAYER: &str = "player";
const LEVEL: &str = "level";
const CLOCK: &str = "clock";
const OWN_CLOCK: &str = "own-clock";
const RATED: &str = "rated";
const COLOUR: &str = "colour";
const VARIANT: &str = "variant";
const POSITION: &str = "position";
const COUNT: &str = "count";

const BLITZ: [&str; 4] = ["3+0", "3+2", "5+0", "5+3"];
const RAPID: [&str; 3] = ["10+0", "10+5", "15+10"];
const CLASSICAL: [&str; 2] = ["30+0", "30+20"];
const CORRESPONDENCE: [&str; 4] = ["1 day", "3 days", "7 days", "14 days"];

/// The values with which each form for a new game was last sent.
#[derive(Default, Serialize, Deserialize)]
struct LastForms(BTreeMap<String, Values>);

impl ProgressSection for LastForms {
    const KEY: &'static str = "lichess";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NewGame {
    Seek,
    Challenge,
    Computer,
}

impl NewGame {
    pub fn remembered(self, cx: &Context) -> Values {
        LastForms::load(cx).0.remove(self.key()).unwrap_or_default()
    }

    fn remember(self, values: &Values, cx: &mut Context) {
        let values = values.clone();
        LastForms::update(cx, move |forms| drop(forms.0.insert(self.key().into(), values.clone())));
    }

    fn key(self) -> &'static str {
        match self {
            Self::Seek => "seek",
            Self::Challenge => "challenge",
            Self::Computer => "computer",
        }
    }

    fn clock_field(self) -> Field {
        let is_seek = self == Self::Seek;
        let named = |clocks: &'static [&str], speed: &'static str| {
            clocks.iter().map(move |clock| Choice::new(clock, format!("{clock}  {speed}")))
        };
        let by_mail = named(&CORRESPONDENCE, "a move").map(|choice| match is_seek {
            true => choice.about(
                "By correspondence. Such a seek waits on Lichess, and only the website can withdraw it.",
            ),
            false => choice.about("By correspondence: close the arcade, and come back for each move."),
        });
        let choices = named(&BLITZ, "blitz")
            .filter(|_| !is_seek)
            .chain(named(&RAPID, "rapid"))
            .chain(named(&CLASSICAL, "classical"))
            .chain(by_mail)
            .chain((!is_seek).then(|| Choice::new("none", "no clock")))
            .chain([Choice::new(OWN_CLOCK, "another")]);
        Field::choice(CLOCK, "Clock", choices).default("10+5").about(match is_seek {
            true => "Minutes, plus seconds for each move. Lichess lets programs seek nothing faster than rapid; for blitz, challenge a player.",
            false => "Minutes, plus seconds for each move. Lichess lets programs play no bullet.",
        })
    }
}

fn text_field(id: &'static str, label: &'static str, about: &'static str) -> Field {
    Field::new(id, label, FieldKind::Text { empty: "type it here" }, "").about(about)
}

fn player_field() -> Field {
    text_field(PLAYER, "Player", "Type the player's name on Lichess. ↑ ↓ choose a row.")
}

fn player_in(values: &Values) -> Result<UserName> {
    Ok(values
        .text(PLAYER)
        .filter(|name| !name.is_empty())
        .context("type the player's name first")?
        .parse()?)
}

impl Questions for NewGame {
    type Answer = GameTerms;

    fn title(&self) -> &'static str {
        match self {
            Self::Seek => "Find an opponent",
            Self::Challenge => "Challenge a player",
            Self::Computer => "Play the computer",
        }
    }

    fn action(&self) -> &'static str {
        match self {
            Self::Seek => "Seek",
            Self::Challenge => "Send",
            Self::Computer => "Start",
        }
    }

    fn fields(&self, values: &Values) -> Vec<Field> {
        let (is_seek, is_from_position) = (*self == Self::Seek, values.text(VARIANT) == Some(POSITION));
        let level = FieldKind::Number { range: 1..=8, step: 1, unit: "of 8", beyond: None };
        let variants = [("standard", "Standard"), ("chess960", "Chess960"), (POSITION, "From a position")];
        let variants = variants.into_iter().filter(|&(id, _)| !is_seek || id != POSITION);
        let colours = [("random", "Random"), ("white", "White"), ("black", "Black")];
        let stakes = [Choice::new(false, "casual"), Choice::new(true, "rated")];
        let fields = [
            (*self == Self::Challenge).then(player_field),
            (*self == Self::Computer).then(|| {
                Field::new(LEVEL, "Level", level, 3)
                    .about("Lichess's Stockfish. These games are never rated.")
            }),
            Some(self.clock_field()),
            (values.text(CLOCK) == Some(OWN_CLOCK)).then(|| {
                text_field(OWN_CLOCK, "Your clock", "Minutes plus seconds, as in 20+10, or days, as in 5d.")
            }),
            (!is_seek).then(|| {
                Field::choice(COLOUR, "Your colour", colours.map(|(id, name)| Choice::new(id, name)))
            }),
            Some(Field::choice(VARIANT, "Variant", variants.map(|(id, name)| Choice::new(id, name)))),
            is_from_position
                .then(|| text_field(POSITION, "Position", "Paste a FEN. Such a game is never rated.")),
            (*self != Self::Computer && !is_from_position).then(|| {
                Field::choice(RATED, "Game", stakes).about("A rated game changes your rating on Lichess.")
            }),
        ];
        fields.into_iter().flatten().collect()
    }

    fn answer(&self, values: &Values, cx: &mut Context) -> Result<GameTerms> {
        let standard = Variant::standard();
        let fen = |text| standard.read_position(text).map(|position| standard.position_text(&position));
        let terms = GameTerms {
            opponent: match self {
                Self::Seek => Opponent::Anyone,
                Self::Challenge => Opponent::Player(player_in(values)?),
                Self::Computer => Opponent::Computer(values.get(LEVEL).unwrap_or(1)),
            },
            pace: values.text(OWN_CLOCK).or(values.text(CLOCK)).unwrap_or_default().parse()?,
            is_rated: values.get(RATED).unwrap_or(false),
            colour: match values.text(COLOUR) {
                Some("white") => Some(Colour::White),
                Some("black") => Some(Colour::Black),
                _ => None,
            },
            variant: match values.text(VARIANT) {
                Some("chess960") => VariantKey::Chess960,
                Some(POSITION) => VariantKey::FromPosition,
                _ => VariantKey::Standard,
            },
            start: values.text(POSITION).map(fen).transpose().context("that position cannot be played")?,
        };
        terms.check()?;
        self.remember(values, cx);
        Ok(terms)
    }
}

pub struct PastGames;

impl Questions for PastGames {
    /// Whose, and how many.
    type Answer = (UserName, u32);

    fn title(&self) -> &'static str {
        "Past games"
    }

    fn action(&self) -> &'static str {
        "Fetch"
    }

    fn fields(&self, _: &Values) -> Vec<Field> {
        let counts = [50, 200, 1000, 5000].map(|count| Choice::new(count, format!("the last {count}")));
        vec![
            player_field(),
            Field::choice(COUNT, "Games", counts).about("Lichess sends 20 to 60 games a second."),
        ]
    }

    fn answer(&self, values: &Values, _: &mut Context) -> Result<Self::Answer> {
        Ok((player_in(values)?, values.get(COUNT).unwrap_or(1)))
    }
}

pub struct PasteToken {
    /// Where a token is made.
    pub address: String,
}

impl Questions for PasteToken {
    type Answer = Token;

    fn title(&self) -> &'static str {
        "Paste a token"
    }

    fn action(&self) -> &'static str {
        "Log in"
    }

    fn fields(&self, _: &Values) -> Vec<Field> {
        vec![text_field(SECRET, "Token", "")]
    }

    fn note(&self) -> Option<String> {
        Some(format!(
            "Make a token at this address, on any device. It needs only \"Play games with the board API\".\n{}\n ",
            self.address
        ))
    }

    fn answer(&self, values: &Values, _: &mut Context) -> Result<Token> {
        Ok(values.text(SECRET).unwrap_or_default().to_owned().try_into()?)
    }
}
