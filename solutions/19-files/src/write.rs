//! Writing a maze file.

use std::io::{self, Write};

use paths::Sketch;

// ANCHOR: write_maze
/// Writes each row of walls as a line, with one capital hexadecimal digit for each cell. Then come
/// an empty line, the entry, the exit, and the letters of the path. Every line ends in `\n`.
pub fn write_maze(out: &mut impl Write, sketch: &Sketch) -> io::Result<()> {
    for row in sketch.walls.chunks(sketch.width) {
        for walls in row {
            write!(out, "{walls:X}")?;
        }
        writeln!(out)?;
    }
    let letters: String = sketch.path.iter().map(|side| side.letter()).collect();
    writeln!(out, "\n{}\n{}\n{letters}", sketch.entry, sketch.exit)
}
// ANCHOR_END: write_maze
