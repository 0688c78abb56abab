//! Whose a file is. Every command asks here.
//!
//! A file that is still as some release put it there is the course's, and today's text takes its
//! place: a starter, a given file, or a solution beside the marker of a skip. Any other file is the
//! learner's, whether it holds an exercise, was given, or was added.

use std::path::Path;
use std::time::SystemTime;

use anyhow::Result;

use super::folder::Folder;
use crate::authors::derive::{self, SKIP_MARKER};
use crate::authors::ledger::Kind;
use crate::authors::lesson::{LOCK, Lesson};
use crate::system::files;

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

/// When the learner last worked on a lesson, or skipped it. An update touches none of these files.
pub fn last_worked(lesson: &Lesson, folder: &Folder, standing: Standing) -> Option<SystemTime> {
    let files = match standing {
        Standing::Untouched => return None,
        Standing::Skipped => vec![SKIP_MARKER],
        Standing::Begun if lesson.is_project => folder.names().filter(|f| *f != LOCK).collect(),
        Standing::Begun => lesson.exercise_files(),
    };
    let mut dates = Vec::from_iter(files.into_iter().filter_map(|f| Some((folder.date(f)?, f))));
    dates.sort();
    let is_theirs = |file| file == SKIP_MARKER || is_work(lesson, folder, file).unwrap_or(true);
    let latest = dates.into_iter().rfind(|(_, file)| is_theirs(file));
    Some(latest.map_or(SystemTime::UNIX_EPOCH, |(date, _)| date))
}

/// Whether the folder has this file just as today's course, or an earlier one, wrote it.
pub fn is_released(lesson: &Lesson, folder: &Folder, file: &str, kind: Kind) -> Result<bool> {
    let Some(found) = folder.contents(file) else {
        return Ok(false);
    };
    let today = derive::whole(lesson, kind)?.get(file);
    Ok(
        today.is_some_and(|today| files::is_same_text(&found, today))
            || lesson.ledger.knows(kind, file, &found),
    )
}

/// What the course put this file there as, or `None` if it is the learner's. The solution is theirs
/// too if they typed it, and so left no marker. The course never makes a link.
pub fn put_there_as(lesson: &Lesson, folder: &Folder, file: &str) -> Result<Option<Kind>> {
    let skipped = folder.has(SKIP_MARKER).then_some(Kind::Reference);
    for kind in skipped.into_iter().chain([Kind::Starter]) {
        if is_released(lesson, folder, file, kind)? && !folder.is_link(file) {
            return Ok(Some(kind));
        }
    }
    Ok(None)
}

/// Whether the folder has this file, and it is the learner's.
pub fn is_work(lesson: &Lesson, folder: &Folder, file: &str) -> Result<bool> {
    Ok(folder.has(file) && file != SKIP_MARKER && put_there_as(lesson, folder, file)?.is_none())
}

/// Whether any file in the folder is the learner's.
pub fn has_work(lesson: &Lesson, folder: &Folder) -> Result<bool> {
    for file in folder.names() {
        if is_work(lesson, folder, file)? {
            return Ok(true);
        }
    }
    Ok(false)
}
