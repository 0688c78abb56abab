//! The course's files outside `lessons/` that a lesson's checks are built from.

use std::fs;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;

use super::course::{Course, hash};
use super::ledger;
use super::lesson::Lesson;
use crate::system::files::{self, Files};

/// The folders in which they are, from the course's root.
pub const FOLDERS: [&str; 2] = ["tests", TABLETOP];
/// The one crate of the course that a lesson may use, and that is no lesson.
const TABLETOP: &str = "games/tabletop";

/// Files by their paths from the course's root, with a hash of them all.
struct Part {
    files: Files,
    key: u64,
}

pub struct Checks([Arc<Part>; 2]);

/// Reads what all lessons share only once.
#[derive(Clone, Default)]
pub struct Reader(Arc<Mutex<Option<Arc<Part>>>>);

impl Reader {
    pub fn read(&self, course: &Course, lesson: &Lesson) -> Result<Checks> {
        let own = Part::read(&course.root, [format!("tests/{}", lesson.id)])?;
        let mut shared = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let shared = match &mut *shared {
            Some(shared) => shared,
            None => shared.insert(Part::read(&course.root, shared_paths(&course.root)?)?),
        };
        Ok(Checks([Arc::clone(shared), own]))
    }
}

/// Everything that is not one lesson's.
fn shared_paths(root: &Path) -> Result<Vec<String>> {
    let mut paths = vec![TABLETOP.to_owned()];
    for entry in fs::read_dir(root.join("tests"))? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if !name.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
            paths.push(format!("tests/{name}"));
        }
    }
    Ok(paths)
}

impl Part {
    fn read(root: &Path, paths: impl IntoIterator<Item = String>) -> Result<Arc<Self>> {
        let mut names = Vec::new();
        for path in paths {
            let inner = files::list(&root.join(&path))?;
            names.extend(inner.iter().map(|name| format!("{path}/{name}")));
            names.extend(root.join(&path).is_file().then_some(path));
        }
        let is_used = |name: &String| {
            let unused = [ledger::FILE, "lesson.toml", ".md"];
            !name.contains("/answers/") && !unused.iter().any(|end| name.ends_with(end))
        };
        let mut files = Files::new();
        for name in names.into_iter().filter(is_used) {
            files.extend(files::read_if_there(&root.join(&name))?.map(|bytes| (name, bytes)));
        }
        let key = hash(&files);
        Ok(Arc::new(Self { files, key }))
    }
}

impl Checks {
    pub fn files(&self) -> Files {
        self.0.iter().flat_map(|part| part.files.clone()).collect()
    }

    /// Changes with any of the files.
    pub fn key(&self) -> [u64; 2] {
        self.0.each_ref().map(|part| part.key)
    }
}
