//! `skip`, `reset` and `undo`. None of them needs cargo, so they work however broken a lesson is.

use std::fs;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, bail};

use crate::backup::{Backups, Replacement};
use crate::course::Course;
use crate::files::Files;
use crate::lesson::Lesson;
use crate::{derive, style, workspace};

pub fn skip(course: &Course, lesson: &Lesson) -> Result<ExitCode> {
    replace(
        course,
        lesson,
        "skip",
        derive::skipped(lesson)?,
        "the reference",
    )
}

pub fn reset(course: &Course, lesson: &Lesson) -> Result<ExitCode> {
    replace(
        course,
        lesson,
        "reset",
        derive::starter(lesson)?,
        "its starter",
    )
}

fn replace(
    course: &Course,
    lesson: &Lesson,
    action: &str,
    new: Files,
    what: &str,
) -> Result<ExitCode> {
    let id = &lesson.id;
    let mut replacement = Replacement::default();
    replacement.lessons.insert(id.clone(), new);
    let manifest = fs::read(course.root.join("lessons/Cargo.toml")).unwrap_or_default();
    let repair = workspace::fault(&manifest).is_some();
    if repair {
        replacement
            .loose
            .insert("Cargo.toml".into(), workspace::manifest(course).into());
    }

    match Backups::open(course)?.replace(&format!("{action}-{id}"), replacement)? {
        None => say!("{id} holds {what} already."),
        Some(backup) => {
            say!("{id} now holds {what}.");
            if repair {
                say!("lessons/Cargo.toml was broken, and is repaired.");
            }
            say!("What was there is in {}", shown(course, &backup));
            say!("To bring it back: {}", style::command("undo"));
        }
    }
    Ok(ExitCode::SUCCESS)
}

pub fn undo(course: &Course) -> Result<ExitCode> {
    let Some(undone) = Backups::open(course)?.undo()? else {
        bail!("there is no skip or reset left to undo");
    };
    say!("Brought back {}", shown(course, &undone.restored));
    if let Some(displaced) = undone.displaced {
        say!(
            "What was there until now is in {}",
            shown(course, &displaced)
        );
    }
    Ok(ExitCode::SUCCESS)
}

fn shown(course: &Course, path: &Path) -> String {
    path.strip_prefix(&course.root)
        .unwrap_or(path)
        .display()
        .to_string()
}
