//! A submission that is a zip.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use zip::ZipArchive;

use super::{Entry, Source, is_clutter};

const BROKEN: &str = "the zip cannot be read";

pub struct Archive(ZipArchive<BufReader<File>>);

impl Archive {
    pub fn open(path: &Path) -> Result<Self> {
        let file = BufReader::new(File::open(path).context(BROKEN)?);
        Ok(Self(ZipArchive::new(file).context(BROKEN)?))
    }
}

impl Source for Archive {
    fn entries(&mut self) -> Result<Vec<Entry>> {
        let mut entries = Vec::new();
        for key in 0..self.0.len() {
            let file = self.0.by_index_raw(key).context(BROKEN)?;
            let name = file.name().context(BROKEN)?;
            let path = names_in(&name)?;
            let is_folder = path.is_empty() || name.ends_with(['/', '\\']);
            if !is_folder && !path.iter().any(|name| is_clutter(name)) {
                entries.push(Entry {
                    path,
                    size: file.size(),
                    is_link: file.is_symlink(),
                    key,
                });
            }
        }
        Ok(entries)
    }

    fn open(&mut self, entry: &Entry) -> Result<Box<dyn Read + '_>> {
        Ok(Box::new(self.0.by_index(entry.key).context(BROKEN)?))
    }
}

/// The names in an entry's path. Windows PowerShell puts backslashes between them.
fn names_in(path: &str) -> Result<Vec<String>> {
    let names = Vec::from_iter(path.split(['/', '\\']));
    let is_drive =
        |name: &str| matches!(name.as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic());
    ensure!(
        !path.starts_with(['/', '\\']) && !names.iter().any(|&name| name == ".." || is_drive(name)),
        "the zip has an entry that points outside it: {path}"
    );
    let names = names.into_iter().filter(|name| !matches!(*name, "" | "."));
    Ok(names.map(str::to_owned).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_read_alike_from_every_system() {
        for path in ["a/b c/d.rs", "a\\b c\\d.rs", "./a//b c/d.rs"] {
            assert_eq!(names_in(path).unwrap(), ["a", "b c", "d.rs"]);
        }
    }

    #[test]
    fn every_way_out_of_a_zip_is_refused() {
        for path in [
            "../a",
            "a/../../b",
            "a\\..\\b",
            "/a",
            "\\a",
            "C:\\a",
            "a/c:b",
        ] {
            let error = names_in(path).unwrap_err().to_string();
            assert!(error.contains("points outside"), "{path}");
        }
    }
}
