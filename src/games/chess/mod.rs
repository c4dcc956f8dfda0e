//! Chess and its relatives on one core.
