//! Whose a file is.
//!
//! The learner owns each file that holds an exercise, each that they added, and the crates that
//! they added. The course owns the given files, and the wiring that says which checks run. But a
//! file that is just as some release wrote it holds nobody's work, and an edited one is never lost.

use std::path::Path;

use anyhow::Result;

use super::folder::Folder;
use crate::authors::derive::{self, SKIP_MARKER};
use crate::authors::edit::Form;
use crate::authors::ledger::Kind;
use crate::authors::lesson::{Lesson, WIRING};
use crate::system::files::{self, Files};

/// What can be told of a lesson without compiling it.
#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    Untouched,
    Skipped,
    Begun,
}

pub fn read(lesson: &Lesson, path: &Path) -> Result<Folder> {
    Folder::read(path, |name| lesson.solution.contains_key(name))
}

/// Only the files that hold exercises count, so an experiment in `main.rs` begins nothing.
pub fn standing(lesson: &Lesson, folder: &Folder) -> Result<Standing> {
    let all_are = |kind, files: Vec<&str>| -> Result<bool> {
        for file in files {
            if !is_released(lesson, folder, file, kind)? {
                return Ok(false);
            }
        }
        Ok(true)
    };
    let mut answers = lesson.exercise_files();
    if all_are(Kind::Starter, answers.clone())? {
        return Ok(Standing::Untouched);
    }
    if lesson.is_project {
        let modules = lesson.solution.keys().map(String::as_str);
        answers.extend(modules.filter(|file| folder.has(file)));
    }
    if folder.has(SKIP_MARKER) && all_are(Kind::Reference, answers)? {
        return Ok(Standing::Skipped);
    }
    Ok(Standing::Begun)
}

/// Whether the folder has this file just as today's course, or an earlier one, wrote it.
pub fn is_released(lesson: &Lesson, folder: &Folder, file: &str, kind: Kind) -> Result<bool> {
    let Some(found) = folder.contents(file) else {
        return Ok(false);
    };
    let form = match kind {
        Kind::Starter => Form::Starter,
        Kind::Reference => Form::Reference,
    };
    let today = derive::file(lesson, file, form)?;
    Ok(
        today.is_some_and(|today| files::is_same_text(&found, &today))
            || lesson.ledger.knows(kind, file, &found),
    )
}

/// Whether the folder has this file, and it is the learner's work. The reference is their work too
/// if they typed it, and so left no marker.
pub fn is_work(lesson: &Lesson, folder: &Folder, file: &str) -> Result<bool> {
    Ok(folder.has(file)
        && file != SKIP_MARKER
        && !is_released(lesson, folder, file, Kind::Starter)?
        && !(folder.has(SKIP_MARKER) && is_released(lesson, folder, file, Kind::Reference)?))
}

/// What a check lays over the learner's files: today's text of each given file that they have not
/// edited, and of the wiring even if they have. Their exercises stay as they are, so that a
/// verdict's line numbers are right.
pub fn overlay(lesson: &Lesson, folder: &Folder) -> Files {
    let mut given = derive::given(lesson);
    let held = held_back(lesson, folder, &given);
    given.retain(|file, today| {
        file == WIRING || !(is_edited(lesson, folder, file, today) || held.contains(file))
    });
    given
}

/// Those of `today`'s files that the folder does not take, because they might not fit a given file
/// that has been edited.
pub fn held_back(lesson: &Lesson, folder: &Folder, today: &Files) -> Vec<String> {
    let is_bound = |file: &String| lesson.together.contains(file) && folder.has(file);
    let bound = || today.iter().filter(|(file, _)| is_bound(file));
    if bound().any(|(file, text)| is_edited(lesson, folder, file, text)) {
        bound().map(|(file, _)| file.clone()).collect()
    } else {
        Vec::new()
    }
}

fn is_edited(lesson: &Lesson, folder: &Folder, file: &str, today: &[u8]) -> bool {
    match folder.contents(file) {
        Some(found) => {
            !files::is_same_text(&found, today) && !lesson.ledger.knows(Kind::Starter, file, &found)
        }
        None => folder.has(file),
    }
}
