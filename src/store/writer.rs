//! The thread that writes, in the order asked, so that no key waits for a disk.

use std::fs::{self, File, TryLockError};
use std::io;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use super::{Folders, Notices};
use crate::files::cause_of;

/// How long to wait for a disk that has stopped answering.
const FLUSH_TIMEOUT: Duration = Duration::from_secs(4);

/// How soon a failed write is tried again, unless another write comes first.
const RETRY_INTERVAL: Duration = Duration::from_secs(3);

/// How long to wait for another copy's lock. One that holds it longer has been stopped.
const LOCK_TIMEOUT: Duration = Duration::from_secs(1);
const LOCK_POLL_INTERVAL: Duration = Duration::from_millis(5);

/// What a write works with.
pub struct Disk {
    pub folders: Folders,
    pub notices: Notices,
}

type WriteFn = dyn Fn(&Disk) -> io::Result<()> + Send;

struct Write {
    /// It may run again after a failure, so it must be idempotent up to its last step.
    run: Box<WriteFn>,
    /// The id of the save that it writes.
    save: Option<u64>,
}

enum Message {
    Write(Write),
    /// The save with this id has been replaced or removed, so any write of it that is pending is dropped.
    Outdated(u64),
    /// The sender is dropped once everything before it has been tried.
    Flush(Sender<()>),
}

#[derive(Default)]
struct Counts {
    submitted: AtomicUsize,
    completed: AtomicUsize,
}

#[derive(Clone)]
pub struct Writer {
    folders: Option<Folders>,
    notices: Notices,
    counts: Arc<Counts>,
    /// The thread starts with the first write, to keep start-up short.
    queue: Arc<OnceLock<Sender<Message>>>,
}

impl Writer {
    pub fn new(folders: Option<Folders>, notices: Notices) -> Self {
        Self { folders, notices, counts: Arc::default(), queue: Arc::default() }
    }

    /// Runs `write` on the thread, and again from time to time until it succeeds.
    pub fn submit(&self, write: impl Fn(&Disk) -> io::Result<()> + Send + 'static) {
        self.send(Write { run: Box::new(write), save: None });
    }

    /// As [`Self::submit`], for a write that makes earlier writes of the same save pointless.
    pub fn submit_save(&self, id: u64, write: impl Fn(&Disk) -> io::Result<()> + Send + 'static) {
        self.cancel_save(id);
        self.send(Write { run: Box::new(write), save: Some(id) });
    }

    pub fn cancel_save(&self, id: u64) {
        if let Some(queue) = self.queue.get() {
            let _ = queue.send(Message::Outdated(id));
        }
    }

    /// The number of writes so far, if the disk holds every one of them.
    pub fn completed_writes(&self) -> Option<usize> {
        Some(self.counts.completed.load(SeqCst)).filter(|&count| count == self.counts.submitted.load(SeqCst))
    }

    pub fn flush(&self) {
        let (done, confirmation) = mpsc::channel();
        let is_asked = self.queue.get().is_some_and(|queue| queue.send(Message::Flush(done)).is_ok());
        if is_asked && confirmation.recv_timeout(FLUSH_TIMEOUT) == Err(RecvTimeoutError::Timeout) {
            self.notices.add_again("The disk is not answering, so the latest changes may not be saved.");
        }
    }

    fn send(&self, write: Write) {
        self.counts.submitted.fetch_add(1, SeqCst);
        let Some(folders) = &self.folders else {
            return self
                .notices
                .add("Games are not being saved: there is no home folder. Set ARCADE_HOME.".into());
        };
        let queue = self.queue.get_or_init(|| {
            let disk = Disk { folders: folders.clone(), notices: self.notices.clone() };
            let counts = Arc::clone(&self.counts);
            let (queue, messages) = mpsc::channel();
            let state =
                WriterThread { disk, counts, pending: Vec::new(), is_failing: false, lock_is_stuck: false };
            thread::spawn(move || state.run(&messages));
            queue
        });
        let _ = queue.send(Message::Write(write));
    }
}

struct WriterThread {
    disk: Disk,
    counts: Arc<Counts>,
    /// The writes that have not succeeded yet, the oldest first.
    pending: Vec<Write>,
    is_failing: bool,
    lock_is_stuck: bool,
}

impl WriterThread {
    fn run(mut self, messages: &Receiver<Message>) {
        loop {
            let first =
                messages.recv_timeout(if self.pending.is_empty() { Duration::MAX } else { RETRY_INTERVAL });
            if matches!(first, Err(RecvTimeoutError::Disconnected)) {
                return;
            }
            // Taking all that is waiting lets a slow disk skip the saves that are already outdated.
            let mut flushes = Vec::new();
            for message in first.into_iter().chain(messages.try_iter()) {
                match message {
                    Message::Write(write) => self.pending.push(write),
                    Message::Outdated(id) => {
                        let outdated = self.pending.extract_if(.., |write| write.save == Some(id)).count();
                        self.counts.completed.fetch_add(outdated, SeqCst);
                    }
                    Message::Flush(done) => flushes.push(done),
                }
            }
            self.write_pending();
        }
    }

    fn write_pending(&mut self) {
        if self.pending.is_empty() {
            return;
        }
        let (before, mut failure) = (self.pending.len(), None);
        match self.lock() {
            Ok(_lock) => self
                .pending
                .retain(|write| (write.run)(&self.disk).map_err(|error| failure = Some(error)).is_err()),
            Err(error) => failure = Some(error),
        }
        self.counts.completed.fetch_add(before - self.pending.len(), SeqCst);
        let Disk { folders, notices } = &self.disk;
        match (std::mem::replace(&mut self.is_failing, failure.is_some()), failure) {
            (false, Some(error)) => {
                let (folder, cause) = (folders.data.display(), cause_of(&error));
                notices.add_again(&format!("Games are not being saved: cannot write in {folder}: {cause}"));
            }
            (true, None) => notices.add_again("Games are being saved again, and nothing was lost."),
            _ => {}
        }
    }

    /// Lets copies of the arcade take turns. A stopped copy may hold the lock for ever, so this gives up on
    /// it; [`crate::files::update`] is safe even then. The lock has a file of its own, since a lock on a data
    /// file would be lost when that is renamed over. Closing the file unlocks it.
    fn lock(&mut self) -> io::Result<File> {
        fs::create_dir_all(&self.disk.folders.data)?;
        let lock = File::options().create(true).append(true).open(self.disk.folders.data.join("lock"))?;
        let deadline = Instant::now() + if self.lock_is_stuck { Duration::ZERO } else { LOCK_TIMEOUT };
        loop {
            self.lock_is_stuck = matches!(lock.try_lock(), Err(TryLockError::WouldBlock));
            if !self.lock_is_stuck || Instant::now() >= deadline {
                return Ok(lock);
            }
            thread::sleep(LOCK_POLL_INTERVAL);
        }
    }
}
