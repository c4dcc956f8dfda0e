//! Cleans up one cell of a list: list markers, typed hints, counts, quotes and flashcard markup.

use std::borrow::Cow;
use std::ops::Range;

use crate::games::hangman::rules::{Script, is_letter};

const QUOTES: [(char, char); 6] = [('"', '"'), ('“', '”'), ('„', '“'), ('„', '”'), ('«', '»'), ('\'', '\'')];
/// What may end a list marker, besides a space.
const MARKER_ENDS: &str = ".):,;|-–—•·*";
/// What begins a remark after a word: a bracket, a transcription, a leader, a blank to fill in or a wide gap.
const REMARK_STARTS: [&str; 8] = [" (", " [", " /", "...", "…", "__", "  ", "\u{a0}\u{a0}"];
const PARTS_OF_SPEECH: [&str; 8] = ["n.", "v.", "adj.", "adv.", "prep.", "pron.", "conj.", "det."];
/// These tags separate words. Any other, such as `<b>`, may stand inside one.
const BLOCK_TAGS: [&str; 5] = ["br", "div", "p", "li", "td"];

/// The separators outside quotes, each with its byte range. Every dash beside a space is given as `-`.
pub fn separators(text: &str) -> impl Iterator<Item = (char, Range<usize>)> {
    let mut in_quotes = false;
    text.char_indices().filter_map(move |(start, c)| {
        in_quotes ^= c == '"';
        let end = start + c.len_utf8();
        let is_between =
            |test: fn(char) -> bool| text[..start].ends_with(test) && text[end..].starts_with(test);
        let separator = match c {
            _ if in_quotes => None,
            '-' | '=' if text[end..].starts_with('>') => return Some(('=', start..end + 1)),
            '→' => Some('='),
            '\t' | ';' | '|' | '=' => Some(c),
            // A decimal comma and the colon of a time separate nothing.
            ',' | ':' => (!is_between(char::is_numeric)).then_some(c),
            '-' | '–' | '‒' | '−' => (text[..start].ends_with(char::is_whitespace)
                || text[end..].starts_with(char::is_whitespace))
            .then_some('-'),
            // No word holds an em dash, and English sets it without spaces.
            '—' => Some('-'),
            _ => None,
        };
        Some((separator?, start..end))
    })
}

/// Splits typed text into a word and its hint, at the first separator.
pub fn split_hint(text: &str) -> (&str, &str) {
    separators(text).next().map_or((text, ""), |(_, at)| (text[..at.start].trim(), text[at.end..].trim()))
}

/// The text after a list marker: a bullet, a number, a letter as in `a)`, or a Roman numeral.
pub fn after_marker(text: &str) -> Option<&str> {
    let after_numeral = text.trim_start_matches(['I', 'V', 'X', 'i', 'v', 'x']);
    let after_label = if after_numeral == text { text.strip_prefix(is_letter) } else { Some(after_numeral) };
    let after_sign = after_label.and_then(|rest| rest.strip_prefix(['.', ')']));
    if let Some(rest) = after_sign.filter(|rest| rest.starts_with([' ', '\t'])) {
        return Some(rest.trim_start());
    }
    // A copyright notice is no item of the list.
    if text.starts_with('©') {
        return None;
    }
    let is_quote = |c| QUOTES.iter().any(|&(opening, _)| c == opening);
    let start = text.find(|c: char| is_letter(c) || is_quote(c) || is_control(c))?;
    text[..start].ends_with(|c: char| c.is_whitespace() || MARKER_ENDS.contains(c)).then(|| &text[start..])
}

/// Strips a list marker. Where most lines have none, a bare number is part of the text, as in `7 dwarfs`.
pub fn strip_marker(text: &str, is_marked_list: bool) -> &str {
    let is_unambiguous = |rest: &&str| {
        let marker = &text[..text.len() - rest.len()];
        marker.ends_with(char::is_whitespace)
            && (!marker.contains(char::is_numeric) || marker.trim_end().ends_with(['.', ')']))
    };
    after_marker(text).filter(|rest| is_marked_list || is_unambiguous(rest)).unwrap_or(text)
}

