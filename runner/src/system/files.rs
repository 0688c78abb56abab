//! Folders held in memory, and careful ways to write them.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};

/// Contents by relative path, with `/` between the parts on every system.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Reads everything under `folder` but hidden files, build output and editors' droppings.
/// A folder that does not exist is empty.
pub fn read(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for name in list(folder)? {
        let contents = read_if_there(&folder.join(&name))?;
        files.extend(contents.map(|contents| (name, contents)));
    }
    Ok(files)
}

/// Even a file that was just listed may be absent: an editor that saves by renaming removes it for
/// a moment.
pub fn read_if_there(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if is_absent(&error) => Ok(None),
        read => {
            Ok(Some(read.with_context(|| {
                format!("cannot read {}", path.display())
            })?))
        }
    }
}

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// The names of the files that [`read`] would read.
pub fn list(folder: &Path) -> Result<Vec<String>> {
    list_under(folder, "", is_dropping)
}

/// The same with hidden files, apart from git's.
pub fn list_with_hidden(folder: &Path) -> Result<Vec<String>> {
    list_under(folder, "", |name| name == ".git")
}

/// Whether a file's name shows that it is hidden, or was left by an editor.
pub fn is_dropping(name: &str) -> bool {
    name.starts_with(['.', '#']) || name.ends_with('~')
}

fn list_under(folder: &Path, prefix: &str, is_left_out: fn(&str) -> bool) -> Result<Vec<String>> {
    let entries = match fs::read_dir(folder) {
        // Systems differ in the error that they give for listing a file.
        Err(error) if is_absent(&error) || folder.is_file() => return Ok(Vec::new()),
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
        let is_built = own == "target" && (prefix.is_empty() || folder.join("Cargo.toml").exists());
        if is_left_out(&own) || is_built {
            continue;
        }
        // Commands write into these two, so a backup must read them even through a link. Any other
        // link to a folder leads to files that are not this lesson's.
        if kind.is_dir() || (matches!(name.as_str(), "src" | "drills") && path.is_dir()) {
            names.extend(list_under(&path, &format!("{name}/"), is_left_out)?);
        } else if kind.is_file() || (kind.is_symlink() && (path.is_file() || !path.exists())) {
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
    if bytes.contains(&b'\r') {
        text.replace("\r\n", "\n")
    } else {
        text.to_owned()
    }
}

/// Whether two files are the same, apart from what Windows editors add.
pub fn is_same_text(one: &[u8], other: &[u8]) -> bool {
    let is_text = |bytes| str::from_utf8(bytes).is_ok();
    one == other || (is_text(one) && is_text(other) && text(one) == text(other))
}

/// Writes a file so that it is either whole or untouched, whenever the program is stopped. One that
/// is there already keeps its permissions.
pub fn write(path: &Path, contents: &[u8]) -> Result<()> {
    replace(path, |draft| {
        let mut file = File::create_new(draft)?;
        if let Ok(facts) = fs::symlink_metadata(path)
            && facts.is_file()
        {
            file.set_permissions(facts.permissions())?;
        }
        file.write_all(contents)
    })
    .with_context(|| format!("cannot write {}", path.display()))
}

/// Has `make` write a draft beside `path`, which then takes its place in one step.
pub fn replace(path: &Path, make: impl FnMut(&Path) -> io::Result<()>) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::Builder::new()
        .make_in(folder, make)?
        .into_temp_path();
    // Not `persist`, which on Windows cannot replace a file that another program is reading.
    rename(&draft, path)?;
    draft.disable_cleanup(true);
    Ok(())
}

/// Removes a file from under `folder`, and each folder between the two that is then empty.
pub fn remove(folder: &Path, name: &str) -> Result<()> {
    let file = folder.join(name);
    fs::remove_file(&file).with_context(|| format!("cannot remove {}", file.display()))?;
    for parent in file.ancestors().skip(1).take_while(|&at| at != folder) {
        // This fails unless it is empty.
        let _ = fs::remove_dir(parent);
    }
    Ok(())
}

/// Windows may refuse a rename while the watch screen, an editor or a virus scanner has a file
/// open. They soon let go, so it is tried for up to two seconds.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let retries = if cfg!(windows) { 200 } else { 0 };
    for _ in 0..retries {
        if fs::rename(from, to).is_ok() {
            return Ok(());
        }
        thread::sleep(Duration::from_millis(10));
    }
    fs::rename(from, to)
}

/// Removes a folder that has no file at any depth, so that a file can take its name.
pub fn remove_empty_folder(path: &Path) {
    if !path.is_symlink() {
        let entries = fs::read_dir(path).into_iter().flatten().flatten();
        entries.for_each(|entry| remove_empty_folder(&entry.path()));
        // This fails if it is not such a folder, and then there is nothing to do.
        let _ = fs::remove_dir(path);
    }
}

/// Writes a file only if its contents differ, so that cargo rebuilds only what changed.
pub fn update(path: &Path, contents: &[u8]) -> Result<()> {
    if fs::read(path).is_ok_and(|found| found == contents) {
        return Ok(());
    }
    write(path, contents)
}

/// Makes `folder` hold exactly `files`, apart from build output and git's own.
pub fn mirror(folder: &Path, files: &Files) -> Result<()> {
    for name in list_with_hidden(folder)? {
        if !files.contains_key(&name) {
            remove(folder, &name)?;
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
    fn line_endings_are_no_edit() {
        assert!(is_same_text("\u{feff}x\r\ny\r\n".as_bytes(), b"x\ny\n"));
        assert!(!is_same_text(b"x\ny \n", b"x\ny\n"));
        assert!(!is_same_text(b"\xfe", b"\xff"));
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
