//! Sessions on a simulated network, playing a small game of their own.

mod bad_frames;
mod counting;
mod format;
mod lobby;
mod reconnecting;
mod table;
