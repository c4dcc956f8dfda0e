//! Draws the lobby: the code, the players, the terms and the chat.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};

use super::state::Lobby;
use crate::app::friends::wording;
use crate::net::{LinkState, Member, Reach, Session};
use crate::text;
use crate::ui::widgets::{Emphasis, button, heading, page_areas, panel, stat_row};
use crate::ui::{Canvas, Click, Role, centred, take_bottom, take_top};

pub const MIN_SIZE: Size = Size::new(56, 18);
const MAX_SIZE: Size = Size::new(104, 32);
const WORD_GAP: u16 = 2;
const BUTTON_WIDTH: u16 = 20;
const WIDTH_FOR_DELAYS: u16 = 34;
/// Above this, turns are fine but a race feels it.
const SLOW_DELAY_MS: u128 = 250;

#[derive(Clone, Copy)]
pub struct ReadyButton;

pub fn draw(lobby: &Lobby, canvas: &mut Canvas) {
    let ([title, mut body], session) = (page_areas(canvas, MAX_SIZE), &lobby.party.session);
    let Some(agreed) = lobby.party.game.agreed.as_ref().filter(|_| session.me().is_some()) else {
        heading(canvas, title, "Play a friend", "");
        return draw_code(lobby, canvas, centred(body, body.width, 6), "Looking for the host…");
    };
    heading(canvas, title, agreed.game.info().name, "with friends");
    let privacy_rows = text::wrap(&lobby.privacy, body.width - 4).len() as u16;
    draw_code(lobby, canvas, take_top(&mut body, 4 + privacy_rows), &instructions(session));

    let (roster, summary) = (session.roster(), agreed.terms.summary());
    let rows =
        (roster.players().count() + 1).min(roster.max_players) + usize::from(roster.watchers().count() > 0);
    let height = (rows.max(summary.len()).max(4) as u16 + 2).min(body.height.saturating_sub(5));
    let [upper, chat, ready] = Layout::vertical([Length(height), Fill(1), Length(1)]).areas(body);
    let [players, terms] = Layout::horizontal([Fill(1), Fill(1)]).areas(upper);
    let players = panel(canvas, players, "Players", Emphasis::when(false)).inner(Margin::new(1, 0));
    draw_players(session, canvas, players);
    let terms = panel(canvas, terms, "Terms", Emphasis::when(false)).inner(Margin::new(1, 0));
    for ((label, value), row) in summary.iter().zip(terms.rows()) {
        stat_row(canvas, row, label, value, Role::Text);
    }
    draw_chat(lobby, canvas, chat);
    draw_ready(lobby, canvas, ready);
}

fn instructions(session: &Session) -> String {
    match (session.link_state(), session.ticket().reach) {
        (LinkState::Connecting, _) if session.is_host() => "Opening the game…".into(),
        (LinkState::Connecting, _) => "Reconnecting with the host…".into(),
        (_, Reach::Address(_)) => "Friends join with these words and the address.".into(),
        _ => "Friends choose Play a friend, and type these words.".into(),
    }
}

fn draw_code(lobby: &Lobby, canvas: &mut Canvas, area: Rect, message: &str) {
    let mut inside = panel(canvas, area, "Code", Emphasis::Strong).inner(Margin::new(1, 0));
    let (row, session) = (take_top(&mut inside, 1), &lobby.party.session);
    // Nobody could join yet, so the host must not read it out.
    if !session.is_host() || *session.link_state() == LinkState::Open {
        let words: Vec<_> = session.ticket().code.words().iter().map(|word| format!(" {word} ")).collect();
        let width = words.iter().map(|word| text::width(word) + WORD_GAP).sum::<u16>() - WORD_GAP;
        words.iter().fold(centred(row, width, 1).x, |x, word| {
            canvas.text(x, row.y, word, Role::OnAccent.on(canvas.accent).marked()) + WORD_GAP
        });
    }
    canvas.text_centred(take_top(&mut inside, 1), message, Role::Text);
    for (line, row) in text::wrap(&lobby.privacy, inside.width).iter().zip(inside.rows()) {
        canvas.text_centred(row, line, Role::Dim);
    }
}

