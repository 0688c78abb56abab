//! The learner's code, read at one moment. What is hashed is what is compiled, even if a file is
//! saved in between.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::sync::{Arc, OnceLock};

use anyhow::Result;
use toml::Table;

use super::folder::Folder;
use super::manifest;
use super::owner::{self, Standing};
use super::view::View;
use crate::authors::checks::{Checks, Reader};
use crate::authors::course::{Course, hash};
use crate::authors::derive::{self, SKIP_MARKER};
use crate::authors::edit::Form;
use crate::authors::ledger::Kind;
use crate::authors::lesson::{Lesson, MANIFEST, WIRING};
use crate::authors::workspace;
use crate::system::files::{self, Files};

#[derive(Clone)]
pub struct Work<'a> {
    pub course: &'a Course,
    lessons: BTreeMap<&'a str, Arc<Entry>>,
    /// `lessons/Cargo.toml` and `lessons/Cargo.lock`.
    pub workspace: Option<Vec<u8>>,
    pub lock: Option<Vec<u8>>,
    pub lock_key: u64,
    checks: Reader,
}

struct Entry {
    found: Folder,
    package: OnceLock<Package>,
    /// The same lesson with the solution of each exercise, if it is not started.
    stand_in: OnceLock<Option<Arc<Entry>>>,
}

impl Entry {
    fn new(found: Folder) -> Arc<Self> {
        Arc::new(Self {
            found,
            package: OnceLock::new(),
            stand_in: OnceLock::new(),
        })
    }

    fn stand_in(&self, lesson: &Lesson) -> Option<&Arc<Self>> {
        let solved = || {
            (owner::standing(lesson, &self.found).ok()? == Standing::Untouched).then_some(())?;
            let mut folder = View::of(lesson, &self.found).ok()?.folder;
            let solution = Folder::from(derive::reference(lesson).ok()?);
            for file in lesson.exercise_files() {
                folder.take(&solution, file);
            }
            Some(Self::new(folder))
        };
        self.stand_in.get_or_init(solved).as_ref()
    }
}

/// A lesson as a check builds it: the learner's files, with today's given code and wiring.
pub struct Package {
    pub files: Files,
    /// Or else why the learner's cannot be read. A missing one is empty.
    pub manifest: Result<Table, String>,
    /// The files that are the course's.
    pub given: BTreeSet<String>,
    hashes: BTreeMap<String, u64>,
}

impl<'a> Work<'a> {
    pub fn read(course: &'a Course) -> Result<Self> {
        let lock = fs::read(course.root.join("lessons/Cargo.lock")).ok();
        let mut work = Self {
            workspace: fs::read(course.root.join("lessons/Cargo.toml")).ok(),
            lock_key: hash(&lock),
            lock,
            ..Self::without_lessons(course)
        };
        for lesson in &course.lessons {
            work.replace(lesson, owner::read(lesson, &course.folder(lesson))?);
        }
        Ok(work)
    }

    /// Work that owes nothing to `lessons/`. Each lesson must be put in with [`Self::replace`].
    pub fn without_lessons(course: &'a Course) -> Self {
        Self {
            course,
            lessons: BTreeMap::new(),
            workspace: Some(workspace::manifest(course).into()),
            lock: None,
            lock_key: 0,
            checks: Reader::default(),
        }
    }

    /// Pretends that a lesson's folder is `found`.
    pub fn replace(&mut self, lesson: &'a Lesson, found: impl Into<Folder>) {
        self.lessons.insert(&lesson.id, Entry::new(found.into()));
    }

    /// Those of the lessons that `lesson` has `needed` which are not started.
    pub fn unstarted(&self, mut needed: Vec<&'a Lesson>, lesson: &Lesson) -> Vec<&'a Lesson> {
        needed.retain(|other| other.id != lesson.id && self.stand_in(other).is_some());
        needed
    }

    /// A copy in which the solution stands in for each of the `unstarted` lessons.
    pub fn with_solutions(&self, unstarted: Vec<&'a Lesson>) -> Self {
        let mut work = self.clone();
        for lesson in unstarted {
            let solved = self.stand_in(lesson).map(Arc::clone);
            work.lessons
                .extend(solved.map(|entry| (lesson.id.as_str(), entry)));
        }
        work
    }

    /// What a lesson's checks are built on. So any lesson can be somebody's first.
    pub fn under(&self, lesson: &Lesson) -> Self {
        self.with_solutions(self.unstarted(self.needed_by(lesson), lesson))
    }

    fn stand_in(&self, lesson: &Lesson) -> Option<&Arc<Entry>> {
        self.lessons[lesson.id.as_str()].stand_in(lesson)
    }

    /// A copy in which each of the lesson's exercises has the form that `form` gives.
    pub fn with<'e>(&self, lesson: &'a Lesson, form: impl Fn(usize) -> Form<'e>) -> Result<Self> {
        let mut work = self.clone();
        work.replace(lesson, derive::lesson_files(lesson, form)?);
        Ok(work)
    }

