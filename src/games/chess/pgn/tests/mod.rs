//! Tests of reading and writing through the module's public interface.

mod checkers;
mod languages;
mod other_programs;
mod properties;
mod reading;
mod splicing;
mod writing;

use super::*;

fn parse(bytes: impl AsRef<[u8]>) -> Vec<ParsedGame> {
    Reader::new(bytes.as_ref(), Path::new("test")).map(Result::unwrap).collect()
}

fn game(text: &str) -> GameTree {
    read_game(text, &Variant::standard()).unwrap()
}

/// A game's moves and result as they are written, on one line.
fn movetext(game: &GameTree) -> String {
    game.to_string().split_once("\n\n").unwrap().1.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The text of a file in `files/`.
fn sample(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(file!()).with_file_name("files");
    std::fs::read_to_string(folder.join(name)).unwrap()
}

/// Each game's moves, or its error.
fn read(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let describe =
        |parsed: ParsedGame| parsed.error.map_or_else(|| movetext(&parsed.game), |error| error.to_string());
    parse(bytes).into_iter().map(describe).collect()
}
