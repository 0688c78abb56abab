//! A teacher's commands, as the manual gives them. `tools/grade` tests the marking itself.

use std::fs;

use crate::course::{Course, LIB, LUDUS, contents, run};

#[test]
#[ignore = "slow: it proves a whole lesson"]
fn a_new_lesson_passes_and_reaches_a_student_who_keeps_their_work() {
    let teacher = Course::of_an_author();
    let made = teacher.ludus("dev new 07a-two-dice");
    made.exits(0).says("tests/07a-two-dice/checks.rs");
    made.never_says("backups");
    teacher.ludus("dev check 7a").exits(0).says("4 exercises");
    teacher
        .cargo("metadata --locked --format-version 1")
        .exits(0);
    let contents = teacher.read("book/src/SUMMARY.md");
    assert!(contents.contains("(07-flipping.md)\n- [7a. Two dice](07a-two-dice.md)\n- [8."));

    let student = Course::named("student");
    student.solve("01-types");
    let update = format!("update --from {}", student.root.display());
    teacher.ludus(&update).exits(0);
    assert_eq!(teacher.state("1"), "solved");
    teacher.ludus("check 7a").exits(1).says("add the two dice");
    teacher.solve("07a-two-dice");
    teacher.ludus("check 7a").exits(0);
}

#[test]
#[ignore = "slow: it builds a new lesson's program"]
fn the_manuals_commit_gives_students_the_lesson_and_none_of_the_teachers_answers() {
    let teacher = Course::of_an_author().published();
    let student = teacher.cloned();
    teacher.solve("01-types");
    teacher.ludus("dev new 07a-dice").exits(0);
    let manual = teacher.read("book/src/teaching.md");
    for paths in manual.lines().filter_map(|it| it.strip_prefix("git add ")) {
        let paths = paths.split('#').next().unwrap().trim().replace('"', "");
        teacher.git(&format!("add {paths}"));
    }
    teacher.git("commit --message=Dice");
    let left = teacher.git("status --short");
    let is_an_answer = |line: &str| line.starts_with(" M lessons/01-types/");
    assert!(!left.is_empty() && left.lines().all(is_an_answer), "{left}");

    student.pull().exits(0);
    assert_eq!(student.git("status --short"), "");
    assert_eq!(student.read(LIB), Course::cold("fresh").read(LIB));
    let dice = "lessons/07a-dice/src/lib.rs";
    assert_eq!(student.read(dice), teacher.read(dice));
}

#[test]
#[ignore = "slow: it proves a whole project"]
fn a_teachers_project_needs_no_hints_traps_or_printed_solution() {
    let teacher = Course::of_an_author();
    let made = teacher.ludus("dev new 06a-bank --project");
    made.exits(0).says("book/src/06a-bank.md").says("the brief");
    assert!(!teacher.read("book/src/06a-bank.md").contains("solutions/"));
    teacher
        .ludus("dev check 6a")
        .exits(0)
        .says("3 stages, 0 traps");
    teacher.ludus("check 6a").exits(1).says("Balance 0");
    teacher.ludus("hint 6a").exits(0).says("has no hints");

    teacher.edit(
        "tests/06a-bank/checks.rs",
        "\"Balance 42\"",
        "\"Balance 43\"",
    );
    teacher.ludus("dev check 6a").exits(1).says("`pay` fails");
}

#[test]
fn a_name_that_cannot_be_a_new_lessons_is_refused_and_nothing_is_written() {
    let course = Course::cold("course");
    course.write("tests/09a-draft/notes.txt", "Mine");
    let before = contents(&course.root);
    for (name, code, cause) in [
        ("dice", 2, "looks like 07a-two-dice"),
        ("07a-", 2, "is not a lesson's name"),
        ("07a-Dice", 2, "is not a lesson's name"),
        ("../07a-dice", 2, "is not a lesson's name"),
        ("05a-dice", 2, "05a-moves has that number. 05c-dice is free"),
        ("07-dice", 2, "07a-dice is free"),
        ("07a-board", 2, "06-board has that word"),
        ("07a-match", 2, "cannot have a library called `match`"),
        ("32-bank --project", 2, "has a letter, as in 32a-bank"),
        ("07a-othello --project", 2, "games/othello has that word"),
        ("09a-draft", 1, "tests/09a-draft is there already"),
    ] {
        course
            .ludus(&format!("dev new {name}"))
            .exits(code)
            .says(cause);
    }
    assert!(before == contents(&course.root));
}

#[test]
fn a_wrong_lesson_name_or_folder_is_named_before_anything_is_built() {
    let course = Course::cold("course");
    course
        .ludus("grade . --lessons 1..99")
        .exits(2)
        .says("there is no lesson `99`");
    course.ludus("grade clas").exits(1).says("cannot read clas");
    for (args, cause) in [
        ("dev check 99", "there is no lesson `99`"),
        ("dev new dice", "is not a lesson's name"),
        ("dev sink", "unrecognized subcommand"),
    ] {
        run(&mut course.start(LUDUS, args)).exits(2).says(cause);
    }
    assert!(!fs::exists(course.path("target")).unwrap());
}

#[test]
#[ignore = "slow: it builds the runner and `dev`"]
fn dev_is_built_when_first_used_and_its_output_and_exit_code_are_passed_on() {
    let course = Course::cold("course").with_its_runner_built().published();
    // The runner holds the path of its course, so cargo builds it again in this one.
    course.cargo("build").exits(0);
    let dev = |args| run(course.start(LUDUS, args).current_dir(course.path("book")));
    let first = dev("dev check --since HEAD");
    first.exits(0).says("Compiling ludus-dev");
    first.never_says("Compiling ludus-runner");
    assert!(first.out.starts_with("No change since HEAD"));

    let unknown = dev("dev check --since mian");
    unknown.exits(2).says("no revision").never_says("Compiling");
    course.write("book/src/07-flipping.md", "");
    dev("dev check --since HEAD").exits(1).says("1 failed");
}
