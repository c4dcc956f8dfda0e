//! The contract between the app and a game.
//!
//! A [`Game`] declares itself and starts [`Screen`]s. A screen takes input and time, draws itself,
//! and gives its record and at last its [`Outcome`]. It reaches the outside only through its
//! [`Context`]. Pause, help, results, saving and "window too small" are the app's.

mod command;
mod context;
mod declaration;
mod field;
mod help;
mod outcome;
mod record;
mod screen;
mod session;
mod task;

pub use command::{Console, Launch, UsageError};
pub use context::{Best, Context, RecordSource, Request};
pub use declaration::{Discarding, Game, Info, Mode, Preview, Setup};
pub use field::{Choice, Field, FieldKind, Values};
pub use help::{HelpPage, Illustration};
pub use outcome::{Aid, Outcome, Score, Verdict};
pub use record::{Record, Snapshot};
pub use screen::{Event, Screen};
pub use session::Session;
pub use task::{Job, Task, Worker};

pub use crate::ui::{Pointer, PointerKind, Stroke};
