//! File plumbing: decoding, reading lines and TOML, read errors, and atomic writes.

mod error;
mod lines;
mod text;
mod toml_file;
mod write;

pub use error::{ReadError, cause_of};
pub use lines::{Line, lines, lines_ending_in, typed_lines};
pub use text::{Decoded, decode, guess_encoding};
pub use toml_file::{Mistake, TomlFile};
pub use write::{append_private, create_new, replace, replace_if, replace_private, temporary_files, update};
