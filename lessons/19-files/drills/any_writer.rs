//! Drill: `write_size` can write only to a real file, so it is hard to test. Change its signature
//! to accept any writer. Leave its body as it is.

use std::io::{self, Write};

fn write_size(out: &mut std::fs::File, width: usize, height: usize) -> io::Result<()> {
    writeln!(out, "WIDTH={width}")?;
    writeln!(out, "HEIGHT={height}")
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/19-files/any_writer.rs"]
mod checks;
