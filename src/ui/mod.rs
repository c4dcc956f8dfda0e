//! What every screen draws with and reads keys through.

mod areas;
mod bindings;
mod canvas;
mod glyphs;
mod input;
mod key;
mod palette;
mod style;
mod theme;
pub mod widgets;

pub use areas::{centred, take_bottom, take_top};
pub use bindings::{Action, Control, Keymap, Scope};
pub use canvas::{Canvas, Click, Frame, Look};
pub use input::{Pointer, PointerKind, Stroke};
pub use key::Key;
pub use palette::{Depth, Palette};
pub use style::{Colour, Role, Style};
pub use theme::{BUILT_IN_THEMES, Theme};
