//! `ludus grade`: marks a class's work with the teacher's own checks.
//!
//! `class` finds the students and `submission` reads each one's files. In the `hall`, each `desk`
//! takes a `hand_in` and judges the `syllabus`'s lessons inside the `sandbox`. Then `table`, `sheet`
//! and `gradescope` each report the `result`s.

mod class;
mod crates;
mod desk;
mod gradescope;
mod hall;
mod hand_in;
mod result;
mod sandbox;
mod sheet;
mod submission;
mod syllabus;
mod table;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use ludus::commands::tools::Grade;

use class::Student;
use sandbox::Bubblewrap;
use syllabus::Syllabus;

/// Marks a class's work. `ludus grade` starts it
#[derive(Parser)]
struct Cli {
    /// The teacher's course
    course: PathBuf,
    #[command(flatten)]
    request: Grade,
}

fn main() -> ExitCode {
    let Cli { course, request } = Cli::parse();
    match grade(&course, &request) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn grade(course: &Path, request: &Grade) -> Result<()> {
    let syllabus = Syllabus::open(course, request)?;
    let students = match request.gradescope {
        Some(_) => vec![Student::alone(&request.dir)?],
        None => class::students(&request.dir, &syllabus)?,
    };
    for file in [&request.csv, &request.gradescope].into_iter().flatten() {
        has_room_for(file)?;
    }
    let sandbox = (!request.no_sandbox).then(|| Bubblewrap::new(course));
    let results = hall::mark(&syllabus, &students, sandbox.transpose()?.as_ref())?;

    let lessons = syllabus.outlines();
    // Each report is made even if another cannot be: marking may have taken an hour.
    let table = table::text(&lessons, &results);
    let shown = io::stdout().write_all(table.as_bytes());
    let sheet = (request.csv.as_ref()).map(|file| save(file, &sheet::csv(&lessons, &results)?));
    if let Some(file) = &request.gradescope {
        save(file, gradescope::json(&lessons, &results[0]).as_bytes())?;
    }
    sheet.transpose()?;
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

fn save(file: &Path, contents: &[u8]) -> Result<()> {
    fs::write(file, contents).with_context(|| cannot_write(file))
}

fn cannot_write(file: &Path) -> String {
    format!("cannot write {}", file.display())
}
