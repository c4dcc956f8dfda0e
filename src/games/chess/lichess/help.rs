//! The help of the Lichess page and of a game there.

use crate::game::HelpPage;

const LICHESS: &str = "\
Play people all over the world on lichess.org, with a free account there. TV, the daily puzzle and past games need none.
# Logging in
Log in through the browser, or paste a personal token, which also works over SSH. The arcade asks only for the permission to play. Logging out revokes the token.
# Clocks
Lichess allows programs only the slower games.
A seek\t8+0, 5+5 and slower
A challenge\t3+0 and slower
The computer\t3+0 and slower
A game with a clock opens by itself, also if you began it in the browser. Games by correspondence wait in the list.";

const GAME: &str = "\
Lichess keeps the game, and only Lichess ends it. A move that you make in the browser shows here too.
- Move during your opponent's turn for a premove.
- Draw and undo make an offer, or accept one. Esc declines.
- Until both sides have moved, resigning aborts the game.
- When your opponent has left, you can soon claim the win, or a draw.
- A threefold repetition is a draw only if you claim it.
# Fair play
Lichess bans players who get help. Until the game is over there are no hints, threat marks or opening names, and the position cannot be copied, saved, edited or analysed.
Afterwards, Review opens the analysis board, and the game is in My games.";

pub fn pages() -> Vec<HelpPage> {
    vec![HelpPage::new("Lichess", LICHESS), game()]
}

pub fn game() -> HelpPage {
    HelpPage::new("On Lichess", GAME)
}
