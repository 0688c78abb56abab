//! Writing a maze file.

use std::io::{self, Write};

use paths::Sketch;

// Exercise 2
/// Writes each row of walls as a line, with one capital hexadecimal digit for each cell. Then come
/// an empty line, the entry, the exit, and the letters of the path. Every line ends in `\n`.
pub fn write_maze(out: &mut impl Write, sketch: &Sketch) -> io::Result<()> {
    todo!("exercise 2: write the sketch as a maze file")
}
