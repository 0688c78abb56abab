//! Cargo's ordinary commands, typed in the course's folder.

use crate::course::{Course, FORMULA, LIB};

#[test]
fn cargo_fmt_formats_every_kind_of_lesson() {
    let course = Course::cold("course");
    course.write("lessons/19b-sokoban/src/lib.rs", "mod level;\n");
    course.write("lessons/19b-sokoban/src/level.rs", "");
    let files = [
        LIB,
        "lessons/05a-moves/drills/sit_down.rs",
        "lessons/05b-guess/src/main.rs",
        "lessons/06-board/src/board.rs",
        "lessons/19b-sokoban/src/level.rs",
    ];
    for file in files {
        course.write(file, &(course.read(file) + "fn   untidy( ){}"));
    }
    course.cargo("fmt").exits(0);
    for file in files {
        assert!(course.read(file).ends_with("fn untidy() {}\n"), "{file}");
    }
}

#[test]
fn cargo_add_changes_nothing_and_the_verdict_says_where_to_type_it() {
    let course = Course::new().answered("oorandom::Rand32::new(1); 0");
    let manifest = course.read("Cargo.toml");
    let add = course.cargo("add --offline oorandom");
    add.exits(101).says("cd-into-your-lesson-folder-first");
    assert_eq!(course.read("Cargo.toml"), manifest);
    let verdict = course.ludus("check");
    verdict.says("cd lessons/01-types cargo add oorandom");

    course
        .cargo("add --offline oorandom -p ludus-course")
        .exits(0);
    let remove = "remove oorandom -p ludus-course";
    course.ludus("check").says(&format!("`cargo {remove}`"));
    course.cargo(&format!("{remove} --offline")).exits(0);
    course.ludus("check").never_says("cargo remove");
}

#[test]
fn a_package_from_cargo_new_is_named_while_cargo_still_works() {
    let course = Course::new().answered(FORMULA);
    course.ludus("check 1").never_says("cargo new");
    for folder in ["guess", "lessons/dice"] {
        course.cargo(&format!("new --vcs=none {folder}")).exits(0);
    }
    course
        .ludus("check 1")
        .exits(0)
        .says("take \"guess\" out of `members` in Cargo.toml")
        .says("take \"dice\" out of `members` in lessons/Cargo.toml");
}
