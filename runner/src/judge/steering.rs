//! Sends some calls of a `steered` exercise through the kit's `steer`, so that its check can make a
//! race happen every time. Each line of the learner's keeps its number.

use crate::authors::lesson::Lesson;

const CALLS: [(&str, &str); 5] = [
    (".lock()", ".steered().lock()"),
    (".try_lock()", ".steered().try_lock()"),
    (".read()", ".steered().read()"),
    (".write()", ".steered().write()"),
    (".set_read_timeout(", ".steered_read_timeout("),
];
const TRAITS: &str = "\n#[allow(warnings)] use kit::steer::{Locks as _, Timeouts as _};\n";

/// The text to build in place of `code`, if `file` holds such an exercise and has such a call.
pub fn steered(lesson: &Lesson, file: &str, code: &str) -> Option<String> {
    let mut exercises = lesson.exercises.iter();
    exercises.find(|exercise| exercise.steered && exercise.file == file)?;
    let steer = |code: String, (call, steered): &(&str, &str)| code.replace(call, steered);
    let steered = CALLS.iter().fold(code.to_owned(), steer);
    (steered != code).then(|| steered + TRAITS)
}
