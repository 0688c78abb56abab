//! Everything that a verdict depends on, read at one moment.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::sync::Arc;

use anyhow::Result;

use super::build::Target;
use crate::course::{Course, hash};
use crate::derive::{self, Form};
use crate::files::{self, Files};
use crate::lesson::{Exercise, Lesson};
use crate::verdict::Failure;
use crate::{project, workspace};

/// Files with their hashes, so that a lesson that many others use is hashed once.
pub struct Folder {
    pub files: Files,
    hashes: BTreeMap<String, u64>,
}

impl Folder {
    fn new(files: Files) -> Arc<Self> {
        let hashes = files
            .iter()
            .map(|(name, bytes)| (name.clone(), hash(bytes)));
        Arc::new(Self {
            hashes: hashes.collect(),
            files,
        })
    }

    fn key(&self, wanted: impl Fn(&str) -> bool) -> u64 {
        let hashes = self.hashes.iter().filter(|(name, _)| wanted(name));
        hash(&hashes.collect::<Vec<_>>())
    }
}

/// The learner's code and the checks. What is hashed is what is compiled, even if a file is saved
/// in between.
#[derive(Clone)]
pub struct Work {
    lessons: BTreeMap<String, Arc<Folder>>,
    tests: Arc<Folder>,
    pub(super) lock: Option<Vec<u8>>,
    /// What is wrong with `lessons/Cargo.toml`.
    workspace: Option<Failure>,
}

impl Work {
    pub fn read(course: &Course) -> Result<Self> {
        let file = "lessons/Cargo.toml".to_owned();
        let mut work = Self {
            lessons: BTreeMap::new(),
            tests: Folder::new(files::read(&course.root.join("tests"))?),
            lock: fs::read(course.root.join("lessons/Cargo.lock")).ok(),
            workspace: match fs::read(course.root.join(&file)) {
                Ok(manifest) => {
                    workspace::fault(&manifest).map(|message| Failure::Manifest { file, message })
                }
                Err(_) => Some(Failure::Missing(file)),
            },
        };
        for lesson in &course.lessons {
            work.replace(lesson, files::read(&course.folder(lesson))?);
        }
        Ok(work)
    }

    /// Pretends that a lesson's folder holds `files`.
    pub fn replace(&mut self, lesson: &Lesson, files: Files) {
        self.lessons.insert(lesson.id.clone(), Folder::new(files));
    }

