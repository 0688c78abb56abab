//! Drill: write a future by hand. A `Mailbox` is ready when somebody has delivered a move to it.

// ANCHOR: mailbox
use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll, Waker};

/// A place for one move. Its clones are the same mailbox, and may be on other threads.
#[derive(Clone, Default)]
pub struct Mailbox {
    inside: Arc<Mutex<Inside>>,
}

#[derive(Default)]
struct Inside {
    square: Option<String>,
    waker: Option<Waker>,
}

impl Mailbox {
    /// Puts a move in, and wakes whoever polled the mailbox last.
    pub fn deliver(&self, square: String) {
        let mut inside = self.inside.lock().unwrap();
        inside.square = Some(square);
        if let Some(waker) = inside.waker.take() {
            waker.wake();
        }
    }
}

impl Future for Mailbox {
    type Output = String;

    /// Takes the move out, if it has come. It never waits.
    fn poll(self: Pin<&mut Self>, context: &mut Context) -> Poll<String> {
        let mut inside = self.inside.lock().unwrap();
        match inside.square.take() {
            Some(square) => Poll::Ready(square),
            None => {
                inside.waker = Some(context.waker().clone());
                Poll::Pending
            }
        }
    }
}
// ANCHOR_END: mailbox

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/30-async/mailbox.rs"]
mod checks;
