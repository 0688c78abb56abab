//! Cuts a stream of bytes into messages.

// Exercise 2
use std::io::{self, BufRead, ErrorKind, Read, Write};

use serde::Serialize;

/// The most bytes that a client may send in one line, with its newline.
pub const LONGEST_LINE: usize = 1000;

/// Writes `message` as one line of JSON.
pub fn write_line(writer: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    todo!("exercise 2: write the message as one line")
}

/// Judges `bytes`, which were read until a newline, until the end of the stream, or until there
/// were `longest` of them. If they end in a newline and are UTF-8, returns the text without it.
///
/// If the stream ended before the line did, the error's kind is `UnexpectedEof`. For a line that
/// is too long or is not UTF-8, its kind is `InvalidData`, and its words say which.
pub fn whole_line(mut bytes: Vec<u8>, longest: usize) -> io::Result<String> {
    todo!("exercise 2: decide whether these bytes are a line")
}

/// Reads one line, but never more than `longest` bytes, and judges it with `whole_line`.
pub fn read_line(reader: &mut impl BufRead, longest: usize) -> io::Result<String> {
    todo!("exercise 2: read one line, within the limit")
}
