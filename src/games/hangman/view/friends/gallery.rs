//! Everyone's gallows, with as much of their letters as this player may know.

use super::{heading, remark};
use crate::games::hangman::friends::{Gallows, MatchScreen, Part, Phase};
use crate::games::hangman::rules::{SOLUTION_LABEL, Status};
use crate::games::hangman::view::cards::{self, Card, Gallery};
use crate::games::hangman::view::picture::Scene;
use crate::net::SeatIndex;
use crate::text;
use crate::ui::Role;

pub fn of(screen: &MatchScreen) -> Gallery {
    let cards = screen.game.turn.guessers().map(|(seat, gallows)| card(screen, seat, gallows)).collect();
    Gallery { heading: heading(screen), word: word(screen), cards, message: message(screen) }
}

fn card(screen: &MatchScreen, seat: SeatIndex, gallows: &Gallows) -> Card {
    let (attempts, length) = (screen.game.terms.attempts, screen.game.turn.blank.hidden_letters());
    let known = gallows.round.as_ref().or(match &screen.part {
        Part::Setter(setter) => setter.rounds.get(seat),
        Part::Guesser(guesser) if seat == screen.seat => Some(&guesser.guessing.round),
        _ => None,
    });
    let letters = known.map(|round| Card::of("", round, screen.motif));
    let (mask, misses) = letters.map(|card| (card.mask, card.misses)).unwrap_or_default();
    let (used, animation) = (attempts - gallows.progress.attempts_left, screen.animations[seat]);
    Card {
        name: screen.name(seat).into(),
        remark: remark(screen, seat, gallows),
        scene: Scene { motif: screen.motif, attempts, used, status: gallows.status(), animation },
        mask,
        letters: [length - gallows.progress.hidden_letters, length],
        misses,
        is_own: seat == screen.seat,
    }
}

fn word(screen: &MatchScreen) -> [String; 3] {
    let turn = &screen.game.turn;
    let (label, whose) = (SOLUTION_LABEL.into(), format!("{}'s word:", screen.name(turn.setter)));
    match (&turn.word, &screen.part) {
        (Some(entry), _) => [label, entry.word().into(), entry.hint().unwrap_or_default().into()],
        (None, Part::Setter(setter)) => {
            ["Your word:".into(), setter.rounds[turn.setter].word().into(), String::new()]
        }
        (None, Part::Guesser(guesser)) => [whose, cards::spaced(&guesser.mask.text), String::new()],
        (None, _) => [whose, cards::spaced(&turn.blank.text), String::new()],
    }
}

fn message(screen: &MatchScreen) -> (String, Role) {
    let turn = &screen.game.turn;
    let setter = screen.name(turn.setter);
    let (text, colour) = match (turn.phase, &turn.gallows[screen.seat]) {
        (Phase::Shown, _) => return shown_message(screen),
        (Phase::Revealing, _) => (format!("Waiting for {setter} to show the word."), Role::Text),
        (_, None) => ("They are guessing. Only you see their letters.".into(), Role::Dim),
        (_, Some(own)) if own.is_out => {
            (format!("{setter}'s arcade refused your guess, so you are out."), Role::Warning)
        }
        (_, Some(own)) if own.status() == Status::Won => {
            ("You found it! The others are still guessing.".into(), Role::Good)
        }
        (_, Some(_)) => ("No attempts left. The word shows when all have finished.".into(), Role::Text),
    };
    (text, colour)
}

/// How the turn ended, and what comes next.
pub fn shown_message(screen: &MatchScreen) -> (String, Role) {
    let (game, turn) = (&screen.game, &screen.game.turn);
    let setter = screen.name(turn.setter);
    let (news, colour) = match turn.word {
        Some(_) if screen.was_misled() => {
            (format!("{setter}'s answers to you did not fit the word."), Role::Warning)
        }
        Some(_) => (
            format!("{setter} gets {} for setting it.", text::count(turn.points(turn.setter), "point")),
            Role::Text,
        ),
        None if game.has_left[turn.setter] => {
            (format!("{setter} has left, so the word stays unknown."), Role::Warning)
        }
        None if turn.blank.text.is_empty() => (format!("{setter} set no word in time."), Role::Warning),
        None => (format!("{setter} did not show the word."), Role::Warning),
    };
    let next = if game.is_last_turn() { "Results" } else { "Next word" };
    (format!("{news} {next} in {}.", turn.deadline.countdown(screen.peers.round_time).as_secs()), colour)
}
