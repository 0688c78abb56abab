//! Has cargo build some targets, and says what became of each.

use std::path::PathBuf;

use anyhow::Result;

use super::log::Log;
use super::workshop::Workshop;
use crate::lesson::{Exercise, Lesson};
use crate::verdict::{Failure, Warning};

#[derive(PartialEq)]
pub enum Target {
    /// The checks of every exercise that is not a drill.
    Checks,
    /// The checks of a project. They use none of its code, so an edit does not build them again.
    Stages {
        name: String,
    },
    Drill {
        name: String,
        file: String,
    },
    Program,
}

impl Target {
    pub fn drill(lesson: &Lesson, exercise: &Exercise) -> Self {
        Self::Drill {
            name: format!("drill-{}-{}", lesson.id, exercise.id),
            file: exercise.file.clone(),
        }
    }

    pub fn checks(lesson: &Lesson) -> Self {
        let name = format!("stages-{}", lesson.id);
        match lesson.is_project {
            true => Self::Stages { name },
            false => Self::Checks,
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Checks => "checks",
            Self::Stages { name } | Self::Drill { name, .. } => name,
            Self::Program => "program",
        }
    }

    fn is_drill(&self) -> bool {
        matches!(self, Self::Drill { .. })
    }
}

pub struct Built {
    pub program: PathBuf,
    /// For a project, the learner's program, which the checks start.
    pub subject: Option<PathBuf>,
    pub warnings: Vec<Warning>,
}

/// For each target, its executable or the reason that there is none.
pub fn build(workshop: &Workshop, targets: &[&Target]) -> Result<Vec<Result<Built, Failure>>> {
    match targets {
        [stages @ Target::Stages { .. }] => Ok(vec![project(workshop, stages)?]),
        _ => together(workshop, targets),
    }
}

/// The program and its checks are built apart, because each has its own `Cargo.lock`.
fn project(workshop: &Workshop, stages: &Target) -> Result<Result<Built, Failure>> {
    let subject = match together(workshop, &[&Target::Program])?.remove(0) {
        Ok(built) => built,
        Err(failure) => return Ok(Err(failure)),
    };
    let checks = together(workshop, &[stages])?.remove(0);
    Ok(checks.map(|checks| Built {
        program: checks.program,
        subject: Some(subject.program),
        warnings: subject.warnings,
    }))
}

fn together(workshop: &Workshop, targets: &[&Target]) -> Result<Vec<Result<Built, Failure>>> {
    let mut cargo = workshop.cargo("build", targets)?;
    for target in targets {
        match target {
            Target::Program => cargo.arg("--bins"),
            _ => cargo.args(["--test", target.name()]),
        };
    }
    let log = Log::of(cargo, workshop)?;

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
            Ok(together(workshop, &[target])?.remove(0))
        } else {
            log.complaint(workshop, target).map(Err)
        }
    });
    outcomes.collect()
}
