//! What `cargo test`, `check` and `list` say. The book's welcome shows three of these snapshots.

use insta::assert_snapshot;
use pretty_assertions::assert_eq;
use serde_json::json;

use crate::course::{Course, FORMULA, LIB, run};

const DRILL: &str = "lessons/01-types/drills/mutable.rs";

#[test]
#[ignore = "slow: it builds the runner"]
fn cargo_test_leads_from_a_fresh_course_to_a_solved_lesson() {
    let course = Course::new().with_its_runner_built();
    let count = std::fs::read_dir(course.path("solutions")).unwrap().count();
    let report = |out: &str| out.split("\nrunning ").next().unwrap().trim().to_owned();

    let fresh = course.cargo("test --locked");
    fresh
        .exits(0)
        .says(&format!("0 passed; 0 failed; {count} ignored"));
    assert!(fresh.out.lines().count() < 24, "{}", fresh.out);
    assert!(
        !course.path("target/ludus/workshop/lessons").exists(),
        "a starter was compiled"
    );
    assert_snapshot!("fresh", report(&fresh.out));

    course.edit(DRILL, "let discs", "let mut discs");
    let begun = course.cargo("test");
    begun
        .exits(101)
        .says("0 passed; 1 failed")
        .says("✓ 1 mutable ✗ 2 signature");
    assert_snapshot!("first_exercise_solved", report(&begun.out));
    let welcome = include_str!("../../../../book/src/welcome.md");
    let last = welcome.lines().find(|line| line.starts_with("error:"));
    let ends_so = cfg!(windows) || begun.all.ends_with(last.unwrap());
    assert!(ends_so, "{}", begun.all);

    course.solve("01-types");
    let solved = course.cargo("test");
    solved
        .exits(0)
        .says("1 passed; 0 failed")
        .says("01-types is solved")
        .says("read chapter 2");
    solved.never_says("Compiling ludus");

    // Windows could not link the runner again while it is running.
    for file in [".vscode/settings.json", "lessons/Cargo.lock", "README.md"] {
        course.write(file, &(course.read(file) + "\n"));
    }
    course.write("solutions/01-types/src/.lib.rs.swp", "");
    let own = "#[test]\nfn my_corner() { assert_eq!(square_number(1, 1), 1); }\n";
    course.write(LIB, &(course.read(LIB) + own));
    let mentioned = course.cargo("test");
    mentioned.exits(0).never_says("Compiling");
    mentioned.says("Your own test `my_corner` fails");
    let run = course.cargo("test my_corner");
    run.exits(101).says("my_corner ... FAILED");

    // A failure is shown before the later lessons are judged, and they are still counted.
    course.solve("02-loops");
    course.edit(LIB, FORMULA, "y * 8 + x");
    let broken = course.cargo("test");
    broken
        .says("expected 0 yours 9")
        .never_says("lessons solved");
    broken
        .says("Now checking your other")
        .says("0 passed; 2 failed");
    course
        .cargo("test square_number")
        .exits(101)
        .says("running 1 test");
    course
        .cargo("test 1")
        .exits(101)
        .says("expected 0 yours 9")
        .says("running 1 test");
    course
        .cargo("test 07")
        .exits(0)
        .says("read chapter 7")
        .says("1 ignored");
    course
        .cargo("test -- --list")
        .exits(0)
        .says("01-types: test")
        .never_says("lessons solved");
    course
        .cargo("test no_such_test")
        .exits(0)
        .says("No lesson, exercise or test of yours is called")
        .never_says("test result");
    course
        .cargo("run -q")
        .exits(0)
        .says("Stuck? cargo run -- hint");
}

#[test]
fn check_shows_a_starters_first_error_without_starting_the_lesson() {
    let course = Course::new();
    let first = course.ludus("check");
    first
        .exits(1)
        .says("error[E0384]")
        .says(&format!("--> {DRILL}:6:5"));
    // The compiler's wording is its own to change.
    if run(&mut course.start("rustc", "-V"))
        .out
        .contains(env!("CARGO_PKG_RUST_VERSION"))
    {
        assert_snapshot!("first_error", first.out);
    }
    assert_eq!(course.state("1"), "not-started");
}

#[test]
#[ignore = "slow: it builds many times"]
fn a_wrong_answer_is_shown_on_the_board() {
    let course = Course::new();
    for id in &course.lesson_ids()[..7] {
        course.solve(id);
    }
    let lib = "lessons/07-flipping/src/lib.rs";
    course.edit(
        lib,
        "run_length(board, next, towards, mover)?",
        "run_length(board, next, towards, mover).unwrap_or(0)",
    );
    assert_snapshot!("wrong_value", course.ludus("check").exits(1).out);

    course.solve("07-flipping");
    course.edit(lib, "board.set(next, mover);", "");
    assert_snapshot!("wrong_board", course.ludus("check").exits(1).out);
}

#[test]
#[ignore = "slow: it builds many times"]
fn check_all_passes_on_the_solutions_and_on_nothing_less() {
    // `ludus dev check` judges every solution, so a short course is enough to test the command.
    let course = Course::of(&["02-loops", "03-input-loop", "04-turns"]);
    let ids = course.lesson_ids();
    course.ludus("check --all").exits(1).says("0 of");
    for id in &ids {
        course.solve(id);
    }
    let all = format!("{0} of {0} lessons solved", ids.len());
    course.ludus("check --all").exits(0).says(&all);
    course.ludus("").exits(0).says("No lesson is left to do");
    course.ludus("skip 2").exits(0);
    course.ludus("check --all").exits(1).says("1 skipped");
}

#[test]
fn json_has_every_exercise() {
    let course = Course::with_body("x + y");
    let ids = [
        "mutable",
        "signature",
        "square_number",
        "coordinates",
        "share",
        "greeting",
        "score_line",
    ];
    let exercises = ids.map(|id| json!({"id": id, "passed": id != "square_number"}));
    let first = json!({"id": "01-types", "state": "in-progress", "exercises": exercises});
    assert_eq!(
        course.ludus("check --json").exits(1).json(),
        json!({"lessons": [first], "extras": []})
    );

    let list = course.ludus("list --json").exits(0).json();
    assert_eq!(list["lessons"][0], first);
    assert_eq!(list["lessons"][1]["state"], "not-started");
    course
        .ludus("list")
        .exits(0)
        .says("01-types in-progress 6 of 7 exercises");
}

#[test]
fn a_lesson_has_many_names_and_a_wrong_one_is_bad_usage() {
    let course = Course::cold("course");
    for name in ["7", "07", "flipping", "07-flipping", "lessons/07-flipping/"] {
        let found = course.ludus(&format!("check {name} --json")).json();
        assert_eq!(found["lessons"][0]["id"], "07-flipping");
    }
    course
        .ludus("check 99")
        .exits(2)
        .says("there is no lesson `99`");
    course
        .ludus("play chess")
        .exits(2)
        .says("You can play: nim, maze, blackjack, othello, lobby.");
    course.ludus("frobnicate").exits(2);
}
