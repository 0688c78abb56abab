//! Lines to and from one client, without blocking the thread.

// Exercise 5
use std::io::{self, ErrorKind};

use serde::Serialize;

use crate::Stream;

/// The server's end of a connection.
pub struct Connection {
    // Choose its fields.
}

impl Connection {
    /// A connection through `stream`.
    pub fn new(stream: impl Stream) -> Self {
        todo!("exercise 5: make a connection")
    }

    /// Waits for the next line, with the rules and the errors of lesson 29's `receive`.
    ///
    /// It is cancel safe: if this future is dropped, the next one goes on where it had got to.
    pub async fn receive(&mut self) -> io::Result<String> {
        todo!("exercise 5: wait for the next line")
    }

    /// Sends `message` as one line. If that fails, or takes more than 5 seconds, the connection is
    /// broken. From then on `send` does nothing, and `receive` returns an error at once.
    pub async fn send(&mut self, message: &impl Serialize) {
        todo!("exercise 5: send the message")
    }

    /// Shuts down our half of the connection. Then reads and ignores whatever comes, until the client
    /// has closed its half too, but for at most 1 second.
    pub async fn close(mut self) {
        todo!("exercise 5: close the connection")
    }
}
