//! Says what went wrong in one exercise, and where.

use crate::judge::{TIME_LIMIT, Work};
use crate::lesson::{Exercise, Lesson, number};
use crate::style::{self, BOLD, indent, paint, wrap};
use crate::verdict::{Cause, CompileError, Failure, Place};
use crate::{derive, files};

pub fn explain(lesson: &Lesson, index: usize, failure: &Failure, work: &Work) -> String {
    let exercise = &lesson.exercises[index];
    let title = paint(BOLD, format!("Exercise {}", index + 1));
    let heading = format!("{title}, {}", locate(lesson, exercise, work));
    match failure {
        Failure::Stopped {
            cause,
            case,
            printed,
        } => {
            let mut text = format!("{heading}\n{}", wrap(&stopped(lesson, index, cause, case)));
            if !printed.is_empty() {
                text += &format!("\n\nYour code printed:\n{}", indent(printed));
            }
            text
        }
        Failure::Compile(error) if exercise.is_drill() => format!("{heading}\n{}", drill(error)),
        _ => explain_build(lesson, failure, work),
    }
}

/// Explains a failure that belongs to no one exercise, because nothing could be run.
pub fn explain_build(lesson: &Lesson, failure: &Failure, work: &Work) -> String {
    match failure {
        Failure::Missing(file) => wrap(&format!(
            "{} is missing. If you moved or renamed it, put it back.\n\n{}",
            paint(BOLD, file),
            start_again(lesson, file)
        )),
        Failure::Manifest { file, message } => format!(
            "Cargo cannot use {}:\n\n{}\n\n{}",
            paint(BOLD, file),
            indent(message),
            wrap(&start_again(lesson, file))
        ),
        Failure::Compile(error) => library(lesson, error, work),
        Failure::NoCheck | Failure::Stopped { .. } => wrap(&format!(
            "The check for this exercise did not run, so it cannot pass. A drill must keep its \
             last lines, which end in `mod checks;`, and the files under tests/ must stay as \
             they came.\n\n{}",
            start_again(lesson, "")
        )),
    }
}

fn start_again(lesson: &Lesson, file: &str) -> String {
    let place = Place::new(file, 0);
    let id = place
        .lesson()
        .filter(|id| *id != "Cargo.toml")
        .unwrap_or(&lesson.id);
    let reset = style::command(&format!("reset {}", number(id)));
    format!("To start {id} again, with a backup of your code:\n    {reset}")
}

fn stopped(lesson: &Lesson, index: usize, cause: &Cause, case: &str) -> String {
    let elsewhere = |at: &Place| at.lesson().filter(|id| *id != lesson.id).map(str::to_owned);
    let what_happened = match cause {
        Cause::Wrong(account) => return account.clone(),
        Cause::Todo { at, task } => {
            let own = task.strip_prefix(&format!("exercise {}: ", index + 1));
            return match (elsewhere(at), own) {
                (Some(id), _) => format!(
                    "This needs your code from lesson {id}, which still has a todo!() at {at}\n\n\
                     Solve that lesson first, or use its reference:\n    {}",
                    style::command(&format!("skip {}", number(&id)))
                ),
                (None, Some(task)) => format!("Not written yet. Replace the todo!(): {task}."),
                (None, None) => format!("Your code reached a todo!() at {at}\n{}", indent(task)),
            };
        }
        Cause::Panic { at, message } => {
            let place = match (at.lesson(), elsewhere(at)) {
                (_, Some(id)) => {
                    format!(" at {at}, which is code from {id} that this exercise uses")
                }
                (Some(_), None) => format!(" at {at}"),
                (None, None) => String::new(),
            };
            format!(
                "The program panicked{place}:\n{}{}",
                indent(message),
                advice(message)
            )
        }
        Cause::Endless => format!(
            "Your code was still running after {} seconds, so it was stopped. Look for a loop \
             that never ends: what should change each time round, and does it?",
            TIME_LIMIT.as_secs()
        ),
        Cause::StackOverflow => "Your code overflowed the stack. Most often a function calls \
             itself for ever: it needs a base case, and each call must come closer to it."
            .to_owned(),
        Cause::Flood => "Your code printed more than a megabyte, so it was stopped. Look for \
             a loop that prints and never ends."
            .to_owned(),
        Cause::Memory => "Your code asked for too much memory, so it was stopped. Look for a \
             loop that adds to a String or a Vec and never ends."
            .to_owned(),
        Cause::Exited(how) => format!(
            "The program ended ({how}) before the check was done. If your code calls \
             process::exit, return a value instead."
        ),
    };
    format!("{case}\n\n{what_happened}").trim_start().to_owned()
}

