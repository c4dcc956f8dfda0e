//! The thread that writes, in the order asked, so that no key waits for a disk.

use std::cell::{Cell, OnceCell};
use std::fs::{self, File};
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::{Folders, Notices};

/// How long to wait for a disk that has stopped answering.
const FLUSH_TIMEOUT: Duration = Duration::from_secs(4);

/// How long to wait for another copy's lock. One that holds it longer has been stopped.
const LOCK_TIMEOUT: Duration = Duration::from_secs(2);
const LOCK_RETRY: Duration = Duration::from_millis(5);

type Write = Box<dyn FnOnce(&Disk) -> io::Result<()> + Send>;

enum Order {
    Write(Write),
    Confirm(Sender<()>),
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
    pending: AtomicUsize,
    has_failed: AtomicBool,
}

pub struct Writer {
    folders: Option<Folders>,
    notices: Notices,
    status: Arc<Status>,
    /// The thread starts with the first write, to keep start-up short.
    orders: OnceCell<Sender<Order>>,
}

impl Writer {
    pub fn new(folders: Option<Folders>, notices: Notices) -> Self {
        Self { folders, notices, status: Arc::default(), orders: OnceCell::new() }
    }

    /// Runs `write` on the thread, while no other copy of the arcade is writing.
    pub fn submit(&self, write: impl FnOnce(&Disk) -> io::Result<()> + Send + 'static) {
        let Some(folders) = &self.folders else {
            self.status.has_failed.store(true, SeqCst);
            return self
                .notices
                .add("Games are not being saved: there is no home folder. Set ARCADE_HOME.".into());
        };
        self.status.pending.fetch_add(1, SeqCst);
        let _ = self.orders.get_or_init(|| self.start(folders.clone())).send(Order::Write(Box::new(write)));
    }

    /// As [`Self::submit`], for a write that must not happen unless the one just before it did.
    pub fn submit_dependent(&self, write: impl FnOnce(&Disk) -> io::Result<()> + Send + 'static) {
        self.submit(|disk| {
            if disk.last_write_failed.get() { Err(io::ErrorKind::Other.into()) } else { write(disk) }
        });
    }

    /// Whether the disk holds everything that was submitted.
    pub fn is_up_to_date(&self) -> bool {
        self.status.pending.load(SeqCst) == 0 && !self.status.has_failed.load(SeqCst)
    }

    pub fn flush(&self) {
        let (done, confirmation) = mpsc::channel();
        if self.orders.get().is_some_and(|orders| orders.send(Order::Confirm(done)).is_ok()) {
            let _ = confirmation.recv_timeout(FLUSH_TIMEOUT);
        }
    }

    fn start(&self, folders: Folders) -> Sender<Order> {
        let (sender, orders) = mpsc::channel();
        let disk = Disk {
            folders,
            notices: self.notices.clone(),
            status: Arc::clone(&self.status),
            last_write_failed: Cell::new(false),
        };
        thread::spawn(move || {
            for order in orders {
                match order {
                    Order::Write(write) => disk.carry_out(write),
                    Order::Confirm(done) => drop(done),
                }
            }
        });
        sender
    }
}

impl Disk {
    fn carry_out(&self, write: Write) {
        let result = self.lock().and_then(|_lock| write(self));
        self.last_write_failed.set(result.is_err());
        if let Err(error) = result
            && !self.status.has_failed.swap(true, SeqCst)
        {
            let (folder, cause) = (self.folders.data.display(), crate::files::cause_of(&error));
            self.notices.add(format!("Games are not being saved: cannot write in {folder}: {cause}"));
        }
        self.status.pending.fetch_sub(1, SeqCst);
    }

    /// The lock is a file of its own, because the others are replaced. Closing it lets go.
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
