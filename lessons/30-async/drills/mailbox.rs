//! Drill: write a future by hand. A `Mailbox` is ready when somebody has delivered a move to it.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

/// A place for one move. Its clones are the same mailbox, and may be on other threads.
#[derive(Clone, Default)]
pub struct Mailbox {
    // Choose its fields.
}

impl Mailbox {
    /// Puts a move in, and wakes whoever polled the mailbox last.
    pub fn deliver(&self, square: String) {
        todo!("exercise 1: put the move in")
    }
}

impl Future for Mailbox {
    type Output = String;

    /// Takes the move out, if it has come. It never waits.
    fn poll(self: Pin<&mut Self>, context: &mut Context) -> Poll<String> {
        todo!("exercise 1: say whether the move has come")
    }
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/30-async/mailbox.rs"]
mod checks;