    /// A copy in which each of the lesson's exercises has the form that `form` gives.
    pub fn with<'a>(&self, lesson: &'a Lesson, form: impl Fn(usize) -> Form<'a>) -> Result<Self> {
        let mut work = self.clone();
        work.replace(lesson, derive::lesson_files(lesson, form)?);
        Ok(work)
    }

    /// One of a lesson's files, which is empty if it is missing.
    pub fn text(&self, lesson: &Lesson, file: &str) -> String {
        let bytes = self.files(&lesson.id).get(file);
        bytes.map(|bytes| files::text(bytes)).unwrap_or_default()
    }

    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.lessons.keys().map(String::as_str)
    }

    pub fn files(&self, id: &str) -> &Files {
        &self.lessons[id].files
    }

    /// The lesson and all those that it depends on, directly or not.
    pub fn needed_by<'a>(&'a self, lesson: &'a Lesson) -> BTreeSet<&'a str> {
        let mut needed = BTreeSet::new();
        let mut unread = vec![lesson.id.as_str()];
        while let Some(id) = unread.pop() {
            if needed.insert(id)
                && let Some(manifest) = self.files(id).get("Cargo.toml")
            {
                let manifest = String::from_utf8_lossy(manifest);
                let paths = manifest.split(['"', '\'', '/']);
                let ids = paths.filter_map(|part| self.lessons.get_key_value(part));
                unread.extend(ids.map(|(id, _)| id.as_str()));
            }
        }
        needed
    }

    /// The lessons that [`Self::needed_by`] names, in the course's order.
    pub(super) fn lessons_for<'a>(
        &'a self,
        course: &'a Course,
        lesson: &'a Lesson,
    ) -> impl Iterator<Item = &'a Lesson> {
        let needed = self.needed_by(lesson);
        let is_needed = move |other: &&Lesson| needed.contains(other.id.as_str());
        course.lessons.iter().filter(is_needed)
    }

    /// What stops `target` from being built, if that can be seen without cargo.
    pub(super) fn obstacle(
        &self,
        course: &Course,
        lesson: &Lesson,
        target: &Target,
    ) -> Option<Failure> {
        if let Target::Drill { file, .. } = target {
            let present = self.files(&lesson.id).contains_key(file);
            return (!present).then(|| Failure::Missing(lesson.path(file)));
        }
        if lesson.is_project {
            let mut needed = ["Cargo.toml", project::MAIN].into_iter();
            let gone = needed.find(|file| !self.files(&lesson.id).contains_key(*file));
            return gone.map(|file| Failure::Missing(lesson.path(file)));
        }
        let is_built = |file: &str, found| match file {
            "Cargo.toml" => true,
            "src/main.rs" => *target == Target::Program,
            _ => !file.starts_with("drills/") && is_named(file, found),
        };
        for lesson in self.lessons_for(course, lesson) {
            let found = self.files(&lesson.id);
            let mut gone = lesson
                .solution
                .keys()
                .filter(|file| !found.contains_key(*file));
            if let Some(file) = gone.find(|file| is_built(file, found)) {
                return Some(Failure::Missing(lesson.path(file)));
            }
        }
        self.workspace.clone()
    }

    /// The files under `tests/` that the lesson's checks are made of.
    pub(super) fn checks_of(&self, lesson: &Lesson) -> Files {
        let files = self
            .tests
            .files
            .iter()
            .filter(|(name, _)| is_check_of(lesson, name));
        files
            .map(|(name, contents)| (name.clone(), contents.clone()))
            .collect()
    }

    pub(super) fn checks_key(&self, lesson: &Lesson) -> u64 {
        hash(&(self.tests.key(|name| is_check_of(lesson, name)), &self.lock))
    }

    /// Changes with any of the learner's code that the lesson uses, drills aside.
    pub(super) fn sources_key(&self, lesson: &Lesson) -> u64 {
        let needed = self.needed_by(lesson).into_iter();
        let keys = needed.map(|id| self.lessons[id].key(|name| !name.starts_with("drills/")));
        hash(&keys.collect::<Vec<_>>())
    }

    /// Changes with the drill, and with any file that the learner has put beside the drills.
    pub(super) fn drill_key(&self, lesson: &Lesson, drill: &Exercise) -> u64 {
        let added = |name: &str| name.starts_with("drills/") && !lesson.solution.contains_key(name);
        self.lessons[&lesson.id].key(|name| name == drill.file || added(name))
    }
}

/// Whether some of `files` asks for `file`, as a module or by a quoted path. A lesson from an
/// earlier release may lack a given file that it has never heard of, and is whole without it.
fn is_named(file: &str, files: &Files) -> bool {
    let last = |path: &str| path.rsplit('/').next().unwrap_or(path).to_owned();
    let module = last(file.trim_end_matches("/mod.rs").trim_end_matches(".rs"));
    let mentions = [format!("mod {module};"), format!("{}\"", last(file))];
    let mut texts = files.values().map(|bytes| files::text(bytes));
    texts.any(|text| mentions.iter().any(|mention| text.contains(mention)))
}

/// The lesson's own folder but for a project's other answers, and what all lessons share.
fn is_check_of(lesson: &Lesson, name: &str) -> bool {
    let is_own = name.starts_with(&lesson.id) && !name.contains("/answers/");
    is_own || !name.starts_with(|c: char| c.is_ascii_digit())
}
