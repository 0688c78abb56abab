//! Has cargo build some targets, and says what became of each.

use std::path::{MAIN_SEPARATOR, PathBuf};
use std::sync::atomic::Ordering;

use anyhow::{Result, bail};

use super::damage::{self, Sizes};
use super::log::Log;
use super::prints::{self, Roots};
use super::target::Target;
use super::verdict::{Failure, Place, Warning};
use super::workshop::Workshop;
use crate::authors::lesson::{LIBRARY, Lesson, MANIFEST, WIRING};
use crate::system::{scratch, style};

pub struct Built {
    pub program: PathBuf,
    /// For a project, the learner's program, which the checks start.
    pub subject: Option<PathBuf>,
    pub warnings: Vec<Warning>,
}

/// A target's executable, or what in the learner's code prevents one. An `Err` around this is the
/// runner's own trouble.
pub type Outcome = Result<Built, Failure>;

/// An outcome for each target.
pub fn build(workshop: &Workshop, targets: &[&Target]) -> Result<Vec<Outcome>> {
    match targets {
        [stages @ Target::Stages { .. }] => Ok(vec![project(workshop, stages)?]),
        [Target::Program] => together(workshop, targets, &Roots::new()),
        _ => checks(workshop, targets),
    }
}

/// The program and its checks are built apart, because each has its own `Cargo.lock`.
fn project(workshop: &Workshop, stages: &Target) -> Result<Outcome> {
    let subject = match together(workshop, &[&Target::Program], &Roots::new())?.remove(0) {
        Ok(built) => built,
        Err(failure) => return Ok(Err(failure)),
    };
    let checks = together(workshop, &[stages], &Roots::new())?.remove(0);
    Ok(checks.map(|checks| Built {
        program: checks.program,
        subject: Some(subject.program),
        warnings: subject.warnings,
    }))
}

/// A crate that does not compile is built again with the standard macros, so that the learner reads
/// the error that their editor shows.
fn checks(workshop: &Workshop, targets: &[&Target]) -> Result<Vec<Outcome>> {
    let mut prints = prints::roots(workshop.lesson, workshop.work);
    loop {
        let outcomes = together(workshop, targets, &prints)?;
        let before = prints.len();
        for (target, outcome) in targets.iter().zip(&outcomes) {
            let Err(Failure::Compile(error)) = outcome else {
                continue;
            };
            let id = error.at.as_ref().and_then(Place::lesson);
            let id = id.unwrap_or(&workshop.lesson.id);
            let roots = match target {
                Target::Drill { file, .. } => vec![file.as_str()],
                _ => vec![LIBRARY, WIRING],
            };
            for root in roots {
                prints.remove(&format!("lessons/{id}/{root}"));
            }
        }
        if prints.len() == before {
            return Ok(outcomes);
        }
    }
}

fn together(workshop: &Workshop, targets: &[&Target], prints: &Roots) -> Result<Vec<Outcome>> {
    let log = healing(workshop, targets, prints)?;
    let outcomes = targets.iter().map(|target| {
        if let Some(program) = log.program(target) {
            Ok(Ok(Built {
                program,
                subject: None,
                warnings: log.warnings(),
            }))
        } else if let Some(error) = log.first_error(target) {
            Ok(Err(Failure::Compile(error)))
        } else if target.is_drill() && targets.len() > 1 {
            // Cargo gave up before it began, over a manifest that the drill does not need.
            Ok(together(workshop, &[target], prints)?.remove(0))
        } else {
            complaint(workshop, target, &log).map(Err)
        }
    });
    outcomes.collect()
}

/// Runs cargo, and runs it again if a damaged file that can be made again has stopped it.
fn healing(workshop: &Workshop, targets: &[&Target], prints: &Roots) -> Result<Log> {
    let attempt = || -> Result<(Log, bool)> {
        let mut cargo = workshop.cargo("build", targets, prints)?;
        for target in targets {
            match target {
                Target::Program => cargo.arg("--bins"),
                _ => cargo.args(["--test", target.name()]),
            };
        }
        let sizes = Sizes::take(&workshop.output);
        let log = Log::of(cargo, workshop.judge)?;
        let is_sound = sizes.agree_with(&log) && !damage::explains(&log, &workshop.output);
        Ok((log, is_sound))
    };
    let (log, is_sound) = attempt()?;
    if log.messages.is_empty() && log.prose.contains("lock file") {
        workshop.distrusts_lock.store(true, Ordering::Relaxed);
    } else if is_sound {
        return Ok(log);
    } else {
        (workshop.judge.on_progress)("Some built files seem to be damaged. Building them again.");
        scratch::remove(&workshop.output);
    }
    Ok(attempt()?.0)
}

/// Why cargo built nothing, when the compiler had no error to give.
fn complaint(workshop: &Workshop, target: &Target, log: &Log) -> Result<Failure> {
    let root = format!("{}{MAIN_SEPARATOR}", workshop.root.display());
    let message = log.prose.replace(&root, "");
    let is_suspect = |lesson: &&Lesson| {
        if lesson.is_project {
            *target == Target::Program
        } else {
            !target.is_drill() && workshop.work.package(lesson).has_own_crates(lesson)
        }
    };
    match workshop.lessons().into_iter().find(is_suspect) {
        Some(lesson) => Ok(Failure::Manifest {
            file: lesson.path(MANIFEST),
            message,
        }),
        None => bail!(
            "cargo could not build the checks, and your code is not the cause. It said:\n\n{}",
            style::indent(&message)
        ),
    }
}
