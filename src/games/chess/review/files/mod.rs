//! The two lists that lead to a review: files, and a file's games.

mod finder;
mod game_list;
mod picker;
mod row;
mod source;

pub use game_list::GameList;
pub use picker::Picker;
pub use source::Source;
