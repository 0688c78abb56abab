//! What became of one exercise.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

/// `None` is a pass.
pub type Verdict = Option<Failure>;

/// The verdicts on some exercises.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Judgement {
    pub verdicts: Vec<Verdict>,
    /// The prints in earlier lessons that their checks ran into.
    pub leftovers: BTreeSet<Place>,
}

impl Judgement {
    /// One failure, as the verdict on `count` exercises.
    pub fn failed(failure: &Failure, count: usize) -> Self {
        Self {
            verdicts: vec![Some(failure.clone()); count],
            leftovers: BTreeSet::new(),
        }
    }
}

impl FromIterator<Self> for Judgement {
    fn from_iter<I: IntoIterator<Item = Self>>(parts: I) -> Self {
        let mut all = Self::default();
        for part in parts {
            all.verdicts.extend(part.verdicts);
            all.leftovers.extend(part.leftovers);
        }
        all
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Failure {
    /// A file that the lesson needs is gone. The path is from the course's root.
    Missing(String),
    /// Such a file is there, but is not UTF-8.
    NotText(String),
    TooLarge(String),
    /// Cargo cannot use a manifest.
    Manifest {
        file: String,
        message: String,
    },
    /// Cargo gave up on a lesson's own crates, or on its build script. The network may be the cause.
    Cargo {
        lesson: String,
        message: String,
    },
    Compile(CompileError),
    /// The check that should judge the exercise is not in the program that was built.
    NoCheck,
    /// The check ran, and did not get to its end.
    Stopped {
        cause: Cause,
        /// The case that was being tried.
        case: String,
        /// The end of what the learner's code printed during that case.
        printed: String,
        /// The compiler's first warning about this exercise.
        warning: Option<Warning>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cause {
    /// The check's own account of a wrong answer, case included.
    Wrong(String),
    /// The same, from a check that gave up waiting.
    Late(String),
    Todo {
        at: Place,
        task: String,
    },
    Panic {
        at: Place,
        message: String,
    },
    Endless,
    StackOverflow,
    Flood,
    Memory,
    /// The process ended by itself, in the way described.
    Exited(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Warning {
    pub at: Place,
    pub message: String,
}

/// A warning, with all that a review needs.
pub struct Lint {
    /// Such as `dead_code` or `clippy::ptr_arg`.
    pub name: String,
    pub at: Place,
    pub message: String,
    /// The code that it points at.
    pub marked: String,
    /// The code that it suggests.
    pub advice: String,
}

/// The first error of a build.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CompileError {
    pub at: Option<Place>,
    pub code: Option<String>,
    pub mark: Option<Mark>,
    /// As the compiler prints it, with colours.
    pub rendered: String,
    /// The message and the line at fault, without the compiler's advice on changing that line.
    pub brief: String,
    /// How many errors follow this one.
    pub more: usize,
}

/// The code that an error points at, in the file of its [`Place`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    /// A line and a character in it, both counted from 1.
    pub start: (usize, usize),
    pub end: (usize, usize),
    /// The error's message, and what it says beside that code.
    pub words: String,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Place {
    /// From the course's root, unless the file is outside it.
    pub file: String,
    pub line: usize,
}

impl Place {
    pub fn new(file: &str, line: usize) -> Self {
        let mut parts = Vec::new();
        for part in file.split(['/', '\\']) {
            match part {
                ".." if !parts.is_empty() => drop(parts.pop()),
                part => parts.push(part),
            }
        }
        let file = parts.join("/");
        Self { file, line }
    }

    /// The lesson whose folder this is in, if it is the learner's code.
    pub fn lesson(&self) -> Option<&str> {
        self.file.strip_prefix("lessons/")?.split('/').next()
    }
}

impl std::fmt::Display for Place {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

impl Failure {
    /// Whether it names a file in this folder, from the course's root, as what stops a build.
    pub fn is_in(&self, folder: &str) -> bool {
        match self {
            Self::Missing(file)
            | Self::NotText(file)
            | Self::TooLarge(file)
            | Self::Manifest { file, .. }
            | Self::Compile(CompileError {
                at: Some(Place { file, .. }),
                ..
            }) => file.starts_with(folder),
            Self::Cargo { lesson, .. } => format!("lessons/{lesson}/").starts_with(folder),
            _ => false,
        }
    }

    /// Whether the same code is sure to fail in the same way again.
    pub fn is_repeatable(&self) -> bool {
        match self {
            Self::Manifest { .. } | Self::Cargo { .. } => false,
            Self::Compile(error) => error.at.is_some(),
            Self::Stopped { cause, .. } => !matches!(
                cause,
                Cause::Endless | Cause::Flood | Cause::Late(_) | Cause::Exited(_)
            ),
            Self::Missing(_) | Self::NotText(_) | Self::TooLarge(_) | Self::NoCheck => true,
        }
    }
}
