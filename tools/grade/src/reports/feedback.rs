//! A folder for each student: their verdicts, and their own source as `LESSON/src/…`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use ludus::system::{files, style};

use super::{distinct, printable, printable_lines};
use crate::class::Student;
use crate::marking::{Mark, Marked};
use crate::syllabus::Outline;

const FILE: &str = "feedback.txt";
/// In characters, each of which may take four of the 255 bytes that a name can have.
const LONGEST_NAME: usize = 60;

/// Each student's folder, by their group and their title.
pub struct Feedback(BTreeMap<(usize, String), PathBuf>);

impl Feedback {
    /// Refuses a `folder` that holds anything, since a teacher may have written in an earlier one.
    pub fn new(folder: &Path, class: &Path, students: &[Student]) -> Result<Self> {
        let shown = folder.display();
        let mut entries = fs::read_dir(folder).into_iter().flatten();
        ensure!(
            entries.next().is_none(),
            "{shown} is not empty. Remove it, or name a new folder for the feedback."
        );
        let whole = std::path::absolute(folder)?;
        let parent = whole.ancestors().find_map(|it| it.canonicalize().ok());
        ensure!(
            !parent
                .unwrap_or_default()
                .starts_with(class.canonicalize()?),
            "{shown} is inside the class's folder, where it would be taken for a student"
        );
        fs::create_dir_all(folder).with_context(|| format!("cannot write {shown}"))?;
        let mut taken = BTreeSet::new();
        let place = |student: &Student| {
            let name = distinct(&file_name(&student.title()), &mut taken);
            ((student.group, student.title()), folder.join(name))
        };
        Ok(Self(students.iter().map(place).collect()))
    }

    pub fn write(&self, lessons: &[Outline], marked: &Marked) -> Result<()> {
        let folder = &self.0[&(marked.student.group, marked.student.title())];
        files::write(&folder.join(FILE), text(lessons, marked).as_bytes())?;
        for (lesson, mark) in lessons.iter().zip(&marked.marks) {
            for (name, code) in &mark.source {
                let path = PathBuf::from_iter(name.split('/').map(file_name));
                files::write(&folder.join(lesson.id).join(path), code)?;
            }
        }
        Ok(())
    }
}

/// One that every system allows, and that no shell takes for an option.
fn file_name(name: &str) -> String {
    let name = printable(name).replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "_");
    let name = String::from_iter(name.chars().take(LONGEST_NAME));
    match name.trim_matches(['.', ' ', '-']) {
        "" => "_".to_owned(),
        name => name.to_owned(),
    }
}

fn text(lessons: &[Outline], marked: &Marked) -> String {
    let mut parts = vec![printable(&marked.student.title())];
    if let Some(total) = marked.total() {
        let most: usize = lessons.iter().map(|it| it.exercises.len()).sum();
        parts[0] += &format!(": {total} of {most}");
    }
    parts.extend(marked.notes.iter().map(|note| sentence(note)));
    for (lesson, mark) in lessons.iter().zip(&marked.marks) {
        let heading = match mark.score() {
            Some(score) => format!("{}: {score} of {}", lesson.id, lesson.exercises.len()),
            None => lesson.id.to_owned(),
        };
        parts.push(format!("\n{heading}\n{}", "=".repeat(heading.len())));
        parts.extend(mark.notes.iter().map(|note| sentence(note)));
        parts.extend(verdicts(lesson, mark));
    }
    parts.join("\n\n") + "\n"
}

/// A list of the exercises, and then each different verdict.
fn verdicts(lesson: &Outline, mark: &Mark) -> Vec<String> {
    let mut parts = Vec::new();
    if mark.is_begun && !mark.is_unknown {
        let line = |(id, failure): (&&str, &Option<String>)| {
            format!(
                "  {}  {id}",
                if failure.is_none() {
                    "passed"
                } else {
                    "FAILED"
                }
            )
        };
        let lines = lesson.exercises.iter().zip(&mark.failures).map(line);
        parts.push(Vec::from_iter(lines).join("\n"));
    }
    for verdict in mark
        .failures
        .iter()
        .flatten()
        .map(|it| printable_lines(it.trim_end()))
    {
        if !parts.contains(&verdict) {
            parts.push(verdict);
        }
    }
    parts
}

pub fn sentence(note: &str) -> String {
    style::wrap(&format!("Note: {}.", printable(note)))
}
