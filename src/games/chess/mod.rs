//! Chess and its relatives on one core.

pub mod rules;
