//! Draws a match between friends: the guesser's screen, everyone's gallows, or the panels between words.

mod gallery;
mod panels;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

pub use self::panels::panels;
use super::picture::{self, Scene};
use super::{Areas, cards, word};
use crate::games::hangman::friends::{Gallows, Guesser, MatchScreen, Phase, Turn};
use crate::games::hangman::rules::{Move, Status};
use crate::net::SeatIndex;
use crate::text;
use crate::ui::{Canvas, Role, take_top};

pub const MIN_SIZE: Size = Size::new(60, 19);
const RIVALS_IN_A_ROW: usize = 3;
/// A lower window has no row to spare.
const MIN_HEIGHT_FOR_GAP: u16 = 25;
/// A rival's attempts are a dot each, unless that leaves less than this for their name.
const MIN_NAME_WIDTH: u16 = 6;

pub fn draw(screen: &MatchScreen, canvas: &mut Canvas) {
    match screen.guesser() {
        Some(guesser) => draw_guessing(screen, guesser, canvas),
        None if screen.game.is_over || screen.game.turn.gallows.iter().all(Option::is_none) => {
            panels::draw(screen, canvas)
        }
        None => cards::draw(canvas, &gallery::of(screen)),
    }
}

/// The areas of a round played alone, moved down to make room for the rivals under the heading.
pub fn guessing_areas(mut area: Rect, turn: &Turn) -> Areas {
    let rows = extra_rows(area, turn);
    take_top(&mut area, rows);
    Areas::new(area)
}

/// The first row of rivals takes the gap under the heading.
fn extra_rows(area: Rect, turn: &Turn) -> u16 {
    match turn.guessers().count().saturating_sub(1).div_ceil(RIVALS_IN_A_ROW) as u16 {
        0 => 0,
        rows => rows - u16::from(area.height < MIN_HEIGHT_FOR_GAP),
    }
}

fn heading(screen: &MatchScreen) -> [String; 2] {
    let game = &screen.game;
    if game.is_over {
        return [format!("With friends, {}", game.terms.language.name()), String::new()];
    }
    let points = format!("You have {}", text::count(game.points(screen.seat), "point"));
    let clock = text::clock(game.turn.deadline.countdown(screen.peers.round_time));
    let at_right = if game.turn.phase <= Phase::Guessing { format!("{points}   {clock}") } else { points };
    [format!("Word {} of {}", game.turn_number() + 1, game.turn_count()), at_right]
}

/// What to say of a guesser in place of their attempts.
fn remark(screen: &MatchScreen, seat: SeatIndex, gallows: &Gallows) -> Option<(String, Role)> {
    let is_away = screen.peers.delays.get(seat).is_some_and(Option::is_none);
    match gallows.status() {
        Status::Won => Some((format!("+{}", screen.game.turn.points(seat)), Role::Good)),
        _ if screen.game.has_left[seat] => Some(("left".into(), Role::Dim)),
        _ if !gallows.is_guessing() => Some(("out".into(), Role::Bad)),
        _ => is_away.then(|| ("away".into(), Role::Warning)),
    }
}

fn draw_guessing(screen: &MatchScreen, guesser: &Guesser, canvas: &mut Canvas) {
    let (turn, guessing) = (&screen.game.turn, &guesser.guessing);
    let (areas, extra) = (guessing_areas(canvas.area(), turn), extra_rows(canvas.area(), turn));
    super::clear_text_areas(canvas, &areas);
    let mut top = Rect { y: areas.heading.y.saturating_sub(extra), height: extra + 2, ..areas.heading };
    cards::draw_heading(canvas, take_top(&mut top, 1), &heading(screen));
    draw_rivals(screen, canvas, top);
    picture::draw(canvas, areas.picture, &Scene::of(&guessing.round, screen.motif, guessing.animation));
    word::draw(canvas, &areas, guessing);
    let letters = text::count(guessing.round.length(), "letter");
    let left = super::draw_at_right(canvas, areas.category, &letters, Role::Dim);
    canvas.text_in(left, &format!("{}'s word", screen.name(turn.setter)), canvas.accent.bold());
    super::draw_side(canvas, &areas, guessing);

    let unanswered: Vec<_> = guesser.unanswered().map(Move::to_string).collect();
    let (message, colour) = match (&guessing.line, &guesser.message) {
        (Some(line), _) => return super::draw_input_line(canvas, areas.message, line, &guessing.round),
        (None, Some(message)) => (message.text.clone(), message.colour),
        (None, None) if unanswered.is_empty() => (super::guessing_prompt(guessing).into(), Role::Dim),
        (None, None) => {
            (text::truncate(&format!("Trying {}…", unanswered.join(" ")), areas.message.width), Role::Text)
        }
    };
    super::draw_message_text(canvas, areas.message, &message, colour);
}

/// Each of the other guessers, with the letters that they have found and the attempts that they have left.
fn draw_rivals(screen: &MatchScreen, canvas: &mut Canvas, area: Rect) {
    let (turn, attempts) = (&screen.game.turn, screen.game.terms.attempts);
    let columns = Layout::horizontal([Fill(1); RIVALS_IN_A_ROW]).spacing(2);
    let places = area.rows().flat_map(|row| columns.areas::<RIVALS_IN_A_ROW>(row));
    for ((seat, gallows), place) in turn.guessers().filter(|&(seat, _)| seat != screen.seat).zip(places) {
        let (length, left) = (turn.blank.hidden_letters(), gallows.progress.attempts_left);
        let found = format!("{}/{length}", length - gallows.progress.hidden_letters);
        let dots = "●".repeat(left as usize) + &"·".repeat((attempts - left) as usize);
        let has_room = MIN_NAME_WIDTH + text::width(&found) + text::width(&dots) + 2 <= place.width;
        let gauge = (if has_room { dots } else { format!("●{left}") }, canvas.accent);
        let (gauge, colour) = remark(screen, seat, gallows).unwrap_or(gauge);
        let figures = [&found, &gauge].map(|part| text::width(part));
        let name_width =
            text::width(screen.name(seat)).min(place.width.saturating_sub(figures[0] + figures[1] + 2));
        let [name, middle, right] =
            Layout::horizontal([Length(name_width), Length(figures[0]), Fill(1)]).spacing(1).areas(place);
        canvas.fill(place, Role::Background);
        canvas.text_in(name, screen.name(seat), Role::Text.bold());
        canvas.text_in(middle, &found, Role::Text);
        canvas.text_in(right, &gauge, colour);
    }
}
