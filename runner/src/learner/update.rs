//! Works out what `update` changes: all that is the course's, and nothing that is the learner's.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::Result;

use super::backup::{LOOSE, Replacement};
use super::folder::Folder;
use super::import::{self, OtherCopy};
use super::migration::ASIDE;
use super::owner;
use super::view::View;
use crate::authors::course::Course;
use crate::authors::derive::SKIP_MARKER;
use crate::authors::ledger::Kind;
use crate::authors::lesson::{LOCK, Lesson, MANIFEST};
use crate::authors::workspace;

#[derive(Clone, Copy, PartialEq)]
pub enum Fate {
    Left,
    /// Some of the course's lines in it must change, for the lesson or its game to compile.
    Fitted,
    /// The lesson has no such file now. The path is its new one.
    SetAside,
}

#[derive(Default)]
pub struct Update<'a> {
    pub changes: Replacement,
    /// The lessons into which work is brought, and the others that change.
    pub brought: Vec<&'a Lesson>,
    pub refreshed: Vec<&'a Lesson>,
    /// What becomes of each given file that the learner has edited, by its path from the root.
    pub edited: BTreeMap<String, Fate>,
    /// Work in the other copy that would have replaced other work.
    pub behind: Vec<PathBuf>,
    /// Every file in the other copy that has been thought of here.
    pub settled: BTreeSet<PathBuf>,
    /// The files that are brought, and when they were saved. That tells which lesson is current.
    pub dates: Vec<(PathBuf, SystemTime)>,
}

impl<'a> Update<'a> {
    pub fn plan(course: &'a Course, from: Option<&OtherCopy>) -> Result<Self> {
        let mut update = Self::default();
        for lesson in &course.lessons {
            let old = owner::read(lesson, &course.folder(lesson))?;
            let mut new = update.refresh(lesson, &old)?;
            let is_refreshed = !new.agrees_with(&old);
            match from {
                Some(copy) if update.bring(course, lesson, copy, &mut new)? => {
                    update.brought.push(lesson)
                }
                _ if is_refreshed => update.refreshed.push(lesson),
                _ => {}
            }
            update.changes.folder(&lesson.id, old, new);
        }
        update.refresh_workspace(course, from);
        Ok(update)
    }

    /// Returns whether the other copy had anything that `ours` lacked.
    fn bring(
        &mut self,
        course: &Course,
        lesson: &Lesson,
        copy: &OtherCopy,
        ours: &mut Folder,
    ) -> Result<bool> {
        let path = copy.lessons().join(&lesson.id);
        let found = owner::read(lesson, &path)?;
        self.settled.extend(found.places().map(Path::to_owned));
        let base = Folder::listed(&copy.base().join(&lesson.id))?;
        let mut has_news = false;
        for file in found.names().filter(|file| !found.agrees_on(&base, file)) {
            has_news |= file == SKIP_MARKER || owner::is_work(lesson, &found, file)?;
        }
        if !has_news {
            return Ok(false);
        }
        let (before, mut fates) = (ours.clone(), Self::default());
        let theirs = fates.refresh(lesson, &found)?;
        let behind = import::bring(lesson, &theirs, &base, ours)?;
        self.behind
            .extend(behind.iter().map(|file| path.join(file)));
        for file in ours.names().filter(|file| !ours.agrees_on(&before, file)) {
            let place = lesson.path(file);
            self.dates.extend(
                found
                    .date(file)
                    .map(|date| (course.root.join(&place), date)),
            );
            self.edited.extend(fates.edited.remove_entry(&place));
        }
        Ok(!ours.agrees_with(&before))
    }

    fn refresh(&mut self, lesson: &Lesson, found: &Folder) -> Result<Folder> {
        let View { folder, theirs } = View::of(lesson, found)?;
        for file in &theirs {
            let path = lesson.path(file);
            self.edited.extend(match folder.agrees_on(found, file) {
                true => lesson.is_given(file).then_some((path, Fate::Left)),
                false if folder.has(file) => Some((path, Fate::Fitted)),
                false => Some((path + ASIDE, Fate::SetAside)),
            });
        }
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
                self.edited.insert(format!("lessons/{name}"), Fate::Left);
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
