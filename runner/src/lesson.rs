//! One lesson as its authors wrote it: `solutions/<id>` and `tests/<id>/lesson.toml`.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::derive::{self, Edit};
use crate::files;

pub struct Lesson {
    /// The name of its folders and its chapter, such as `07-flipping`.
    pub id: String,
    pub exercises: Vec<Exercise>,
    pub demo: Demo,
    /// The solution's manifest, sources and drills, markers and all.
    pub solution: BTreeMap<String, String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Plan {
    #[serde(default)]
    demo: Demo,
    exercise: Vec<Exercise>,
}

/// How to run the lesson's program for the listing that opens its chapter.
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
    /// What turns the reference into the starter.
    pub starter: Edit,
    /// For a planted bug, words that the starter's verdict must contain.
    pub bug: Option<String>,
    pub hints: Vec<String>,
    #[serde(default, rename = "trap")]
    pub traps: Vec<Trap>,
    /// Right answers that are unlike the reference.
    #[serde(default)]
    pub also: Vec<Edit>,
    /// Mutants that no check can or should tell from the reference: the changed line, and why.
    #[serde(default)]
    pub equivalent: BTreeMap<String, String>,
    /// The file that holds it, from the lesson's folder.
    #[serde(skip)]
    pub file: String,
}

/// A wrong answer that the checks must catch and name.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trap {
    pub wrong: Edit,
    /// Words that the verdict must contain.
    pub says: String,
    /// For a mistake that no check can see, such as a compiler error: when the verdict on this
    /// exercise contains these words, the runner adds `says` to it.
    pub when: Option<String>,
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
            .flat_map(|(file, text)| derive::anchors(text).map(move |anchor| (anchor, file)))
            .collect();
        for exercise in &mut plan.exercise {
            let home = homes.get(exercise.id.as_str());
            let missing = || format!("solutions/{id} has no `// ANCHOR: {}`", exercise.id);
            exercise.file = home.with_context(missing)?.to_string();
        }
        Ok(Self {
            id: id.to_owned(),
            exercises: plan.exercise,
            demo: plan.demo,
            solution,
        })
    }

    /// See [`number`].
    pub fn number(&self) -> &str {
        number(&self.id)
    }

    /// Whether a letter follows its number. Nothing depends on such a lesson, so it may wait.
    pub fn is_extra(&self) -> bool {
        self.number().ends_with(char::is_alphabetic)
    }

    /// The name of the learner's package.
    pub fn package(&self) -> String {
        format!("lesson-{}", self.id)
    }

    /// The path of one of the learner's files, from the course's root.
    pub fn path(&self, file: &str) -> String {
        format!("lessons/{}/{file}", self.id)
    }

    /// An exercise's reference code.
    pub fn reference_of(&self, exercise: &Exercise) -> &str {
        derive::anchored(&self.solution[&exercise.file], &exercise.id).unwrap_or_default()
    }
}

/// A lesson's chapter number, which is also the shortest way to name it in a command.
pub fn number(id: &str) -> &str {
    id.split('-').next().unwrap_or(id).trim_start_matches('0')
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
