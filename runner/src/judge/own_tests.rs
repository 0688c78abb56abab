//! Runs the learner's own tests. They never decide a verdict, but one that fails is worth a word.

use std::ops::ControlFlow;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::Result;

use super::obstacle::obstacle;
use super::settings::Judge;
use super::target::Target;
use super::workshop::Workshop;
use super::{prints, run};
use crate::authors::lesson::Lesson;
use crate::learner::own_tests;
use crate::learner::work::Work;
use crate::system::files;
use crate::system::process::{self, End};

/// For all the tests of one program together.
pub const LIMIT: Duration = Duration::from_secs(3);
/// So much of what they print is searched for the names of those that failed.
const KEPT: usize = 1 << 20;

pub enum Trouble {
    Compile,
    /// The names are missing if the program died.
    Failed(Vec<String>),
    Slow,
    Memory,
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
        let mut roots = prints::roots(lesson, work);
        roots.extend(crates(lesson, work));
        let mut cargo = workshop.cargo("build", &[&target], &roots)?;
        cargo.arg("--tests");
        let log = workshop.run(cargo)?;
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

/// The first file of each crate that may hold such tests. Built with the kit, they have its limit
/// on memory. A program has only one allocator, so one that names its own must do without.
fn crates(lesson: &Lesson, work: &Work) -> Vec<String> {
    let files = &work.package(lesson).files;
    let mut sources = files.iter().filter(|(name, _)| name.ends_with(".rs"));
    if sources.any(|(_, code)| files::text(code).contains("#[global_allocator]")) {
        return Vec::new();
    }
    let is_root = |name: &&String| match Vec::from_iter(name.split('/'))[..] {
        ["src", "lib.rs" | "main.rs"] | ["tests", _, "main.rs"] => true,
        ["tests", file] | ["src", "bin", file] => file.ends_with(".rs"),
        _ => false,
    };
    let roots = files.keys().filter(is_root);
    roots.map(|name| lesson.path(name)).collect()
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
        _ if output.contains("memory allocation of ") => Some(Trouble::Memory),
        End::TimedOut if failed.is_empty() => Some(Trouble::Slow),
        _ => Some(Trouble::Failed(failed)),
    })
}
