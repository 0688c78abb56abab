//! Files that the runner can make again. Whatever is in their way is removed.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use anyhow::{Context, Result};

use super::files;

/// Removes a file or a whole folder. If that fails, the next write there says why.
pub fn remove(path: &Path) {
    let _ = fs::remove_file(path).or_else(|_| fs::remove_dir_all(path));
}

pub fn make_folder(path: &Path) -> Result<()> {
    if !path.is_dir() {
        let _ = fs::remove_file(path);
    }
    fs::create_dir_all(path).with_context(|| format!("cannot write in {}", path.display()))
}

/// Writes the file at `name` under `folder`, which is all the runner's own.
pub fn write(folder: &Path, name: &str, contents: &[u8]) -> Result<()> {
    let path = folder.join(name);
    for parent in path.ancestors().skip(1) {
        if parent.starts_with(folder) && parent.is_file() {
            remove(parent);
        }
    }
    if path.is_dir() {
        remove(&path);
    }
    files::write(&path, contents)
}

/// An empty file, to be locked.
pub fn lock_file(path: &Path) -> io::Result<File> {
    if path.is_dir() {
        remove(path);
    }
    File::create(path)
}
