//! Folders held in memory, and careful ways to write them.

use std::collections::BTreeMap;
use std::fs;
use std::io::{ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result};

/// Contents by relative path, with `/` between the parts on every system.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Reads everything under `folder` but hidden files, build output and editors' droppings.
/// A folder that does not exist is empty.
pub fn read(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for name in list(folder)? {
        let path = folder.join(&name);
        match fs::read(&path) {
            Ok(contents) => drop(files.insert(name, contents)),
            // An editor that saves by renaming removes the file for a moment.
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => return Err(error).context(format!("cannot read {}", path.display())),
        }
    }
    Ok(files)
}

/// The names of the files that [`read`] would read.
pub fn list(folder: &Path) -> Result<Vec<String>> {
    list_under(folder, "")
}

fn list_under(folder: &Path, prefix: &str) -> Result<Vec<String>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.with_context(|| format!("cannot read {}", folder.display()))?,
    };
    let mut names = Vec::new();
    for entry in entries {
        let entry = entry?;
        // Rust cannot use a file whose name is not text, and left alone it is safe.
        let Ok(own) = entry.file_name().into_string() else {
            continue;
        };
        let (name, path, kind) = (format!("{prefix}{own}"), entry.path(), entry.file_type()?);
        if own.starts_with(['.', '#']) || own.ends_with('~') || name == "target" {
            continue;
        }
        // Commands write into these two, so a backup must read them even through a link. Any other
        // link to a folder leads to files that are not this lesson's.
        if kind.is_dir() || (matches!(name.as_str(), "src" | "drills") && path.is_dir()) {
            names.extend(list_under(&path, &format!("{name}/"))?);
        } else if kind.is_file() || path.is_file() {
            names.push(name);
        }
    }
    Ok(names)
}

pub fn read_text(path: &Path) -> Result<String> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(text(&bytes))
}

/// The text of a file, without what Windows editors add.
pub fn text(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    let text = text.trim_start_matches('\u{feff}');
    match bytes.contains(&b'\r') {
        true => text.replace("\r\n", "\n"),
        false => text.to_owned(),
    }
}

/// Whether `files` has every file of `model`, with the same text.
pub fn holds(files: &Files, model: &Files) -> bool {
    model.iter().all(|(name, wanted)| {
        files
            .get(name)
            .is_some_and(|found| found == wanted || text(found) == text(wanted))
    })
}

/// Writes a file so that it is either whole or untouched, whenever the program is stopped.
pub fn write(path: &Path, contents: &[u8]) -> Result<()> {
    let attempt = || -> std::io::Result<()> {
        let folder = path.parent().unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        // Not `tempfile`'s own opener, which would make the file private to its owner.
        let mut file = tempfile::Builder::new().make_in(folder, |at| fs::File::create_new(at))?;
        file.write_all(contents)?;
        file.persist(path)?;
        Ok(())
    };
    attempt().with_context(|| format!("cannot write {}", path.display()))
}

/// Writes a file only if its contents differ, so that cargo rebuilds only what changed.
pub fn update(path: &Path, contents: &[u8]) -> Result<()> {
    if fs::read(path).is_ok_and(|found| found == contents) {
        return Ok(());
    }
    write(path, contents)
}

/// Makes `folder` hold exactly `files`, apart from what [`read`] leaves out.
pub fn mirror(folder: &Path, files: &Files) -> Result<()> {
    for name in list(folder)? {
        if !files.contains_key(&name) {
            let path = folder.join(name);
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
    }
    for (name, contents) in files {
        update(&folder.join(name), contents)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn files(pairs: &[(&str, &str)]) -> Files {
        let pairs = pairs.iter();
        pairs
            .map(|&(name, text)| (name.into(), text.into()))
            .collect()
    }

    #[test]
    fn line_endings_and_extra_files_are_no_edit() {
        let model = files(&[("a.rs", "x\ny\n")]);
        let saved = files(&[("a.rs", "\u{feff}x\r\ny\r\n"), ("notes.txt", "")]);
        assert!(holds(&saved, &model));
        assert!(!holds(&files(&[("a.rs", "x\ny \n")]), &model));
        assert!(!holds(&Files::new(), &model));
    }

    #[test]
    fn a_mirror_loses_what_its_source_lost() {
        let folder = tempfile::tempdir().unwrap();
        mirror(folder.path(), &files(&[("a/b.rs", "1"), ("c.rs", "2")])).unwrap();
        let second = files(&[("a/b.rs", "3")]);
        mirror(folder.path(), &second).unwrap();
        assert_eq!(read(folder.path()).unwrap(), second);
    }
}
