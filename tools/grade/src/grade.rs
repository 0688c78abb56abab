//! `ludus grade`, from its arguments to its reports.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use ludus::authors::course::Course;
use ludus::commands::tools::Grade;
use ludus::note;
use ludus::system::files;

use crate::class::Class;
use crate::copying;
use crate::hall::Hall;
use crate::marking::{self, Marked};
use crate::reports::feedback::Feedback;
use crate::reports::{gradescope, sheet, table};
use crate::sandbox::Walls;
use crate::syllabus::Syllabus;

pub fn grade(course: Course, request: &Grade) -> Result<()> {
    let chosen = request.chosen(&course)?;
    let syllabus = &Syllabus { course, chosen };
    let (lessons, dir) = (syllabus.outlines(), &request.class.dir);
    let class = match request.gradescope {
        Some(_) => Class::of_one(dir)?,
        None => Class::read(dir, syllabus)?,
    };
    for file in [&request.csv, &request.gradescope].into_iter().flatten() {
        has_room_for(file)?;
    }
    let feedback = request.feedback.as_deref();
    let feedback = feedback.map(|folder| Feedback::new(folder, dir, &class.students));
    let feedback = feedback.transpose()?;
    let walls = Walls::new(
        &syllabus.course,
        &request.class,
        request.gradescope.as_deref(),
    )?;

    // Gradescope may stop the marker at any moment, and then shows what it finds.
    let so_far = |marked: &Marked| match &request.gradescope {
        Some(file) => files::write(file, gradescope::json(&lessons, marked).as_bytes()),
        None => Ok(()),
    };
    let mut hall = Hall::open(syllabus, walls, "marks")?;
    note!("Marking the solutions first. That builds their crates, and is slow only once.");
    hall.prepare_for_checks()?;
    marking::prove(&hall)?;
    let results = hall.each(&class.students, |student| {
        let marked = marking::mark(&hall, student, |marked| _ = so_far(marked));
        let given = feedback.as_ref().map(|it| it.write(&lessons, &marked));
        let saved = so_far(&marked).and(given.unwrap_or(Ok(())));
        (marked.in_brief(), saved)
    });
    let (mut results, saved): (Vec<_>, Vec<_>) = results.into_iter().unzip();
    copying::note_twins(&mut results);

    // Each report is made even if another cannot be: marking may have taken an hour.
    let shown = io::stdout().write_all(table::text(&lessons, &results).as_bytes());
    if let Some(file) = &request.csv {
        fs::write(file, sheet::csv(&lessons, &results)?).with_context(|| cannot_write(file))?;
    }
    saved.into_iter().collect::<Result<()>>()?;
    match shown {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        shown => shown.context("cannot show the table"),
    }
}

/// Finds out before the wait, and not after it, that a report cannot be saved.
fn has_room_for(file: &Path) -> Result<()> {
    ensure!(!file.is_dir(), "{} is a folder", file.display());
    let tried = match fs::OpenOptions::new().write(true).open(file) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            tempfile::tempfile_in(Path::new(".").join(file).with_file_name(""))
        }
        tried => tried,
    };
    tried.map(drop).with_context(|| cannot_write(file))
}

fn cannot_write(file: &Path) -> String {
    format!("cannot write {}", file.display())
}
