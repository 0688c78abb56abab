//! Starting another program, and talking to it.

use std::io::{self, ErrorKind, Write};
use std::process::{Child, Command, Stdio};

// Exercise 1
/// A command that is ready to start `program` with `args`, each exactly as it is given.
///
/// Its standard input, output and error are all pipes to us.
pub fn command_for(program: &str, args: &[String]) -> Command {
    todo!("exercise 1: describe the command that starts this bot")
}

// Exercise 2
/// Writes `message` to the child's input, which is a pipe, and then closes that pipe.
///
/// A bot may answer and exit without reading. So `ErrorKind::BrokenPipe` is not an error here.
pub fn send(child: &mut Child, message: &str) -> io::Result<()> {
    todo!("exercise 2: send the message, and end the child's input")
}
