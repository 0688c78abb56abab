//! Runs the learner's own tests. They never decide a verdict, but one that fails is worth a word.

use std::ops::ControlFlow;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::Result;

use super::log::Log;
use super::obstacle::obstacle;
use super::settings::Judge;
use super::target::Target;
use super::workshop::Workshop;
use super::{prints, run};
use crate::authors::lesson::Lesson;
use crate::learner::own_tests;
use crate::learner::work::Work;
use crate::system::process::{self, End};

/// For all the tests of one program together. Nothing limits their memory, so it is short.
pub const LIMIT: Duration = Duration::from_secs(3);
/// So much of what they print is searched for the names of those that failed.
const KEPT: usize = 1 << 20;

pub enum Trouble {
    Compile,
    /// The names are missing if the program died.
    Failed(Vec<String>),
    Slow,
}

impl Judge<'_> {
    /// What is wrong with the learner's own tests of a lesson that compiles, if it has any.
    pub fn own_tests(&self, lesson: &Lesson, work: &Work) -> Result<Option<Trouble>> {
        let work = &work.under(lesson);
        let names = own_tests::names(lesson, work);
        let target = if lesson.is_project {
            Target::Program
        } else {
            Target::Checks
        };
        if names.is_empty() || obstacle(lesson, work, &target).is_some() {
            return Ok(None);
        }
        let checks = work.checks(lesson)?;
        let workshop = Workshop::open(self, lesson, work, &checks)?;
        let mut cargo = workshop.cargo("build", &[&target], &prints::roots(lesson, work))?;
        cargo.arg("--tests");
        let log = Log::of(cargo, self)?;
        if log.errors().next().is_some() {
            return Ok(Some(Trouble::Compile));
        }
        for program in log.tests_but(Target::Checks.name()) {
            if let Some(trouble) = run_all(&workshop, program, &names)? {
                return Ok(Some(trouble));
            }
        }
        Ok(None)
    }
}

fn run_all(workshop: &Workshop, program: &Path, names: &[String]) -> Result<Option<Trouble>> {
    let mut command = Command::new(program);
    run::settle(&mut command, workshop);
    command.arg("--color=never").args(names);
    let mut output = Vec::new();
    let end = process::run(command, Some(LIMIT), workshop.judge.cancel, |chunk| {
        if output.len() < KEPT {
            output.extend_from_slice(chunk);
        }
        ControlFlow::Continue(())
    })?;
    let output = String::from_utf8_lossy(&output);
    let has_failed = |name: &&String| {
        let failures = output.lines().filter(|line| line.ends_with("... FAILED"));
        let mut words = failures.flat_map(|line| line.split([' ', ':']).skip(1));
        words.any(|word| word == *name)
    };
    let failed = Vec::from_iter(names.iter().filter(has_failed).cloned());
    Ok(match end {
        End::Exited(status) if status.success() => None,
        End::TimedOut if failed.is_empty() => Some(Trouble::Slow),
        _ => Some(Trouble::Failed(failed)),
    })
}
