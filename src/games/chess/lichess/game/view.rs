//! What a game on Lichess shows besides the play screen, and its results.

use ratatui::layout::Margin;

use super::open_game::OpenGame;
use crate::game::Outcome;
use crate::games::chess::lichess::api::{GameStatus, Pace, describe};
use crate::games::chess::lichess::controls::LichessAction;
use crate::games::chess::lichess::session::{Session, span};
use crate::games::chess::play::PlayAction;
use crate::games::chess::view::{BoardLayout, Tone};
use crate::text;
use crate::ui::{Canvas, Role, take_bottom};

const CHAT_ROWS: u16 = 3;

impl OpenGame {
    /// `trouble` is what is wrong with the connection.
    pub fn draw(&self, canvas: &mut Canvas, session: &Session, trouble: Option<String>) {
        let full = &self.source.server.full;
        let details = format!("Lichess · {}", describe(Some(full.pace()), full.rated.is_set(), ""));
        let notice = trouble.map(|text| (text, Role::Bad)).or_else(|| self.notice(canvas, session));
        let layout = BoardLayout::new(canvas.area(), canvas.look, self.play.game_match().variant().board());
        // The results cover the side column, so afterwards the notices take the prompt's place.
        let (beside, instead_of_prompt) = if self.is_over() { (None, notice) } else { (notice, None) };
        self.play.draw_with(canvas, &details, |canvas, area| {
            if let Some((text, role)) = beside {
                let rows = text::wrap(&text, area.width.saturating_sub(4)).len() as u16;
                canvas.paragraph(take_bottom(area, rows).inner(Margin::new(2, 0)), &text, role.bold());
            }
            let rows = if self.chat.typed.is_some() { area.height } else { CHAT_ROWS.min(area.height / 3) };
            self.chat.draw(canvas, area, rows);
        });
        let prompt = layout.prompt;
        if let Some(line) = &self.chat.typed {
            canvas.fill(prompt, Role::Background);
            line.draw(canvas, prompt, "Say: ");
        } else if let Some((text, role)) = instead_of_prompt.filter(|_| !self.play.is_in_use()) {
            canvas.fill(prompt, Role::Background);
            layout.draw_prompt(canvas, &text, if role == Role::Bad { Tone::Refusal } else { Tone::Good });
        }
        self.modal.draw(canvas);
    }

    fn notice(&self, canvas: &Canvas, session: &Session) -> Option<(String, Role)> {
        let (server, client, keys) = (&self.source.server, &session.client, canvas.keys);
        let name = server.opponent().name();
        let text = match (self.claimable_at, self.first_move_due, server.full.pace()) {
            _ if server.is_over() => self.notice_after_the_game(session)?,
            _ if session.starting.is_some() => "Another game has begun. Leave this one to play it.".into(),
            _ if self.may_claim(client) => {
                let (win, draw) = (keys.label(LichessAction::ClaimVictory), keys.label(PlayAction::Draw));
                format!("{name} has left. {win} claims the win, {draw} a draw.")
            }
            (Some(time), ..) => {
                format!("{name} has left. You can claim the win in {} s.", client.seconds_to(time))
            }
            (_, Some(time), _) => format!("{} s for the first move", client.seconds_to(time)),
            (.., Pace::Days(_)) => {
                let left =
                    server.time_to_move().saturating_sub(canvas.now.saturating_sub(server.reported_at));
                return Some((format!("{} left for this move", span(left)), Role::Dim));
            }
            _ => return None,
        };
        Some((text, Role::Warning))
    }

    fn notice_after_the_game(&self, session: &Session) -> Option<String> {
        let search = session.search.as_ref().map(|search| format!("{}… Esc cancels.", search.title));
        let offer = || {
            self.rematch_offer(session)
                .map(|offer| format!("{}: {}. Rematch accepts.", offer.headline(true), offer.terms()))
        };
        search.or_else(offer)
    }

    pub fn outcome(&self, session: &Session) -> Option<Outcome> {
        let (server, mut outcome) = (&self.source.server, self.play.game_match().outcome()?);
        let (full, state) = (&server.full, &server.full.state);
        let loser = state.winner.map(|winner| full.user(winner.other()).name());
        let (title, message) = match (state.status, loser) {
            (GameStatus::Aborted | GameStatus::NoStart, None) => {
                ("Aborted", "The game was aborted, and has no result.".into())
            }
            (GameStatus::NoStart, Some(loser)) => ("Forfeit", format!("{loser} did not make a first move.")),
            (GameStatus::Timeout, Some(loser)) => ("Forfeit", format!("{loser} left the game, and loses.")),
            (GameStatus::Timeout, None) => ("Draw", "A player left, and the other took a draw.".into()),
            (GameStatus::Cheat, _) => ("Forfeit", "Lichess has ended the game for cheating.".into()),
            _ => (outcome.title.as_str(), outcome.message.clone()),
        };
        (outcome.title, outcome.message) = (title.into(), message);
        // The time here is only that for which this screen was open.
        outcome.figures.retain(|(label, _)| label != "Time");
        let change = session.rating_changes.get(&full.id).copied().flatten();
        if let Some((before, change)) = full.user(server.me).rating.zip(change) {
            outcome.figures.insert(
                1,
                ("Rating".into(), format!("{} ({change:+})", before.saturating_add_signed(change))),
            );
        }
        let table = format!("{}, on Lichess", server.game.variant().name());
        Some(Outcome { table, again: server.rematch().map(|_| "Rematch"), ..outcome })
    }
}
