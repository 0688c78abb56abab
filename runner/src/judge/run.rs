//! Runs one exercise's check in a process of its own, and works out how it ended.
//!
//! The check's records arrive between whatever the learner's code prints: see `tests/kit`.

use std::ops::ControlFlow;
use std::process::Command;
use std::time::Duration;

use anyhow::Result;

use super::build::Built;
use super::workshop::Workshop;
use crate::lesson::{Exercise, Lesson};
use crate::locate::Attempt;
use crate::process::{self, End};
use crate::verdict::{Cause, Failure, Place, Verdict, Warning};

/// The most that the learner's code may print during one case.
const OUTPUT_LIMIT: usize = 1 << 20;
const PRINTED_LINES: usize = 8;
const CASE: &str = "\x1ecase\x1f";

/// The longest that one check may take. A project's check starts the program many times, and has a
/// much shorter limit of its own for each result.
pub fn time_limit(lesson: &Lesson) -> Duration {
    Duration::from_secs(if lesson.is_project { 300 } else { 5 })
}

pub fn check(workshop: &Workshop, built: &Built, exercise: &Exercise) -> Result<Verdict> {
    let test = match exercise.is_drill() {
        true => format!("checks::{}", exercise.id),
        false => exercise.id.clone(),
    };
    let folder = workshop.root.join("lessons").join(&workshop.lesson.id);
    let limit = time_limit(workshop.lesson);
    let mut command = Command::new(&built.program);
    command
        .args([&test, "--exact", "--nocapture", "--quiet", "--color=never"])
        .current_dir(&folder)
        .env("LUDUS_CHECK", "1")
        .env("LUDUS_SECONDS", limit.as_secs().to_string())
        .env("CARGO_MANIFEST_DIR", &folder)
        .env("RUST_BACKTRACE", "0")
        .env("INSTA_UPDATE", "no")
        .env("INSTA_FORCE_PASS", "0");
    if let Some(subject) = &built.subject {
        // A case's files stay there, so that the learner can try the case by hand.
        let cases = workshop.judge.folder.join("cases");
        let shown = cases.strip_prefix(&workshop.judge.course.root);
        command
            .env("LUDUS_PROGRAM", subject)
            .env("LUDUS_CASES", &cases)
            .env("LUDUS_CASES_SHOWN", shown.unwrap_or(&cases));
    }

    // Only the last case matters, so earlier ones are dropped as they go by.
    let mut tail = Vec::new();
    let end = process::run(command, Some(limit), workshop.judge.cancel, |chunk| {
        let unsearched = tail.len().saturating_sub(CASE.len());
        tail.extend_from_slice(chunk);
        if let Some(at) = tail[unsearched..]
            .windows(CASE.len())
            .rposition(|w| w == CASE.as_bytes())
        {
            tail.drain(..unsearched + at);
        }
        match tail.len() > OUTPUT_LIMIT {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    })?;
    let attempt = Attempt {
        lesson: workshop.lesson,
        work: workshop.work,
    };
    let warning = built
        .warnings
        .iter()
        .find(|warning| attempt.contains(exercise, &warning.at));
    Ok(interpret(&String::from_utf8_lossy(&tail), &end, warning))
}

fn interpret(tail: &str, end: &End, warning: Option<&Warning>) -> Verdict {
    let tail = tail.replace("\r\n", "\n");
    let (case, output) = match tail.strip_prefix(CASE) {
        Some(record) => record.split_once('\x1e').unwrap_or((record, "")),
        None => ("", tail.trim_start().trim_start_matches("running 1 test\n")),
    };
    let (printed, cause) = match end {
        End::TimedOut => (output, Cause::Endless),
        End::Stopped => (output, Cause::Flood),
        End::Exited(status) if status.success() && output.contains("test result: ok. 1 passed") => {
            return None;
        }
        End::Exited(_) if output.starts_with("running 0 tests") => return Some(Failure::NoCheck),
        End::Exited(status) => {
            last_words(output).unwrap_or((output, Cause::Exited(status.to_string())))
        }
    };
    Some(Failure::Stopped {
        // Beside a `todo!()`, everything is unused.
        warning: warning
            .filter(|_| !matches!(cause, Cause::Todo { .. }))
            .cloned(),
        cause,
        case: case.to_owned(),
        printed: last_lines(printed),
    })
}

/// Splits what the learner printed from the message that the check, or Rust itself, ended with.
fn last_words(output: &str) -> Option<(&str, Cause)> {
    let record = |kind: &str| {
        let (printed, rest) = output.split_once(&format!("\x1e{kind}\x1f"))?;
        Some((printed, rest.split('\x1e').next()?.to_owned()))
    };
    if let Some((printed, text)) = record("wrong") {
        return Some((printed, Cause::Wrong(text)));
    }
    if let Some((printed, text)) = record("late") {
        return Some((printed, Cause::Late(text)));
    }
    if let Some((printed, _)) = output.rsplit_once("memory allocation of ") {
        return Some((printed, Cause::Memory));
    }
    let (printed, last) = output.rsplit_once("\nthread '")?;
    let (headline, rest) = last.split_once('\n')?;
    if headline.ends_with("has overflowed its stack") {
        return Some((printed, Cause::StackOverflow));
    }
    let (_, place) = headline.split_once(" panicked at ")?;
    let mut parts = place.rsplitn(4, ':').skip(2);
    let (line, file) = (parts.next()?.parse().ok()?, parts.next()?);
    let at = Place::new(file, line);
    let message = rest.split("\nnote: run with `RUST_BACKTRACE").next()?;
    let message = message.split(" --- FAILED").next()?.trim_end();
    let cause = match message.strip_prefix("not yet implemented") {
        Some(task) => Cause::Todo {
            at,
            task: task.trim_start_matches(": ").to_owned(),
        },
        None => Cause::Panic {
            at,
            message: last_lines(message),
        },
    };
    Some((printed, cause))
}

/// The end of some output, made safe to show on one screen.
fn last_lines(text: &str) -> String {
    let lines: Vec<_> = text.trim_end().lines().rev().take(PRINTED_LINES).collect();
    let tidy = |line: &&str| -> String {
        let visible = line.chars().filter(|c| !c.is_control() || *c == '\t');
        visible.take(200).collect()
    };
    let lines: Vec<_> = lines.iter().rev().map(tidy).collect();
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn a_panic_is_told_from_what_was_printed() {
        let output = "x = 9\n\nthread 'step' (41) panicked at lessons\\07-flipping\\src\\lib.rs:31:5:\n\
                      too far\nnote: run with `RUST_BACKTRACE=1`\n";
        let at = Place::new("lessons/07-flipping/src/lib.rs", 31);
        let message = "too far".to_owned();
        assert_eq!(
            last_words(output),
            Some(("x = 9\n", Cause::Panic { at, message }))
        );
    }

    #[test]
    fn printed_text_cannot_drive_the_terminal() {
        assert_eq!(last_lines("\x1b[2Jgone\x07"), "[2Jgone");
        assert_eq!(
            last_lines(&"line\n".repeat(99)).lines().count(),
            PRINTED_LINES
        );
    }
}
