//! Parses the symbols of movetext: a move with its number and signs, a NAG, or a result.

use super::annotations::Nag;
use crate::games::chess::rules::is_dash;

const RESULTS_FOR_TWO: [&str; 8] = ["1-0", "0-1", "1/2-1/2", "2-0", "0-2", "1-1", "3/4-1/4", "1/4-3/4"];
const SCORES_AMONG_THREE: [&str; 5] = ["0", "1/2", "1", "3/2", "2"];
const NULL_MOVES: [&str; 7] = ["--", "Z0", "<>", "@@@@", "0000", "null", "pass"];
const EN_PASSANT_MARKS: [&str; 2] = ["e.p", "ep"];
const MAX_RESULT_BYTES: usize = 16;

pub const UNFINISHED: &str = "*";
/// A result in checkers, but castling in chess.
pub const DOUBLE_FORFEIT: &str = "0-0";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Symbol<'a> {
    /// Whether it began with a move number and its dot.
    pub is_numbered: bool,
    pub played: Option<MoveToken<'a>>,
    /// The move's assessment, as in `!?`, and the position's, as in `+-`.
    pub nags: [Option<Nag>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveToken<'a> {
    Null,
    Text(&'a str),
}

impl<'a> Symbol<'a> {
    pub fn read(text: &'a str) -> Self {
        if let Some(number) = text.strip_prefix('$') {
            return Self { nags: [number.parse().ok().map(Nag), None], ..Self::default() };
        }
        let (is_numbered, text) = without_number(text);
        let bare = text.trim_end_matches(['!', '?']);
        if NULL_MOVES.iter().any(|null| null.eq_ignore_ascii_case(bare)) {
            return Self { is_numbered, played: Some(MoveToken::Null), nags: [Nag::from_suffix(text), None] };
        }
        let (body, signs) = text.split_at(move_length(text));
        let is_move = !body.bytes().all(|byte| byte.is_ascii_digit()) && !EN_PASSANT_MARKS.contains(&body);
        Self { is_numbered, played: is_move.then_some(MoveToken::Text(body)), nags: nags(signs) }
    }
}

/// How much of `text` is the move rather than its signs.
fn move_length(text: &str) -> usize {
    let is_in_move =
        |letter: char| letter.is_ascii_alphanumeric() || matches!(letter, '♔'..='♟' | 'Ѐ'..='ӿ' | 'Π');
    let body = text.trim_end_matches(|letter| !is_in_move(letter));
    match body.as_bytes() {
        // Only a pawn promotes, so after a piece's move or a sign, N marks a novelty.
        [b'A'..=b'O' | b'Q'..=b'Z', .., b'0'..=b'9', b'N'] | [.., b'!' | b'?', b'N'] => {
            body[..body.len() - 1].trim_end_matches(['!', '?']).len()
        }
        [b'A'..=b'Z'] | [_, b'A'..=b'Z'] if Nag::from_sign(body).is_some() => 0,
        _ => body.len(),
    }
}

fn nags(signs: &str) -> [Option<Nag>; 2] {
    if signs.is_empty() {
        return [None; 2];
    }
    let sign = signs.rsplit(['!', '?']).next().unwrap_or(signs);
    let after_check = || Nag::from_sign(sign.strip_prefix(['+', '#'])?);
    [Nag::from_suffix(signs), Nag::from_sign(sign).or_else(after_check)]
}

/// Drops `12.`, `12...`, `...`, or the `12` of `12Nf3`, but not that of `12x19` or the `0` of `0-0`.
fn without_number(text: &str) -> (bool, &str) {
    let after_digits = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let after_dots = after_digits.trim_start_matches('.');
    if after_dots.len() < after_digits.len() {
        return (after_digits.len() < text.len(), after_dots);
    }
    let begins_move = |letter: char| letter.is_alphabetic() && !matches!(letter, 'x' | 'X');
    (false, if after_digits.starts_with(begins_move) { after_digits } else { text })
}

/// Whether `text` is `1`, `1.` or `1.e4`, but not `1...`, `10.` or the checkers move `1-6`.
pub fn is_first_move_number(text: &str) -> bool {
    text == "1" || (text.starts_with("1.") && !text.starts_with("1.."))
}

/// Splits a symbol into what stands before a result and that result, as in `Qh4#0-1`.
pub fn split_result(text: &str) -> (&str, Option<String>) {
    if let Some(result) = result(text) {
        return ("", Some(result));
    }
    // The checkers move `10-1` also ends in a result, but has only digits before it.
    let is_complete = |before: &&str| {
        before.ends_with(['#', '+', '!', '?', '.', 'O'])
            || before.ends_with(DOUBLE_FORFEIT)
            || before.contains(|letter: char| letter.is_alphabetic() && !matches!(letter, 'x' | 'X'))
    };
    let glued = |result: &str| Some((text.strip_suffix(result).filter(is_complete)?, Some(result.into())));
    RESULTS_FOR_TWO.into_iter().find_map(glued).unwrap_or((text, None))
}

/// The usual spelling of the result that `text` is, in any variant.
pub fn result(text: &str) -> Option<String> {
    if text == UNFINISHED {
        return Some(text.into());
    }
    let is_in_result = |letter| matches!(letter, '0'..='5' | '/' | ':' | '½' | '.' | ' ') || is_dash(letter);
    let text = text.trim_end_matches('.');
    let is_number = text.bytes().all(|byte| byte.is_ascii_digit());
    if is_number || text.len() > MAX_RESULT_BYTES || !text.chars().all(is_in_result) {
        return None;
    }
    let text = text.replace(|letter| letter == ':' || is_dash(letter), "-");
    let text = text.replace('½', "1/2").replace("0.5", "1/2").replace(' ', "");
    let scores: Vec<_> = text.split('-').collect();
    match scores[..] {
        ["1/2"] => Some("1/2-1/2".into()),
        [_, _] => RESULTS_FOR_TWO.contains(&text.as_str()).then_some(text),
        ["0", "0", "0"] => None,
        [_, _, _] => scores.iter().all(|score| SCORES_AMONG_THREE.contains(score)).then_some(text),
        _ => None,
    }
}
