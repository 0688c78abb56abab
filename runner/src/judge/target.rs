//! The things that cargo is asked to build.

use crate::authors::lesson::{Exercise, Lesson};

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
        if lesson.is_project {
            Self::Stages { name }
        } else {
            Self::Checks
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Checks => "checks",
            Self::Stages { name } | Self::Drill { name, .. } => name,
            Self::Program => "program",
        }
    }

    pub fn is_drill(&self) -> bool {
        matches!(self, Self::Drill { .. })
    }
}
