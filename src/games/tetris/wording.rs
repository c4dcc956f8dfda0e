//! The words and numbers that the screen and the results share.

use std::time::Duration;

use super::modes;
use super::rules::{Clear, Ending, Mode, Ms, Round, Spin};
use crate::text;

pub fn clock(time: Ms) -> String {
    text::clock(Duration::from_millis(time))
}

pub fn stopwatch(time: Ms) -> String {
    text::stopwatch(Duration::from_millis(time))
}

/// `count / per` with two decimals.
pub fn ratio(count: u64, per: u64) -> String {
    let hundredths = (count * 100).checked_div(per).unwrap_or(0);
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}

pub fn per_second(count: u64, time: Ms) -> String {
    ratio(count * 1000, time)
}

/// How a time stands against the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gap {
    pub time: Ms,
    pub best: Ms,
}

impl Gap {
    pub fn is_ahead(self) -> bool {
        self.time <= self.best
    }

    pub fn word(self) -> &'static str {
        if self.is_ahead() { "ahead" } else { "behind" }
    }

    pub fn seconds(self) -> String {
        format!("{} s", ratio(self.time.abs_diff(self.best), 1000))
    }
}

/// A clear's announcement, a few letters to a line.
pub fn feat(clear: Clear) -> Vec<String> {
    let spin = match clear.spin {
        Spin::None => "",
        Spin::Mini => "MINI T-SPIN",
        Spin::Full => "T-SPIN",
    };
    let rows = ["", "SINGLE", "DOUBLE", "TRIPLE", "TETRIS"][clear.rows];
    let mut lines: Vec<_> =
        [spin, rows].into_iter().filter(|word| !word.is_empty()).map(String::from).collect();
    lines.extend(clear.back_to_back.then(|| "Back-to-back".into()));
    lines.extend((clear.combo > 0).then(|| format!("Combo {}", clear.combo)));
    lines.extend(clear.perfect.then(|| "PERFECT CLEAR".into()));
    lines
}

/// What the game is waiting for.
pub fn goal(mode: Mode) -> &'static str {
    match mode {
        Mode::Novice | Mode::Master => "Fill whole rows to clear them",
        Mode::Marathon { endless: false, .. } => "Score all you can in 150 lines",
        Mode::Marathon { endless: true, .. } => "Last as long as you can",
        Mode::Sprint => "Clear 40 lines, fast",
        Mode::Ultra => "Score all you can in two minutes",
        Mode::Dig => "Clear the garbage, fast",
        Mode::Versus { .. } => "Clear several rows at once to attack",
    }
}

pub fn ending(ending: Ending) -> &'static str {
    match ending {
        Ending::BlockOut => "No room for the next piece",
        Ending::LockOut => "A piece locked above the rim",
        Ending::TopOut => "Garbage overflowed the well",
        Ending::GoalReached => "The last line is cleared",
        Ending::TimeUp => "The two minutes are over",
        Ending::OpponentOut => "The bot topped out",
    }
}

/// Where a game stands, to follow "Continue: ".
pub fn standing(round: &Round) -> String {
    let (mode, tally) = (round.mode(), &round.player.tally);
    let detail = match mode.goal() {
        Some(goal) if mode.is_race() => format!("{} of {goal} lines", mode.progress(tally).min(goal)),
        _ if mode.is_versus() => clock(round.now()),
        _ => text::count(tally.score, "point"),
    };
    format!("{}, {detail}", modes::title(mode))
}
