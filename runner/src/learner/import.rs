//! Brings in the work of another copy of the course, which is only read.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::folder::Folder;
use super::hints;
use super::owner::{self, Standing};
use crate::authors::course::{Course, KEEP};
use crate::authors::lesson::{LOCK, Lesson};
use crate::system::{copy, files};

/// In a copy that a pull has made, the same lessons as they were when the two last agreed.
pub const BASE: &str = ".base";
/// What a course may have at its top, though a new one does not.
const NOT_THEIRS: [&str; 9] = [
    ".ci",
    ".git",
    ".github",
    KEEP,
    BASE,
    WAITING,
    "benchmarks",
    "target",
    "toolbox",
];
/// In such a copy, until `update` has been through it.
pub const WAITING: &str = ".waiting";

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

    /// See [`BASE`]. Any other copy has no such folder.
    pub fn base(&self) -> PathBuf {
        self.root.join(BASE).join("lessons")
    }

    /// What it has at its top, or among its solutions, that this course has not.
    pub fn beside(&self, course: &Course) -> Vec<PathBuf> {
        let mut found = Vec::new();
        for folder in ["", "solutions"] {
            let names = copy::entries(&self.root.join(folder)).unwrap_or_default();
            let names = names.iter().map(|name| Path::new(folder).join(name));
            found.extend(names.filter(|name| {
                !NOT_THEIRS.iter().any(|own| name == Path::new(own))
                    && !course.root.join(name).exists()
            }));
        }
        found.iter().map(|name| self.root.join(name)).collect()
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

    /// The same for the answers to the book's questions. One that both have stays as it is here.
    pub fn bring_answers(&self, course: &Course) -> Result<()> {
        let [theirs, ours] = [self.keep(), course.keep()].map(|keep| keep.join("answers"));
        for (name, answer) in files::read(&theirs)? {
            if !ours.join(&name).exists() {
                files::write(&ours.join(name), &answer)?;
            }
        }
        Ok(())
    }
}

/// Puts the work in `theirs` into `ours`, but never over other work. Returns the files that stayed
/// behind for that reason. Where a file is in `base`, the side that has changed it since is right.
pub fn bring(
    lesson: &Lesson,
    theirs: &Folder,
    base: &Folder,
    ours: &mut Folder,
) -> Result<Vec<String>> {
    for file in base.names() {
        if ours.agrees_on(base, file) && owner::is_work(lesson, theirs, file)? {
            ours.take(theirs, file);
        }
    }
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
        if is_kept(file)? {
            // Cargo writes this one by itself.
            behind.extend(
                (is_work && file != LOCK && !theirs.agrees_on(base, file)).then(|| file.to_owned()),
            );
        } else if is_work || is_whole {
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
