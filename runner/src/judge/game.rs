//! A program from `games/`, made to be built on the learner's lessons.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};
use toml::{Table, Value, toml};

use crate::authors::lesson::{Lesson, MANIFEST};
use crate::learner::manifest::{dependencies, table_at};
use crate::learner::work::Work;
use crate::system::files::{self, Files};

#[derive(Default)]
pub struct Game<'a> {
    /// From the course's root.
    pub folder: Option<String>,
    /// The game and the packages beside it that it needs, by their folders from the course's root.
    pub packages: BTreeMap<String, Files>,
    /// The lessons that those need, directly or not, by their ids.
    pub lessons: BTreeMap<&'a str, &'a Lesson>,
}

impl<'a> Game<'a> {
    /// It is empty if the lesson has a program of its own.
    pub fn of(lesson: &Lesson, work: &Work<'a>) -> Result<Self> {
        match &lesson.game {
            Some(folder) => Self::in_folder(folder, work),
            None => Ok(Self::default()),
        }
    }

    pub fn in_folder(folder: &str, work: &Work<'a>) -> Result<Self> {
        let mut game = Self {
            folder: Some(folder.to_owned()),
            ..Self::default()
        };
        game.add(folder, work)?;
        Ok(game)
    }

    /// The lessons that the program of `lesson` is built on, whether it is this game or its own.
    pub fn needed(&self, lesson: &Lesson, work: &Work<'a>) -> Vec<&'a Lesson> {
        if self.lessons.is_empty() {
            return work.needed_by(lesson);
        }
        self.lessons.values().copied().collect()
    }

    fn add(&mut self, folder: &str, work: &Work<'a>) -> Result<()> {
        let path = work.course.root.join(folder);
        let mut manifest: Table = (files::read_text(&path.join(MANIFEST))?.parse())
            .with_context(|| format!("{folder}/{MANIFEST} is not valid"))?;
        for listed in dependencies(&manifest.clone()) {
            if listed.section.ends_with(&["dev-dependencies"]) {
                table_at(&mut manifest, &listed.section).clear();
            } else if let Some(id) = listed.name.strip_prefix("solution-") {
                let needed = work.needed_by(work.course.lesson(id)?).into_iter();
                self.lessons.extend(needed.map(|it| (it.id.as_str(), it)));
                let crates = table_at(&mut manifest, &listed.section);
                crates.remove(listed.name);
                let path = format!("../../lessons/{id}");
                crates.insert(format!("lesson-{id}"), toml! { path = path }.into());
            } else if let Some(beside) = listed.folder() {
                self.add(&format!("games/{beside}"), work)?;
            }
        }
        let mut files = files::read(&path)?;
        files.retain(|name, _| name.starts_with("src/"));
        files.insert(MANIFEST.into(), manifest.to_string().into());
        self.packages.insert(folder.to_owned(), files);
        Ok(())
    }
}

/// The learner's lock file, with the crates that only the course's has. Cargo would go online to
/// choose a version of any that is in neither. `None` if one of the two is damaged.
pub fn joined_locks(theirs: &[u8], of_course: &[u8]) -> Option<Vec<u8>> {
    let [theirs, of_course] = [theirs, of_course].map(|lock| files::text(lock).parse::<Table>());
    let (mut lock, mut of_course) = (theirs.ok()?, of_course.ok()?);
    let crates = lock.get_mut("package")?.as_array_mut()?;
    crates.append(of_course.get_mut("package")?.as_array_mut()?);
    let mut seen = BTreeSet::new();
    crates
        .retain(|it| seen.insert(["name", "version"].map(|key| it.get(key).map(Value::to_string))));
    Some(lock.to_string().into())
}
