//! The boxes that open over the analysis board.

mod comment;
mod tags;

pub use comment::CommentDialog;
pub use tags::TagsDialog;