fn draw_players(session: &Session, canvas: &mut Canvas, area: Rect) {
    let (roster, mut rows) = (session.roster(), area.rows());
    let has_scores = roster.players().any(|player| player.half_points > 0);
    for (player, row) in roster.players().zip(&mut rows) {
        draw_player(session, player, has_scores, canvas, row);
    }
    let free = roster.max_players.saturating_sub(roster.players().count());
    if let Some(row) = (free > 0).then(|| rows.next()).flatten() {
        canvas.text_in(row, &format!("  {}", text::count(free, "free seat")), Role::Dim);
    }
    let watchers: Vec<_> = roster.watchers().map(|watcher| watcher.name.as_str()).collect();
    if let Some(row) = rows.next().filter(|_| !watchers.is_empty()) {
        canvas.text_in(row, &format!("  Watching: {}", watchers.join(", ")), Role::Dim);
    }
}

fn draw_player(session: &Session, player: &Member, has_scores: bool, canvas: &mut Canvas, row: Rect) {
    let is_me = session.me().is_some_and(|me| me.id == player.id);
    let is_ready = if is_me { session.is_ready() } else { player.is_ready };
    let delay_width = if row.width >= WIDTH_FOR_DELAYS { 8 } else { 0 };
    let widths = [Length(2), Fill(1), Length(if has_scores { 7 } else { 0 }), Length(6), Length(delay_width)];
    let [mark, name, score, state, delay] = Layout::horizontal(widths).areas(row);
    canvas.text_in(mark, if is_ready { "●" } else { "○" }, if is_ready { Role::Good } else { Role::Dim });
    canvas.text_in(name, &player.name, if is_me { canvas.accent.bold() } else { Role::Text.into() });
    canvas.text_right(score, &format!("{} pt", wording::points(player.half_points)), Role::Text.bold());
    match session.delay_to(player).map(|delay| delay.as_millis()) {
        _ if is_me => canvas.text_right(delay, "you", Role::Dim),
        Some(ms) => canvas.text_right(
            delay,
            &format!("{ms} ms"),
            if ms > SLOW_DELAY_MS { Role::Warning } else { Role::Dim },
        ),
        None => return canvas.text_right(state, "away", Role::Warning),
    }
    canvas.text_right(state, if is_ready { "ready" } else { "" }, Role::Good);
}

fn draw_chat(lobby: &Lobby, canvas: &mut Canvas, area: Rect) {
    let mut inside = panel(canvas, area, "Chat", Emphasis::when(false)).inner(Margin::new(1, 0));
    let input = take_bottom(&mut inside, 1);
    lobby.typed.draw(canvas, input, "> ");
    if lobby.typed.text().is_empty() {
        canvas.text(input.x + 4, input.y, "Type to chat", Role::Dim);
    }
    for line in lobby.chat.iter().rev().take(inside.height.into()) {
        let said = wording::chat_line(line);
        let wrapped = text::wrap(&said, inside.width);
        for (index, part) in wrapped.iter().enumerate().rev() {
            let row = take_bottom(&mut inside, 1);
            let mut canvas = canvas.within(row);
            canvas.text_in(row, part, if line.from.is_some() { Role::Text } else { Role::Dim });
            if let Some(name) = line.from.as_ref().filter(|_| index == 0) {
                canvas.text_in(row, name, canvas.accent.bold());
            }
        }
    }
}

fn draw_ready(lobby: &Lobby, canvas: &mut Canvas, row: Rect) {
    let (session, roster) = (&lobby.party.session, lobby.party.session.roster());
    let [message, place] =
        Layout::horizontal([Fill(1), Length(BUTTON_WIDTH)]).horizontal_margin(1).areas(row);
    let unready: Vec<_> =
        roster.players().filter(|player| !player.is_ready).map(|player| &*player.name).collect();
    let missing = roster.min_players.saturating_sub(roster.players().count());
    let waiting = if !lobby.is_connected() {
        String::new()
    } else if roster.is_playing {
        "A game is going on. You join the next.".into()
    } else if missing > 0 {
        format!("Waiting for {} to join.", text::count(missing, "more player"))
    } else if session.is_ready() || lobby.is_watcher() {
        format!("Waiting for {}.", unready.join(", "))
    } else {
        "The game starts when all are ready.".into()
    };
    canvas.text_in(message, &waiting, Role::Text);
    if !lobby.is_watcher() {
        let label = if session.is_ready() { "Not ready yet" } else { "I am ready" };
        button(canvas, place, label, Emphasis::when(!session.is_ready()), Click::on(ReadyButton));
    }
}
