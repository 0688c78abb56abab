//! Builds and runs the learner's code, and yields a verdict on each exercise.

mod advice;
mod build;
mod cache;
mod log;
mod manifests;
mod run;
mod work;
mod workshop;

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;
use std::{fs, thread};

use anyhow::{Context, Result};

use crate::course::{Course, hash};
use crate::lesson::Lesson;
use crate::parallel;
use crate::verdict::{Failure, Verdict};
use build::{Built, Target};
use cache::Cache;
pub use run::time_limit;
pub use work::Work;
use workshop::Workshop;

#[derive(Clone)]
pub struct Judge<'a> {
    course: &'a Course,
    folder: PathBuf,
    /// Whether a verdict on the very same files may be used again.
    pub use_cache: bool,
    /// Whether to build with optimisation.
    pub release: bool,
    /// Set this to abandon a check.
    pub cancel: Option<&'a AtomicBool>,
    /// Told of the slow steps of a first build.
    pub on_progress: &'a (dyn Fn(&str) + Sync),
}

/// Exercises that are compiled together: one drill, or all the rest.
struct Unit {
    target: Target,
    exercises: Vec<usize>,
    key: u64,
    /// One for each of `exercises`, or none until it is judged.
    verdicts: Vec<Verdict>,
}

impl<'a> Judge<'a> {
    pub fn new(course: &'a Course) -> Self {
        Self::in_folder(course, course.scratch())
    }

    /// A judge whose builds and cache are in `folder`.
    pub fn in_folder(course: &'a Course, folder: PathBuf) -> Self {
        // Asked now, so that the answer is there when the files have been read.
        thread::spawn(toolchain);
        Self {
            course,
            folder,
            use_cache: true,
            release: false,
            cancel: None,
            on_progress: &|step| note!("{step}"),
        }
    }

    /// A verdict for each of the lesson's exercises.
    pub fn judge(&self, lesson: &Lesson, work: &Work) -> Result<Vec<Verdict>> {
        self.judge_some(lesson, work, 0..lesson.exercises.len())
    }

    /// A verdict for each of the exercises in `range`. The others are not run.
    pub fn judge_some(
        &self,
        lesson: &Lesson,
        work: &Work,
        range: Range<usize>,
    ) -> Result<Vec<Verdict>> {
        let mut units = self.units(lesson, work, range);
        let pending: Vec<_> = units
            .iter_mut()
            .filter(|unit| unit.verdicts.is_empty())
            .collect();
        if pending.is_empty() {
            return Ok(in_order(units));
        }

        let workshop = Workshop::open(self, lesson, work)?;
        let targets: Vec<_> = pending.iter().map(|unit| &unit.target).collect();
        let built = build::build(&workshop, &targets)?;
        let check = |built: &Result<Built, Failure>, index: usize| match built {
            Ok(built) => run::check(&workshop, built, &lesson.exercises[index]),
            Err(failure) => Ok(Some(failure.clone())),
        };
        // All at once, so that several endless loops cost one wait.
        let verdicts = parallel::map(pending.iter().zip(&built), |(unit, built)| {
            parallel::map(&unit.exercises, |&index| check(built, index))
        });
        let cache = Cache::new(&self.folder, lesson);
        for (unit, verdicts) in pending.into_iter().zip(verdicts) {
            unit.verdicts = verdicts.into_iter().collect::<Result<_>>()?;
            cache.put(unit);
        }
        Ok(in_order(units))
    }

    /// The same verdicts, if they are all known without building anything.
    pub fn recall(&self, lesson: &Lesson, work: &Work) -> Option<Vec<Verdict>> {
        let units = self.units(lesson, work, 0..lesson.exercises.len());
        units
            .iter()
            .all(|unit| !unit.verdicts.is_empty())
            .then(|| in_order(units))
    }

    /// Builds the lesson's program and copies it into `folder`, where later builds leave it alone.
    pub fn program(
        &self,
        lesson: &Lesson,
        work: &Work,
        folder: &Path,
    ) -> Result<Result<PathBuf, Failure>> {
        if let Some(failure) = work.obstacle(self.course, lesson, &Target::Program) {
            return Ok(Err(failure));
        }
        let workshop = Workshop::open(self, lesson, work)?;
        let built = match build::build(&workshop, &[&Target::Program])?.remove(0) {
            Ok(built) => built.program,
            Err(failure) => return Ok(Err(failure)),
        };
        let copy = folder.join(built.file_name().unwrap_or_default());
        fs::copy(&built, &copy).with_context(|| format!("cannot copy {}", built.display()))?;
        Ok(Ok(copy))
    }

    /// A folder for [`Self::program`]. The system's own may forbid running programs.
    pub fn temporary_folder(&self) -> Result<tempfile::TempDir> {
        fs::create_dir_all(&self.folder)
            .and_then(|()| tempfile::tempdir_in(&self.folder))
            .with_context(|| format!("cannot write in {}", self.folder.display()))
    }

    /// Forgets every cached verdict.
    pub fn forget(&self) {
        Cache::clear(&self.folder);
    }

    /// The lesson's units, with the verdicts that are known already.
    fn units(&self, lesson: &Lesson, work: &Work, range: Range<usize>) -> Vec<Unit> {
        let common = (
            toolchain(),
            env!("CARGO_PKG_VERSION"),
            work.checks_key(lesson),
        );
        let cache = Cache::new(&self.folder, lesson);
        let unit = |target, exercises, key: u64| {
            let mut unit = Unit {
                target,
                key: hash(&(common, key, &exercises)),
                exercises,
                verdicts: Vec::new(),
            };
            if let Some(failure) = work.obstacle(self.course, lesson, &unit.target) {
                unit.verdicts = vec![Some(failure); unit.exercises.len()];
            } else if self.use_cache {
                unit.verdicts = cache.get(&unit).unwrap_or_default();
            }
            unit
        };
        let (drills, rest): (Vec<_>, Vec<_>) =
            range.partition(|&index| lesson.exercises[index].is_drill());
        let drills = drills.into_iter().map(|index| {
            let drill = &lesson.exercises[index];
            unit(
                Target::drill(lesson, drill),
                vec![index],
                work.drill_key(lesson, drill),
            )
        });
        let checks = (!rest.is_empty())
            .then(|| unit(Target::checks(lesson), rest, work.sources_key(lesson)));
        drills.chain(checks).collect()
    }
}

fn in_order(units: Vec<Unit>) -> Vec<Verdict> {
    let pairs = units
        .into_iter()
        .flat_map(|unit| unit.exercises.into_iter().zip(unit.verdicts));
    pairs.collect::<BTreeMap<_, _>>().into_values().collect()
}

/// Empty if there is no cargo, which the build will then report.
fn toolchain() -> &'static [u8] {
    static VERSION: LazyLock<Vec<u8>> = LazyLock::new(|| {
        let version = crate::process::cargo().arg("-V").output();
        version.map(|output| output.stdout).unwrap_or_default()
    });
    &VERSION
}
