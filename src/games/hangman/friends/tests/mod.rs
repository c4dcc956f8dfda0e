//! Matches: their rules on a log, and whole arcades on a simulated network.

mod rules;
mod screens;
