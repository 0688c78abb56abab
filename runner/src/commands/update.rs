//! `update`: gives the learner's lessons today's given code.

use std::fs::File;
use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;

use super::exit_code;
use super::replace::way_back;
use crate::authors::course::Course;
use crate::authors::lesson::Lesson;
use crate::learner::backup::Backups;
use crate::learner::belongings::Belongings;
use crate::learner::import::OtherCopy;
use crate::learner::update::{Fate, Update};
use crate::system::style;

const FATES: [(Fate, &str); 3] = [
    (
        Fate::Fitted,
        "You have edited these given files. Your edits stay, but some of the course's own lines in \
         them had to follow today's lesson:",
    ),
    (
        Fate::SetAside,
        "You had edited these parts of a program that is now in games/. They are no longer \
         compiled, and are kept as:",
    ),
    (
        Fate::Left,
        "You have edited these given files, so they were left as they are. To get today's version \
         of one, move yours away and update again.",
    ),
];

pub fn update(course: &Course, from: Option<&Path>) -> Result<ExitCode> {
    let other = from.map(|root| OtherCopy::open(course, root)).transpose()?;
    let backups = Backups::open(&course.root)?;
    let update = Update::plan(course, other.as_ref())?;
    let (mut adopted, mut beside) = (0, Vec::new());
    if let Some(other) = &other {
        beside = other.beside(course);
        adopted = backups.adopt(&other.keep())?;
        other.bring_hints(course)?;
        other.bring_answers(course)?;
    }
    let backup = backups.replace("update", &update.changes)?;
    for (path, date) in update.dates.iter().filter(|(path, _)| !path.is_symlink()) {
        // Without its date, a file is as good as before.
        let _ = (File::options().write(true).open(path)).and_then(|file| file.set_modified(*date));
    }
    let rest = other.map_or_else(Belongings::default, |other| {
        Belongings::bring(&other, course.root.join("lessons"), &update.settled)
    });

    lessons("Brought in your work on", &update.brought);
    match adopted {
        0 => {}
        1 => say!("Brought in 1 backup."),
        count => say!("Brought in {count} backups."),
    }
    lessons("Updated the course's files in", &update.refreshed);
    match backup {
        Some(backup) => way_back(course, &backup),
        None => say!("Your lessons are up to date."),
    }
    let brought = rest.brought.iter();
    list(
        "Brought in these too:",
        brought.map(|file| file.strip_prefix(&course.root).unwrap_or(file)),
    );
    for (fate, heading) in FATES {
        let files = update.edited.iter().filter(|(_, own)| **own == fate);
        list(heading, files.map(|(file, _)| file));
    }
    list(
        "These were not brought in, because you have other work under the same names here. Copy \
         from them what you want:",
        update.behind.into_iter().chain(rest.behind),
    );
    list(
        "These are outside lessons/, so they were not brought in:",
        beside,
    );
    list("These could not be copied:", &rest.failed);
    Ok(exit_code(rest.failed.is_empty()))
}

fn lessons(words: &str, lessons: &[&Lesson]) {
    if !lessons.is_empty() {
        let ids = Vec::from_iter(lessons.iter().map(|lesson| lesson.id.as_str()));
        say!("{}", style::wrap(&format!("{words} {}.", ids.join(", "))));
    }
}

fn list(heading: &str, files: impl IntoIterator<Item = impl AsRef<Path>>) {
    for (index, file) in files.into_iter().enumerate() {
        if index == 0 {
            say!("\n{}", style::wrap(heading));
        }
        let file = file.as_ref().to_string_lossy();
        say!("    {}", file.replace(char::is_control, "?"));
    }
}
