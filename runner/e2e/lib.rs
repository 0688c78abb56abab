//! What the runner's tests and its benchmarks share.

pub mod timing;

use std::fs;
use std::path::{Path, PathBuf};

/// Every file in a folder, at any depth. A folder that does not exist has none.
pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_under(&path));
        } else {
            files.push(path);
        }
    }
    files
}
