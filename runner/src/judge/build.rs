//! Has cargo build some targets, and says what became of each.

use std::collections::{BTreeMap, VecDeque};
use std::path::{MAIN_SEPARATOR, PathBuf};
use std::sync::atomic::Ordering;

use anyhow::{Result, bail};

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
        _ => settle(
            workshop,
            targets,
            prints::roots(workshop.lesson, workshop.work),
        ),
    }
}

/// The program and its checks are built apart, because each has its own `Cargo.lock`.
fn project(workshop: &Workshop, stages: &Target) -> Result<Outcome> {
    let subject = match alone(workshop, &Target::Program)? {
        Ok(built) => built,
        Err(failure) => return Ok(Err(failure)),
    };
    let checks = match &workshop.judge.stages {
        Some(program) => Ok(program.clone()),
        None => alone(workshop, stages)?.map(|built| built.program),
    };
    Ok(checks.map(|program| Built {
        program,
        subject: Some(subject.program),
        warnings: subject.warnings,
    }))
}

/// One target, whose prints are left as they are.
pub fn alone(workshop: &Workshop, target: &Target) -> Result<Outcome> {
    Ok(settle(workshop, &[target], Roots::new())?.remove(0))
}

/// Runs cargo until each target has an outcome. A run that cannot give one puts its targets back in
/// the queue, having used up a reason to: a mending, some of `prints`, or their being together.
fn settle(workshop: &Workshop, targets: &[&Target], mut prints: Roots) -> Result<Vec<Outcome>> {
    let mut outcomes = BTreeMap::new();
    let mut queue = VecDeque::from([Vec::from_iter(0..targets.len())]);
    let mut was_mended = false;
    while let Some(places) = queue.pop_front() {
        let batch = Vec::from_iter(places.iter().map(|&at| targets[at]));
        let log = run_cargo(workshop, &batch, &prints)?;
        was_mended = !was_mended && mend(workshop, &log);
        if was_mended || restore_macros(workshop, &batch, &log, &mut prints) {
            queue.push_front(places);
            continue;
        }
        for (at, target) in places.into_iter().zip(&batch) {
            match outcome(&log, target) {
                Some(outcome) => _ = outcomes.insert(at, outcome),
                // Cargo gave up before it began, over a manifest that the drill does not need.
                None if target.is_drill() && batch.len() > 1 => queue.push_back(vec![at]),
                None => _ = outcomes.insert(at, Err(complaint(workshop, target, &log)?)),
            }
        }
    }
    Ok(outcomes.into_values().collect())
}

fn run_cargo(workshop: &Workshop, targets: &[&Target], prints: &Roots) -> Result<Log> {
    let mut cargo = workshop.cargo("build", targets, prints)?;
    for target in targets {
        match target {
            Target::Program => cargo.arg("--bins"),
            _ => cargo.args(["--test", target.name()]),
        };
    }
    workshop.run(cargo)
}

/// Sets aside damaged files that can be made again. Returns whether there were any.
fn mend(workshop: &Workshop, log: &Log) -> bool {
    let blames_lock = log.messages.is_empty() && log.prose.contains("lock file");
    if blames_lock {
        workshop.distrusts_lock.store(true, Ordering::Relaxed);
    } else if log.is_damaged {
        (workshop.judge.on_progress)("Some built files seem to be damaged. Building them again.");
        scratch::remove(&workshop.output);
    }
    blames_lock || log.is_damaged
}

/// Gives the standard macros back to each crate that does not compile, so that the learner reads the
/// error that their editor shows. Returns whether any lacked them.
fn restore_macros(workshop: &Workshop, targets: &[&Target], log: &Log, prints: &mut Roots) -> bool {
    let before = prints.len();
    for target in targets
        .iter()
        .filter(|target| log.program(target).is_none())
    {
        let Some(error) = log.first_error(target) else {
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
    prints.len() < before
}

/// `None` if the compiler neither built the target nor refused it.
fn outcome(log: &Log, target: &Target) -> Option<Outcome> {
    Some(match log.program(target) {
        Some(program) => Ok(Built {
            program,
            subject: None,
            warnings: log.warnings(),
        }),
        None => Err(Failure::Compile(log.first_error(target)?)),
    })
}

/// Why cargo built nothing, when the compiler had no error to give.
fn complaint(workshop: &Workshop, target: &Target, log: &Log) -> Result<Failure> {
    let root = format!("{}{MAIN_SEPARATOR}", workshop.root.display());
    let message = log.prose.replace(&root, "");
    let is_suspect = |lesson: &&Lesson| {
        let is_theirs = if lesson.is_project {
            *target == Target::Program
        } else {
            !target.is_drill() && workshop.work.package(lesson).has_own_crates(lesson)
        };
        is_theirs && message.contains(&lesson.id)
    };
    match workshop.lessons().into_iter().find(is_suspect) {
        Some(lesson) if message.contains("failed to parse manifest") => Ok(Failure::Manifest {
            file: lesson.path(MANIFEST),
            message,
        }),
        Some(lesson) => Ok(Failure::Cargo {
            lesson: lesson.id.clone(),
            message,
        }),
        None => bail!(
            "cargo could not build the checks, and your code is not the cause. It said:\n\n{}",
            style::indent(&message)
        ),
    }
}
