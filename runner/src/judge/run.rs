//! Runs one exercise's check in a process of its own, and works out how it ended.

use std::env;
use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use anyhow::Result;

use super::build::Built;
use super::locate::Attempt;
use super::records::Records;
use super::verdict::{Cause, Failure, Judgement, Verdict, Warning};
use super::wiring;
use super::workshop::Workshop;
use crate::authors::lesson::{Exercise, Lesson, number};
use crate::system::process::{self, End};
use crate::system::scratch;

/// A check keeps its own time, because only it knows how long it has really run. The runner steps
/// in this much later, for one that cannot.
const GRACE: Duration = Duration::from_secs(25);

/// For one exercise, or for one result of a project.
pub const CASE_LIMIT: Duration = Duration::from_secs(5);

/// The longest that one check may take. A project's check starts the program many times.
pub fn time_limit(lesson: &Lesson) -> Duration {
    CASE_LIMIT * if lesson.is_project { 60 } else { 1 }
}

pub fn check(workshop: &Workshop, built: &Built, exercise: &Exercise) -> Result<Judgement> {
    let (verdict, records) = listen(workshop, built, exercise, None)?;
    Ok(Judgement {
        verdicts: vec![verdict],
        leftovers: records.leftovers,
    })
}

/// With the number of a `case`, only that one prints, and all that it prints is kept.
pub fn listen(
    workshop: &Workshop,
    built: &Built,
    exercise: &Exercise,
    case: Option<usize>,
) -> Result<(Verdict, Records)> {
    let (lesson, work) = (workshop.lesson, workshop.work);
    let token = format!("{:08x}", RandomState::new().hash_one(()) as u32);
    let limit = time_limit(lesson) + Duration::from_secs(exercise.extra_seconds.into());
    let mut command = command(workshop, built, exercise)?;
    command
        .env("LUDUS_SECONDS", limit.as_secs().to_string())
        .env("LUDUS_CHECK", &token)
        .envs(case.map(|case| ("LUDUS_CASE", case.to_string())));
    if let Some(sandbox) = workshop.judge.sandbox {
        command = sandbox.check(command)?;
    }

    let mut records = Records::new(&token);
    records.keeps_all = case.is_some();
    let limit = limit + GRACE;
    let end = process::run(command, Some(limit), workshop.judge.cancel, |chunk| {
        records.read(chunk);
        // Something that the learner's code started may hold the pipe open.
        if records.passed || records.ending.is_some() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    })?;
    let mut warnings = built.warnings.iter();
    let warning = warnings.find(|w| Attempt { lesson, work }.contains(exercise, &w.at));
    Ok((verdict(&records, &end, warning), records))
}

/// Where a stage runs. A case's files stay there, so that the learner can try the case by hand.
pub fn cases(workshop: &Workshop, stage: &Exercise) -> PathBuf {
    let name = format!("{}-{}", number(&workshop.lesson.id), stage.id);
    workshop.judge.folder.join("cases").join(name)
}

/// Puts a program of tests in its lesson's folder, with no settings from the learner's other work.
pub fn settle(command: &mut Command, workshop: &Workshop) {
    let folder = workshop.root.join("lessons").join(&workshop.lesson.id);
    for (name, _) in env::vars_os() {
        let prefixes = [
            "RUST_TEST_",
            "RUST_MIN_STACK",
            "INSTA_",
            "NIM_BUG",
            "LUDUS_",
        ];
        if prefixes
            .iter()
            .any(|start| name.to_string_lossy().starts_with(start))
        {
            command.env_remove(name);
        }
    }
    command
        .current_dir(&folder)
        .env("CARGO_MANIFEST_DIR", &folder)
        .env("RUST_BACKTRACE", "0")
        .env("RUST_LIB_BACKTRACE", "0")
        .env("INSTA_UPDATE", "no");
}

pub fn command(workshop: &Workshop, built: &Built, exercise: &Exercise) -> Result<Command> {
    let (lesson, judge) = (workshop.lesson, workshop.judge);
    let mut command = Command::new(&built.program);
    settle(&mut command, workshop);
    command
        .args(["--ignored", "--no-capture", "--quiet"])
        .arg(wiring::test_name(exercise))
        .env("LUDUS_LESSON", &lesson.id);
    if let Some(subject) = &built.subject {
        scratch::make_folder(&judge.folder.join("cases"))?;
        let cases = cases(workshop, exercise);
        scratch::remove(&cases);
        let shown = cases.strip_prefix(&judge.course.root);
        command
            .env("LUDUS_PROGRAM", subject)
            .env("LUDUS_CASES", &cases)
            .env("LUDUS_CASES_SHOWN", shown.unwrap_or(&cases));
    }
    Ok(command)
}

fn verdict(records: &Records, end: &End, warning: Option<&Warning>) -> Verdict {
    if records.passed {
        return None;
    }
    if records.case.is_none() && matches!(end, End::Exited(status) if status.success()) {
        return Some(Failure::NoCheck);
    }
    let (cause, printed) = records.told().unwrap_or_else(|| match end {
        End::Exited(status) => (Cause::Exited(status.to_string()), records.printed()),
        End::TimedOut | End::Stopped => (records.too_long(), records.printed()),
    });
    Some(Failure::Stopped {
        // Beside a `todo!()`, everything is unused.
        warning: warning
            .filter(|_| !matches!(cause, Cause::Todo { .. }))
            .cloned(),
        cause,
        case: records.case.clone().unwrap_or_default(),
        printed,
    })
}
