//! A submission that is a folder.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::WalkDir;

use super::{Entry, MOST_FILES, Source, is_clutter};

pub struct Folder<'a> {
    root: &'a Path,
    /// By an entry's key.
    paths: Vec<PathBuf>,
}

impl<'a> Folder<'a> {
    pub fn new(root: &'a Path) -> Self {
        let paths = Vec::new();
        Self { root, paths }
    }

    pub(super) fn path_of(&self, entry: &Entry) -> &Path {
        &self.paths[entry.key]
    }
}

impl Source for Folder<'_> {
    fn entries(&mut self) -> Result<Vec<Entry>> {
        let walk = WalkDir::new(self.root).min_depth(1).into_iter();
        let mut entries = Vec::new();
        for found in walk.filter_entry(|found| !is_clutter(&found.file_name().to_string_lossy())) {
            let found = found.context("cannot be read")?;
            let kind = found.file_type();
            // Reading anything else, such as a named pipe, might never end.
            if kind.is_file() || kind.is_symlink() {
                let names = found.path().strip_prefix(self.root)?.iter();
                entries.push(Entry {
                    path: names.map(|name| name.display().to_string()).collect(),
                    size: found.metadata().context("cannot be read")?.len(),
                    is_link: kind.is_symlink(),
                    key: self.paths.len(),
                });
                self.paths.push(found.into_path());
            }
            if entries.len() > MOST_FILES {
                break;
            }
        }
        Ok(entries)
    }

    fn open(&mut self, entry: &Entry) -> Result<Box<dyn Read + '_>> {
        let file = File::open(self.path_of(entry));
        let file = file.with_context(|| format!("cannot read {}", entry.path.join("/")))?;
        Ok(Box::new(file))
    }
}
