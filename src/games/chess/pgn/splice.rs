//! Puts games into the bytes of a file, in its encoding and with its line ends. Every other byte stays.
//!
//! The changed part is read back, with the games on either side, before it is accepted.

use std::io::Read;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8, UTF_16LE};

use super::input::{BYTE_ORDER_MARK, is_line_end};
use super::{GameTree, ImportError, Location, ParsedGame, Reader};
use crate::files::guess_encoding;
use crate::games::chess::rules::Variant;

#[derive(Debug, thiserror::Error)]
pub enum SpliceError {
    #[error(transparent)]
    Import(#[from] ImportError),
    #[error("it has changed meanwhile; append the game, or open it again")]
    Changed,
    #[error("the game is damaged there, and the part that cannot be read would be lost")]
    Damaged,
    #[error("the game would not be read back correctly from among its other text")]
    Unreadable,
}

#[derive(Clone, Copy)]
pub enum Place<'a> {
    /// In place of the game with this number, which must still be `original`.
    Game {
        number: usize,
        original: &'a GameTree,
    },
    End,
}

pub struct Spliced {
    /// The number in the file of the first game that was put in, counted from 1.
    pub number: usize,
    /// Whether the games are in UTF-8 because the file's own encoding could not hold their text.
    pub has_other_encoding: bool,
}

/// Leaves `file` as it was if it fails. `name` is for messages.
pub fn splice(file: &mut Vec<u8>, name: &Path, games: &str, place: Place) -> Result<Spliced, SpliceError> {
    let edit = match Encoding::for_bom(file) {
        Some((encoding, _)) if encoding != UTF_8 => edit_in_utf16(file, name, games, place, encoding)?,
        _ => edit(file, name, games, place)?,
    };
    file.splice(edit.range, edit.inserted);
    Ok(edit.spliced)
}

struct Edit {
    range: Range<usize>,
    inserted: Vec<u8>,
    spliced: Spliced,
}

/// The bytes to replace, and the games around them.
struct Gap {
    range: Range<usize>,
    number: usize,
    previous: Option<ParsedGame>,
    next: Option<ParsedGame>,
}

fn edit(file: &[u8], name: &Path, games: &str, place: Place) -> Result<Edit, SpliceError> {
    let variant = match place {
        Place::Game { original, .. } => Arc::clone(original.variant()),
        Place::End => Variant::standard(),
    };
    let gap = Gap::find(file, Reader::new(file, name).expecting(&variant), place)?;
    let (before, replaced, after) =
        (&file[..gap.range.start], &file[gap.range.clone()], &file[gap.range.end..]);
    let text = padded(games, before, after, place).replace('\n', line_end(file));
    // A collection may be joined from files in several encodings, so the game's own comes first.
    let own = (!replaced.is_ascii()).then(|| guess_encoding(replaced));
    let native: Vec<_> = own.into_iter().chain([guess_encoding(file)]).collect();
    for encoding in native.iter().copied().chain([UTF_8]) {
        let (inserted, _, lacks_letters) = encoding.encode(&text);
        if !lacks_letters && gap.reads_back(before.chain(&inserted[..]).chain(after), games, &variant) {
            let spliced = Spliced { number: gap.number, has_other_encoding: !native.contains(&encoding) };
            return Ok(Edit { range: gap.range, inserted: inserted.into_owned(), spliced });
        }
    }
    Err(SpliceError::Unreadable)
}

/// Works the edit out in UTF-8, and converts it.
fn edit_in_utf16(
    file: &[u8],
    name: &Path,
    games: &str,
    place: Place,
    encoding: &'static Encoding,
) -> Result<Edit, SpliceError> {
    if !file.len().is_multiple_of(2) {
        return Err(SpliceError::Unreadable);
    }
    let (text, _) = encoding.decode_with_bom_removal(file);
    let Edit { range, inserted, spliced } = edit(text.as_bytes(), name, games, place)?;
    // The byte order mark is one more unit.
    let index = |index: usize| 2 * (1 + text[..index].encode_utf16().count());
    let to_bytes = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
    let inserted = String::from_utf8_lossy(&inserted).encode_utf16().flat_map(to_bytes).collect();
    Ok(Edit { range: index(range.start)..index(range.end), inserted, spliced })
}

