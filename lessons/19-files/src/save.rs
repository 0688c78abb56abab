//! Replacing a file, all at once or not at all.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use crate::draft_path;

// Exercise 7
/// Puts everything from `contents` in the file at `path`, and creates its folders if it must.
///
/// Until all is written, an old file at `path` is untouched. After an error it is still untouched,
/// and no draft is left behind.
pub fn save(path: &Path, contents: &mut impl Read) -> io::Result<()> {
    todo!("exercise 7: replace the file completely, or not at all")
}

/// Creates or empties the file at `path`, fills it, and waits until it is really on the disk.
fn write_file(path: &Path, contents: &mut impl Read) -> io::Result<()> {
    let mut file = File::create(path)?;
    io::copy(contents, &mut file)?;
    file.sync_all()
}
