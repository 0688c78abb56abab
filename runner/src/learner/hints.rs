//! How many of an exercise's hints the learner has seen: a number in `.ludus/hints/<lesson>/<id>`.

use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::authors::lesson::{Exercise, Lesson};
use crate::system::scratch;

const FOLDER: &str = "hints";

/// `keep` is a course's `.ludus` folder.
pub fn seen(keep: &Path, lesson: &Lesson, exercise: &Exercise) -> usize {
    let text = fs::read_to_string(keep.join(FOLDER).join(name(lesson, exercise)));
    text.ok().and_then(|text| text.parse().ok()).unwrap_or(0)
}

pub fn remember(keep: &Path, lesson: &Lesson, exercise: &Exercise, seen: usize) -> Result<()> {
    let name = name(lesson, exercise);
    scratch::write(&keep.join(FOLDER), &name, seen.to_string().as_bytes())
}

fn name(lesson: &Lesson, exercise: &Exercise) -> String {
    format!("{}/{}", lesson.id, exercise.id)
}
