//! Tries one failing case again, in a build that has debug information.

use std::fs::{self, File};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use super::build::{self, Built};
use super::records::Records;
use super::settings::Judge;
use super::target::Target;
use super::verdict::{Failure, Place};
use super::workshop::Workshop;
use super::{fetch, run};
use crate::authors::lesson::{Exercise, Lesson};
use crate::learner::work::Work;
use crate::system::{process, scratch};

/// In bytes, of a project's output.
const MOST_PRINTED: usize = 1 << 20;

pub struct Replay {
    /// With all that the case printed.
    pub failure: Failure,
    /// The learner's own calls at a panic, innermost first.
    pub frames: Vec<(String, Place)>,
    /// What starts the case under a debugger.
    pub command: Command,
    pub begins: Begins,
}

pub enum Begins {
    /// In the middle of a check, where the kit says.
    AtTheCase,
    /// With a project's `main`, and a file of the lines that were typed.
    WithInput(PathBuf),
    /// With a project's `main`, which needs a real terminal.
    OnTheKeyboard,
}

impl Judge<'_> {
    /// `None` if the exercise passes this time.
    pub fn replay(
        &self,
        lesson: &Lesson,
        work: &Work,
        exercise: &Exercise,
    ) -> Result<Option<Replay>> {
        fetch::fetch(self);
        let judge = &Judge {
            folder: self.folder.join("debug"),
            has_debug_info: true,
            ..self.clone()
        };
        let (work, checks) = (&work.under(lesson), work.checks(lesson)?);
        let workshop = Workshop::open(judge, lesson, work, &checks)?;
        let target = match exercise.is_drill() {
            true => Target::drill(lesson, exercise),
            false => Target::checks(lesson),
        };
        let Ok(built) = build::build(&workshop, &[&target])?.remove(0) else {
            return Ok(None);
        };
        let (Some(failure), records) = run::listen(&workshop, &built, exercise, None)? else {
            return Ok(None);
        };
        if lesson.is_project {
            return of_project(&workshop, &built, exercise, failure, &records).map(Some);
        }
        let (Some(failure), alone) = run::listen(&workshop, &built, exercise, Some(records.cases))?
        else {
            return Ok(None);
        };
        let mut command = run::command(&workshop, &built, exercise)?;
        command.env("LUDUS_CASE", records.cases.to_string());
        Ok(Some(Replay {
            failure,
            frames: own_frames(&alone.trace, &workshop),
            command,
            begins: Begins::AtTheCase,
        }))
    }
}

/// The program is started as the check started it, and is given all that was typed.
fn of_project(
    workshop: &Workshop,
    built: &Built,
    stage: &Exercise,
    mut failure: Failure,
    records: &Records,
) -> Result<Replay> {
    let mut parts = records.start.splitn(2, '\x1d');
    let (args, typed) = (parts.next().unwrap_or_default(), parts.next());
    let folder = run::cases(workshop, stage);
    scratch::make_folder(&folder)?;
    let start = || {
        let mut command = Command::new(built.subject.as_ref().unwrap_or(&built.program));
        command
            .args(args.split_terminator('\x1f'))
            .current_dir(&folder);
        command
            .env("RUST_BACKTRACE", "1")
            .env("RUST_LIB_BACKTRACE", "0");
        command
    };
    // A game in a terminal has shown its screen already.
    let Some(typed) = typed else {
        return Ok(Replay {
            failure,
            frames: Vec::new(),
            command: start(),
            begins: Begins::OnTheKeyboard,
        });
    };
    let input = workshop.judge.folder.join("input.txt");
    fs::write(&input, typed)?;
    let mut output = Vec::new();
    process::run_on(
        File::open(&input)?,
        start(),
        Some(run::CASE_LIMIT),
        None,
        |chunk| {
            output.extend_from_slice(chunk);
            if output.len() > MOST_PRINTED {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        },
    )?;
    let output = String::from_utf8_lossy(&output);
    let (before, trace) = output
        .split_once("stack backtrace:")
        .unwrap_or((&output, ""));
    if let Failure::Stopped { printed, .. } = &mut failure {
        *printed = crate::system::style::harmless(before.trim_end());
    }
    Ok(Replay {
        failure,
        frames: own_frames(trace, workshop),
        command: start(),
        begins: Begins::WithInput(input),
    })
}

/// A frame is a line such as `3: flipping::step`, and then one such as `at ./src/lib.rs:31:5`.
fn own_frames(trace: &str, workshop: &Workshop) -> Vec<(String, Place)> {
    let lines = Vec::from_iter(trace.lines().map(str::trim));
    let frame = |pair: &[&str]| {
        let (_, name) = pair[0].split_once(": ")?;
        let (place, _column) = pair[1].strip_prefix("at ")?.rsplit_once(':')?;
        let (file, line) = place.rsplit_once(':')?;
        let file = match file.strip_prefix('.') {
            Some(inner) => format!("lessons/{}{inner}", workshop.lesson.id),
            None => file.rsplit_once("workshop")?.1[1..].to_owned(),
        };
        let at = Place::new(&file, line.parse().ok()?);
        // The C library's files have relative paths too.
        let is_own = file.ends_with(".rs") && !file.ends_with("checks.rs");
        (at.lesson().is_some() && is_own).then(|| (name.to_owned(), at))
    };
    lines.windows(2).filter_map(frame).collect()
}
