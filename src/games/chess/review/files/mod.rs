//! The two lists that lead to a review: files, and a file's games.

mod filter_list;
mod game_list;
mod picker;
mod row;
mod source;

pub use game_list::GameList;
pub use picker::FilePicker;
pub use source::GameSource;
