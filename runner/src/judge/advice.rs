//! What clippy thinks of a solved lesson.

use anyhow::Result;

use super::build::Target;
use super::log::Log;
use super::workshop::Workshop;
use super::{Judge, Work};
use crate::lesson::Lesson;

impl Judge<'_> {
    /// Clippy's remarks on the lesson's library, or on a whole project, as it prints them. Without
    /// clippy there are none.
    pub fn advice(&self, lesson: &Lesson, work: &Work) -> Result<Vec<String>> {
        // Nobody is waiting for this, so its progress is not worth a word.
        let quiet = Judge {
            cancel: self.cancel,
            on_progress: &|_| {},
            ..Judge::in_folder(self.course, self.folder.clone())
        };
        let workshop = Workshop::open(&quiet, lesson, work)?;
        let (target, part) = match lesson.is_project {
            true => (Target::Program, None),
            false => (Target::Checks, Some("--lib")),
        };
        let mut clippy = workshop.cargo("clippy", &[&target])?;
        clippy.args(part).arg("--no-deps");
        // No `todo!()` is left to excuse it.
        clippy.args(["--", "--warn=dead_code"]);
        // Cargo remembers what it has asked one compiler. Clippy counts as another, and would make
        // the next check ask again.
        clippy.env("CARGO_CACHE_RUSTC_INFO", "0");
        let log = Log::of(clippy, &workshop)?;
        let remarks = log
            .messages
            .into_iter()
            .filter_map(|message| message.message);
        Ok(remarks
            .filter(|remark| {
                remark
                    .place()
                    .is_some_and(|at| at.lesson() == Some(&lesson.id))
            })
            .filter_map(|remark| remark.rendered)
            .collect())
    }
}
