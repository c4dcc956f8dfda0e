//! The terminal's modes, which outlive the process unless each is undone.
//!
//! ratatui's own set-up and restoring are not used: they print when they fail, which panics once
//! the terminal is gone.

use std::backtrace::Backtrace;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crossterm::QueueableCommand;
use crossterm::cursor::{Hide, Show};
use crossterm::event::{DisableBracketedPaste, DisableFocusChange, EnableBracketedPaste, EnableFocusChange};
use crossterm::terminal::{
    DisableLineWrap, EnableLineWrap, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
    disable_raw_mode, enable_raw_mode,
};

use super::output::Output;
use super::query::PendingQuery;
use super::system;

const PANIC_EXIT_CODE: i32 = 101;

// The flags of the kitty keyboard protocol.
const DISAMBIGUATE_ESCAPE_CODES: u32 = 1;
pub const REPORT_EVENT_TYPES: u32 = 2;
const REPORT_ALTERNATE_KEYS: u32 = 4;
const REPORT_ALL_KEYS: u32 = 8;

static ENTERED: AtomicBool = AtomicBool::new(false);
static FLAGS_PUSHED: AtomicBool = AtomicBool::new(false);
static PICTURE_REMOVAL: Mutex<Vec<u8>> = Mutex::new(Vec::new());

/// How much of the kitty keyboard protocol to use. Terminals without it ignore the request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyboard {
    Legacy,
    /// Esc and Ctrl keys get escape codes of their own, which name the physical key. Text arrives as text.
    Unambiguous,
    /// Every key reports press, repeat and release. Dead keys and input methods stop typing.
    Releases,
}

/// What the terminal is asked to report.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reporting {
    pub mouse: bool,
    pub keyboard: Keyboard,
}

impl Reporting {
    pub(super) const NONE: Self = Self { mouse: false, keyboard: Keyboard::Legacy };
}

pub fn is_entered() -> bool {
    ENTERED.load(Ordering::SeqCst)
}

pub fn enter(output: &mut Vec<u8>) -> io::Result<()> {
    enable_raw_mode()?;
    ENTERED.store(true, Ordering::SeqCst);
    output.queue(EnterAlternateScreen)?.queue(Hide)?.queue(DisableLineWrap)?.queue(EnableFocusChange)?;
    // The old Windows console refuses this, and pastes arrive there as keys.
    let _ = output.queue(EnableBracketedPaste);
    Ok(())
}

pub fn change_reporting(old: Reporting, new: Reporting, output: &mut Vec<u8>) -> io::Result<()> {
    if old.mouse != new.mouse {
        system::report_mouse(new.mouse, output)?;
    }
    if old.keyboard != new.keyboard {
        pop_keyboard_flags(output)?;
        let flags = match new.keyboard {
            Keyboard::Legacy => return Ok(()),
            Keyboard::Unambiguous => DISAMBIGUATE_ESCAPE_CODES | REPORT_ALTERNATE_KEYS,
            Keyboard::Releases => {
                DISAMBIGUATE_ESCAPE_CODES | REPORT_EVENT_TYPES | REPORT_ALTERNATE_KEYS | REPORT_ALL_KEYS
            }
        };
        if !system::ALWAYS_REPORTS_RELEASES {
            FLAGS_PUSHED.store(true, Ordering::SeqCst);
            write!(output, "\x1b[>{flags}u")?;
        }
    }
    Ok(())
}

/// The bytes with which [`restore`] removes the pictures. Leaving the alternate screen may not free them.
pub fn picture_removal() -> MutexGuard<'static, Vec<u8>> {
    PICTURE_REMOVAL.lock().unwrap_or_else(PoisonError::into_inner)
}

fn pop_keyboard_flags(output: &mut impl Write) -> io::Result<()> {
    if FLAGS_PUSHED.swap(false, Ordering::SeqCst) { output.write_all(b"\x1b[<1u") } else { Ok(()) }
}

/// Resets every mode, and is idempotent. It runs on exit, panic and signals, so each step runs even if another fails.
/// It waits up to `timeout` for the terminal to read the output.
pub fn restore(output: &Output, query: &PendingQuery, timeout: Duration) {
    if !ENTERED.swap(false, Ordering::SeqCst) {
        return;
    }
    let mut bytes = std::mem::take(&mut *picture_removal());
    let _ = bytes.queue(EndSynchronizedUpdate);
    let _ = pop_keyboard_flags(&mut bytes);
    let _ = bytes.queue(DisableBracketedPaste);
    let _ = bytes.queue(DisableFocusChange);
    let _ = system::report_mouse(false, &mut bytes);
    let _ = bytes.write_all(b"\x1b[m");
    let _ = bytes.queue(EnableLineWrap);
    let _ = bytes.queue(Show);
    let _ = bytes.queue(LeaveAlternateScreen);
    let _ = output.write(&bytes);
    output.drain(timeout);
    // Outside raw mode a late reply would be echoed, and then read by the shell.
    query.wait();
    let _ = disable_raw_mode();
}

/// Makes a panic on any thread restore the terminal and end the process. Otherwise a panic on the
/// input thread would leave a program that ignores every key.
pub fn on_panic(restore: impl Fn() + Send + Sync + 'static) {
    std::panic::set_hook(Box::new(move |panic| {
        restore();
        let backtrace = Backtrace::force_capture();
        let _ = writeln!(
            io::stderr(),
            "{backtrace}\n{panic}\narcade stopped because of a bug. Your last save is safe."
        );
        std::process::exit(PANIC_EXIT_CODE);
    }));
}
