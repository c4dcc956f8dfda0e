//! The contract between the app and a game.
//!
//! A [`Game`] describes itself and turns a player's choices into a typed [`Config`], which starts a
//! [`Screen`]. A screen handles [`Event`]s, draws itself and reports its [`Status`]. It reaches the outside
//! only through its [`Context`]. The app provides pause, help, results, autosave and "window too small".

mod archive;
mod config;
mod console;
mod context;
mod daily;
mod deadline;
mod declaration;
mod field;
mod help;
mod keyboard;
mod online;
mod outcome;
mod placings;
mod record;
mod screen;
mod task;
mod transcript;

pub use archive::{Archive, ArchivedGame};
pub use config::{Config, Reference, Setup};
pub use console::{Console, Launch, UsageError};
pub use context::{Best, Context, Navigation, ProgressUpdate, Request};
pub use daily::{Daily, DailyState};
pub use deadline::Deadline;
pub use declaration::{Discarding, Game, Info, Mode, Options, Preview, WithFriends};
pub use field::{Choice, Field, FieldKind, Values};
pub use help::{HelpPage, Illustration};
pub use keyboard::{KeyboardSetup, KeyboardTest};
pub use online::{FRIENDS_MODE, OnlineScreen, Participant, PlainGame, Terms};
pub use outcome::{Aid, Outcome, Score, Verdict};
pub use placings::Placings;
pub use record::{Record, Snapshot};
pub use screen::{Event, InputMode, PlayState, Screen, Status};
pub use task::{Job, Task, Wake, Worker};
pub use transcript::Transcript;
