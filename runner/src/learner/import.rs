//! Brings in the work of another copy of the course, which is only read.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::folder::Folder;
use super::hints;
use super::owner::{self, Standing};
use crate::authors::course::{Course, KEEP};
use crate::authors::derive::SKIP_MARKER;
use crate::authors::lesson::{LOCK, Lesson, MANIFEST};
use crate::system::copy;

pub struct OtherCopy {
    root: PathBuf,
}

impl OtherCopy {
    pub fn open(course: &Course, root: &Path) -> Result<Self> {
        let shown = root.display();
        let real = fs::canonicalize(root).with_context(|| format!("cannot read {shown}"))?;
        let copy = Self { root: root.into() };
        ensure!(
            copy.lessons().is_dir(),
            "{shown} has no lessons folder. Name the whole of your old course."
        );
        ensure!(
            real != fs::canonicalize(&course.root)?,
            "{shown} is this course. After --from, name your old one."
        );
        Ok(copy)
    }

    pub fn lessons(&self) -> PathBuf {
        self.root.join("lessons")
    }

    pub fn keep(&self) -> PathBuf {
        self.root.join(KEEP)
    }

    /// What lies beside its `lessons/`, and is no part of a course.
    pub fn beside(&self, course: &Course) -> Result<Vec<PathBuf>> {
        let mut names = copy::entries(&self.root)?;
        names.retain(|name| {
            let is_hidden = name.as_encoded_bytes().starts_with(b".");
            !is_hidden && name != "target" && !course.root.join(name).exists()
        });
        Ok(names.iter().map(|name| self.root.join(name)).collect())
    }

    /// Afterwards, every hint that was seen in either copy has been seen in this one.
    pub fn bring_hints(&self, course: &Course) -> Result<()> {
        for lesson in &course.lessons {
            for exercise in &lesson.exercises {
                let seen = hints::seen(&self.keep(), lesson, exercise);
                if seen > hints::seen(&course.keep(), lesson, exercise) {
                    hints::remember(&course.keep(), lesson, exercise, seen)?;
                }
            }
        }
        Ok(())
    }
}

/// Puts the work in `theirs` into `ours`, but never over other work. Returns the files that stayed
/// behind for that reason.
pub fn bring(lesson: &Lesson, theirs: &Folder, ours: &mut Folder) -> Result<Vec<String>> {
    let is_kept = |file: &str| -> Result<bool> {
        let mut has_work = false;
        for own in ours.displaced_by(file) {
            has_work |= owner::is_work(lesson, ours, &own)?;
        }
        Ok(has_work && !ours.agrees_on(theirs, file))
    };
    let mut is_ahead = false;
    for file in lesson.exercise_files() {
        is_ahead |= owner::is_work(lesson, ours, file)? && is_kept(file)?;
    }
    // A skipped lesson has no work in it, and is still part of where the learner stands.
    let is_whole = !is_ahead && owner::standing(lesson, theirs)? != Standing::Untouched;

    let (mut brought, mut behind) = (Vec::new(), Vec::new());
    for file in theirs.names() {
        let is_work = owner::is_work(lesson, theirs, file)?;
        // Even an unedited manifest may list a crate that their work needs.
        let is_needed = file == MANIFEST && !lesson.is_project;
        if is_kept(file)? {
            // Cargo writes this one by itself.
            behind.extend((is_work && file != LOCK).then(|| file.to_owned()));
        } else if is_work || is_whole || is_needed {
            brought.push(file.to_owned());
        }
    }
    if is_whole {
        // What `skip` wrote here would otherwise be taken for the learner's own.
        for file in ours.names().filter(|file| !theirs.has(file)) {
            if !owner::is_work(lesson, ours, file)? {
                brought.insert(0, file.to_owned());
            }
        }
    }
    brought.iter().for_each(|file| ours.take(theirs, file));
    Ok(behind)
}

/// Whether the folder has anything that a fresh course lacks.
pub fn has_work(lesson: &Lesson, folder: &Folder) -> Result<bool> {
    let mut has_work = folder.has(SKIP_MARKER);
    for file in folder.names() {
        has_work |= owner::is_work(lesson, folder, file)?;
    }
    Ok(has_work)
}
