//! Counts a search's nodes, and tells it when to stop.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crate::games::chess::computer::limits::Limits;

/// A fraction of a millisecond's work.
const NODES_BETWEEN_LOOKS: u64 = 256;

pub struct Meter<'a> {
    cancel: &'a AtomicBool,
    started: Instant,
    limits: Limits,
    nodes: u64,
    /// Ends one part of the search; the limits end all of it.
    pause_at: u64,
    is_spent: bool,
}

impl<'a> Meter<'a> {
    pub fn start(limits: Limits, cancel: &'a AtomicBool) -> Self {
        Self { cancel, started: Instant::now(), limits, nodes: 0, pause_at: u64::MAX, is_spent: false }
    }

    pub fn count_node(&mut self) {
        self.nodes += 1;
        self.is_spent |= self.nodes >= self.limits.nodes
            || self.nodes.is_multiple_of(NODES_BETWEEN_LOOKS)
                && (self.cancel.load(Ordering::Relaxed) || self.elapsed() >= self.limits.most);
    }

    /// Once this is so, scores on their way up the tree mean nothing.
    pub fn is_stopped(&self) -> bool {
        self.is_spent || self.nodes >= self.pause_at
    }

    /// Stops the search after so many more nodes, until this is called again.
    pub fn pause_after(&mut self, nodes: u64) {
        self.pause_at = self.nodes.saturating_add(nodes);
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }
}
