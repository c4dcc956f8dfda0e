//! The lobby's questions.

use super::state::Answer::{self, *};
use crate::net::{NetError, Session};
use crate::ui::widgets::Dialog;

pub fn reconnect(session: &Session, privacy: &str) -> Dialog<Answer> {
    let me = session.me().map(|me| me.id);
    let others = session.roster().players().filter(|player| Some(player.id) != me);
    let names: Vec<_> = others.map(|player| player.name.as_str()).collect();
    let (condition, later) = if session.is_resumable() {
        ("They must continue the game too.", ("Only look", Stay))
    } else {
        ("They keep your seat for a minute.", ("Back", Leave))
    };
    let question = format!("Find {} again?\n{condition}\n{privacy}", names.join(" and "));
    let answers = [("Reconnect", Connect), later, ("Abandon", Forfeit)];
    Dialog::new("A game with friends", &question, answers, Connect, later.1)
}

pub fn leave(session: &Session) -> Dialog<Answer> {
    let question = match (session.is_resumable(), session.is_playing(), session.is_host()) {
        (true, ..) => "The game is saved, and Continue finds the others again. They may claim it meanwhile.",
        (_, true, true) => "You lose this game, and it ends for everyone, since you are the host.",
        (_, true, false) => "You lose this game.",
        _ => "You are the host, so the lobby closes for everyone.",
    };
    Dialog::new("Leave?", question, [("Stay", Stay), ("Leave", Leave)], Leave, Stay)
}

pub fn stop_waiting(name: &str) -> Dialog<Answer> {
    let question = format!("{name} then loses this game, and cannot come back to it.");
    Dialog::new(
        "Stop waiting?",
        &question,
        [("Wait", Stay), ("Stop waiting", StopWaiting)],
        StopWaiting,
        Stay,
    )
}

pub fn ended(cause: &NetError) -> Dialog<Answer> {
    if *cause == (NetError::Full { can_watch: true }) {
        let question = format!("{cause} You can watch it.");
        return Dialog::new("Not joined", &question, [("Watch", Watch), ("Back", Leave)], Watch, Leave);
    }
    Dialog::new("Not connected", &cause.to_string(), [("Back", Leave)], Leave, Leave)
}
