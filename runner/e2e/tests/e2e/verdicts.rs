//! Code that misbehaves gets a plain sentence, and stops nothing else.

use std::fs;

use crate::course::{Course, FORMULA, LIB, run};

/// Exercise 3 has this body. It must fail alone, with these words.
#[track_caller]
fn assert_verdict(body: &str, words: &str) -> Course {
    let course = Course::with_body(body);
    let verdict = run(course.command("check").env("RUST_BACKTRACE", "1"));
    verdict
        .exits(1)
        .says(words)
        .says("✗ 3 square_number ✓ 4 coordinates");
    verdict
        .says("column 1, row 1")
        .never_says("stack backtrace")
        .never_says("SIG");
    assert!(verdict.out.lines().count() <= 24, "{}", verdict.out);
    #[cfg(target_os = "linux")]
    assert!(course.running().is_empty());
    course
}

#[test]
fn an_endless_loop() {
    assert_verdict("loop {}", "still running after 5 seconds");
}

#[test]
fn a_stack_overflow() {
    assert_verdict("square_number(x, y) + 1", "overflowed the stack");
}

#[test]
fn a_flood_of_output() {
    assert_verdict(
        "loop { println!(\"again\"); }",
        "printed more than a megabyte",
    );
}

#[test]
fn runaway_memory() {
    assert_verdict(
        "let mut text = String::from(\"x\"); loop { text = text.repeat(2); }",
        "too much memory",
    );
}

#[test]
fn an_exit_with_success() {
    assert_verdict("std::process::exit(0)", "before the check was done");
}

#[test]
fn a_panic_with_what_was_printed_before_it() {
    let course = assert_verdict("dbg!(x) - 2", "cannot go below 0");
    course
        .ludus("check")
        .says(&format!("with a panic at {LIB}:"))
        .says("Your code printed:")
        .says("x = 1");
}

#[test]
fn waiting_for_the_keyboard() {
    assert_verdict(
        "std::io::stdin().read_line(&mut String::new()).unwrap() + 5",
        "yours 5",
    );
}

#[test]
fn a_changed_signature_is_shown_as_it_was() {
    let course = Course::with_body(FORMULA);
    let wanted = "must begin like this: pub fn share(discs: usize) -> f64";
    for changed in [
        "pub fn share(discs: i32) -> f64",
        "fn share(discs: usize) -> f64",
        "pub fn part(discs: usize) -> f64",
    ] {
        course.solve("01-types");
        course.edit(LIB, "pub fn share(discs: usize) -> f64", changed);
        course
            .ludus("check")
            .exits(1)
            .says(wanted)
            .says("✓ 1 mutable");
    }
}

