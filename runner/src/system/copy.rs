//! Copies that are as good as their originals: a private file stays private, a script can still be
//! run, and a link is a link.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result};

use super::files;

/// Copies a file or a link. The copy is on the disk and whole, or else `to` is as it was.
pub fn file(from: &Path, to: &Path) -> Result<()> {
    let attempt = || -> io::Result<()> {
        if let (Some(from), Some(to)) = (from.parent(), to.parent()) {
            folder(from, to)?;
        }
        if from.is_symlink() {
            return link(&fs::read_link(from)?, from.is_dir(), to);
        }
        let mut source = File::open(from)?;
        files::replace(to, |draft| {
            let mut copy = File::create_new(draft)?;
            // First, so that nobody else can read a private file even for a moment.
            copy.set_permissions(source.metadata()?.permissions())?;
            io::copy(&mut source, &mut copy)?;
            copy.sync_all()
        })
    };
    attempt().with_context(|| format!("cannot copy {} to {}", from.display(), to.display()))
}

/// Makes `to`, and the folders round it, each no more open than its fellow round `from`.
pub fn folder(from: &Path, to: &Path) -> io::Result<()> {
    if to.is_dir() || to.as_os_str().is_empty() {
        return Ok(());
    }
    if let (Some(from), Some(to)) = (from.parent(), to.parent()) {
        folder(from, to)?;
    }
    #[cfg(unix)]
    if let Ok(facts) = fs::metadata(from) {
        use std::os::unix::fs::{DirBuilderExt, MetadataExt};
        // Its owner must be able to fill it.
        return fs::DirBuilder::new().mode(facts.mode() | 0o700).create(to);
    }
    fs::create_dir_all(to)
}

/// Puts a link to `target` at `path`. Windows must be told what kind of thing that is.
pub fn link(target: &Path, is_folder: bool, path: &Path) -> io::Result<()> {
    #[cfg(unix)]
    use std::os::unix::fs::{symlink as symlink_dir, symlink as symlink_file};
    #[cfg(windows)]
    use std::os::windows::fs::{symlink_dir, symlink_file};

    files::replace(path, |draft| match is_folder {
        true => symlink_dir(target, draft),
        false => symlink_file(target, draft),
    })
}

/// Copies whatever is at `from`, with all that is in it. The copy appears whole or not at all.
pub fn tree(from: &Path, to: &Path) -> Result<()> {
    let (true, Some(outer), Some(parent)) = (is_folder(from), from.parent(), to.parent()) else {
        return file(from, to);
    };
    folder(outer, parent)?;
    let draft = tempfile::tempdir_in(parent)?;
    fill(from, &draft.path().join("copy"))?;
    Ok(files::rename(&draft.path().join("copy"), to)?)
}

fn fill(from: &Path, to: &Path) -> Result<()> {
    if !is_folder(from) {
        return file(from, to);
    }
    folder(from, to)?;
    let names = entries(from).with_context(|| format!("cannot read {}", from.display()))?;
    (names.iter()).try_for_each(|name| fill(&from.join(name), &to.join(name)))
}

/// Whether this is a folder, and not a link to one.
pub fn is_folder(path: &Path) -> bool {
    fs::symlink_metadata(path).is_ok_and(|facts| facts.is_dir())
}

/// The names in a folder, but for pipes and sockets, which hold nothing.
pub fn entries(folder: &Path) -> io::Result<BTreeSet<std::ffi::OsString>> {
    let mut names = BTreeSet::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let kind = entry.file_type()?;
        names.extend(
            (kind.is_file() || kind.is_dir() || kind.is_symlink()).then(|| entry.file_name()),
        );
    }
    Ok(names)
}

/// Whether two files, links or folders hold the same, whatever their size.
pub fn is_copy(one: &Path, other: &Path) -> bool {
    let attempt = || -> io::Result<bool> {
        if one.is_symlink() || other.is_symlink() {
            return Ok(fs::read_link(one)? == fs::read_link(other)?
                || fs::canonicalize(one)? == fs::canonicalize(other)?);
        }
        if one.is_dir() {
            let names = entries(one)?;
            return Ok(names == entries(other)?
                && (names.iter()).all(|name| is_copy(&one.join(name), &other.join(name))));
        }
        let mut files = [File::open(one)?, File::open(other)?];
        loop {
            let mut pieces = [Vec::new(), Vec::new()];
            for (file, piece) in files.iter_mut().zip(&mut pieces) {
                file.take(1 << 20).read_to_end(piece)?;
            }
            if pieces[0] != pieces[1] || pieces[0].is_empty() {
                return Ok(pieces[0] == pieces[1]);
            }
        }
    };
    attempt().unwrap_or(false)
}
