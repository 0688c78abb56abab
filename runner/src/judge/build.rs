//! Has cargo build some targets, and says what became of each.

use std::path::PathBuf;

use anyhow::Result;

use super::log::Log;
use super::workshop::{DRILLS_PACKAGE, Workshop};
use crate::lesson::{Exercise, Lesson};
use crate::verdict::{Failure, Warning};

#[derive(PartialEq)]
pub enum Target {
    /// The checks of every exercise that is not a drill.
    Checks,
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

    pub fn name(&self) -> &str {
        match self {
            Self::Checks => "checks",
            Self::Drill { name, .. } => name,
            Self::Program => "program",
        }
    }

    fn is_drill(&self) -> bool {
        matches!(self, Self::Drill { .. })
    }
}

pub struct Built {
    pub program: PathBuf,
    pub warnings: Vec<Warning>,
}

/// For each target, its executable or the reason that there is none.
pub fn build(workshop: &Workshop, targets: &[&Target]) -> Result<Vec<Result<Built, Failure>>> {
    let mut cargo = workshop.cargo("build", targets)?;
    if targets.iter().any(|target| target.is_drill()) {
        cargo.args(["--package", DRILLS_PACKAGE]);
    }
    for target in targets {
        if !target.is_drill() {
            cargo.args(["--package", &workshop.lesson.package()]);
        }
        match target {
            Target::Program => cargo.arg("--bins"),
            _ => cargo.args(["--test", target.name()]),
        };
    }
    let log = Log::of(cargo, workshop)?;

    let outcomes = targets.iter().map(|target| {
        if let Some(program) = log.program(target) {
            let warnings = log.warnings();
            Ok(Ok(Built { program, warnings }))
        } else if let Some(error) = log.first_error(target) {
            Ok(Err(Failure::Compile(error)))
        } else if target.is_drill() && targets.len() > 1 {
            // Cargo gave up before it began, over a manifest that the drill does not need.
            Ok(build(workshop, &[target])?.remove(0))
        } else {
            log.complaint(workshop).map(Err)
        }
    });
    outcomes.collect()
}
