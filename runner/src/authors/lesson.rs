//! One lesson as its authors wrote it: `solutions/<id>` and `tests/<id>/lesson.toml`.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::OnceLock;

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::authors::anchors;
use crate::authors::edit::Edit;
use crate::authors::ledger::Ledger;
use crate::authors::manifest;
use crate::system::files::{self, Files};

/// The program of a lesson. In a project, it is where the learner begins.
pub const MAIN: &str = "src/main.rs";
pub const LIBRARY: &str = "src/lib.rs";
/// A lesson that has this file builds its checks from it.
pub const WIRING: &str = "checks.rs";
pub const MANIFEST: &str = "Cargo.toml";
pub const LOCK: &str = "Cargo.lock";
/// A line for each exercise of the course itself, which begins with its lesson's id.
pub(super) const RELEASED: &str = include_str!("../../released.txt");

pub struct Lesson {
    /// The name of its folders and its chapter, such as `07-flipping`.
    pub id: String,
    /// Whether the learner writes the whole program. Its exercises are then called stages.
    pub is_project: bool,
    pub exercises: Vec<Exercise>,
    pub demo: Demo,
    /// The folder of the package that is its program, if it has no `main.rs` of its own.
    pub game: Option<String>,
    /// What it adds to the learner's own Othello, if that is built on it.
    pub part: Option<String>,
    /// The solution's manifest, sources and drills, markers and all.
    pub solution: BTreeMap<String, String>,
    /// The learner's manifest. A project's is the learner's own, and this is empty.
    pub manifest: String,
    pub ledger: Ledger,
    /// The starter and the reference, once they have been asked for.
    pub(super) derived: [OnceLock<Result<Files>>; 2],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Plan {
    #[serde(default)]
    project: bool,
    #[serde(default)]
    demo: Demo,
    game: Option<String>,
    part: Option<String>,
    exercise: Vec<Exercise>,
}

/// How to run the lesson's program for the listing that opens its chapter. A project has no such
/// listing, and its `args` start the learner's program.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Demo {
    pub args: Vec<String>,
    pub input: String,
    /// Whether it is too slow without optimisation.
    pub release: bool,
    /// Files of the solution, to be copied into the empty folder in which it runs.
    pub files: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exercise {
    /// The name of its anchor in the solution and of its test.
    pub id: String,
    /// What turns the reference into the starter. The first stage of a project needs none.
    #[serde(default)]
    pub starter: Edit,
    /// For a planted bug, words that the starter's verdict must contain.
    pub bug: Option<String>,
    #[serde(default)]
    pub hints: Vec<String>,
    #[serde(default, rename = "trap")]
    pub traps: Vec<Trap>,
    /// Right answers that are unlike the reference.
    #[serde(default)]
    pub also: Vec<Edit>,
    /// Mutants that no check can or should tell from the reference: the changed line, and why.
    #[serde(default)]
    pub equivalent: BTreeMap<String, String>,
    /// For a drill that can pass without its idea: the word that shows it.
    pub idea: Option<Idea>,
    /// More time for a check that has slow work of its own, such as starting the compiler.
    #[serde(default)]
    pub extra_seconds: u16,
    /// Its check decides when the learner's code gets its locks, and when its timeouts run out.
    #[serde(default)]
    pub steered: bool,
    /// The file that holds it, from the lesson's folder.
    #[serde(skip)]
    pub file: String,
}

/// A word or a symbol that an answer should have, or should do without.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Idea {
    Uses(String),
    Avoids(String),
}

/// A wrong answer that the checks must catch and name.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trap {
    pub wrong: Edit,
    /// Words that the verdict must contain.
    pub says: String,
    /// For a mistake that no check can see, such as a compiler error: when the verdict on this
    /// exercise shows these signs, the runner adds `says` to it.
    pub when: Option<Signs>,
}

/// A sign is the code of a compiler error, such as `E0382`, or else some words.
#[derive(Deserialize)]
#[serde(untagged)]
pub enum Signs {
    One(String),
    All(Vec<String>),
}

impl Signs {
    pub fn all(&self) -> &[String] {
        match self {
            Self::One(sign) => std::slice::from_ref(sign),
            Self::All(signs) => signs,
        }
    }
}

