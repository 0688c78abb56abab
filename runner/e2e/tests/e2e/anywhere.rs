//! Any lesson can be somebody's first, and the current lesson follows them.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use pretty_assertions::assert_eq;

use crate::course::{self, Course, FORMULA, LIB, contents, copy};

/// Adds a comment to a lesson's library, as if on this day of the course.
fn work_on(course: &Course, id: &str, day: u64) {
    let library = format!("lessons/{id}/src/lib.rs");
    course.write(&library, &(course.read(&library) + "// Mine\n"));
    for file in contents(&course.path(&format!("lessons/{id}"))).keys() {
        let file = course.path(&format!("lessons/{id}")).join(file);
        let date = SystemTime::UNIX_EPOCH + Duration::from_secs((20_000 + day) * 86_400);
        let file = File::options().append(true).open(file).unwrap();
        file.set_modified(date).unwrap();
    }
}

fn current(course: &Course) -> String {
    let checked = course.ludus("check --json").json();
    checked["lessons"][0]["id"].as_str().unwrap().to_owned()
}

#[test]
fn the_solution_stands_in_for_a_lesson_that_is_not_started_and_only_for_that() {
    let course = Course::small();
    course.solve("02-loops");
    let before = contents(&course.path("lessons"));
    let line = "The solution stands in for 01-types, which you have not started.";
    course.ludus("check 2").exits(0).says(line);
    course.ludus("run 2").exits(0).says(line);
    assert!(contents(&course.path("lessons")) == before);
    assert_eq!(course.state("1"), "not-started");
    course.ludus("check 1").exits(1).never_says("stands in");

    work_on(&course, "01-types", 1);
    let blocked = course.ludus("check 2");
    blocked.exits(1).says("skip 1").never_says("stands in");
    course.solve("01-types");
    course.edit(LIB, FORMULA, "0");
    course.ludus("check 2").exits(1);
}

#[test]
fn the_current_lesson_follows_the_learner() {
    let lessons = ["01-types", "02-loops", "03-input-loop", "04-turns"];
    let course = Course::of(&lessons);
    assert_eq!(current(&course), "01-types");
    work_on(&course, "03-input-loop", 1);
    assert_eq!(current(&course), "03-input-loop");
    course.solve("03-input-loop");
    work_on(&course, "03-input-loop", 2);
    assert_eq!(current(&course), "04-turns");

    course.solve("04-turns");
    work_on(&course, "04-turns", 3);
    let end = course.ludus("check");
    end.exits(0)
        .says("No later lesson is left")
        .never_says("Next:");

    work_on(&course, "02-loops", 4);
    work_on(&course, "01-types", 5);
    assert_eq!(current(&course), "01-types");
    let new = Course::of(&lessons);
    course::run(new.command("update --from").arg(&course.root)).exits(0);
    assert_eq!(current(&new), "01-types");
    work_on(&course, "02-loops", 6);
    assert_eq!(current(&course), "02-loops");

    // Neither a look back at a solved lesson nor an update moves it.
    course.solve("01-types");
    let starter = "solutions/04-turns/src/main.rs";
    course.write(starter, &(course.read(starter) + "// Later\n"));
    course.ludus("update").exits(0);
    assert_eq!(current(&course), "02-loops");
}

#[test]
fn a_range_is_skipped_and_undone_in_one_step() {
    let course = Course::cold("course");
    course.write("lessons/05-ownership/src/lib.rs", "// Mine");
    let before = contents(&course.path("lessons"));
    course
        .ludus("skip 4..28")
        .exits(0)
        .says("25 lessons")
        .says("replaced your own work on 05-ownership.");
    let list = course.ludus("list");
    list.says("25 skipped").says("05a-moves not-started");
    assert_eq!(current(&course), "29-sockets");
    course.ludus("undo").exits(0);
    for (bad, cause) in [
        ("9..4", "runs backwards"),
        ("4..99", "no lesson `99`"),
        ("4,", "no lesson"),
    ] {
        course.ludus(&format!("skip {bad}")).exits(2).says(cause);
    }
    assert!(contents(&course.path("lessons")) == before);
}

#[test]
#[ignore = "slow: it builds every lesson"]
fn any_one_lesson_can_be_solved_and_run_with_no_other_touched() {
    let course = Course::new();
    copy(&course.path("lessons"), &course.path("fresh"));
    for id in course.lesson_ids() {
        course.solve(&id);
        course.ludus(&format!("check {id} --json")).exits(0);
        let plan = course.read(&format!("tests/{id}/lesson.toml"));
        let args = plan
            .lines()
            .find_map(|line| line.strip_prefix("demo.args = "));
        let mut run = course.command(&format!("run {id}"));
        run.args(plan.contains("demo.release").then_some("--release"))
            .arg("--");
        run.args(serde_json::from_str::<Vec<String>>(args.unwrap_or("[]")).unwrap());
        // That folder has the files which the arguments name.
        course::run(run.current_dir(course.path(&format!("solutions/{id}")))).exits(0);
        fs::remove_dir_all(course.path("lessons")).unwrap();
        copy(&course.path("fresh"), &course.path("lessons"));
    }
}
