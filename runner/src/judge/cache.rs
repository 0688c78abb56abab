//! The last verdicts on each unit. They only save time: a damaged or missing file is a miss.

use std::fs;
use std::path::{Path, PathBuf};

use super::Unit;
use crate::files;
use crate::lesson::Lesson;
use crate::verdict::{Failure, Verdict};

const FOLDER: &str = "verdicts";

pub struct Cache(PathBuf);

impl Cache {
    pub fn new(scratch: &Path, lesson: &Lesson) -> Self {
        Self(scratch.join(FOLDER).join(&lesson.id))
    }

    pub fn clear(scratch: &Path) {
        let _ = fs::remove_dir_all(scratch.join(FOLDER));
    }

    pub(super) fn get(&self, unit: &Unit) -> Option<Vec<Verdict>> {
        let stored = fs::read(self.path(unit)).ok()?;
        let (key, verdicts): (u64, Vec<Verdict>) = serde_json::from_slice(&stored).ok()?;
        (key == unit.key && verdicts.len() == unit.exercises.len()).then_some(verdicts)
    }

    pub(super) fn put(&self, unit: &Unit) {
        let (path, verdicts) = (self.path(unit), &unit.verdicts);
        if !verdicts.iter().flatten().all(Failure::is_repeatable) {
            let _ = fs::remove_file(path);
        } else if let Ok(json) = serde_json::to_vec(&(unit.key, verdicts)) {
            let _ = files::write(&path, &json);
        }
    }

    fn path(&self, unit: &Unit) -> PathBuf {
        self.0.join(format!("{}.json", unit.target.name()))
    }
}
