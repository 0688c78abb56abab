//! The authors' tools: `ludus dev new`, `sync`, `check`, `mutants` and `dist`.

mod changes;
mod demo;
mod dist;
mod ledgers;
mod mixtures;
mod mutants;
mod new;
mod parts;
mod proof;
mod trials;

use std::process::ExitCode;
use std::sync::{Mutex, PoisonError};

use anyhow::{Result, ensure};
use clap::Parser;
use ludus::authors::course::Course;
use ludus::authors::lesson::Lesson;
use ludus::authors::{derive, workspace};
use ludus::commands::tools::Dev;
use ludus::commands::{exit_code, finish};
use ludus::judge::Judge;
use ludus::learner::backup::{Backups, Replacement};
use ludus::learner::folder::Folder;
use ludus::learner::work::Work;
use ludus::system::style::{self, BAD, GOOD, paint};
use ludus::system::{files, parallel, process};
use ludus::{note, say};

use ledgers::Release;

/// Lessons that are proved at once. Each prover builds the crates for itself.
const MOST_PROVERS: usize = 4;

/// Tools for the course's authors. `ludus dev` starts them
#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    request: Dev,
}

/// Runs the `ludus-dev` command, in the course that the current folder is in.
pub fn command_line() -> ExitCode {
    let Cli { request } = Cli::parse();
    finish(Course::find().and_then(|course| run(&course, &request)))
}

fn run(course: &Course, request: &Dev) -> Result<ExitCode> {
    let only = request.vet(course)?;
    match request {
        Dev::New { name, project } => new(course, name, *project),
        Dev::Check { since, .. } => check(course, only, since.as_deref()),
        Dev::Mutants { .. } => mutants(course, only),
        Dev::Sync { .. } => sync(course, only),
        Dev::Dist => dist::dist(course),
    }
}

fn new(course: &Course, id: &str, is_project: bool) -> Result<ExitCode> {
    let template = if is_project {
        new::PROJECT
    } else {
        new::LESSON
    };
    new::write(course, id, template)?;
    let course = &Course::open(&course.root)?;
    sync(course, Some(course.lesson(id)?))?;
    new::directions(id, template);
    Ok(ExitCode::SUCCESS)
}

fn sync(course: &Course, only: Option<&Lesson>) -> Result<ExitCode> {
    let (backups, mut starters) = (Backups::open(&course.root)?, Replacement::default());
    let (lessons, mut held_files) = (chosen(course, only), false);
    for lesson in lessons {
        Release::of_lesson(course, lesson)?.record()?;
        let old = Folder::listed(&course.folder(lesson))?;
        held_files |= !old.is_empty();
        starters.folder(&lesson.id, old, derive::starter(lesson)?.into());
    }
    if let Some(backup) = backups.replace("sync", &starters)?
        && held_files
    {
        say!(
            "The files that were replaced are in {}",
            backup.path.display()
        );
    }
    workspace::write(course)?;
    let folder = course.root.join("lessons");

    // Starting from the root's lock gives both workspaces the same version of every crate.
    let root_lock = files::read_text(&course.root.join("Cargo.lock"))?;
    files::write(&folder.join("Cargo.lock"), root_lock.as_bytes())?;
    let mut prune = process::cargo();
    prune
        .current_dir(&folder)
        .args(["update", "--workspace", "--quiet"]);
    ensure!(
        process::hand_over(&mut prune)?.success(),
        "cannot write lessons/Cargo.lock"
    );
    Release::of_workspace(course).record()?;

    let (judge, solved) = (judge(course), solved(course)?);
    for lesson in lessons.iter().filter(|lesson| demo::is_shown(lesson)) {
        let output = demo::output(&judge, lesson, &solved)?;
        files::update(&course.root.join(demo::file(lesson)), output.as_bytes())?;
    }
    match only {
        Some(lesson) => say!("Derived {}.", lesson.id),
        None => say!("Derived {} lessons.", lessons.len()),
    }
    Ok(ExitCode::SUCCESS)
}

