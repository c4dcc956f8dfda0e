//! Writes the commands for an engine, and parses its output.

use std::ops::RangeInclusive;

use super::UciRequest;
use crate::games::chess::computer::{Level, Line, Score, SearchInfo};
use crate::games::chess::rules::{Move, Position, Variant};
use crate::text::quoted;

/// The Elo asked for at level 1, and the step to each level above it.
const MIN_ELO: i64 = 800;
const ELO_PER_LEVEL: i64 = 200;
const MULTI_PV: &str = "MultiPV";
const CHESS960: &str = "UCI_Chess960";
const LIMIT_STRENGTH: &str = "UCI_LimitStrength";
const ELO: &str = "UCI_Elo";
const SKILL_LEVEL: &str = "Skill Level";

/// The options that we use, as far as the engine lists them.
#[derive(Debug, Default)]
pub struct EngineOptions {
    pub id_name: Option<String>,
    pub has_chess960: bool,
    has_multi_pv: bool,
    can_limit_strength: bool,
    elo_range: Option<RangeInclusive<i64>>,
    skill_range: Option<RangeInclusive<i64>>,
}

impl EngineOptions {
    pub fn parse_line(&mut self, line: &str) {
        let words: Vec<_> = line.split_whitespace().collect();
        if let ["id", "name", name @ ..] = words.as_slice() {
            self.id_name = Some(quoted(&name.join(" "))).filter(|name| !name.is_empty());
        }
        let ["option", "name", rest @ ..] = words.as_slice() else { return };
        let name = rest.split(|&word| word == "type").next().unwrap_or_default().join(" ");
        let range = number_after(rest, "min").zip(number_after(rest, "max"));
        let range =
            range.filter(|(min, max)| min <= max).map(|(min, max): (i32, i32)| min.into()..=max.into());
        match name {
            _ if name.eq_ignore_ascii_case(CHESS960) => self.has_chess960 = true,
            _ if name.eq_ignore_ascii_case(MULTI_PV) => self.has_multi_pv = true,
            _ if name.eq_ignore_ascii_case(LIMIT_STRENGTH) => self.can_limit_strength = true,
            _ if name.eq_ignore_ascii_case(ELO) => self.elo_range = range,
            _ if name.eq_ignore_ascii_case(SKILL_LEVEL) => self.skill_range = range,
            _ => {}
        }
    }

    /// The commands that set the engine up for a request.
    pub fn setoption_commands(&self, request: &UciRequest) -> Vec<String> {
        let (variant, level) = (request.game.variant(), request.level);
        let set = |name, value: &dyn ToString| format!("setoption name {name} value {}", value.to_string());
        let steps = |level: Level| i64::from(level.number() - Level::MIN.number());
        let mut commands = Vec::new();
        if self.has_chess960 {
            commands.push(set(CHESS960, &is_chess960(variant)));
        }
        if self.has_multi_pv {
            commands.push(set(MULTI_PV, &request.lines));
        }
        if let Some(elo_range) = self.elo_range.as_ref().filter(|_| self.can_limit_strength) {
            let elo = (MIN_ELO + ELO_PER_LEVEL * steps(level)).clamp(*elo_range.start(), *elo_range.end());
            commands.extend([set(LIMIT_STRENGTH, &(level < Level::MAX)), set(ELO, &elo)]);
        } else if let Some(skill_range) = &self.skill_range {
            let skill = skill_range.start()
                + (skill_range.end() - skill_range.start()) * steps(level) / steps(Level::MAX);
            commands.push(set(SKILL_LEVEL, &skill));
        }
        commands
    }
}

pub fn is_chess960(variant: &Variant) -> bool {
    variant.numbered_starts() > 0
}

pub fn position_command(&UciRequest { game, ply, .. }: &UciRequest) -> String {
    let variant = game.variant();
    let style = variant.castling_style();
    let mut words = vec![match game.start() {
        start if *start == variant.start() => "position startpos".into(),
        start => format!("position fen {}", variant.position_text(start)),
    }];
    words.extend((ply > 0).then(|| "moves".into()));
    let moves = game.positions().iter().zip(&game.moves()[..ply]);
    words.extend(moves.map(|(position, &played)| variant.uci_text(position, played, style)));
    words.join(" ")
}

/// Even an engine's weakest setting beats a beginner, so the low levels limit its depth too.
pub fn go_command(request: &UciRequest) -> String {
    let time = request.move_time.as_millis().max(1);
    let nodes = request.nodes.map(|nodes| format!(" nodes {nodes}")).unwrap_or_default();
    match request.level.usual_depth() {
        u8::MAX => format!("go{nodes} movetime {time}"),
        depth => format!("go depth {depth}{nodes} movetime {time}"),
    }
}

/// The move that a `bestmove` line names, which is empty if it names none.
pub fn parse_best_move(line: &str) -> Option<&str> {
    let mut words = line.split_whitespace();
    (words.next()? == "bestmove").then(|| words.next().unwrap_or_default())
}

/// Parses an `info` line with an exact score, and returns its MultiPV rank with it.
/// Its principal variation is kept as far as it is legal.
pub fn parse_info(variant: &Variant, position: &Position, line: &str) -> Option<(usize, SearchInfo)> {
    let words: Vec<_> = line.split_whitespace().take_while(|&word| word != "string").collect();
    let is_bound = words.iter().any(|word| ["lowerbound", "upperbound"].contains(word));
    if words.first() != Some(&"info") || is_bound {
        return None;
    }
    let score = match number_after::<i32>(&words, "mate") {
        Some(moves @ 1..) => Score::MateIn(moves.unsigned_abs()),
        Some(moves) => Score::MatedIn(moves.unsigned_abs()),
        None => Score::Centipawns(number_after(&words, "cp")?),
    };
    let play = |position: &mut Position, text: &&str| -> Option<Move> {
        let played = variant.read_recorded_move(position, text).ok()?;
        variant.make_move(position, played);
        Some(played)
    };
    let info = SearchInfo {
        player: position.turn(),
        score,
        pv: words.iter().skip_while(|&&word| word != "pv").skip(1).scan(*position, play).collect(),
        alternatives: Vec::new(),
        depth: number_after(&words, "depth").unwrap_or(0),
        nodes: number_after(&words, "nodes").unwrap_or(0),
    };
    Some((number_after(&words, "multipv").unwrap_or(1).max(1), info))
}

/// Puts a line at its rank. The lines below it stay until they are sent again, and no move is listed twice.
pub fn merge_line(latest: &mut Option<SearchInfo>, rank: usize, info: SearchInfo) {
    let Some(known) = latest else { return *latest = Some(info).filter(|_| rank == 1) };
    let count = (known.alternatives.len() + 1).max(rank);
    let mut lines: Vec<_> = known.lines().map(|(score, pv)| Line { score, pv: pv.into() }).collect();
    lines.retain(|line| line.pv.first() != info.pv.first());
    lines.insert((rank - 1).min(lines.len()), Line { score: info.score, pv: info.pv });
    lines.truncate(count);
    Line { score: known.score, pv: known.pv } = lines.remove(0);
    (known.alternatives, known.nodes) = (lines, info.nodes);
    if rank == 1 {
        known.depth = info.depth;
    }
}

fn number_after<T: std::str::FromStr>(words: &[&str], label: &str) -> Option<T> {
    words.windows(2).find(|pair| pair[0] == label)?[1].parse().ok()
}
