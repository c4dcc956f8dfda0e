//! What we say to an outside engine, and what its lines mean.

use std::ops::RangeInclusive;

use super::Errand;
use crate::games::chess::computer::{Advantage, Evaluation, Level};
use crate::games::chess::rules::{Move, Position, Variant};

/// The ratings asked for at level 1, and for each level above it.
const FIRST_RATING: i64 = 800;
const RATING_PER_LEVEL: i64 = 200;
const CHESS960: &str = "UCI_Chess960";
const LIMIT_STRENGTH: &str = "UCI_LimitStrength";
const RATING: &str = "UCI_Elo";
const SKILL: &str = "Skill Level";

/// The options that we use, as far as the engine lists them.
#[derive(Debug, Default)]
pub struct Options {
    pub has_chess960: bool,
    can_limit_strength: bool,
    ratings: Option<RangeInclusive<i64>>,
    skills: Option<RangeInclusive<i64>>,
}

impl Options {
    pub fn note(&mut self, line: &str) {
        let words: Vec<_> = line.split_whitespace().collect();
        let ["option", "name", rest @ ..] = words.as_slice() else { return };
        let name = rest.split(|&word| word == "type").next().unwrap_or_default().join(" ");
        let range = number_after(rest, "min").zip(number_after(rest, "max"));
        let range = range
            .filter(|(least, most)| least <= most)
            .map(|(least, most): (i32, i32)| least.into()..=most.into());
        match name {
            _ if name.eq_ignore_ascii_case(CHESS960) => self.has_chess960 = true,
            _ if name.eq_ignore_ascii_case(LIMIT_STRENGTH) => self.can_limit_strength = true,
            _ if name.eq_ignore_ascii_case(RATING) => self.ratings = range,
            _ if name.eq_ignore_ascii_case(SKILL) => self.skills = range,
            _ => {}
        }
    }

    /// The commands that make the engine play this variant at this level.
    pub fn settings(&self, variant: &Variant, level: Level) -> Vec<String> {
        let set = |name, value: &dyn ToString| format!("setoption name {name} value {}", value.to_string());
        let steps = |level: Level| i64::from(level.number() - Level::WEAKEST.number());
        let mut commands = Vec::new();
        if self.has_chess960 {
            commands.push(set(CHESS960, &is_shuffled(variant)));
        }
        if let Some(ratings) = self.ratings.as_ref().filter(|_| self.can_limit_strength) {
            let rating =
                (FIRST_RATING + RATING_PER_LEVEL * steps(level)).clamp(*ratings.start(), *ratings.end());
            commands.extend([set(LIMIT_STRENGTH, &(level < Level::STRONGEST)), set(RATING, &rating)]);
        } else if let Some(skills) = &self.skills {
            let skill =
                skills.start() + (skills.end() - skills.start()) * steps(level) / steps(Level::STRONGEST);
            commands.push(set(SKILL, &skill));
        }
        commands
    }
}

pub fn is_shuffled(variant: &Variant) -> bool {
    variant.numbered_starts() > 0
}

pub fn position_command(&Errand { game, ply, .. }: &Errand) -> String {
    let variant = game.variant();
    let style = variant.castling_style();
    let mut words = vec!["position".to_owned()];
    let is_usual_start = *game.start() == variant.start();
    words.push(if is_usual_start {
        "startpos".into()
    } else {
        format!("fen {}", variant.position_text(game.start()))
    });
    words.extend((ply > 0).then(|| "moves".into()));
    let moves = game.positions().iter().zip(&game.moves()[..ply]);
    words.extend(moves.map(|(position, &played)| variant.uci_text(position, played, style)));
    words.join(" ")
}

/// Even an engine's weakest setting beats a beginner, so the low levels limit its depth too.
pub fn go_command(errand: &Errand) -> String {
    let time = errand.time.as_millis().max(1);
    match errand.level.skill().depth {
        u8::MAX => format!("go movetime {time}"),
        depth => format!("go depth {depth} movetime {time}"),
    }
}

/// The move that a `bestmove` line names, which is empty if it names none.
pub fn best_move(line: &str) -> Option<&str> {
    let mut words = line.split_whitespace();
    (words.next()? == "bestmove").then(|| words.next().unwrap_or_default())
}

/// What an `info` line says about the best line, which is kept as far as it is legal.
pub fn evaluation(variant: &Variant, position: &Position, line: &str) -> Option<Evaluation> {
    let words: Vec<_> = line.split_whitespace().take_while(|&word| word != "string").collect();
    let is_bound = words.iter().any(|word| ["lowerbound", "upperbound"].contains(word));
    if words.first() != Some(&"info")
        || is_bound
        || number_after(&words, "multipv").is_some_and(|rank: u32| rank > 1)
    {
        return None;
    }
    let advantage = match number_after::<i32>(&words, "mate") {
        Some(moves @ 1..) => Advantage::MateIn(moves.unsigned_abs()),
        Some(moves) => Advantage::MatedIn(moves.unsigned_abs()),
        None => Advantage::Centipawns(number_after(&words, "cp")?),
    };
    let play = |position: &mut Position, text: &&str| -> Option<Move> {
        let played = variant.read_recorded_move(position, text).ok()?;
        variant.make_move(position, played);
        Some(played)
    };
    Some(Evaluation {
        player: position.turn(),
        advantage,
        line: words.iter().skip_while(|&&word| word != "pv").skip(1).scan(*position, play).collect(),
        depth: number_after(&words, "depth").unwrap_or(0),
        nodes: number_after(&words, "nodes").unwrap_or(0),
    })
}

fn number_after<T: std::str::FromStr>(words: &[&str], label: &str) -> Option<T> {
    words.windows(2).find(|pair| pair[0] == label)?[1].parse().ok()
}
