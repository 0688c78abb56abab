//! The last verdicts on each target. They only save time: a damaged or missing file is a miss.

use std::fs;

use super::settings::{Judge, toolchain};
use super::target::Target;
use super::verdict::{Failure, Judgement};
use crate::authors::checks::Checks;
use crate::authors::course::hash;
use crate::authors::lesson::Lesson;
use crate::learner::work::Work;
use crate::system::scratch;

const FOLDER: &str = "verdicts";

/// The place of one target's verdicts, and a hash of all that they depend on.
pub struct Slot {
    name: String,
    key: u64,
    length: usize,
}

impl Slot {
    pub fn new(
        lesson: &Lesson,
        work: &Work,
        checks: &Checks,
        target: &Target,
        exercises: &[usize],
    ) -> Self {
        let is_drill = |name: &str| name.starts_with("drills/");
        let sources = match target {
            Target::Drill { file, .. } => {
                let is_used = |name: &str| name == file || lesson.is_drill_module(name);
                vec![work.package(lesson).key(is_used)]
            }
            _ => (work.needed_by(lesson).into_iter())
                .map(|needed| work.package(needed).key(|name| !is_drill(name)))
                .collect(),
        };
        let tools = (toolchain(), env!("CARGO_PKG_VERSION"));
        Self {
            name: format!("{FOLDER}/{}/{}.json", lesson.id, target.name()),
            key: hash(&(tools, checks.key(), work.lock_key, sources, exercises)),
            length: exercises.len(),
        }
    }

    pub fn get(&self, judge: &Judge) -> Option<Judgement> {
        let stored = fs::read(judge.folder.join(&self.name)).ok()?;
        let (key, judgement): (u64, Judgement) = serde_json::from_slice(&stored).ok()?;
        (key == self.key && judgement.verdicts.len() == self.length).then_some(judgement)
    }

    pub fn put(&self, judge: &Judge, judgement: &Judgement) {
        if !judgement
            .verdicts
            .iter()
            .flatten()
            .all(Failure::is_repeatable)
        {
            scratch::remove(&judge.folder.join(&self.name));
        } else if let Ok(json) = serde_json::to_vec(&(self.key, judgement)) {
            let _ = scratch::write(&judge.folder, &self.name, &json);
        }
    }
}

impl Judge<'_> {
    /// Forgets every cached verdict.
    pub fn forget(&self) {
        scratch::remove(&self.folder.join(FOLDER));
    }
}