    pub fn found(&self, lesson: &Lesson) -> &Folder {
        &self.lessons[lesson.id.as_str()].found
    }

    /// One of a lesson's files, which is empty if it is missing.
    pub fn text(&self, lesson: &Lesson, file: &str) -> String {
        let bytes = self.found(lesson).files.get(file);
        bytes.map(|bytes| files::text(bytes)).unwrap_or_default()
    }

    pub fn checks(&self, lesson: &Lesson) -> Result<Checks> {
        self.checks.read(self.course, lesson)
    }

    pub fn package(&self, lesson: &Lesson) -> &Package {
        let entry = &self.lessons[lesson.id.as_str()];
        entry
            .package
            .get_or_init(|| Package::of(lesson, &entry.found))
    }

    /// The lesson and all those that it depends on, directly or not, in the course's order.
    pub fn needed_by(&self, lesson: &Lesson) -> Vec<&'a Lesson> {
        let lessons = &self.course.lessons;
        let mut needed = BTreeSet::new();
        let mut unread = vec![lesson.id.clone()];
        while let Some(id) = unread.pop() {
            if let Some(index) = lessons.iter().position(|lesson| lesson.id == id)
                && needed.insert(index)
                && let Ok(manifest) = &self.package(&lessons[index]).manifest
            {
                let crates = manifest::dependencies(manifest);
                unread.extend(crates.filter_map(|listed| listed.folder().map(str::to_owned)));
            }
        }
        needed.into_iter().map(|index| &lessons[index]).collect()
    }
}

impl Package {
    fn of(lesson: &Lesson, found: &Folder) -> Self {
        // Only a lesson that its author has broken has no view, and its standing says why.
        let View { folder, theirs } = View::of(lesson, found).unwrap_or_default();
        let mut files = folder.files;
        // A project's build script or program may read anything in its folder.
        if lesson.is_project {
            files.extend(found.rest());
        }
        // An old starter stays as it is on the disk, so that a verdict's line numbers are right.
        for file in lesson
            .exercise_files()
            .into_iter()
            .filter(|_| !found.has(SKIP_MARKER))
        {
            files.extend(found.files.get(file).map(|own| (file.into(), own.clone())));
        }
        if let Some(wiring) = derive::whole(lesson, Kind::Starter)
            .ok()
            .and_then(|all| all.get(WIRING))
        {
            files.insert(WIRING.into(), wiring.clone());
        }
        let is_given = |file: &&String| lesson.is_given(file) && !theirs.contains(*file);
        let given = files.keys().filter(is_given).cloned().collect();

        let theirs = files.get(MANIFEST).map_or(&[][..], Vec::as_slice);
        let manifest = files::text(theirs).parse().map(|table| {
            if lesson.is_project || files::is_same_text(theirs, lesson.manifest.as_bytes()) {
                return table;
            }
            manifest::merged(&table, lesson.manifest.parse().unwrap_or_default(), &files)
        });
        let hashes = files
            .iter()
            .map(|(name, bytes)| (name.clone(), hash(bytes)));
        let mut hashes: BTreeMap<_, _> = hashes.collect();
        hashes.insert(MANIFEST.into(), hash(&(theirs, &lesson.manifest)));
        Self {
            files,
            manifest: manifest.map_err(|error: toml::de::Error| error.to_string()),
            given,
            hashes,
        }
    }

    /// Whether the manifest is more than today's.
    pub fn has_own_crates(&self, lesson: &Lesson) -> bool {
        let is_todays = |text: &Vec<u8>| text == lesson.manifest.as_bytes();
        !self.files.get(MANIFEST).is_some_and(is_todays)
            && self.manifest.as_ref().ok() != lesson.manifest.parse().ok().as_ref()
    }

    /// Changes with any of the files that are `wanted`.
    pub fn key(&self, wanted: impl Fn(&str) -> bool) -> u64 {
        let hashes = self.hashes.iter().filter(|(name, _)| wanted(name));
        hash(&hashes.collect::<Vec<_>>())
    }
}
