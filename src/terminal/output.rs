//! Writing to the terminal without ever blocking, so that a terminal that has stopped reading cannot
//! hold up input, saving or exit.
//!
//! Bytes go straight to a non-blocking handle. What the terminal does not take at once becomes a
//! backlog, which a thread writes. The caller skips frames meanwhile, so the backlog stays small.

use std::io::{self, Write};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{fs, mem, thread};

type Callback = Box<dyn FnOnce() + Send>;

#[derive(Clone)]
pub struct Output(Arc<Shared>);

struct Shared {
    /// Without this handle, everything goes through the backlog.
    non_blocking: Option<fs::File>,
    blocking: Mutex<Box<dyn Write + Send>>,
    state: Mutex<State>,
    drained: Condvar,
}

#[derive(Default)]
struct State {
    backlog: Vec<u8>,
    /// When the writer thread started, for as long as it runs.
    busy_since: Option<Instant>,
    on_drained: Option<Callback>,
    error: Option<io::Error>,
}

impl Output {
    /// Both handles lead to the same terminal.
    pub fn new(non_blocking: Option<fs::File>, blocking: impl Write + Send + 'static) -> Self {
        let blocking = Mutex::new(Box::new(blocking) as Box<dyn Write + Send>);
        Self(Arc::new(Shared { non_blocking, blocking, state: Mutex::default(), drained: Condvar::new() }))
    }

    /// Sends the bytes after all earlier ones. An error may be that of an earlier write.
    pub fn write(&self, mut bytes: &[u8]) -> io::Result<()> {
        let mut state = self.state();
        if let Some(error) = state.error.take() {
            return Err(error);
        }
        if let (Some(mut file), None) = (self.0.non_blocking.as_ref(), state.busy_since) {
            while !bytes.is_empty()
                && let Ok(written @ 1..) = file.write(bytes)
            {
                bytes = &bytes[written..];
            }
        }
        state.backlog.extend(bytes);
        if !bytes.is_empty() && state.busy_since.is_none() {
            let output = self.clone();
            thread::Builder::new().spawn(move || output.write_backlog())?;
            state.busy_since = Some(Instant::now());
        }
        Ok(())
    }

    /// How long there has been a backlog, if there is one.
    pub fn busy_for(&self) -> Option<Duration> {
        self.state().busy_since.map(|since| since.elapsed())
    }

    /// If there is a backlog, returns `true` and calls back once it is written. Only the last callback is kept.
    pub fn call_back_if_busy(&self, callback: impl FnOnce() + Send + 'static) -> bool {
        let mut state = self.state();
        let is_busy = state.busy_since.is_some();
        if is_busy {
            state.on_drained = Some(Box::new(callback));
        }
        is_busy
    }

    /// Waits until the backlog is written, or the timeout has passed.
    pub fn drain(&self, timeout: Duration) {
        drop(self.0.drained.wait_timeout_while(self.state(), timeout, |state| state.busy_since.is_some()));
    }

    fn write_backlog(&self) {
        let mut terminal = self.0.blocking.lock().unwrap_or_else(PoisonError::into_inner);
        let mut state = self.state();
        while !state.backlog.is_empty() {
            let bytes = mem::take(&mut state.backlog);
            drop(state);
            let result = terminal.write_all(&bytes).and_then(|()| terminal.flush());
            state = self.state();
            state.error = result.err();
        }
        state.busy_since = None;
        self.0.drained.notify_all();
        if let Some(callback) = state.on_drained.take() {
            drop(state);
            callback();
        }
    }

    /// The panic hook writes too, so a poisoned lock must still open.
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;
    use std::sync::mpsc;

    use super::*;

    /// Far more than a pipe holds.
    const LARGE_FRAME: usize = 4 << 20;

    #[test]
    fn a_terminal_that_is_not_reading_blocks_nothing_and_gets_every_byte_later() {
        let (mut terminal, pipe) = io::pipe().unwrap();
        let output = Output::new(None, pipe);
        let frame = vec![b'a'; LARGE_FRAME];
        output.write(&frame).unwrap();
        output.write(b"end").unwrap();
        let (sender, drained) = mpsc::channel();
        assert!(output.call_back_if_busy(move || sender.send(()).unwrap()));

        let mut received = vec![0; LARGE_FRAME + 3];
        terminal.read_exact(&mut received).unwrap();
        assert!(received == [&frame[..], b"end"].concat());
        drained.recv().unwrap();
        assert_eq!(output.busy_for(), None);
    }

    #[test]
    fn a_failure_of_the_writer_thread_is_reported_by_the_next_write() {
        let output = Output::new(None, io::Cursor::new([0; 2]));
        output.write(b"frame").unwrap();
        output.drain(Duration::MAX);
        assert!(output.write(b"frame").is_err());
    }
}
