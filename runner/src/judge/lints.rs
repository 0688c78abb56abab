//! What clippy and the compiler have to say of a lesson, for its review.

use anyhow::{Result, ensure};

use super::fetch;
use super::log::Diagnostic;
use super::obstacle::obstacle;
use super::prints::Roots;
use super::settings::Judge;
use super::target::Target;
use super::verdict::Lint;
use super::workshop::Workshop;
use crate::authors::lesson::Lesson;
use crate::learner::work::Work;
use crate::system::files;

impl Judge<'_> {
    /// With the `wanted` lints switched on, and with these `settings` for clippy. `None` if the
    /// lesson does not compile. A drill that does not is only left out.
    pub fn lints(
        &self,
        lesson: &Lesson,
        work: &Work,
        wanted: &[String],
        settings: &str,
    ) -> Result<Option<Vec<Lint>>> {
        fetch::fetch(self);
        let work = &work.under(lesson);
        let drills = lesson.exercises.iter().filter(|e| e.is_drill());
        let mut targets = Vec::from_iter(drills.map(|e| Target::drill(lesson, e)));
        targets.retain(|drill| obstacle(lesson, work, drill).is_none());
        let mut parts = Vec::from_iter(targets.iter().map(|it| format!("--test={}", it.name())));
        if !lesson.is_practice() {
            let whole = if lesson.is_project {
                Target::Program
            } else {
                Target::Checks
            };
            if obstacle(lesson, work, &whole).is_some() {
                return Ok(None);
            }
            parts.extend((!lesson.is_project).then(|| "--lib".to_owned()));
            targets.push(whole);
        }
        let checks = work.checks(lesson)?;
        // Clippy starts again whenever a manifest is written, and each check writes its own.
        let judge = &Judge {
            folder: self.folder.join("review"),
            ..self.clone()
        };
        let workshop = Workshop::open(judge, lesson, work, &checks)?;
        let mut clippy = workshop.cargo("clippy", &Vec::from_iter(&targets), &Roots::new())?;
        clippy
            .args(parts)
            .args(["--no-deps", "--", "--allow=clippy::all"]);
        clippy.args(wanted.iter().map(|name| format!("--warn={name}")));
        files::update(&judge.folder.join("clippy.toml"), settings.as_bytes())?;
        clippy.env("CLIPPY_CONF_DIR", &judge.folder);
        let log = workshop.run(clippy)?;
        ensure!(
            !log.prose.contains("no such command") && !log.prose.contains("is not installed"),
            "a review needs clippy. To install it: rustup component add clippy"
        );
        let is_in_a_drill = |error: &Diagnostic| {
            error
                .place()
                .is_none_or(|at| at.file.contains("/drills/") || at.lesson().is_none())
        };
        if log.messages.is_empty() || !log.errors().all(is_in_a_drill) {
            return Ok(None);
        }
        let said = log
            .messages
            .iter()
            .filter_map(|it| it.message.as_ref()?.to_lint());
        Ok(Some(
            said.filter(|it| it.at.lesson() == Some(&lesson.id))
                .collect(),
        ))
    }
}