impl Gap {
    fn find(file: &[u8], mut games: Reader<&[u8]>, place: Place) -> Result<Self, SpliceError> {
        let (mut previous, mut number) = (None, 1);
        while let Some(parsed) = games.next().transpose()? {
            match place {
                Place::Game { number: wanted, original } if number == wanted => {
                    if parsed.game.fingerprint() != original.fingerprint() {
                        return Err(SpliceError::Changed);
                    }
                    if parsed.error.is_some() || parsed.warning.is_some() {
                        return Err(SpliceError::Damaged);
                    }
                    let range = byte_range(file, &games.last_span);
                    return Ok(Self { range, number, previous, next: games.next().transpose()? });
                }
                _ => (previous, number) = (Some(parsed), number + 1),
            }
        }
        match place {
            Place::Game { .. } => Err(SpliceError::Changed),
            Place::End => Ok(Self { range: file.len()..file.len(), number, previous, next: None }),
        }
    }

    /// Whether `file` has exactly `games` in the gap, between the same neighbours.
    fn reads_back(&self, file: impl Read, games: &str, variant: &Arc<Variant>) -> bool {
        let mut read = Reader::new(file, Path::new("")).expecting(variant);
        if let Some(previous) = &self.previous {
            read = read.starting_at(previous.location);
        }
        let mut read = read.flatten();
        let outline = |parsed: &ParsedGame| (parsed.game.size(), parsed.end, parsed.game.tags.iter().len());
        let mut written = Reader::new(games.as_bytes(), Path::new("")).expecting(variant).flatten();
        self.previous
            .as_ref()
            .is_none_or(|previous| read.next().as_ref().map(outline) == Some(outline(previous)))
            && written
                .all(|ours| read.next().is_some_and(|it| it.game.fingerprint() == ours.game.fingerprint()))
            && read.next().as_ref().map(outline) == self.next.as_ref().map(outline)
    }
}

fn byte_range(file: &[u8], span: &Range<Location>) -> Range<usize> {
    let (start, end) = (span.start.index_in(file), span.end.index_in(file));
    let mark = if file[start..].starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 };
    // A game without moves ends in a tag, whose token leaves out the closing bracket.
    let after_bracket = file[end..].trim_ascii_start().strip_prefix(b"]");
    start + mark..after_bracket.map_or(end, |rest| file.len() - rest.len())
}

/// `games`, with the line breaks that set them apart from the text `before` and `after`.
fn padded(games: &str, before: &[u8], after: &[u8], place: Place) -> String {
    let before = before.strip_suffix(BYTE_ORDER_MARK).unwrap_or(before);
    let has_blank_line = [&b"\n\n"[..], b"\n\r\n", b"\r\r"].iter().any(|ending| before.ends_with(ending));
    let opening = match (before.last(), place) {
        (None, _) => "",
        (Some(&last), _) if !is_line_end(last) => "\n\n",
        (_, Place::End) if !has_blank_line => "\n",
        _ => "",
    };
    let closing = match (after.iter().find(|&&byte| byte != b' '), place) {
        (_, Place::End) => "\n\n",
        (Some(&next), _) if !is_line_end(next) => "\n\n",
        _ => "",
    };
    format!("{opening}{}{closing}", games.trim_end())
}

/// The first one in the file, or LF.
fn line_end(file: &[u8]) -> &'static str {
    match file.iter().position(|&byte| is_line_end(byte)).map(|index| &file[index..]) {
        Some([b'\r', b'\n', ..]) => "\r\n",
        Some([b'\r', ..]) => "\r",
        _ => "\n",
    }
}
