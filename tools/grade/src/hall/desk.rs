//! One student's own folder, in which their code is built and run. It goes when they are done.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::PoisonError;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use ludus::authors::lesson::Lesson;
use ludus::judge::verdict::{Failure, Verdict};
use ludus::judge::{Game, Judge, Sandbox};
use ludus::learner::work::Work;
use ludus::system::{copy, scratch};

use super::{Hall, remove};
use crate::sandbox::Cell;

/// For one run of cargo. A few lines can keep the compiler busy for ever.
const BUILD_LIMIT: Duration = Duration::from_secs(240);

pub struct Desk<'a> {
    hall: &'a Hall<'a>,
    /// It is made when it is first needed, and again after anything was cut short in it.
    cell: Option<Cell<'a>>,
}

impl<'a> Desk<'a> {
    pub fn new(hall: &'a Hall) -> Self {
        Self { hall, cell: None }
    }

    /// The verdicts on the first `count` exercises. Whatever may have been the machine's fault is
    /// tried again while no other desk works, so that one student's endless loop costs nobody a mark.
    pub fn verdicts(&mut self, lesson: &Lesson, work: &Work, count: usize) -> Result<Vec<Verdict>> {
        let (hall, needed) = (self.hall, work.needed_by(lesson));
        let is_small = thread::available_parallelism().is_ok_and(|cores| cores.get() == 1);
        let mut judge = || {
            self.with_judge(&needed, |mut judge, desk| {
                judge.in_turn = is_small || hall.walls.is_for_one();
                if let Some(built) = hall.stages.get(lesson.id.as_str()) {
                    let program = desk
                        .join("stages")
                        .join(built.file_name().unwrap_or_default());
                    copy::file(built, &program)?;
                    judge.stages = Some(program);
                }
                Ok(judge.judge_some(lesson, work, 0..count)?.verdicts)
            })
        };
        let verdicts = {
            let _shared = hall.machine.read().unwrap_or_else(PoisonError::into_inner);
            judge()
        };
        let is_sure = |all: &Vec<Verdict>| all.iter().flatten().all(Failure::is_repeatable);
        if is_small || verdicts.as_ref().is_ok_and(is_sure) {
            return verdicts;
        }
        let _alone = hall.machine.write().unwrap_or_else(PoisonError::into_inner);
        judge()
    }

    /// Builds a lesson's program with optimisation, and copies it into `folder`.
    pub fn program(
        &mut self,
        lesson: &Lesson,
        work: &Work,
        folder: &Path,
    ) -> Result<Result<PathBuf, Failure>> {
        let needed = Game::of(lesson, work)?.needed(lesson, work);
        self.with_judge(&needed, |mut judge, _| {
            judge.release = true;
            judge.program(lesson, work, folder)
        })
    }

    /// Of the lessons that were built here before, only those that are `needed` now are still there.
    fn with_judge<T>(
        &mut self,
        needed: &[&Lesson],
        work: impl FnOnce(Judge, &Path) -> Result<T>,
    ) -> Result<T> {
        let answer = self.furnish(needed).and_then(|()| {
            let cell = self.cell.as_ref().context("there is no desk")?;
            let mut judge = Judge::in_folder(&self.hall.syllabus.course, cell.desk.clone());
            judge.use_cache = false;
            judge.on_progress = &|_| {};
            judge.sandbox = Some(cell);
            judge.build_limit = Some(BUILD_LIMIT);
            work(judge, &cell.desk)
        });
        answer.inspect_err(|_| self.clear())
    }

    fn furnish(&mut self, needed: &[&Lesson]) -> Result<()> {
        let cell = match &self.cell {
            Some(cell) => cell,
            None => {
                let desk = tempfile::tempdir_in(self.hall.desks())?.keep();
                let walls = &self.hall.walls;
                let cell = self.cell.insert(Cell { walls, desk });
                (self.hall.copy_model(&cell.desk)).context("cannot copy the built crates")?;
                cell
            }
        };
        cell.tidy()?;
        scratch::remove(&cell.desk.join("stages"));
        let lessons = fs::read_dir(cell.desk.join("workshop/lessons"));
        for entry in lessons.into_iter().flatten().flatten() {
            if needed.iter().all(|lesson| entry.file_name() != *lesson.id) {
                scratch::remove(&entry.path());
            }
        }
        Ok(())
    }

    fn clear(&mut self) {
        if let Some(cell) = self.cell.take() {
            let _ = cell.tidy();
            remove(&cell.desk);
        }
    }
}

impl Drop for Desk<'_> {
    fn drop(&mut self) {
        self.clear();
    }
}
