//! A copy of the course on disk, and its lessons.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail};

use crate::authors::lesson::Lesson;
use crate::system::parallel;

/// The folder in which the runner keeps what must outlive `cargo clean`.
pub const KEEP: &str = ".ludus";

pub struct Course {
    pub root: PathBuf,
    /// In the order of their numbers. A letter puts a lesson after its number.
    pub lessons: Vec<Lesson>,
}

/// A lesson, game or revision that the course does not have. This is bad usage, not a failed check.
#[derive(Debug)]
pub struct Unknown(pub String);

impl std::fmt::Display for Unknown {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Unknown {}

impl Course {
    /// Opens the course that the current folder is in.
    pub fn find() -> Result<Self> {
        let root = Self::find_root()?;
        // The checks of the first release cannot report to this runner.
        if root.join("runner/main.rs").exists() && !root.join("build.rs").exists() {
            bail!(
                "this course is older than this ludus. In its folder, `cargo run --` starts its \
                 own runner. To bring a clone up to date, type `ludus update --pull`. Or make a new \
                 course with `ludus init FOLDER`, and there type `ludus update --from` and the name \
                 of this one."
            );
        }
        Self::open(&root)
    }

    /// The folder of that course, whatever its release.
    pub fn find_root() -> Result<PathBuf> {
        let here = env::current_dir().context("cannot tell which folder this is")?;
        let is_root =
            |at: &&Path| at.join("tests/course.rs").is_file() && at.join("solutions").is_dir();
        match here.ancestors().find(is_root) {
            Some(root) => Ok(root.to_owned()),
            None => bail!(
                "{} is not inside a Ludus course. Go to your course's folder, or make one with \
                 `ludus init FOLDER`.",
                here.display()
            ),
        }
    }

    pub fn open(root: &Path) -> Result<Self> {
        let mut ids = Vec::new();
        for entry in fs::read_dir(root.join("solutions")).context("cannot read solutions/")? {
            let name = entry?.file_name().to_string_lossy().into_owned();
            if is_lesson_id(&name) {
                ids.push(name);
            }
        }
        if ids.is_empty() {
            bail!("{} holds no lessons", root.join("solutions").display());
        }
        ids.sort();
        // Every command waits for this, so each lesson is read on a thread of its own.
        let lessons = parallel::map(ids, |id| Lesson::load(root, &id));
        Ok(Self {
            root: root.to_owned(),
            lessons: lessons.into_iter().collect::<Result<_>>()?,
        })
    }

    /// The lesson that `7`, `07`, `flipping`, `07-flipping` or `lessons/07-flipping/` names. A
    /// letter is part of the number: `5b` and `5` are two lessons.
    pub fn lesson(&self, name: &str) -> Result<&Lesson> {
        let wanted = name.trim_end_matches(['/', '\\']).to_lowercase();
        let wanted = wanted.rsplit(['/', '\\']).next().unwrap_or_default();
        let found = self.lessons.iter().find(|lesson| {
            let (number, word) = lesson.id.split_once('-').unwrap_or_default();
            [&lesson.id, word, number, lesson.number()].contains(&wanted)
        });
        found.ok_or_else(|| {
            let (first, last) = (&self.lessons[0], &self.lessons[self.lessons.len() - 1]);
            let range = format!("The lessons run from {} to {}", first.id, last.id);
            Unknown(format!("there is no lesson `{name}`. {range}.")).into()
        })
    }

    /// The indexes of the lessons in a list such as `1..11,11b`. A range leaves out the extras in it.
    pub fn list(&self, list: &str) -> Result<BTreeSet<usize>> {
        let place = |name: &str| -> Result<usize> {
            let named = self.lesson(name.trim()).map_err(|error| {
                Unknown(format!("{error} A list of them looks like 1..11,11b."))
            })?;
            Ok(self.lessons.partition_point(|lesson| lesson.id < named.id))
        };
        let mut chosen = BTreeSet::new();
        for item in list.split(',') {
            // A path such as `../07-flipping` is one lesson.
            let ends = item
                .split_once("..")
                .filter(|_| !item.contains(['/', '\\']));
            let (first, last) = ends.unwrap_or((item, item));
            let (first, last) = (place(first)?, place(last.trim_start_matches('='))?);
            if first > last {
                return Err(Unknown(format!("the range `{item}` runs backwards")).into());
            }
            chosen.extend((first..last).filter(|&at| !self.lessons[at].is_extra()));
            chosen.extend([first, last]);
        }
        Ok(chosen)
    }

    /// The learner's folder for a lesson.
    pub fn folder(&self, lesson: &Lesson) -> PathBuf {
        self.root.join("lessons").join(&lesson.id)
    }

    /// See [`KEEP`].
    pub fn keep(&self) -> PathBuf {
        self.root.join(KEEP)
    }

    /// Where the runner keeps what it can make again. No two copies of the course share it.
    pub fn scratch(&self) -> PathBuf {
        match env::var_os("CARGO_TARGET_DIR").filter(|folder| !folder.is_empty()) {
            Some(shared) => {
                let name = format!("ludus-{:016x}", hash(&self.root));
                self.root.join(shared).join(name)
            }
            None => self.root.join("target").join("ludus"),
        }
    }
}

pub fn hash(value: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

pub fn is_lesson_id(name: &str) -> bool {
    name.split_once('-').is_some_and(|(number, word)| {
        matches!(
            number.as_bytes(),
            [b'0'..=b'9', b'0'..=b'9'] | [b'0'..=b'9', b'0'..=b'9', b'a'..=b'z']
        ) && word.chars().all(|c| c.is_ascii_lowercase() || c == '-')
    })
}
