//! The terminal's modes, which outlive the process unless each is undone.
//!
//! ratatui's own set-up and restoring are not used: they print when they fail, which panics once
//! the terminal is gone.

use std::backtrace::Backtrace;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::QueueableCommand;
use crossterm::cursor::{Hide, Show};
use crossterm::event::{DisableBracketedPaste, DisableFocusChange, EnableBracketedPaste, EnableFocusChange};
use crossterm::terminal::{
    DisableLineWrap, EnableLineWrap, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
    disable_raw_mode, enable_raw_mode,
};

use super::system;

const PANIC_EXIT_CODE: i32 = 101;

static ENTERED: AtomicBool = AtomicBool::new(false);
static FLAGS_PUSHED: AtomicBool = AtomicBool::new(false);

/// How much of the kitty keyboard protocol to use. Terminals without it ignore the request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyboard {
    Legacy,
    /// Esc and Ctrl keys get escape codes of their own. Text arrives as text.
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
            Keyboard::Unambiguous => 0b0001,
            Keyboard::Releases => 0b1111,
        };
        if !system::ALWAYS_REPORTS_RELEASES {
            FLAGS_PUSHED.store(true, Ordering::SeqCst);
            write!(output, "\x1b[>{flags}u")?;
        }
    }
    Ok(())
}

fn pop_keyboard_flags(output: &mut impl Write) -> io::Result<()> {
    if FLAGS_PUSHED.swap(false, Ordering::SeqCst) { output.write_all(b"\x1b[<1u") } else { Ok(()) }
}

/// Resets every mode, and is idempotent. It runs on exit, panic and signals, so each step runs even if another fails.
pub fn restore() {
    if !ENTERED.swap(false, Ordering::SeqCst) {
        return;
    }
    let mut stdout = io::stdout().lock();
    let _ = stdout.queue(EndSynchronizedUpdate);
    let _ = pop_keyboard_flags(&mut stdout);
    let _ = stdout.queue(DisableBracketedPaste);
    let _ = stdout.queue(DisableFocusChange);
    let _ = system::report_mouse(false, &mut stdout);
    let _ = stdout.write_all(b"\x1b[m");
    let _ = stdout.queue(EnableLineWrap);
    let _ = stdout.queue(Show);
    let _ = stdout.queue(LeaveAlternateScreen);
    let _ = stdout.flush();
    let _ = disable_raw_mode();
}

/// Makes a panic on any thread restore the terminal and end the process. Otherwise a panic on the
/// input thread would leave a program that ignores every key.
pub fn restore_on_panic() {
    std::panic::set_hook(Box::new(|panic| {
        restore();
        let backtrace = Backtrace::force_capture();
        let _ = writeln!(
            io::stderr(),
            "{backtrace}\n{panic}\narcade stopped because of a bug. Your last save is safe."
        );
        std::process::exit(PANIC_EXIT_CODE);
    }));
}
