//! A habit from another language gets its note wherever the learner writes it.

use crate::course::{Course, FORMULA, LIB, Run};

#[track_caller]
fn notes_above_the_error(run: &Run, note: &str) {
    run.exits(1).says(note).says("error");
    assert!(run.all.find(note) < run.all.find("error"), "{}", run.all);
}

#[test]
fn a_habit_is_noted_in_a_lesson_a_drill_and_a_project() {
    let course = Course::of(&["02-loops", "05b-guess"]).answered("abs(y - 1) * 8 + (x - 1)");
    for command in ["check", "run 1"] {
        notes_above_the_error(&course.ludus(command), "`abs` is a method in Rust");
    }

    // This one compiles.
    course.solve("01-types");
    course.edit(LIB, FORMULA, "(y - 1) * 64 // 8 + (x - 1)");
    course
        .ludus("check")
        .exits(1)
        .says("ends with `// 8 + (x - 1)`, which Rust reads as a comment");

    // The starter's own error is left for the learner to read.
    let drill = "lessons/02-loops/drills/condition.rs";
    let note = "A condition must be a `bool`";
    course.ludus("check 2").says("E0308").never_says(note);
    course.edit(drill, "if ", "if 1 + ");
    notes_above_the_error(&course.ludus("check 2"), note);

    // Windows line ends and wide characters do not move the mark.
    course.write(
        "lessons/05b-guess/src/main.rs",
        "\u{feff}fn main() {\r\n    let sign = \"●○\"; let word = sign.strip();\r\n}\r\n",
    );
    for command in ["check 5b", "run 5b"] {
        notes_above_the_error(&course.ludus(command), "write `text.trim()`");
    }
}
