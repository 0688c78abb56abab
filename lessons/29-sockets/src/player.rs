//! From a stranger's connection to a player with a name.

// Exercise 3
use std::io::{self, BufReader};
use std::net::TcpStream;

use crate::{Event, LONGEST_LINE, Request, read_line, write_line};

/// The name in a client's first line, with no white space at its ends.
///
/// The error is the refusal to send back. The line must be a `play` request, and the name must
/// have 1 to 20 characters, none of which `crate::join::is_control_code`.
pub fn greeting(line: &str) -> Result<String, Event> {
    todo!("exercise 3: find a good name in the line")
}

/// A client that has greeted the server.
pub struct Player {
    // Choose its fields.
}

impl Player {
    /// Waits for the greeting of a client that has just connected. If its first line cannot be
    /// read or is refused, the client is sent a refusal, and this returns `None`.
    ///
    /// It calls `set_nodelay(true)` on the stream, so that short lines are sent at once.
    pub fn welcome(stream: TcpStream) -> Option<Self> {
        todo!("exercise 3: wait for the client's greeting")
    }

    /// The name in its greeting.
    pub fn name(&self) -> &str {
        todo!("exercise 3: return the name")
    }

    /// Sends one line. An error is ignored: if the player has gone, `receive` will find that out.
    pub fn send(&mut self, event: &Event) {
        todo!("exercise 3: send the event")
    }

    /// Waits for the next line, which may have `LONGEST_LINE` bytes.
    pub fn receive(&mut self) -> io::Result<String> {
        todo!("exercise 3: wait for the next line")
    }
}
