//! The only way in which the runner changes `lessons/`: copy first, then replace.
//!
//! A backup is a plain folder, `.ludus/backups/<number>-<action>`, laid out like `lessons/`. It
//! holds the whole of each lesson that was replaced. Once `undo` has restored it, it also holds a
//! file called `.undone`. Nothing here ever deletes a backup.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::course::Course;
use crate::files::{self, Files};

const UNDONE: &str = ".undone";
const UNDO: &str = "undo";

/// New contents for parts of `lessons/`.
#[derive(Default)]
pub struct Replacement {
    /// Whole folders, by name.
    pub lessons: BTreeMap<String, Files>,
    /// Single files directly in `lessons/`.
    pub loose: Files,
}

pub struct Backups<'a> {
    course: &'a Course,
    folder: PathBuf,
    /// Two runners take turns. The system lets go of this however the process ends.
    _lock: File,
}

/// What `undo` did.
pub struct Undone {
    pub restored: PathBuf,
    /// The backup of what was there until now, if that was anything else.
    pub displaced: Option<PathBuf>,
}

impl<'a> Backups<'a> {
    pub fn open(course: &'a Course) -> Result<Self> {
        let folder = course.keep().join("backups");
        let lock = fs::create_dir_all(&folder)
            .and_then(|()| File::create(folder.join(".lock")))
            .with_context(|| {
                format!(
                    "cannot back up into {}, so nothing was changed",
                    folder.display()
                )
            })?;
        // Where the file system has no locks, one runner at a time must do.
        let _ = lock.lock();
        Ok(Self {
            course,
            folder,
            _lock: lock,
        })
    }

    /// Returns the backup's folder, or `None` if there was nothing to change.
    pub fn replace(&self, action: &str, mut new: Replacement) -> Result<Option<PathBuf>> {
        let lessons = self.course.root.join("lessons");
        let mut old = Replacement::default();
        for (id, wanted) in &new.lessons {
            let found = files::read(&lessons.join(id))?;
            if found.len() != wanted.len() || !files::holds(&found, wanted) {
                old.lessons.insert(id.clone(), found);
            }
        }
        new.lessons.retain(|id, _| old.lessons.contains_key(id));
        if new.lessons.is_empty() && new.loose.is_empty() {
            return Ok(None);
        }
        for name in new.loose.keys().filter(|name| lessons.join(name).exists()) {
            old.loose
                .insert(name.clone(), fs::read(lessons.join(name))?);
        }

        let backup = self
            .store(action, &old)
            .context("cannot make a backup, so nothing was changed")?;
        new.write(&lessons).with_context(|| {
            format!(
                "stopped part of the way. Your code is safe in {}",
                backup.display()
            )
        })?;
        Ok(Some(backup))
    }

    /// Restores the newest backup that has not been restored yet.
    pub fn undo(&self) -> Result<Option<Undone>> {
        let is_waiting =
            |(action, folder): &(String, PathBuf)| action != UNDO && !folder.join(UNDONE).exists();
        let Some((_, restored)) = self.all()?.into_values().rfind(is_waiting) else {
            return Ok(None);
        };
        let displaced = self.replace(UNDO, Replacement::read(&restored)?)?;
        // Marked last, so that an undo that was cut short can be run again.
        files::write(&restored.join(UNDONE), b"")?;
        Ok(Some(Undone {
            restored,
            displaced,
        }))
    }

    /// A backup gets its name only when it is whole and on the disk.
    fn store(&self, action: &str, old: &Replacement) -> Result<PathBuf> {
        let draft = self.folder.join(".draft");
        if draft.exists() {
            fs::remove_dir_all(&draft)?;
        }
        fs::create_dir(&draft)?;
        old.write(&draft)?;
        for name in files::list(&draft)? {
            File::options()
                .append(true)
                .open(draft.join(name))?
                .sync_all()?;
        }
        let number = self
            .all()?
            .keys()
            .last()
            .map_or(1, |last| last.saturating_add(1));
        let backup = self.folder.join(format!("{number:04}-{action}"));
        fs::rename(draft, &backup)?;
        Ok(backup)
    }

    /// Each backup's action and folder, by number.
    fn all(&self) -> Result<BTreeMap<u64, (String, PathBuf)>> {
        let mut all = BTreeMap::new();
        for entry in fs::read_dir(&self.folder)? {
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
}

impl Replacement {
    fn read(folder: &Path) -> Result<Self> {
        let mut found = Self::default();
        for (name, contents) in files::read(folder)? {
            match name.split_once('/') {
                Some((id, name)) => found
                    .lessons
                    .entry(id.to_owned())
                    .or_default()
                    .insert(name.to_owned(), contents),
                None => found.loose.insert(name, contents),
            };
        }
        Ok(found)
    }

    fn write(&self, folder: &Path) -> Result<()> {
        for (id, files) in &self.lessons {
            files::mirror(&folder.join(id), files)?;
        }
        for (name, contents) in &self.loose {
            files::write(&folder.join(name), contents)?;
        }
        Ok(())
    }
}
