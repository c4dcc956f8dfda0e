//! Reading the files that players bring and writing files that are never half there.

mod line;
mod read;
mod text;
mod toml_file;
mod write;

pub use line::{Line, read_line};
pub use read::{ReadError, cause_of, list, open, read_text};
pub use text::{Decoded, detect_encoding};
pub use toml_file::{Mistake, TomlFile};
pub use write::{create_new, replace, replace_with};