/// `since` is a git revision. With it, a lesson is built only if a later change can affect it.
fn check(course: &Course, only: Option<&Lesson>, since: Option<&str>) -> Result<ExitCode> {
    let solved = solved(course)?;
    let proved = match since {
        Some(revision) => changes::affected(&solved, revision)?,
        None => Vec::from_iter(chosen(course, only)),
    };
    let mut tally = Tally::default();
    let mut faults = parts::workspace(course)?;
    faults.extend(Release::of_workspace(course).faults());
    tally.record("lessons/", faults, "");
    // This is too quick to be worth choosing, and it is all that a chapter or a starter can affect.
    for lesson in chosen(course, only) {
        if proved.iter().all(|other| other.id != lesson.id) {
            let faults = faults_in_files(course, lesson)?;
            if !faults.is_empty() {
                tally.record(&lesson.id, faults, "");
            }
        }
    }

    each_lesson(course, &proved, tally, |judge, lesson| {
        prove(course, judge, lesson, &solved)
    })
}

/// Tries several lessons at once. `trial` gives a lesson's faults, and a line to show beside its name.
fn each_lesson(
    course: &Course,
    lessons: &[&Lesson],
    tally: Tally,
    trial: impl Fn(&Judge, &Lesson) -> Result<(Vec<String>, String)> + Sync,
) -> Result<ExitCode> {
    let tally = Mutex::new(tally);
    let ended = parallel::share(lessons, MOST_PROVERS, |prover, lessons| {
        let judge = match prover {
            0 => judge(course),
            _ => Judge::in_folder(course, course.scratch().join(format!("dev-{prover}"))),
        };
        judge.forget();
        for (_, lesson) in lessons {
            let (faults, summary) = trial(&judge, lesson)?;
            let mut tally = tally.lock().unwrap_or_else(PoisonError::into_inner);
            tally.record(&lesson.id, faults, &summary);
        }
        Ok(())
    });
    ended.into_iter().collect::<Result<()>>()?;
    let tally = tally.into_inner().unwrap_or_else(PoisonError::into_inner);
    Ok(tally.finish())
}

/// A lesson's faults, and a line on what it holds.
fn prove(
    course: &Course,
    judge: &Judge,
    lesson: &Lesson,
    solved: &Work,
) -> Result<(Vec<String>, String)> {
    let mut faults = faults_in_files(course, lesson)?;
    faults.extend(proof::lesson(judge, lesson, solved)?);
    let answers = parts::answers(&course.root, lesson)?;
    let summary = parts::summary(lesson, answers.len());
    faults.extend(proof::answers(judge, lesson, solved, answers)?);
    if demo::is_shown(lesson) {
        faults.extend(demo::fault(course, judge, lesson, solved));
    }
    Ok((faults, summary))
}

/// The faults that can be found without a build.
fn faults_in_files(course: &Course, lesson: &Lesson) -> Result<Vec<String>> {
    let mut faults = parts::lesson(course, lesson)?;
    faults.extend(Release::of_lesson(course, lesson)?.faults());
    Ok(faults)
}

fn mutants(course: &Course, only: Option<&Lesson>) -> Result<ExitCode> {
    let solved = solved(course)?;
    let lessons = Vec::from_iter(chosen(course, only));
    each_lesson(course, &lessons, Tally::default(), |judge, lesson| {
        let (faults, counts) = mutants::lesson(judge, lesson, &solved)?;
        Ok((faults, counts.to_string()))
    })
}

fn chosen<'a>(course: &'a Course, only: Option<&'a Lesson>) -> &'a [Lesson] {
    only.map_or(&course.lessons, std::slice::from_ref)
}

#[derive(Default)]
struct Tally {
    passed: usize,
    failed: usize,
}

impl Tally {
    fn record(&mut self, name: &str, faults: Vec<String>, summary: &str) {
        let (count, mark) = if faults.is_empty() {
            (&mut self.passed, paint(GOOD, '✓'))
        } else {
            (&mut self.failed, paint(BAD, '✗'))
        };
        *count += 1;
        say!("{}", format!("{mark} {name:<18}{summary}").trim_end());
        for fault in faults {
            note!("{}", style::indent(&fault));
        }
    }

    fn finish(self) -> ExitCode {
        say!("\n{} passed, {} failed", self.passed, self.failed);
        exit_code(self.failed == 0)
    }
}

/// Kept apart from the learner's builds and verdicts.
fn judge(course: &Course) -> Judge<'_> {
    Judge::in_folder(course, course.scratch().join("dev"))
}

/// The course with every lesson solved. It exists only in memory.
fn solved(course: &Course) -> Result<Work<'_>> {
    let mut work = Work::read(course)?;
    for lesson in &course.lessons {
        work.replace(lesson, derive::reference(lesson)?);
    }
    Ok(work)
}
