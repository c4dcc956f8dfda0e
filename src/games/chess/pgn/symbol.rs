//! Parses the symbols of movetext: a move with its number and suffix, a NAG, or a result.

use super::annotations::Nag;

const RESULTS_FOR_TWO: [&str; 8] = ["1-0", "0-1", "1/2-1/2", "2-0", "0-2", "1-1", "3/4-1/4", "1/4-3/4"];
const SCORES_AMONG_THREE: [&str; 5] = ["0", "1/2", "1", "3/2", "2"];
const NULL_MOVES: [&str; 4] = ["--", "Z0", "@@@@", "0000"];
/// Novelty, editor's remark, diagram and en passant.
const ANNOTATION_LETTERS: [&str; 6] = ["N", "TN", "RR", "D", "e.p", "ep"];
const MAX_RESULT_BYTES: usize = 16;

pub const UNFINISHED: &str = "*";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Symbol<'a> {
    /// Whether it began with a move number and its dot.
    pub is_numbered: bool,
    pub played: Option<MoveToken<'a>>,
    pub nag: Option<Nag>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveToken<'a> {
    Null,
    Text(&'a str),
}

impl<'a> Symbol<'a> {
    pub fn read(text: &'a str) -> Self {
        if let Some(number) = text.strip_prefix('$') {
            return Self { nag: number.parse().ok().map(Nag), ..Self::default() };
        }
        let (is_numbered, text) = without_number(text);
        if NULL_MOVES.contains(&text.trim_end_matches(['!', '?'])) {
            return Self { is_numbered, played: Some(MoveToken::Null), nag: Nag::from_suffix(text) };
        }
        let body = text.trim_end_matches(|letter: char| !is_meaningful(letter));
        let is_loose = body.bytes().all(|byte| byte.is_ascii_digit()) || ANNOTATION_LETTERS.contains(&body);
        let played = (!is_loose).then_some(MoveToken::Text(body));
        Self { is_numbered, played, nag: Nag::from_suffix(&text[body.len()..]) }
    }
}

fn is_meaningful(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || ('♔'..='♟').contains(&letter) || ('А'..='я').contains(&letter)
}

/// Drops `12.`, `12...`, `...`, or the `12` of `12Nf3`, but not that of `12x19` or the `0` of `0-0`.
fn without_number(text: &str) -> (bool, &str) {
    let after_digits = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let after_dots = after_digits.trim_start_matches(['.', '…']);
    if after_dots.len() < after_digits.len() {
        return (after_digits.len() < text.len(), after_dots);
    }
    let begins_move = |letter: char| letter.is_ascii_alphabetic() && !matches!(letter, 'x' | 'X');
    (false, if after_digits.starts_with(begins_move) { after_digits } else { text })
}

/// The usual spelling of the result that `text` is, in any variant.
pub fn result(text: &str) -> Option<String> {
    if text == UNFINISHED {
        return Some(text.into());
    }
    let is_in_result = |letter| matches!(letter, '0'..='5' | '/' | '-' | '–' | '—' | ':' | '½' | '.' | ' ');
    if text.len() > MAX_RESULT_BYTES || text.ends_with('.') || !text.chars().all(is_in_result) {
        return None;
    }
    let text = text.replace(['–', '—', ':'], "-").replace('½', "1/2").replace("0.5", "1/2").replace(' ', "");
    let scores: Vec<_> = text.split('-').collect();
    match scores[..] {
        ["1/2"] => Some("1/2-1/2".into()),
        [_, _] => RESULTS_FOR_TWO.contains(&text.as_str()).then_some(text),
        ["0", "0", "0"] => None,
        [_, _, _] => scores.iter().all(|score| SCORES_AMONG_THREE.contains(score)).then_some(text),
        _ => None,
    }
}
