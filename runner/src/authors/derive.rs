//! Makes every form of a lesson from its solution: the starter, the reference, and any step or
//! wrong answer between them.

use anyhow::{Context, Result, anyhow};

use crate::authors::anchors::{OPEN, anchored};
use crate::authors::edit::Form;
use crate::authors::ledger::Kind;
use crate::authors::lesson::{Lesson, MANIFEST};
use crate::authors::project;
use crate::system::files::Files;

pub const SKIP_MARKER: &str = "SKIPPED.txt";

pub fn starter(lesson: &Lesson) -> Result<Files> {
    whole(lesson, Kind::Starter).cloned()
}

pub fn reference(lesson: &Lesson) -> Result<Files> {
    whole(lesson, Kind::Reference).cloned()
}

/// Either of those. Every check asks for them many times, so each is derived once.
pub fn whole(lesson: &Lesson, kind: Kind) -> Result<&Files> {
    let (known, form) = match kind {
        Kind::Starter => (&lesson.derived[0], Form::Starter),
        Kind::Reference => (&lesson.derived[1], Form::Reference),
    };
    let files = known.get_or_init(|| lesson_files(lesson, |_| form));
    files.as_ref().map_err(|error| anyhow!("{error:#}"))
}

/// The reference, and the marker that tells it from a learner's own work.
pub fn skipped(lesson: &Lesson) -> Result<Files> {
    let mut files = reference(lesson)?;
    let note =
        "This lesson was skipped, so it holds the solution. `ludus reset` starts it afresh.\n";
    files.insert(SKIP_MARKER.to_owned(), note.into());
    Ok(files)
}

/// The learner's folder, with each exercise (counted from 0) in the form that `form` gives.
pub fn lesson_files<'a>(lesson: &Lesson, form: impl Fn(usize) -> Form<'a>) -> Result<Files> {
    if lesson.is_project {
        return project::files(lesson, form);
    }
    let file = |name: &String| Ok((name.clone(), derived(lesson, name, &form)?));
    lesson.solution.keys().map(file).collect()
}

fn derived<'a>(lesson: &Lesson, name: &str, form: impl Fn(usize) -> Form<'a>) -> Result<Vec<u8>> {
    Ok(match name {
        MANIFEST => lesson.manifest.clone().into_bytes(),
        _ => source(lesson, &lesson.solution[name], form)?.into_bytes(),
    })
}

fn source<'a>(lesson: &Lesson, mut rest: &str, form: impl Fn(usize) -> Form<'a>) -> Result<String> {
    let mut text = String::new();
    while let Some(at) = rest.find("// ANCHOR") {
        let line_start = rest[..at].rfind('\n').map_or(0, |newline| newline + 1);
        let margin = &rest[line_start..at];
        text += &rest[..line_start];
        let (marker, after) = rest[at..].split_once('\n').unwrap_or((&rest[at..], ""));
        let id = marker.strip_prefix(OPEN);
        let exercises = &lesson.exercises;
        let Some(index) = exercises.iter().position(|e| Some(e.id.as_str()) == id) else {
            rest = after;
            continue;
        };
        let (exercise, number) = (&exercises[index], index + 1);
        let context = || format!("solutions/{}, exercise `{}`", lesson.id, exercise.id);
        let code = anchored(rest, &exercise.id)
            .context("the anchor is not closed")
            .with_context(context)?;
        rest = &after[code.len()..];

        let form = form(index);
        if !exercise.is_drill() {
            let planted = matches!(form, Form::Starter) && exercise.bug.is_some();
            let task = if planted {
                ": this code has a bug. Find it and fix it."
            } else {
                ""
            };
            text += &format!("{margin}// Exercise {number}{task}\n");
        }
        text += &match form {
            Form::Reference => Ok(code.to_owned()),
            Form::Starter => exercise.starter.apply(code, margin, number),
            Form::Edited(edit) => edit.apply(code, margin, number),
        }
        .with_context(context)?;
    }
    Ok(text + rest)
}
