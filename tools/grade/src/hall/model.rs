//! What is built once for the whole class, and kept for next time. No student's code comes near it.
//!
//! Every student can read the model, so it is made from the starters. For marking, it keeps only
//! their crates.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use ludus::authors::course::hash;
use ludus::authors::derive;
use ludus::authors::lesson::{LIBRARY, LOCK, Lesson, MANIFEST};
use ludus::judge::verdict::Failure;
use ludus::judge::{Judge, Sandbox};
use ludus::learner::work::Work;
use ludus::report;
use ludus::system::process;
use walkdir::WalkDir;

use super::{Hall, close};
use crate::sandbox::Cell;

/// What a desk starts with. Cargo would build the kit again if its files had other dates.
const COPIED: [&str; 4] = [
    "build",
    "fetched",
    "workshop/games/tabletop",
    "workshop/tests/kit",
];

impl<'a> Hall<'a> {
    pub fn prepare_for_checks(&mut self) -> Result<()> {
        let syllabus = self.syllabus;
        let bar = toolbox::progress_bar(syllabus.chosen.len() as u64);
        for lesson in syllabus.lessons() {
            if lesson.is_project {
                self.stages.insert(&lesson.id, self.build_stages(lesson)?);
                self.prepare_program(lesson, false)?;
            } else {
                self.at_the_model(|judge, work, cell| {
                    if judge.recall(lesson, work).is_none() {
                        judge.judge(lesson, work)?;
                        keep_only_crates(cell)?;
                    }
                    Ok(())
                })?;
            }
            bar.inc(1);
        }
        Ok(())
    }

    /// Builds the crates of a lesson's program. A project's are those that its solution uses.
    pub fn prepare_program(&self, lesson: &'a Lesson, release: bool) -> Result<()> {
        self.at_the_model(|judge, work, _| {
            let (mut judge, mut work) = (judge.clone(), work.clone());
            judge.release = release;
            if lesson.is_project {
                let mut files = derive::starter(lesson)?;
                for (name, text) in derive::reference(lesson)? {
                    match Path::new(&name) {
                        path if path.ends_with(MANIFEST) => files.insert(name, text),
                        // A package inside it needs a library, and none of the solution's code.
                        path if path.ends_with(LIBRARY) => files.insert(name, Vec::new()),
                        _ => None,
                    };
                }
                work.replace(lesson, files);
            }
            let built = judge.program(lesson, &work, judge.temporary_folder()?.path())?;
            built.map(drop).map_err(|it| broken(lesson, &it, &work))
        })
    }

    fn at_the_model(
        &self,
        build: impl FnOnce(&Judge, &Work<'a>, &Cell) -> Result<()>,
    ) -> Result<()> {
        let cell = Cell {
            walls: &self.walls,
            desk: self.model.clone(),
        };
        let mut judge = Judge::in_folder(&self.syllabus.course, self.model.clone());
        judge.sandbox = Some(&cell);
        judge.on_progress = &|_| {};
        judge.in_turn = self.walls.is_for_one();
        build(&judge, &self.starters()?, &cell).and(close(&cell.desk))
    }

    fn build_stages(&self, lesson: &'a Lesson) -> Result<PathBuf> {
        let (folder, work) = (self.syllabus.scratch().join("stages"), self.starters()?);
        close(&folder)?;
        let mut judge = Judge::in_folder(&self.syllabus.course, folder);
        judge.on_progress = &|_| {};
        let built = judge.build_stages(lesson, &work)?;
        built.map_err(|failure| broken(lesson, &failure, &work))
    }

    fn starters(&self) -> Result<Work<'a>> {
        let course = &self.syllabus.course;
        let mut work = Work::without_lessons(course);
        work.lock_key = hash(&fs::read(course.root.join(LOCK))?);
        for lesson in &course.lessons {
            work.replace(lesson, derive::starter(lesson)?);
        }
        Ok(work)
    }

    /// Keeps each file's date, by which cargo knows that it need not be built again.
    pub(super) fn copy_model(&self, desk: &Path) -> Result<()> {
        let model = &self.model;
        let parts = COPIED.map(|part| model.join(part)).into_iter();
        for found in parts.filter(|part| part.exists()).flat_map(WalkDir::new) {
            let found = found?;
            let copy = desk.join(found.path().strip_prefix(model)?);
            if found.file_type().is_dir() {
                fs::create_dir_all(&copy)?;
            } else {
                fs::copy(found.path(), &copy)?;
                let date = found.metadata()?.modified()?;
                // Windows sets a date only through a file that is open for writing. Elsewhere that
                // could keep another thread from running the file.
                let mut options = File::options();
                options.read(true).write(cfg!(windows));
                options.open(&copy)?.set_modified(date)?;
            }
        }
        Ok(())
    }
}

/// Removes what was built of the lessons and their checks.
fn keep_only_crates(cell: &Cell) -> Result<()> {
    let (mut cargo, output) = (process::cargo(), cell.desk.join("build"));
    cargo
        .args(["clean", "--workspace", "--target=host-tuple", "--offline"])
        .current_dir(cell.desk.join("workshop"))
        .envs(["CARGO_TARGET_DIR", "CARGO_BUILD_BUILD_DIR"].map(|name| (name, &output)));
    let ended = cell.build(cargo)?.output().context("cannot start cargo")?;
    let said = String::from_utf8_lossy(&ended.stderr);
    ensure!(ended.status.success(), "cargo failed, and said:\n{said}");
    Ok(())
}

fn broken(lesson: &Lesson, failure: &Failure, work: &Work) -> anyhow::Error {
    let words = report::explain(lesson, None, failure, work);
    let words = anstream::adapter::strip_str(&words);
    anyhow!("{} cannot be built here:\n\n{words}", lesson.id)
}
