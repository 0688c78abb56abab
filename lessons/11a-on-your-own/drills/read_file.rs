//! Drill: a club keeps its players in a file. On the first day there is no file yet, and that is
//! no fault. Write `read_players`, which must tell that case from a file that cannot be read.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

/// The names in a file, which has one on each line. A file that does not exist has no names.
///
/// Any other failure to read it is returned as an error.
fn read_players(path: &Path) -> io::Result<Vec<String>> {
    todo!("exercise 7: list the names in the file")
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/11a-on-your-own/read_file.rs"]
mod checks;
