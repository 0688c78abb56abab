//! `ludus grade` and `ludus league`: a class's work, tried with the teacher's own course.
//!
//! `class` finds the students, and `submission` the lessons in each one's files. In the `hall`,
//! each student gets a new desk inside the `sandbox`. There `marking` judges the `syllabus`'s
//! lessons for the `reports`, or `league` builds an engine.

mod class;
mod copying;
mod crates;
mod grade;
mod hall;
mod league;
mod marking;
mod reports;
mod sandbox;
mod submission;
mod syllabus;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use ludus::authors::course::Course;
use ludus::commands::tools::Teacher;
use ludus::note;

/// Tries a class's work. `ludus grade` and `ludus league` start it
#[derive(Parser)]
struct Cli {
    /// The teacher's course
    course: PathBuf,
    #[command(subcommand)]
    request: Teacher,
}

fn main() -> ExitCode {
    run(Cli::parse()).unwrap_or_else(|error| {
        note!("error: {}", reports::printable_lines(&format!("{error:#}")));
        ExitCode::FAILURE
    })
}

fn run(Cli { course, request }: Cli) -> Result<ExitCode> {
    let course = Course::open(&course)?;
    match request {
        Teacher::Grade(request) => grade::grade(course, &request).map(|()| ExitCode::SUCCESS),
        Teacher::League(request) => league::league(course, &request),
    }
}
