//! Works out what `update` changes: all that is the course's, and nothing that is the learner's.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::backup::{LOOSE, Replacement};
use super::folder::Folder;
use super::import::{self, OtherCopy};
use super::migration::ASIDE;
use super::owner;
use super::view::View;
use crate::authors::course::Course;
use crate::authors::ledger::Kind;
use crate::authors::lesson::{LOCK, Lesson, MANIFEST};
use crate::authors::workspace;

#[derive(Default)]
pub struct Update<'a> {
    pub changes: Replacement,
    /// The lessons into which work is brought, and the others that change.
    pub brought: Vec<&'a Lesson>,
    pub refreshed: Vec<&'a Lesson>,
    /// Given files that the learner has edited, from the course's root.
    pub left: Vec<String>,
    /// Those in which a line must change, for the lesson to compile.
    pub fitted: Vec<String>,
    /// Those that the lesson no longer has, by their new names.
    pub set_aside: Vec<String>,
    /// Work in the other copy that would have replaced other work.
    pub behind: Vec<PathBuf>,
    /// Every file in the other copy that has been thought of here.
    pub settled: BTreeSet<PathBuf>,
}

impl<'a> Update<'a> {
    pub fn plan(course: &'a Course, from: Option<&OtherCopy>) -> Result<Self> {
        let mut update = Self::default();
        for lesson in &course.lessons {
            let old = owner::read(lesson, &course.folder(lesson))?;
            let (mut new, mut is_brought) = (old.clone(), false);
            if let Some(path) = from.map(|copy| copy.lessons().join(&lesson.id)) {
                let theirs = owner::read(lesson, &path)?;
                if !theirs.is_empty() {
                    let behind = import::bring(lesson, &theirs, &mut new)?;
                    (update.behind).extend(behind.iter().map(|file| path.join(file)));
                    update.settled.extend(theirs.places().map(Path::to_owned));
                    is_brought = import::has_work(lesson, &theirs)?;
                }
            }
            let new = update.refresh(lesson, &new)?;
            if !new.agrees_with(&old) {
                let list = if is_brought {
                    &mut update.brought
                } else {
                    &mut update.refreshed
                };
                list.push(lesson);
            }
            update.changes.folder(&lesson.id, old, new);
        }
        update.refresh_workspace(course, from);
        Ok(update)
    }

    fn refresh(&mut self, lesson: &Lesson, found: &Folder) -> Result<Folder> {
        let View { folder, theirs } = View::of(lesson, found)?;
        for file in theirs.iter().filter(|file| lesson.is_given(file)) {
            let list = if folder.agrees_on(found, file) {
                &mut self.left
            } else {
                &mut self.fitted
            };
            list.push(lesson.path(file));
        }
        let gone = theirs.iter().filter(|file| !folder.has(file));
        self.set_aside
            .extend(gone.map(|file| lesson.path(file) + ASIDE));
        Ok(folder)
    }

    /// The files that belong to no one lesson.
    fn refresh_workspace(&mut self, course: &Course, from: Option<&OtherCopy>) {
        let (today, ledger) = (
            Folder::from(workspace::files(course)),
            workspace::ledger(course),
        );
        let read = |lessons: &Path| Folder::only(lessons, today.names().chain([LOCK]));
        let is_work = |folder: &Folder, name: &str| {
            let is_known = |found: &[u8]| ledger.knows(Kind::Starter, name, found);
            folder.has(name)
                && !folder.agrees_on(&today, name)
                && !folder.contents(name).is_some_and(|found| is_known(&found))
        };
        let old = read(&course.root.join("lessons"));
        let mut new = old.clone();
        for name in today.names() {
            if is_work(&old, name) {
                self.left.push(format!("lessons/{name}"));
            } else {
                new.take(&today, name);
            }
        }
        if let Some(lessons) = from.map(OtherCopy::lessons) {
            let theirs = read(&lessons);
            self.settled.extend(theirs.places().map(Path::to_owned));
            for name in theirs.names().filter(|name| !old.agrees_on(&theirs, name)) {
                // Only cargo can write today's lock, so it comes from a copy that has it.
                let is_todays_lock = name == LOCK
                    && (theirs.contents(name))
                        .is_some_and(|lock| ledger.ends_with(Kind::Starter, name, &lock));
                if !is_work(&theirs, name) && !is_todays_lock {
                    continue;
                }
                // Their manifest would not list today's lessons.
                if name != MANIFEST && !is_work(&old, name) {
                    new.take(&theirs, name);
                } else if name != LOCK {
                    self.behind.push(lessons.join(name));
                }
            }
        }
        self.changes.folder(LOOSE, old, new);
    }
}
