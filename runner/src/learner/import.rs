//! Brings in the work of another copy of the course, which is only read.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::folder::Folder;
use super::hints;
use super::owner::{self, Standing};
use crate::authors::course::{Course, KEEP};
use crate::authors::derive::{self, SKIP_MARKER};
use crate::authors::lesson::{Lesson, MANIFEST};
use crate::authors::workspace::SIGNPOST;

pub struct OtherCopy {
    root: PathBuf,
}

impl OtherCopy {
    pub fn open(course: &Course, root: &Path) -> Result<Self> {
        let shown = root.display();
        let real = fs::canonicalize(root).with_context(|| format!("cannot read {shown}"))?;
        let copy = Self { root: root.into() };
        ensure!(
            course.lessons.iter().any(|l| copy.folder(l).is_dir()),
            "{shown} has no lessons folder with a lesson in it. Name the whole of your old course."
        );
        ensure!(
            real != fs::canonicalize(&course.root)?,
            "{shown} is this course. After --from, name your old one."
        );
        Ok(copy)
    }

    pub fn folder(&self, lesson: &Lesson) -> PathBuf {
        self.root.join("lessons").join(&lesson.id)
    }

    pub fn keep(&self) -> PathBuf {
        self.root.join(KEEP)
    }

    /// The folders in its `lessons/` that this course has no lesson for.
    pub fn strangers(&self, course: &Course) -> Result<Vec<PathBuf>> {
        let mut strangers = Vec::new();
        for entry in fs::read_dir(self.root.join("lessons"))? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            let is_known = name.starts_with('.')
                || [SIGNPOST, "target"].contains(&name.as_str())
                || course.lessons.iter().any(|lesson| lesson.id == name);
            if !is_known && entry.path().is_dir() {
                strangers.push(entry.path());
            }
        }
        strangers.sort();
        Ok(strangers)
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
        Ok(!ours.agrees_on(theirs, file) && owner::is_work(lesson, ours, file)?)
    };
    let mut is_ahead = false;
    for file in lesson.exercise_files() {
        is_ahead |= is_kept(file)?;
    }
    // A skipped lesson has no work in it, and is still part of where the learner stands.
    let is_whole = !is_ahead && owner::standing(lesson, theirs)? != Standing::Untouched;

    let held = owner::held_back(lesson, theirs, &derive::given(lesson));
    let (mut brought, mut behind) = (Vec::new(), Vec::new());
    for file in theirs.names() {
        let is_work = owner::is_work(lesson, theirs, file)?;
        // Even an unedited manifest may list a crate that their work needs.
        let is_needed =
            (file == MANIFEST && !lesson.is_project) || held.iter().any(|held| held == file);
        if is_kept(file)? {
            // Cargo writes this one by itself.
            behind.extend((is_work && file != "Cargo.lock").then(|| file.to_owned()));
        } else if is_work || is_whole || is_needed {
            brought.push(file.to_owned());
        }
    }
    if is_whole {
        // What `skip` wrote here would otherwise be taken for the learner's own.
        for file in ours
            .names()
            .filter(|file| !theirs.has(file) && !lesson.is_given(file))
        {
            if !owner::is_work(lesson, ours, file)? {
                brought.push(file.to_owned());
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