/// The panics that beginners meet most, in plainer words.
fn advice(message: &str) -> &'static str {
    if message.starts_with("attempt to subtract with overflow") {
        "\n\nAn unsigned number, such as a usize, cannot go below 0."
    } else if message.starts_with("index out of bounds") {
        "\n\nIndexes start at 0, so the last one is the length minus 1."
    } else if message.contains("unwrap()` on a") {
        "\n\nunwrap panics when there is no value. Handle that case instead."
    } else {
        ""
    }
}

fn in_checks(error: &CompileError) -> bool {
    error
        .at
        .as_ref()
        .is_some_and(|at| at.file.starts_with("tests/"))
}

fn drill(error: &CompileError) -> String {
    if !in_checks(error) {
        return format!(
            "This drill does not compile yet.\n\n{}",
            compiler_says(error)
        );
    }
    let not_declared = ["E0405", "E0412", "E0422", "E0425", "E0433"];
    let sentence = match not_declared.contains(&error.code.as_deref().unwrap_or_default()) {
        true => "The check needs something that your file does not declare yet.",
        false => "Your file compiles, but the check cannot use it as it is.",
    };
    format!(
        "{sentence}\n\n{}\n\nThe comment at the top of the file gives the exact names and types.",
        indent(&error.brief)
    )
}

fn library(lesson: &Lesson, error: &CompileError, work: &Work) -> String {
    let changed = lesson.exercises.iter().filter(|exercise| {
        !exercise.is_drill()
            && error
                .at
                .as_ref()
                .is_some_and(|at| at.file != lesson.path(&exercise.file))
    });
    if let Some((exercise, signature)) = changed
        .filter_map(|exercise| Some((exercise, lost_signature(lesson, exercise, work)?)))
        .next()
    {
        return format!(
            "{}\n{}\n\n{}",
            paint(BOLD, locate(lesson, exercise, work)),
            wrap(&format!(
                "The signature of `{}` has changed, or the function is gone. The checks and later \
                 lessons call it, so it must begin like this:",
                exercise.id
            )),
            indent(&textwrap::dedent(signature)),
        );
    }
    if in_checks(error) {
        let sentence = "The checks cannot use your code. Keep the names, the types and every \
                        `pub` as the starter had them.";
        return format!("{}\n\n{}", wrap(sentence), indent(&error.brief));
    }
    let subject = error
        .at
        .as_ref()
        .and_then(Place::lesson)
        .unwrap_or(&lesson.id);
    let heading = paint(BOLD, format!("{subject} does not compile yet."));
    format!("{heading}\n\n{}", compiler_says(error))
}

fn compiler_says(error: &CompileError) -> String {
    let first = error.rendered.trim_end();
    match error.more {
        0 => first.to_owned(),
        1 => format!("{first}\n\n1 more error follows. Fix this one first."),
        more => format!("{first}\n\n{more} more errors follow. Fix this one first."),
    }
}

fn learners_text(lesson: &Lesson, exercise: &Exercise, work: &Work) -> String {
    let bytes = work.files(&lesson.id).get(&exercise.file);
    bytes.map(|bytes| files::text(bytes)).unwrap_or_default()
}

/// The exercise's signature, if the learner's file no longer has it.
fn lost_signature<'a>(lesson: &'a Lesson, exercise: &Exercise, work: &Work) -> Option<&'a str> {
    let squeeze = |code: &str| {
        let code: String = code.split_whitespace().collect();
        code.replace("(mut", "(")
            .replace(",mut", ",")
            .replace(",)", ")")
    };
    if !matches!(exercise.starter, derive::Edit::Todo(_)) && exercise.bug.is_none() {
        return None;
    }
    let (_, signature) = derive::signature(lesson.reference_of(exercise))?;
    let kept =
        squeeze(&learners_text(lesson, exercise, work)).contains(&(squeeze(signature) + "{"));
    (!kept).then_some(signature)
}

/// The exercise's file, and the line on which the learner's version of it begins.
fn locate(lesson: &Lesson, exercise: &Exercise, work: &Work) -> String {
    let path = lesson.path(&exercise.file);
    let opening = (lesson.reference_of(exercise).lines().map(str::trim))
        .find(|line| !line.starts_with(['/', '#']))
        .and_then(|line| line.split_inclusive(['(', '{']).next());
    let text = learners_text(lesson, exercise, work);
    let starts_it = |line: &str| opening.is_some_and(|start| line.trim().starts_with(start));
    match text.lines().position(starts_it) {
        Some(line) => format!("{path}:{}", line + 1),
        None => path,
    }
}
