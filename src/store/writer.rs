//! The thread that writes, in the order asked, so that no key waits for a disk.

use std::cell::Cell;
use std::fs::{self, File};
use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use super::{Folders, Notices};

/// How long to wait for a disk that has stopped answering.
const FLUSH_TIMEOUT: Duration = Duration::from_secs(4);

/// How long to wait for another copy's lock. One that holds it longer has been stopped.
const LOCK_TIMEOUT: Duration = Duration::from_secs(2);
const LOCK_RETRY: Duration = Duration::from_millis(5);

type Write = Box<dyn FnOnce(&Disk) -> io::Result<()> + Send>;

enum Message {
    Write(Write),
    Flush(Sender<()>),
}

/// What a write works with.
pub struct Disk {
    pub folders: Folders,
    pub notices: Notices,
    status: Arc<Status>,
    last_write_failed: Cell<bool>,
}

#[derive(Default)]
struct Status {
    submitted: AtomicUsize,
    completed: AtomicUsize,
    has_failed: AtomicBool,
}

#[derive(Clone)]
pub struct Writer {
    folders: Option<Folders>,
    notices: Notices,
    status: Arc<Status>,
    /// The thread starts with the first write, to keep start-up short.
    queue: Arc<OnceLock<Sender<Message>>>,
}

impl Writer {
    pub fn new(folders: Option<Folders>, notices: Notices) -> Self {
        Self { folders, notices, status: Arc::default(), queue: Arc::default() }
    }

    /// Runs `write` on the thread, while no other copy of the arcade is writing.
    pub fn submit(&self, write: impl FnOnce(&Disk) -> io::Result<()> + Send + 'static) {
        let Some(folders) = &self.folders else {
            self.status.has_failed.store(true, SeqCst);
            return self
                .notices
                .add("Games are not being saved: there is no home folder. Set ARCADE_HOME.".into());
        };
        self.status.submitted.fetch_add(1, SeqCst);
        let _ = self.queue.get_or_init(|| self.start(folders.clone())).send(Message::Write(Box::new(write)));
    }

    /// As [`Self::submit`], for a write that must not happen unless the one just before it did.
    pub fn submit_dependent(&self, write: impl FnOnce(&Disk) -> io::Result<()> + Send + 'static) {
        self.submit(|disk| {
            if disk.last_write_failed.get() { Err(io::ErrorKind::Other.into()) } else { write(disk) }
        });
    }

    /// The number of writes so far, if the disk holds every one of them.
    pub fn completed_writes(&self) -> Option<usize> {
        let completed = self.status.completed.load(SeqCst);
        (completed == self.status.submitted.load(SeqCst) && !self.status.has_failed.load(SeqCst))
            .then_some(completed)
    }

    pub fn flush(&self) {
        let (done, confirmation) = mpsc::channel();
        if self.queue.get().is_some_and(|queue| queue.send(Message::Flush(done)).is_ok()) {
            let _ = confirmation.recv_timeout(FLUSH_TIMEOUT);
        }
    }

    fn start(&self, folders: Folders) -> Sender<Message> {
        let (sender, queue) = mpsc::channel();
        let disk = Disk {
            folders,
            notices: self.notices.clone(),
            status: Arc::clone(&self.status),
            last_write_failed: Cell::new(false),
        };
        thread::spawn(move || {
            for message in queue {
                match message {
                    Message::Write(write) => disk.execute(write),
                    Message::Flush(done) => drop(done),
                }
            }
        });
        sender
    }
}

impl Disk {
    fn execute(&self, write: Write) {
        let result = self.lock().and_then(|_lock| write(self));
        self.last_write_failed.set(result.is_err());
        if let Err(error) = result
            && !self.status.has_failed.swap(true, SeqCst)
        {
            let (folder, cause) = (self.folders.data.display(), crate::files::cause_of(&error));
            self.notices.add(format!("Games are not being saved: cannot write in {folder}: {cause}"));
        }
        self.status.completed.fetch_add(1, SeqCst);
    }

    /// The lock is a file of its own, because the others are replaced. Closing it unlocks it.
    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.folders.data)?;
        let lock = File::options().create(true).append(true).open(self.folders.data.join("lock"))?;
        let asked = Instant::now();
        while matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock)) && asked.elapsed() < LOCK_TIMEOUT {
            thread::sleep(LOCK_RETRY);
        }
        Ok(lock)
    }
}
