//! Starting another program, and talking to it.

use std::io::{self, ErrorKind, Write};
use std::process::{Child, Command, Stdio};

// ANCHOR: command_for
/// A command that is ready to start `program` with `args`, each exactly as it is given.
///
/// Its standard input, output and error are all pipes to us.
pub fn command_for(program: &str, args: &[String]) -> Command {
    let mut command = Command::new(program);
    command
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}
// ANCHOR_END: command_for

// ANCHOR: send
/// Writes `message` to the child's input, which is a pipe, and then closes that pipe.
///
/// A bot may answer and exit without reading. So `ErrorKind::BrokenPipe` is not an error here.
pub fn send(child: &mut Child, message: &str) -> io::Result<()> {
    let mut pipe = child.stdin.take().expect("the child's input is a pipe");
    match pipe.write_all(message.as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}
// ANCHOR_END: send
