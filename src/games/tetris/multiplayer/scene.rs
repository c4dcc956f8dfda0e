//! Chooses what the view shows of a match.

use std::cmp::Reverse;
use std::time::Duration;

use ratatui::layout::Rect;

use super::state::{GameResult, Match, RESULT_TIME};
use crate::game::{Context, PlayState};
use crate::games::tetris::clock::{COUNTDOWN_STEPS, Clock};
use crate::games::tetris::labels;
use crate::games::tetris::rules::Mode;
use crate::games::tetris::view::{MatchAreas, MatchScene, Phase, Seating, Standing, WellScene};
use crate::net::SeatIndex;
use crate::ui::Role;

/// Which game of a match in play is on the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// The game before the current one, with its result.
    BetweenGames,
    Countdown(u32),
    Playing,
    Over,
}

impl Stage {
    pub fn of(state: &Match, clock: Clock, now: Duration) -> Self {
        match clock.countdown(now) {
            _ if state.ending().is_some() => Self::Over,
            Some(number) if number > COUNTDOWN_STEPS && state.game_index() > 0 => Self::BetweenGames,
            Some(number) => Self::Countdown(number.min(COUNTDOWN_STEPS)),
            None => Self::Playing,
        }
    }

    pub fn prompt(self, state: &Match) -> (String, Role) {
        let is_match_point = |seat| state.wins(seat) + 1 == state.setup.first_to && state.game_index() > 0;
        match (self, state.game(state.game_index().saturating_sub(1)).result()) {
            (Self::BetweenGames, Some(GameResult::Won(seat))) => {
                (format!("{} wins game {}", state.setup.names[seat], state.game_index()), Role::Good)
            }
            (Self::BetweenGames, _) => ("Out at the same moment".into(), Role::Text),
            (Self::Countdown(_), _) if (0..state.setup.names.len()).any(is_match_point) => {
                ("Match point. Get ready".into(), Role::Text)
            }
            (Self::Countdown(_), _) => ("Get ready".into(), Role::Text),
            _ => (labels::goal(Mode::Match).into(), Role::Dim),
        }
    }
}

impl Match {
    pub fn seating(&self) -> Seating {
        let opponents = self.setup.names.len() as u16 - 1;
        self.setup.seat.map_or(Seating::OneKeyboard, |_| Seating::Network { opponents })
    }

    /// The state for the app, once the match is over.
    pub fn results_state(&self, cx: &Context) -> Option<PlayState> {
        let results =
            || -> Rect { MatchAreas::new(cx.area, self.seating(), Phase::Results, &cx.look).results };
        self.ending().map(|_| PlayState::Over { results: results() })
    }

    /// The scene at a stage of play. `adjust` can change what each seat's well shows of the current game.
    pub fn scene_at<'a>(
        &'a self,
        stage: Stage,
        shows_ghost: bool,
        adjust: impl Fn(SeatIndex, &mut WellScene<'a>),
    ) -> MatchScene<'a> {
        let index = self.game_index();
        match stage {
            Stage::BetweenGames => self.scene(index - 1, true, Phase::PausedReplay, false, |_, _| {}),
            Stage::Countdown(number) => {
                self.scene(index, false, Phase::Countdown(number), shows_ghost, adjust)
            }
            Stage::Playing => self.scene(index, false, Phase::Playing, shows_ghost, adjust),
            Stage::Over => self.scene(index, true, Phase::Results, false, |_, _| {}),
        }
    }

    /// The game with this `index` as its records leave it. Its result counts and shows once it `has_ended`.
    pub fn scene<'a>(
        &'a self,
        index: usize,
        has_ended: bool,
        phase: Phase,
        shows_ghost: bool,
        adjust: impl Fn(SeatIndex, &mut WellScene<'a>),
    ) -> MatchScene<'a> {
        let game = self.game(index);
        let winner = self.ending().filter(|_| index == self.game_index()).and_then(|ending| ending.winner());
        let result = winner.map(GameResult::Won).or(game.result()).filter(|_| has_ended);
        let well = |seat: SeatIndex| {
            let side = &game.sides[seat];
            let mut well = WellScene {
                name: &self.setup.names[seat],
                wins: self.wins_in(index + usize::from(has_ended), seat),
                standing: match result {
                    _ if side.has_left => Standing::Left,
                    Some(GameResult::Won(winner)) if winner == seat => Standing::Won,
                    Some(GameResult::Drawn) if side.time() == game.length() => Standing::Drew,
                    _ => Standing::Playing,
                },
                game: side.well.game(),
                // Unless it is adjusted, the last effects are over.
                time: side.time() + RESULT_TIME,
                controls: Vec::new(),
            };
            adjust(seat, &mut well);
            if well.game.is_over() && matches!(well.standing, Standing::Playing | Standing::Away) {
                well.standing = Standing::Out;
            }
            well
        };
        let (seating, first_to) = (self.seating(), self.setup.first_to);
        let wells = self.seats_from_the_left(phase).into_iter().map(well).collect();
        MatchScene { seating, first_to, game_number: index + 1, phase, shows_ghost, wells }
    }

    /// This side's seat comes first. Beside the results, the best of the others follows it.
    fn seats_from_the_left(&self, phase: Phase) -> Vec<SeatIndex> {
        let (own, players) = (self.setup.seat.unwrap_or(0), self.setup.names.len());
        let mut seats: Vec<_> = (own..own + players).map(|seat| seat % players).collect();
        if phase == Phase::Results {
            seats[1..].sort_by_key(|&seat| Reverse(self.rank(seat)));
        }
        seats
    }

    /// Greater for the better placed.
    pub fn rank(&self, seat: SeatIndex) -> impl Ord + use<> {
        let side = &self.current.sides[seat];
        (!side.has_left, self.wins(seat), side.time())
    }
}