/// The text before a trailing count, as in the `garten 9120` of a frequency list.
pub fn before_count(text: &str) -> Option<&str> {
    let word = text.trim_end_matches(|c: char| c.is_numeric() || c.is_whitespace() || ".,%".contains(c));
    let count = &text[word.len()..];
    (count.starts_with(char::is_whitespace) && is_number(count)).then_some(word)
}

/// Splits a word from a remark that no separator sets off, as in `cat (a pet)`, `cat n.` and `cat котка`.
pub fn split_remark(text: &str) -> Option<(&str, &str)> {
    let word_script = script(text);
    let begins_remark = |&(at, _): &(usize, &str)| {
        let rest = &text[at + 1..];
        let in_other_script = rest.starts_with(char::is_alphabetic) && script(rest) != word_script;
        in_other_script || PARTS_OF_SPEECH.iter().any(|part| rest.starts_with(part))
    };
    let at_word = text.match_indices([' ', '-']).find(begins_remark).map(|(at, _)| at);
    let start = REMARK_STARTS.iter().filter_map(|start| text.find(start)).chain(at_word).min()?;
    let (word, rest) = text.split_at(start);
    let rest = rest.trim_start_matches(|c: char| c.is_whitespace() || ".…_-".contains(c));
    // A transcription, as in `apple [ˈæpl]`, would give the word away.
    let after_transcription = rest.strip_prefix(['[', '/']).and_then(|rest| rest.split_once([']', '/']));
    Some((word, after_transcription.map_or(rest, |(_, rest)| rest).trim_start()))
}

/// The script of the first letter.
pub fn script(text: &str) -> Option<Script> {
    text.chars().find(|c| c.is_alphabetic()).map(Script::of)
}

/// Whether it is only letters, and so has nothing to strip or split off. Most lines of a long list are.
pub fn is_bare_word(text: &str) -> bool {
    text.chars().all(is_letter)
}

pub fn is_number(text: &str) -> bool {
    !has_letters(text) && text.contains(char::is_numeric)
}

pub fn has_letters(text: &str) -> bool {
    text.contains(is_letter)
}

pub fn is_control(c: char) -> bool {
    c.is_control() && !c.is_whitespace()
}

/// Strips a pair of quotes that the CSV reader has left: typographic ones, or those after a space.
pub fn unquote(text: &str) -> &str {
    let inside = |&(opening, closing): &(char, char)| {
        text.strip_prefix(opening)?.strip_suffix(closing).filter(|inside| !inside.contains(closing))
    };
    QUOTES.iter().find_map(inside).unwrap_or(text).trim()
}

/// Removes Anki's `[sound:…]` references, Markdown's bold, and, if `is_html`, tags and entities.
pub fn strip_markup(text: &str, is_html: bool) -> Cow<'_, str> {
    if !text.contains(['[', '<', '&', '*']) {
        return text.into();
    }
    let mut text = replace_enclosed(text, "[sound:", ']', |_| Some("")).replace("**", "");
    if is_html {
        text = replace_enclosed(&text, "<", '>', |tag| {
            let name =
                tag.trim_start_matches('/').split([' ', '/']).next().filter(|name| has_letters(name))?;
            Some(if BLOCK_TAGS.iter().any(|block| name.eq_ignore_ascii_case(block)) { " " } else { "" })
        });
        text = html_escape::decode_html_entities(&text).into();
    }
    text.split_whitespace().collect::<Vec<_>>().join(" ").into()
}

/// Replaces each `opening … closing` for whose inside `replacement` returns something.
fn replace_enclosed(
    text: &str,
    opening: &str,
    closing: char,
    replacement: impl Fn(&str) -> Option<&'static str>,
) -> String {
    let mut pieces = text.split(opening);
    let mut result = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let replaced =
            piece.split_once(closing).and_then(|(inside, rest)| Some([replacement(inside)?, rest]));
        result.extend(replaced.unwrap_or([opening, piece]));
    }
    result
}
