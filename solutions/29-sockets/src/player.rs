//! From a stranger's connection to a player with a name.

// ANCHOR: welcome
use std::io::{self, BufReader};
use std::net::TcpStream;

use crate::join::{is_control_code, tidy};
use crate::{Event, LONGEST_LINE, Request, read_line, write_line};

const LONGEST_NAME: usize = 20;

/// The name in a client's first line, with no white space at its ends.
///
/// The error is the refusal to send back. The line must be a `play` request, and the name must
/// have 1 to 20 characters, none of which `crate::join::is_control_code`.
pub fn greeting(line: &str) -> Result<String, Event> {
    let Ok(Request::Play { name }) = serde_json::from_str(line) else {
        let why = r#"begin with a line such as {"type":"play","name":"Ana"}"#;
        return Err(Event::refused(why));
    };
    let name = tidy(&name);
    if !(1..=LONGEST_NAME).contains(&name.chars().count()) {
        let why = format!("a name must have 1 to {LONGEST_NAME} characters");
        return Err(Event::refused(&why));
    }
    if name.chars().any(is_control_code) {
        return Err(Event::refused("a name may not hold control codes"));
    }
    Ok(name)
}

/// A client that has greeted the server.
pub struct Player {
    name: String,
    stream: BufReader<TcpStream>,
}

impl Player {
    /// Waits for the greeting of a client that has just connected. If its first line cannot be
    /// read or is refused, the client is sent a refusal, and this returns `None`.
    ///
    /// It calls `set_nodelay(true)` on the stream, so that short lines are sent at once.
    pub fn welcome(stream: TcpStream) -> Option<Self> {
        stream.set_nodelay(true).ok()?;
        let mut stream = BufReader::new(stream);
        let name = match read_line(&mut stream, LONGEST_LINE) {
            Ok(line) => greeting(&line),
            Err(error) => Err(Event::refused(&error.to_string())),
        };
        match name {
            Ok(name) => Some(Self { name, stream }),
            Err(refusal) => {
                let _ = write_line(stream.get_mut(), &refusal);
                None
            }
        }
    }

    /// The name in its greeting.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Sends one line. An error is ignored: if the player has gone, `receive` will find that out.
    pub fn send(&mut self, event: &Event) {
        let _ = write_line(self.stream.get_mut(), event);
    }

    /// Waits for the next line, which may have `LONGEST_LINE` bytes.
    pub fn receive(&mut self) -> io::Result<String> {
        read_line(&mut self.stream, LONGEST_LINE)
    }
}
// ANCHOR_END: welcome
