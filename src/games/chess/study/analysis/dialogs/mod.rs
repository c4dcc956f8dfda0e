//! The boxes that open over the analysis board.

mod comment;
mod menu;
mod tags;

pub use comment::CommentDialog;
pub use menu::{Menu, MenuEntry};
pub use tags::TagsDialog;
