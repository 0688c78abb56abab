//! Learners' code is stored under these names and written against these signatures, so each line
//! of `released.txt` must stay true. A new exercise adds a line.

use std::collections::BTreeSet;
use std::path::Path;

use crate::authors::anchors;
use crate::authors::course::Course;
use crate::authors::lesson::RELEASED;
use crate::system::style;

/// For each exercise: its lesson, its id, its file, and the signature that other code calls.
fn exercises() -> Vec<String> {
    let course = Course::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("..")).unwrap();
    let mut lines = Vec::new();
    for lesson in &course.lessons {
        for exercise in &lesson.exercises {
            let found = anchors::signature(lesson.reference_of(exercise));
            // In a drill or a test, the learner may choose or change the signature.
            let is_called = !exercise.is_drill() && !exercise.file.contains("tests/");
            let (_, signature) = found.filter(|_| is_called).unwrap_or_default();
            let line = format!(
                "{} {} {} {signature}",
                lesson.id, exercise.id, exercise.file
            );
            lines.push(style::one_line(&line));
        }
    }
    lines
}

#[test]
fn what_was_released_is_unchanged() {
    let exercises = exercises();
    let now: BTreeSet<_> = exercises.iter().map(String::as_str).collect();
    let released: BTreeSet<_> = RELEASED.lines().collect();
    let gone: Vec<_> = released.difference(&now).collect();
    assert!(gone.is_empty(), "learners' code relies on {gone:#?}");
    let new: Vec<_> = now.difference(&released).copied().collect();
    assert!(
        new.is_empty(),
        "add to runner/released.txt:\n{}",
        new.join("\n")
    );
}
