//! `update`: gives the learner's lessons today's given code.

use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;

use super::replace::way_back;
use crate::authors::course::Course;
use crate::authors::lesson::Lesson;
use crate::learner::backup::Backups;
use crate::learner::import::OtherCopy;
use crate::learner::update::Update;
use crate::system::style;

pub fn update(course: &Course, from: Option<&Path>) -> Result<ExitCode> {
    let other = from.map(|root| OtherCopy::open(course, root)).transpose()?;
    let backups = Backups::open(course)?;
    let update = Update::plan(course, other.as_ref())?;
    let (mut adopted, mut strangers) = (0, Vec::new());
    if let Some(other) = &other {
        strangers = other.strangers(course)?;
        adopted = backups.adopt(&other.keep())?;
        other.bring_hints(course)?;
    }
    let backup = backups.replace("update", &update.changes)?;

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
    files(
        "Today's given code needs another crate, so a line was added to:",
        update.extended,
    );
    files(
        "You have edited these given files, so they were left as they are. To get today's \
         version of one, move yours away and update again.",
        update.left,
    );
    files(
        "These were left too, because today's might not fit a file that you have edited:",
        update.held,
    );
    files(
        "These were not brought in, because you have edited the same files here:",
        update.behind,
    );
    files(
        "These were not brought in, because this course has no such lessons:",
        strangers,
    );
    Ok(ExitCode::SUCCESS)
}

fn lessons(words: &str, lessons: &[&Lesson]) {
    if !lessons.is_empty() {
        let ids = Vec::from_iter(lessons.iter().map(|lesson| lesson.id.as_str()));
        say!("{}", style::wrap(&format!("{words} {}.", ids.join(", "))));
    }
}

fn files(heading: &str, files: Vec<impl AsRef<Path>>) {
    if !files.is_empty() {
        say!("\n{}", style::wrap(heading));
        for file in files {
            let file = file.as_ref().to_string_lossy();
            say!("    {}", file.replace(char::is_control, "?"));
        }
    }
}
