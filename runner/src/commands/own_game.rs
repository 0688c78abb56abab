//! `play` with no game named: Othello, built on the lessons that the learner has finished writing.

use std::process::{Command, ExitCode};

use anyhow::{Context, Result};

use super::launch;
use crate::authors::course::Course;
use crate::authors::derive;
use crate::judge::{Game, Judge};
use crate::progress::Progress;
use crate::report::{self, Part, Source};

const FOLDER: &str = "games/yours";
/// The exit code of a Rust program after a panic.
const PANICKED: i32 = 101;

pub fn play(course: &Course) -> Result<ExitCode> {
    let progress = Progress::glance(course)?;
    let mut parts = Part::all(&progress);
    let first = parts
        .first()
        .context("no lesson of this course is a part of Othello")?;
    let first = first.lesson;
    // In the checks' own folder, each would undo the other's build.
    let judge = Judge::in_folder(course, course.scratch().join("play"));
    let folder = judge.temporary_folder()?;
    let program = loop {
        let mut work = progress.work.clone();
        for part in parts.iter().filter(|part| part.source != Source::Learner) {
            work.replace(part.lesson, derive::reference(part.lesson)?);
        }
        let game = Game::in_folder(FOLDER, &work)?;
        let failure = match judge.game(first, game, &work, folder.path())? {
            Ok(program) => break program,
            Err(failure) => failure,
        };
        // A changed signature breaks some other lesson, and the latest work is the likeliest cause.
        let theirs = parts
            .iter_mut()
            .filter(|part| part.source == Source::Learner);
        let is_named = |part: &Part| failure.is_in(&part.lesson.path(""));
        match theirs.max_by_key(|part| (is_named(part), part.last_worked)) {
            Some(part) => part.source = Source::Refused,
            None => {
                note!("{}", report::explain(first, None, &failure, &work));
                return Ok(ExitCode::FAILURE);
            }
        }
    };
    say!("{}", report::parts(&parts));
    let status = launch::start(&mut Command::new(program))?;
    if status.code() == Some(PANICKED) {
        note!("{}", report::after_a_panic());
    }
    Ok(launch::pass_on(status))
}