impl Lesson {
    pub fn load(root: &Path, id: &str) -> Result<Self> {
        let plan_file = format!("tests/{id}/lesson.toml");
        let mut plan: Plan = toml::from_str(&files::read_text(&root.join(&plan_file))?)
            .with_context(|| format!("{plan_file} is not a valid lesson plan"))?;

        let solution: BTreeMap<_, _> = files::read(&root.join("solutions").join(id))?
            .into_iter()
            .filter(|(name, _)| !name.starts_with("tests/") && !name.starts_with("benches/"))
            .map(|(name, contents)| (name, files::text(&contents)))
            .collect();

        let homes: BTreeMap<_, _> = solution
            .iter()
            .flat_map(|(file, text)| anchors::names(text).map(move |anchor| (anchor, file)))
            .collect();
        for exercise in &mut plan.exercise {
            let home = homes.get(exercise.id.as_str());
            let missing = || format!("solutions/{id} has no `// ANCHOR: {}`", exercise.id);
            exercise.file = if plan.project {
                MAIN.to_owned()
            } else {
                home.with_context(missing)?.to_string()
            };
        }
        let manifest = match solution.get(MANIFEST).filter(|_| !plan.project) {
            Some(text) => manifest::for_learner(text)
                .with_context(|| format!("solutions/{id}/{MANIFEST} is not valid"))?,
            None => String::new(),
        };
        Ok(Self {
            manifest,
            ledger: Ledger::read(&root.join("tests").join(id)),
            derived: Default::default(),
            id: id.to_owned(),
            is_project: plan.project,
            exercises: plan.exercise,
            demo: plan.demo,
            game: plan.game,
            part: plan.part,
            solution,
        })
    }

    /// See [`number`].
    pub fn number(&self) -> &str {
        number(&self.id)
    }

    /// See [`is_extra`].
    pub fn is_extra(&self) -> bool {
        is_extra(&self.id)
    }

    /// Whether it came with the course. Any other is a teacher's own.
    pub fn is_released(&self) -> bool {
        let mut lines = RELEASED.lines();
        lines.any(|line| line.split(' ').next() == Some(&self.id))
    }

    /// The name by which code uses its library. A project's is for that project alone.
    pub fn library(&self) -> Option<String> {
        let has_one = !self.is_project && self.solution.contains_key(LIBRARY);
        let (_, after) = self.manifest.split_once("[lib]").filter(|_| has_one)?;
        let (_, name) = after.split_once("name = \"")?;
        Some(name.split('"').next()?.to_owned())
    }

    /// Whether it is all drills. Its `main.rs` is then only a place for experiments.
    pub fn is_practice(&self) -> bool {
        self.exercises.iter().all(Exercise::is_drill)
    }

    /// The arguments with which to try the learner's program. Only a project needs any.
    pub fn own_args(&self) -> &[String] {
        if self.is_project {
            &self.demo.args
        } else {
            &[]
        }
    }

    /// What the book and the verdicts call one of its exercises.
    pub fn exercise_title(&self, index: usize) -> String {
        let kind = if self.is_project { "Stage" } else { "Exercise" };
        format!("{kind} {}", index + 1)
    }

    /// The path of one of the learner's files, from the course's root.
    pub fn path(&self, file: &str) -> String {
        format!("lessons/{}/{file}", self.id)
    }

    /// The files of the starter that are the learner's to edit.
    pub fn exercise_files(&self) -> Vec<&str> {
        let mut files = Vec::from_iter(self.exercises.iter().map(|e| e.file.as_str()));
        files.extend(self.is_project.then_some(MANIFEST));
        files.sort();
        files.dedup();
        files
    }

    /// Whether the course gives this file, and no exercise is in it.
    pub fn is_given(&self, file: &str) -> bool {
        !self.is_project
            && self.solution.contains_key(file)
            && self.exercises.iter().all(|exercise| exercise.file != file)
    }

    /// Whether this file is beside the drills without being one, so that any of them may use it.
    pub fn is_drill_module(&self, file: &str) -> bool {
        file.starts_with("drills/") && self.exercises.iter().all(|exercise| exercise.file != file)
    }

    /// An exercise's reference code.
    pub fn reference_of(&self, exercise: &Exercise) -> &str {
        anchors::anchored(&self.solution[&exercise.file], &exercise.id).unwrap_or_default()
    }
}

/// A lesson's chapter number, which is also the shortest way to name it in a command.
pub fn number(id: &str) -> &str {
    id.split('-').next().unwrap_or(id).trim_start_matches('0')
}

/// Whether a letter follows a lesson's number. Nothing depends on such a lesson, so it may wait.
pub fn is_extra(id: &str) -> bool {
    number(id).ends_with(char::is_alphabetic)
}

/// A lesson's name without its number.
pub fn word(id: &str) -> &str {
    id.split_once('-').map_or(id, |(_, word)| word)
}

impl Exercise {
    pub fn is_drill(&self) -> bool {
        self.file.starts_with("drills/")
    }
}
