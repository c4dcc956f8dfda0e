//! The loop: sleep until a message or a deadline, handle all that is waiting, draw once.

use std::io;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::application::{App, Flow};
use super::context::AppContext;
use super::mailbox::Mailbox;
use super::route::Route;
use crate::terminal::{self, Input, Message, Signal, Signals, Terminal};

/// A flood of input still gets a frame this often.
const MAX_BATCH_TIME: Duration = Duration::from_millis(16);

/// A real-time game pauses once the terminal has shown nothing new for this long.
const MAX_STALL: Duration = Duration::from_secs(1);

enum Exit {
    /// The player quit, or the terminal is gone.
    Normal,
    BySignal(i32),
}

/// Plays until the player quits. Returns the notices that came too late to be shown.
pub fn run(context: AppContext, route: Route, mailbox: Mailbox) -> Result<Vec<String>> {
    terminal::ensure_interactive()?;
    let size = terminal::size();
    let app = App::new(context, route, size)?;
    let signals = Signals::catch().context("cannot catch signals")?;
    let sender = mailbox.sender();
    let terminal = Terminal::enter(move |message| drop(sender.send(message)))
        .context("cannot take over the terminal")?;
    let mut event_loop = EventLoop { app, terminal, mailbox, started: Instant::now() };

    // A write fails only once the terminal is gone.
    let exit = event_loop.show().and_then(|()| {
        event_loop.terminal.listen(signals, size);
        event_loop.app.context.clean_up_files();
        event_loop.run()
    });

    // Saving must not wait for a stalled terminal, nor the terminal's restoring for a slow disk.
    let EventLoop { app, mut terminal, started, .. } = event_loop;
    let notices = thread::scope(|scope| {
        scope.spawn(|| match exit {
            Ok(Exit::Normal) => terminal.leave(),
            _ => terminal.leave_promptly(),
        });
        app.close(started.elapsed())
    });
    if let Ok(Exit::BySignal(signal)) = exit {
        terminal::reraise(signal);
    }
    Ok(notices)
}

struct EventLoop {
    app: App,
    terminal: Terminal,
    mailbox: Mailbox,
    started: Instant,
}

impl EventLoop {
    fn run(&mut self) -> io::Result<Exit> {
        loop {
            self.app.after_frame();
            let timeout = self.app.deadline().map(|deadline| deadline.saturating_sub(self.started.elapsed()));
            let mut message = self.mailbox.next(timeout);
            let woken = Instant::now();
            if message.is_none() {
                self.app.tick(self.started.elapsed());
            }
            while let Some(waiting) = message {
                if let Some(exit) = self.handle(waiting)? {
                    return Ok(exit);
                }
                message = (woken.elapsed() < MAX_BATCH_TIME).then(|| self.mailbox.try_next()).flatten();
            }
            self.show()?;
        }
    }

    fn handle(&mut self, message: Message) -> io::Result<Option<Exit>> {
        let now = self.started.elapsed();
        match message {
            Message::Input(input, read_at) => return Ok(self.handle_input(input, read_at)),
            Message::Wake if self.app.wake(now) == Flow::Quit => return Ok(Some(Exit::Normal)),
            Message::Wake => {}
            Message::Signal(Signal::Terminate(signal)) => return Ok(Some(Exit::BySignal(signal))),
            Message::Signal(Signal::HangUp) => return Ok(Some(Exit::Normal)),
            Message::Signal(Signal::Stop) => {
                self.app.suspend(now);
                self.terminal.leave();
                terminal::stop_process();
            }
            Message::Signal(Signal::Continue) => {
                self.app.suspend(now);
                self.terminal.reenter()?;
                return Ok(self.handle_input(Input::Resize(terminal::size()), Instant::now()));
            }
        }
        Ok(None)
    }

    fn handle_input(&mut self, input: Input, read_at: Instant) -> Option<Exit> {
        #[cfg(debug_assertions)]
        panic_if_asked(&input);
        let now = read_at.saturating_duration_since(self.started);
        if matches!(input, Input::Resize(_)) {
            self.terminal.repaint();
            self.app.handle(Input::CellSize(terminal::cell_size()), now);
        }
        match self.app.handle(input, now) {
            Flow::Continue => {}
            Flow::Quit => return Some(Exit::Normal),
            Flow::Suspend => {
                self.app.suspend(now);
                self.terminal.suspend();
            }
        }
        None
    }

    fn show(&mut self) -> io::Result<()> {
        if let Some(text) = self.app.take_clipboard() {
            self.terminal.copy(text);
        }
        if self.app.take_bell() {
            self.terminal.ring_bell();
        }
        if self.terminal.stalled_for().is_some_and(|time| time > MAX_STALL) {
            self.app.handle(Input::FocusLost, self.started.elapsed());
        }
        if !self.app.is_ready_to_draw() {
            return Ok(());
        }
        let (reporting, pictures) = (self.app.reporting(), self.app.picture_mode());
        self.terminal.show(self.app.draw(), reporting, pictures)
    }
}

/// Gives the tests a real panic to recover from. Release builds do not have it.
#[cfg(debug_assertions)]
fn panic_if_asked(input: &Input) {
    let is_f12 = matches!(input, Input::Key(event) if event.key == crate::ui::Key::F(12));
    assert!(!is_f12 || std::env::var_os("ARCADE_PANIC_ON_F12").is_none(), "F12 was pressed");
}
