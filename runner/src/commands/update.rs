//! `update`: gives the learner's lessons today's given code.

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
use crate::learner::update::Update;
use crate::system::style;

pub fn update(course: &Course, from: Option<&Path>) -> Result<ExitCode> {
    let other = from.map(|root| OtherCopy::open(course, root)).transpose()?;
    let backups = Backups::open(&course.root)?;
    let update = Update::plan(course, other.as_ref())?;
    let (mut adopted, mut beside) = (0, Vec::new());
    if let Some(other) = &other {
        beside = other.beside(course)?;
        adopted = backups.adopt(&other.keep())?;
        other.bring_hints(course)?;
    }
    let backup = backups.replace("update", &update.changes)?;
    let rest = other.map_or_else(Belongings::default, |other| {
        Belongings::bring(
            &other.lessons(),
            &course.root.join("lessons"),
            &update.settled,
        )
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
    list(
        "You have edited these given files. Your edits stay, but the lines that list their crates \
         or modules had to follow today's lesson:",
        update.fitted,
    );
    list(
        "You had edited these parts of a program that is now in games/. They are no longer \
         compiled, and are kept as:",
        update.set_aside,
    );
    list(
        "You have edited these given files, so they were left as they are. To get today's \
         version of one, move yours away and update again.",
        update.left,
    );
    list(
        "These were not brought in, because this course has other files of the same names:",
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
