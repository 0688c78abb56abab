//! Cuts a stream of bytes into messages.

// ANCHOR: lines
use std::io::{self, BufRead, ErrorKind, Read, Write};

use serde::Serialize;

/// The most bytes that a client may send in one line, with its newline.
pub const LONGEST_LINE: usize = 1000;

/// Writes `message` as one line of JSON.
pub fn write_line(writer: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    let line = serde_json::to_string(message)? + "\n";
    writer.write_all(line.as_bytes())
}

/// Judges `bytes`, which were read until a newline, until the end of the stream, or until there
/// were `longest` of them. If they end in a newline and are UTF-8, returns the text without it.
///
/// If the stream ended before the line did, the error's kind is `UnexpectedEof`. For a line that
/// is too long or is not UTF-8, its kind is `InvalidData`, and its words say which.
pub fn whole_line(mut bytes: Vec<u8>, longest: usize) -> io::Result<String> {
    if bytes.ends_with(b"\n") {
        bytes.pop();
        String::from_utf8(bytes).map_err(|_| invalid("a line must be UTF-8"))
    } else if bytes.len() >= longest {
        Err(invalid(&format!("a line may have at most {longest} bytes")))
    } else {
        let why = "the connection has ended";
        Err(io::Error::new(ErrorKind::UnexpectedEof, why))
    }
}

/// Reads one line, but never more than `longest` bytes, and judges it with `whole_line`.
pub fn read_line(reader: &mut impl BufRead, longest: usize) -> io::Result<String> {
    let mut bytes = Vec::new();
    reader.take(longest as u64).read_until(b'\n', &mut bytes)?;
    whole_line(bytes, longest)
}

fn invalid(why: &str) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, why)
}
// ANCHOR_END: lines
