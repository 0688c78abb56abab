//! Builds and runs the learner's code, and yields a verdict on each exercise.

mod build;
mod cache;
mod run;
mod work;
mod workshop;

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;
use std::{fs, thread};

use anyhow::{Context, Result};

use crate::course::{Course, hash};
use crate::lesson::Lesson;
use crate::verdict::{Failure, Verdict};
use build::Target;
use cache::Cache;
pub use run::TIME_LIMIT;
pub use work::Work;
use workshop::Workshop;

pub struct Judge<'a> {
    course: &'a Course,
    folder: PathBuf,
    toolchain: OnceLock<Vec<u8>>,
    /// Whether a verdict on the very same files may be used again.
    pub use_cache: bool,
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
}

impl<'a> Judge<'a> {
    pub fn new(course: &'a Course) -> Self {
        Self::in_folder(course, course.scratch())
    }

    /// A judge whose builds and cache are in `folder`.
    pub fn in_folder(course: &'a Course, folder: PathBuf) -> Self {
        Self {
            course,
            folder,
            toolchain: OnceLock::new(),
            use_cache: true,
            cancel: None,
            on_progress: &|step| anstream::eprintln!("{step}"),
        }
    }

    /// A verdict for each of the lesson's exercises.
    pub fn judge(&self, lesson: &Lesson, work: &Work) -> Result<Vec<Verdict>> {
        let mut verdicts = vec![Some(Failure::NoCheck); lesson.exercises.len()];
        let mut record = |unit: &Unit, results: Vec<Verdict>| {
            for (&index, verdict) in unit.exercises.iter().zip(results) {
                verdicts[index] = verdict;
            }
        };
        let cache = Cache::new(&self.folder, lesson);
        let mut pending = Vec::new();
        for unit in self.units(lesson, work) {
            if let Some(failure) = work.obstacle(self.course, lesson, &unit.target) {
                record(&unit, vec![Some(failure); unit.exercises.len()]);
            } else if let Some(known) = cache.get(&unit).filter(|_| self.use_cache) {
                record(&unit, known);
            } else {
                pending.push(unit);
            }
        }
        if pending.is_empty() {
            return Ok(verdicts);
        }

        let workshop = Workshop::open(self, lesson, work)?;
        let targets: Vec<_> = pending.iter().map(|unit| &unit.target).collect();
        let built = build::build(&workshop, &targets)?;
        // All at once, so that several endless loops cost one wait.
        thread::scope(|scope| {
            let start = |(unit, program): (&Unit, &Result<PathBuf, Failure>)| -> Vec<_> {
                let checks = unit.exercises.iter().map(|&index| {
                    let (workshop, program) = (&workshop, program.clone());
                    scope.spawn(move || match program {
                        Ok(program) => run::check(workshop, &program, &lesson.exercises[index]),
                        Err(failure) => Ok(Some(failure)),
                    })
                });
                checks.collect()
            };
            let running: Vec<_> = pending.iter().zip(&built).map(start).collect();
            for (unit, checks) in pending.iter().zip(running) {
                let results = checks
                    .into_iter()
                    .map(|check| check.join().ok().context("a check was lost")?)
                    .collect::<Result<Vec<_>>>()?;
                cache.put(unit, &results);
                record(unit, results);
            }
            anyhow::Ok(())
        })?;
        Ok(verdicts)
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
            Ok(built) => built,
            failure => return Ok(failure),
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

    fn units(&self, lesson: &Lesson, work: &Work) -> Vec<Unit> {
        let common = (
            self.toolchain(),
            env!("CARGO_PKG_VERSION"),
            work.checks_key(lesson),
        );
        let mut checks = Unit {
            target: Target::Checks,
            exercises: Vec::new(),
            key: hash(&(common, work.sources_key(lesson))),
        };
        let mut units = Vec::new();
        for (index, exercise) in lesson.exercises.iter().enumerate() {
            if exercise.is_drill() {
                units.push(Unit {
                    target: Target::drill(lesson, exercise),
                    exercises: vec![index],
                    key: hash(&(common, work.drill_key(lesson, exercise))),
                });
            } else {
                checks.exercises.push(index);
            }
        }
        units.push(checks);
        units
    }

    /// Empty if there is no compiler, which the build will then report.
    fn toolchain(&self) -> &[u8] {
        self.toolchain.get_or_init(|| {
            let version = crate::process::cargo().arg("-V").output();
            version.map(|output| output.stdout).unwrap_or_default()
        })
    }
}