#[test]
fn a_renamed_parameter_is_not_a_changed_signature() {
    let course = Course::with_body("(y - 1) * 8 + (column - 1)");
    course.edit(LIB, "square_number(x: usize", "square_number(column: usize");
    course.edit(
        "lessons/01-types/src/main.rs",
        "square_number(4, 3)",
        "square_number(4)",
    );
    course.ludus("check 1").exits(0);
    course
        .ludus("run 1")
        .exits(1)
        .says("takes 2 arguments")
        .never_says("signature");
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_that_the_learners_code_starts_is_ended_too() {
    let copy_of_this =
        "std::process::Command::new(std::env::current_exe().unwrap()).arg(\"square_number\")";
    let body = format!(
        "if std::env::var(\"LUDUS_CHECK\").is_ok() {{ {copy_of_this}.env_clear().spawn().unwrap(); }} loop {{}}"
    );
    let course = Course::with_body(&body);
    course.ludus("check").exits(1).says("still running");
    assert!(crate::course::eventually(|| course.running().is_empty()));
}

#[test]
fn a_compiler_error_belongs_to_the_exercise_that_it_is_in() {
    let course = Course::with_body(FORMULA);
    course.edit(LIB, "empty {empty}\")", "empty {empty}\");");
    let verdict = course.ludus("check");
    verdict
        .exits(1)
        .says("? 6 greeting ✗ 7 score_line")
        .says("Exercise 7,");
    course.ludus("hint").says("exercise 7: score_line");

    course.solve("01-types");
    course.edit(LIB, FORMULA, "{ 0");
    course
        .ludus("check")
        .exits(1)
        .says("unclosed delimiter")
        .never_says("✗");
    course.ludus("hint").exits(0).says("count your brackets");
}

#[test]
fn a_warning_is_shown_only_with_the_wrong_answer_that_it_may_explain() {
    let course = Course::with_body("x - 1");
    course
        .ludus("check")
        .exits(1)
        .says("warning about line")
        .says("unused variable: `y`");
    course.edit(LIB, "x - 1\n", "todo!()\n");
    course.ludus("check").exits(1).never_says("warning");
}

#[test]
fn a_broken_drill_blocks_nothing_and_cannot_lose_its_check() {
    let course = Course::with_body(FORMULA);
    let drill = "lessons/01-types/drills/mutable.rs";
    course.edit(drill, "mod checks;", "mod checks; }{");
    course
        .ludus("check")
        .exits(1)
        .says("✗ 1 mutable ✓ 2 signature ✓ 3 square_number");
    course.write(drill, "");
    course
        .ludus("check")
        .exits(1)
        .says("does not declare `discs_after_move`");
}

#[test]
fn errors_in_the_check_are_not_counted_as_the_learners() {
    let course = Course::small();
    course.solve("01-types");
    course.edit(
        "lessons/01-types/drills/signature.rs",
        "-> bool",
        "-> usize",
    );
    let verdict = course.ludus("check 1");
    verdict.exits(1).says("expected `usize`, found `bool`");
    assert!(!verdict.all.contains("more error"), "{}", verdict.all);
}

#[test]
fn an_earlier_lesson_that_is_not_listed_is_not_sent_to_cargo_add() {
    let course = Course::small();
    course.solve("03-input-loop");
    let line = r#"lesson-01-types = { path = "../01-types" }"#;
    let lib = "lessons/03-input-loop/src/lib.rs";
    course.edit(lib, "mod console;", "mod console;\npub use types::share;");
    course
        .ludus("check 3")
        .exits(1)
        .says("do not use `cargo add`")
        .says(line);

    let manifest = "lessons/03-input-loop/Cargo.toml";
    course.edit(
        manifest,
        "[dependencies]",
        &format!("[dependencies]\n{line}"),
    );
    course.ludus("check 3").exits(0);
}

#[test]
fn a_deleted_check_passes_nothing() {
    let course = Course::with_body("0");
    course.write("tests/01-types/checks.rs", "");
    course
        .ludus("check")
        .exits(1)
        .says("did not run, so it cannot pass");
}

#[test]
fn a_deleted_file_is_named_and_reset_brings_it_back() {
    let course = Course::with_body(FORMULA);
    for file in [
        LIB,
        "lessons/01-types/drills/signature.rs",
        "lessons/01-types/Cargo.toml",
        "lessons/Cargo.toml",
    ] {
        fs::remove_file(course.path(file)).unwrap();
        course
            .ludus("check")
            .exits(1)
            .says(&format!("{file} is missing"))
            .says("reset 1");
        course.ludus("reset 1").exits(0);
        course.solve("01-types");
    }
    fs::remove_dir_all(course.path("lessons/01-types")).unwrap();
    course.ludus("check").exits(1).says("is missing");
    course.ludus("skip 1").exits(0);
    assert_eq!(course.state("1"), "skipped");
}

#[test]
fn a_broken_manifest_is_named() {
    let course = Course::with_body(FORMULA);
    for (file, old, new) in [
        ("lessons/01-types/Cargo.toml", "[package]", "[package"),
        (
            "lessons/01-types/Cargo.toml",
            "[lib]",
            "[dependencies]\nclap = \"one\"\n[lib]",
        ),
        ("lessons/Cargo.toml", "[workspace]", "[workspace"),
        ("lessons/Cargo.toml", "[workspace.package]", "[other]"),
    ] {
        course.edit(file, old, new);
        let verdict = course.ludus("check");
        verdict
            .exits(1)
            .says(&format!("Cargo cannot use {file}"))
            .says("✓ 1 mutable")
            .never_says("workshop");
        course.ludus("reset 1").exits(0);
        course.solve("01-types");
    }
    course.ludus("check 1").exits(0);
}

#[test]
fn trouble_in_another_folder_stops_nothing() {
    let course = Course::of(&["09-game"]).answered(FORMULA);
    course.write(
        "lessons/06-board copy/Cargo.toml",
        &course.read("lessons/06-board/Cargo.toml"),
    );
    course.write("lessons/09-game/Cargo.toml", "not toml");
    course.write("lessons/Cargo.lock", "<<<<<<< HEAD");
    course.ludus("check 1").exits(0);
}

#[test]
fn a_todo_in_an_earlier_lesson_names_that_lesson() {
    let course = Course::small();
    course.write(LIB, &(course.read(LIB) + "// Begun.\n"));
    course.solve("02-loops");
    course
        .ludus("check 2")
        .exits(1)
        .says("needs your code from lesson 01-types")
        .says("skip 1");
    course.ludus("skip 1").exits(0);
    course.ludus("check 2").exits(0);
}

#[test]
fn no_setting_of_insta_accepts_a_wrong_snapshot() {
    let course = Course::with_body(FORMULA);
    course.solve("02-loops");
    course.edit(
        "lessons/02-loops/src/lib.rs",
        "format!(\"{HEADER}\\n\")",
        "format!(\"wrong\\n\")",
    );
    let snapshot = "tests/02-loops/snapshots/empty_board.snap";
    let before = course.read(snapshot);
    let settings = [("INSTA_UPDATE", "always"), ("INSTA_FORCE_PASS", "1")];
    run(course.command("check 2").envs(settings))
        .exits(1)
        .says("expected yours");

    let mut plain = course.start(env!("CARGO"), "test");
    plain
        .current_dir(course.path("lessons/02-loops"))
        .envs(settings);
    run(&mut plain)
        .exits(101)
        .says("4 passed; 1 failed")
        .never_says("INSTA_UPDATE");
    assert_eq!(course.read(snapshot), before);
}
