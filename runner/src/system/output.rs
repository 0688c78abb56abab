//! Printing that drops colour where it is not wanted, and does not panic when it fails.

use std::fmt::Arguments;
use std::io::{ErrorKind, Write};
use std::sync::atomic::{AtomicBool, Ordering};

static LOST: AtomicBool = AtomicBool::new(false);

/// Whether some output could not be written. A reader that went away, as `head` does, is no loss.
pub fn was_lost() -> bool {
    LOST.load(Ordering::Relaxed)
}

pub fn to_stdout(text: Arguments) {
    let mut stdout = anstream::stdout();
    let written = write!(stdout, "{}", painted(text)).and_then(|()| stdout.flush());
    if written.is_err_and(|error| error.kind() != ErrorKind::BrokenPipe) {
        LOST.store(true, Ordering::Relaxed);
    }
}

/// If this fails, there is nowhere to say so.
pub fn to_stderr(text: Arguments) {
    let _ = write!(anstream::stderr(), "{}", painted(text));
}

/// So that a black disc is black on a dark terminal too.
fn painted(text: Arguments) -> String {
    tabletop::paint(&text.to_string())
}

/// Prints a result, exactly as given.
#[macro_export]
macro_rules! show {
    ($($text:tt)*) => { $crate::system::output::to_stdout(format_args!($($text)*)) };
}

/// Prints a result, and ends the line.
#[macro_export]
macro_rules! say {
    ($($text:tt)*) => { $crate::show!("{}\n", format_args!($($text)*)) };
}

/// Prints a line of progress or a complaint, on standard error.
#[macro_export]
macro_rules! note {
    ($($text:tt)*) => { $crate::system::output::to_stderr(format_args!("{}\n", format_args!($($text)*))) };
}
