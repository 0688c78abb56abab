//! Marks a class at several desks at once.
//!
//! The solutions are built once, at a model desk that is kept for next time and never sees a
//! student's code. Each other desk starts as a copy of it, and is removed at the end.

use std::fs::{self, File};
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result, bail};
use ludus::judge::Sandbox;
use ludus::system::parallel::share;
use walkdir::WalkDir;

use crate::class::Student;
use crate::desk::Desk;
use crate::result::Marked;
use crate::sandbox::{Bubblewrap, Cell};
use crate::submission;
use crate::syllabus::Syllabus;
use crate::table::printable;

/// Each is a copy of all that the model has built.
const MOST_DESKS: usize = 8;

/// A result for each student, in their order.
pub fn mark(
    syllabus: &Syllabus,
    students: &[Student],
    bubblewrap: Option<&Bubblewrap>,
) -> Result<Vec<Marked>> {
    let (folder, lessons) = (syllabus.scratch(), syllabus.outlines().len());
    let _lock = lock(&folder)?;
    let model = Place::new(folder.join("model"), bubblewrap);
    say("Marking the solutions first. That builds their crates, and is slow only once.");
    let bar = toolbox::progress_bar(lessons as u64);
    model.desk(syllabus)?.prepare(|| bar.inc(1))?;
    drop(bar);

    let desks = folder.join("desks");
    let _ = fs::remove_dir_all(&desks);
    let bar = toolbox::progress_bar((students.len() * lessons) as u64);
    let done = AtomicUsize::new(0);
    let results = share(students, MOST_DESKS, |number, queue| {
        let place = Place::new(desks.join(number.to_string()), bubblewrap);
        copy(&model.folder, &place.folder).context("cannot copy what the solutions built")?;
        let (desk, mut results) = (place.desk(syllabus)?, Vec::new());
        for (index, student) in queue {
            let mut marked = one(syllabus, &desk, student, || bar.inc(1)).unwrap_or_else(|error| {
                bar.inc(lessons as u64);
                Marked::refused(&student.name, &syllabus.outlines(), &format!("{error:#}"))
            });
            if students.len() > 1 {
                marked = marked.without_reasons();
            }
            results.push((index, marked));
            let (count, name) = (done.fetch_add(1, Ordering::Relaxed) + 1, &student.name);
            bar.suspend(|| say(&format!("{count}/{} {}", students.len(), printable(name))));
        }
        Ok(results)
    });
    let _ = fs::remove_dir_all(&desks);

    let results = results.into_iter().collect::<Result<Vec<_>>>()?;
    let mut results = Vec::from_iter(results.into_iter().flatten());
    results.sort_by_key(|&(index, _)| index);
    Ok(results.into_iter().map(|(_, marked)| marked).collect())
}

fn one(
    syllabus: &Syllabus,
    desk: &Desk,
    student: &Student,
    on_lesson: impl Fn(),
) -> Result<Marked> {
    let mark = || {
        let submission = submission::read(&student.path, syllabus)?;
        Ok(Marked {
            name: student.name.clone(),
            marks: desk.mark(submission.hand_in, on_lesson)?,
            remarks: submission.notes,
        })
    };
    // Even a bug that this student's files bring out must not cost the class its marks.
    let marked = panic::catch_unwind(AssertUnwindSafe(mark));
    marked.unwrap_or_else(|_| bail!("the marker itself failed on this submission"))
}

/// A desk's folder, and the sandbox round it.
struct Place<'a> {
    folder: PathBuf,
    cell: Option<Cell<'a>>,
}

impl<'a> Place<'a> {
    fn new(folder: PathBuf, bubblewrap: Option<&'a Bubblewrap>) -> Self {
        let cell = bubblewrap.map(|bubblewrap| bubblewrap.round(&folder));
        Self { folder, cell }
    }

    fn desk<'d>(&'d self, syllabus: &'d Syllabus) -> Result<Desk<'d>> {
        let sandbox = self.cell.as_ref().map(|cell| cell as &dyn Sandbox);
        Desk::new(syllabus, self.folder.clone(), sandbox)
    }
}

/// Keeps a second `ludus grade` away from these desks until the file is dropped.
fn lock(folder: &Path) -> Result<File> {
    let file = fs::create_dir_all(folder).and_then(|()| File::create(folder.join("lock")));
    let file = file.with_context(|| format!("cannot write in {}", folder.display()))?;
    if let Err(fs::TryLockError::WouldBlock) = file.try_lock() {
        say("Waiting for another class to be marked.");
        file.lock()?;
    }
    Ok(file)
}

/// Keeps each file's date, by which cargo knows that it need not be built again.
fn copy(from: &Path, to: &Path) -> Result<()> {
    // What the compiler remembers of the solutions is most of the model, and cargo can do without.
    let walk = WalkDir::new(from).into_iter();
    for found in walk.filter_entry(|found| found.file_name() != "incremental") {
        let found = found?;
        let copy = to.join(found.path().strip_prefix(from)?);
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

fn say(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}
