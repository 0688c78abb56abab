//! `review`, `grade`, `league` and `dev`, whose work is done in `tools/` so that no first check waits for it.
//! Their arguments are here for `--help` and completions, and so that a slip is named before that wait.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::process::ExitCode;
use std::{env, fs};

use anyhow::{Context, Result};

use super::launch::{cargo_run, pass_on};
use crate::authors::course::{Course, Unknown};
use crate::authors::lesson::Lesson;
use crate::authors::naming;
use crate::progress::{Progress, State, Status};
use crate::system::process;

#[derive(clap::Subcommand)]
pub enum Teacher {
    /// Mark a class's work with this course's checks
    Grade(Grade),
    /// Let a class's Othello engines play each other
    League(League),
}

/// Whose work it is, and where it runs.
#[derive(clap::Args)]
pub struct Class {
    /// A course site's download, or a folder with each student's work. It is only read
    pub dir: PathBuf,
    /// Let students' code do whatever you can do on this computer
    #[arg(long)]
    pub no_sandbox: bool,
}

#[derive(clap::Args)]
pub struct Grade {
    /// The lessons to mark, such as 1..11,11b. A range leaves out the lettered lessons inside it
    /// [default: all]
    #[arg(long, value_name = "LIST")]
    pub lessons: Option<String>,
    /// Write the marks for a spreadsheet
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
    /// Write each student's verdicts, and their own source, into a new folder
    #[arg(long, value_name = "FOLDER")]
    pub feedback: Option<PathBuf>,
    /// Take DIR as one student's work, and write Gradescope's results.json
    #[arg(long, value_name = "FILE")]
    pub gradescope: Option<PathBuf>,
    #[command(flatten)]
    pub class: Class,
}

#[derive(clap::Args)]
pub struct League {
    /// For each two engines. It is even, because each opening is played from both sides
    #[arg(long, default_value_t = 10, value_name = "N")]
    pub games: u32,
    /// Makes the openings the same every time
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub class: Class,
}

impl Grade {
    /// Where in the course the lessons to mark are.
    pub fn chosen(&self, course: &Course) -> Result<BTreeSet<usize>> {
        match &self.lessons {
            Some(list) => course.list(list),
            None => Ok((0..course.lessons.len()).collect()),
        }
    }
}

#[derive(clap::Subcommand)]
pub enum Dev {
    /// Write a small lesson that passes, for you to make your own
    New {
        /// Such as 07a-dice, which comes after lesson 7
        name: String,
        /// Write a project, which students begin from an empty file
        #[arg(long)]
        project: bool,
    },
    /// Prove that the lessons, or one of them, are whole and fair
    Check {
        lesson: Option<String>,
        /// Build only the lessons that your changes since this git revision can affect
        #[arg(long, value_name = "REV", conflicts_with = "lesson")]
        since: Option<String>,
    },
    /// Look for wrong answers that the checks accept. This needs cargo-mutants
    Mutants { lesson: Option<String> },
    /// Derive lessons/, or one lesson, from solutions/, and record it as released
    Sync { lesson: Option<String> },
    /// Build the release archive for this kind of machine
    Dist,
}

impl Dev {
    /// Refuses a wrong name. Gives the lesson that is named, if the course has it already.
    pub fn vet<'a>(&self, course: &'a Course) -> Result<Option<&'a Lesson>> {
        match self {
            Self::New { name, project } => match naming::fault_in(course, name, *project) {
                Some(fault) => Err(Unknown(fault).into()),
                None => Ok(None),
            },
            Self::Check { lesson, .. } | Self::Mutants { lesson } | Self::Sync { lesson } => {
                lesson.as_ref().map(|name| course.lesson(name)).transpose()
            }
            Self::Dist => Ok(None),
        }
    }
}

/// With no lesson named, it is the one that was saved last.
pub fn review(course: &Course, named: Option<&Lesson>) -> Result<ExitCode> {
    let progress = Progress::glance(course)?;
    let index = named.map_or(progress.latest_first()[0], |_| progress.focus(named));
    let Status { lesson, state, .. } = progress.lessons[index];
    if matches!(state, State::NotStarted | State::Skipped) {
        say!("{} has no code of yours to review.", lesson.id);
        return Ok(ExitCode::SUCCESS);
    }
    if !course.scratch().join("review").exists() {
        note!("The first review takes a little longer, while its program is built.");
    }
    let mut cargo = cargo_run(course, "ludus-review");
    cargo.args(["--quiet", "--", &lesson.id]);
    Ok(pass_on(process::hand_over(&mut cargo)?))
}

pub fn teach(course: &Course, request: &Teacher) -> Result<ExitCode> {
    let dir = match request {
        Teacher::Grade(grade) => grade.chosen(course).map(|_| &grade.class.dir)?,
        Teacher::League(league) => &league.class.dir,
    };
    fs::metadata(dir).with_context(|| format!("cannot read {}", dir.display()))?;
    let mut cargo = cargo_run(course, "ludus-grade");
    cargo.arg("--").arg(&course.root);
    cargo.args(env::args_os().skip(1));
    Ok(pass_on(process::hand_over(&mut cargo)?))
}

pub fn dev(course: &Course, request: &Dev) -> Result<ExitCode> {
    request.vet(course)?;
    let mut cargo = cargo_run(course, "ludus-dev");
    cargo.arg("--").args(env::args_os().skip(2));
    Ok(pass_on(process::hand_over(&mut cargo)?))
}
