//! The only way in which the runner changes `lessons/`: copy first, then replace.
//!
//! A backup is a plain folder, `.ludus/backups/<number>-<action>`, laid out like `lessons/`. It
//! holds the whole of each lesson that was replaced. Once `undo` has restored it, it also holds a
//! file called `.undone`. Nothing here ever deletes a backup.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::folder::Folder;
use crate::authors::course::KEEP;
use crate::system::{copy, files, scratch};

const FOLDER: &str = "backups";
const UNDONE: &str = ".undone";
const UNDO: &str = "undo";

/// Stands for `lessons/` itself, in a [`Replacement`] of some of the files there.
pub const LOOSE: &str = "";

/// Changes to `lessons/`: for each folder in it, what is there and what is to be.
#[derive(Default)]
pub struct Replacement(BTreeMap<String, (Folder, Folder)>);

impl Replacement {
    /// Replaces the whole of one folder, unless that would change nothing.
    pub fn folder(&mut self, name: &str, old: Folder, new: Folder) {
        if !old.agrees_with(&new) {
            self.0.insert(name.to_owned(), (old, new));
        }
    }
}

pub struct Backups {
    lessons: PathBuf,
    folder: PathBuf,
    /// Two runners take turns. The system lets go of this however the process ends.
    _lock: File,
}

pub struct Backup {
    pub path: PathBuf,
    /// There was no file to put in it.
    pub is_empty: bool,
}

/// What `undo` did.
pub struct Undone {
    pub restored: Backup,
    /// The backup of what was there until now, if that was anything else.
    pub displaced: Option<Backup>,
}

impl Backups {
    /// `root` is the course's folder.
    pub fn open(root: &Path) -> Result<Self> {
        let folder = root.join(KEEP).join(FOLDER);
        let lock = fs::create_dir_all(&folder)
            .and_then(|()| scratch::lock_file(&folder.join(".lock")))
            .with_context(|| {
                format!(
                    "cannot back up into {}, so nothing was changed",
                    folder.display()
                )
            })?;
        // Where the file system has no locks, one runner at a time must do.
        let _ = lock.lock();
        Ok(Self {
            lessons: root.join("lessons"),
            folder,
            _lock: lock,
        })
    }

    /// Returns the backup, or `None` if there was nothing to change.
    pub fn replace(&self, action: &str, changes: &Replacement) -> Result<Option<Backup>> {
        if changes.0.is_empty() {
            return Ok(None);
        }
        for path in changes.0.keys().map(|name| self.lessons.join(name)) {
            ensure!(
                !path.is_file(),
                "{} is a file, and must be a folder. Move it away. Nothing was changed",
                path.display()
            );
        }
        let fill = |draft: &Path| {
            let mut olds = changes.0.iter();
            olds.try_for_each(|(name, (old, _))| {
                old.write_over(&Folder::default(), &draft.join(name))
            })
        };
        let path =
            (self.store(action, fill)).context("cannot make a backup, so nothing was changed")?;
        for (name, (old, new)) in &changes.0 {
            new.write_over(old, &self.lessons.join(name))
                .with_context(|| {
                    format!(
                        "stopped part of the way. Your code is safe in {}",
                        path.display()
                    )
                })?;
        }
        let is_empty = changes.0.values().all(|(old, _)| old.is_empty());
        Ok(Some(Backup { path, is_empty }))
    }

    /// Copies some of the folders in `lessons/`, though nothing is to replace them. So `undo` has
    /// nothing to bring back from it.
    pub fn spare(&self, action: &str, names: &[String]) -> Result<PathBuf> {
        self.store(action, |draft| {
            for name in names {
                let folder = Folder::listed(&self.lessons.join(name))?;
                folder.write_over(&Folder::default(), &draft.join(name))?;
            }
            files::write(&draft.join(UNDONE), b"")
        })
        .context("cannot make a backup, so nothing was changed")
    }

    /// Restores the newest backup that has not been restored yet.
    pub fn undo(&self) -> Result<Option<Undone>> {
        let is_waiting =
            |(action, folder): &(String, PathBuf)| action != UNDO && !folder.join(UNDONE).exists();
        let Some((_, path)) = all(&self.folder)?.into_values().rfind(is_waiting) else {
            return Ok(None);
        };
        let stored = files::list(&path)?;
        let mut changes = Replacement::default();
        let inside = stored.iter().filter_map(|name| name.split_once('/'));
        for name in BTreeSet::from_iter(inside.map(|(folder, _)| folder)) {
            let (from, to) = (path.join(name), self.lessons.join(name));
            changes.folder(name, Folder::listed(&to)?, Folder::listed(&from)?);
        }
        let loose = stored.iter().filter(|name| !name.contains('/'));
        let only = |folder| Folder::only(folder, loose.clone().map(String::as_str));
        changes.folder(LOOSE, only(&self.lessons), only(&path));
        let displaced = self.replace(UNDO, &changes)?;
        // Marked last, so that an undo that was cut short can be run again.
        files::write(&path.join(UNDONE), b"")?;
        let is_empty = stored.is_empty();
        Ok(Some(Undone {
            restored: Backup { path, is_empty },
            displaced,
        }))
    }

    /// Copies the backups from another course's `.ludus` folder, after those that are here. One
    /// that was copied before is left out. Returns how many were copied.
    pub fn adopt(&self, keep: &Path) -> Result<usize> {
        let mut here = Vec::new();
        for (action, path) in all(&self.folder)?.into_values() {
            here.push((action, Folder::listed(&path)?));
        }
        let mut count = 0;
        for (action, path) in all(&keep.join(FOLDER))?.into_values() {
            let theirs = Folder::listed(&path)?;
            let is_copy =
                |(own, ours): &(String, Folder)| *own == action && ours.agrees_with(&theirs);
            if let Some(copy) = here.iter().position(is_copy) {
                here.remove(copy);
                continue;
            }
            self.store(&action, |draft| {
                if path.join(UNDONE).exists() {
                    files::write(&draft.join(UNDONE), b"")?;
                }
                theirs.write_over(&Folder::default(), draft)
            })?;
            count += 1;
        }
        Ok(count)
    }

    /// A backup gets its name only when it is whole and on the disk.
    fn store(&self, action: &str, fill: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
        let draft = self.folder.join(".draft");
        scratch::remove(&draft);
        copy::folder(&self.lessons, &draft)?;
        fill(&draft)?;
        let last = all(&self.folder)?.into_keys().last();
        let number = last.map_or(1, |last| last.saturating_add(1));
        let backup = self.folder.join(format!("{number:04}-{action}"));
        files::rename(&draft, &backup)?;
        Ok(backup)
    }
}

/// Each backup's action and folder, by number.
fn all(folder: &Path) -> Result<BTreeMap<u64, (String, PathBuf)>> {
    let mut all = BTreeMap::new();
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(all),
        entries => entries.with_context(|| format!("cannot read {}", folder.display()))?,
    };
    for entry in entries {
        let entry = entry?;
        if let Some((number, action)) = entry.file_name().to_string_lossy().split_once('-')
            && let Ok(number) = number.parse()
            && entry.path().is_dir()
        {
            all.insert(number, (action.to_owned(), entry.path()));
        }
    }
    Ok(all)
}
