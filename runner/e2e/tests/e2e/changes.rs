//! `dev check --since` proves what a change can affect, and says what that is.

use std::fs;

use crate::course::{Course, run};

fn git(course: &Course, args: &str) {
    let settings = "-c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false";
    run(&mut course.start("git", &format!("{settings} {args}"))).exits(0);
}

fn commit(course: &Course) {
    git(course, "add --all");
    git(course, "commit --quiet --message Change");
}

fn tracked(course: Course) -> Course {
    git(&course, "init --quiet");
    commit(&course);
    course
}

/// The lines that name the chosen lessons. With no cargo to start, the command ends after them.
fn choice(course: &Course, revision: &str) -> String {
    let mut check = course.command(&format!("dev check --since {revision}"));
    let said = run(check.env("CARGO", course.path("absent"))).out;
    let words = |line: &str| Vec::from_iter(line.split_whitespace()).join(" ");
    Vec::from_iter(said.trim().lines().map(words)).join("\n")
}

#[test]
fn a_solution_reaches_later_lessons_and_a_shared_file_reaches_all() {
    let course = tracked(Course::of(&["07-flipping", "12-heaps"]));
    let heading = "The changes since HEAD can affect these lessons:";
    course.write("tests/02-loops/é new.txt", "");
    assert_eq!(
        choice(&course, "HEAD"),
        format!("{heading}\n02-loops tests/02-loops/é new.txt has changed")
    );

    commit(&course);
    assert!(choice(&course, "HEAD").starts_with("No change since HEAD"));
    assert!(choice(&course, "HEAD~1").contains("\n02-loops "));

    // Lesson 7 needs lesson 5 only through lesson 6.
    git(
        &course,
        "mv solutions/05-ownership/src/main.rs tests/12-heaps",
    );
    assert_eq!(
        choice(&course, "HEAD"),
        format!(
            "{heading}\n\
             05-ownership solutions/05-ownership/src/main.rs has changed\n\
             06-board it is built on 05-ownership\n\
             07-flipping it is built on 05-ownership\n\
             12-heaps tests/12-heaps/main.rs has changed"
        )
    );

    fs::remove_file(course.path("tests/boards.rs")).unwrap();
    assert_eq!(
        choice(&course, "HEAD"),
        "Every lesson is proved, because tests/boards.rs has changed since HEAD."
    );
}

#[test]
#[ignore = "slow: it proves a whole lesson"]
fn only_the_chosen_lessons_are_built_but_every_chapter_is_read() {
    let course = tracked(Course::of_an_author());
    let check = || course.ludus("dev check --since HEAD");
    check().exits(0).says("no lesson is built");

    course.write("book/src/07-flipping.md", "");
    check().exits(1).says("book/src/07-flipping.md is missing");
    assert!(!course.path("target/ludus/dev/workshop/lessons").exists());

    commit(&course);
    course.edit("tests/01-types/lesson.toml", "8 * y + x - 9", "0");
    check()
        .exits(1)
        .says("other answer 1 of `square_number` fails")
        .never_says("02-loops");
}

#[test]
fn it_needs_git_a_course_that_git_tracks_and_a_real_revision() {
    let course = Course::small();
    let since = |revision| course.command(&format!("dev check --since={revision}"));
    let untracked = "needs a course that git tracks";
    let above = course.root.parent().unwrap();
    run(since("HEAD").env("GIT_CEILING_DIRECTORIES", above))
        .exits(1)
        .says(untracked);
    git(&course, "init --quiet ..");
    run(&mut since("HEAD")).exits(1).says(untracked);

    // The course need not be the root of its repository.
    commit(&course);
    course.write("tests/01-types/checks.rs", "");
    assert!(choice(&course, "HEAD").ends_with("01-types tests/01-types/checks.rs has changed"));

    for revision in ["mian", "--all", "README.md", "HEAD..HEAD", ""] {
        let unknown = format!("git knows no revision `{revision}`");
        run(&mut since(revision)).exits(2).says(&unknown);
    }
    run(since("HEAD").env("PATH", course.path("absent")))
        .exits(1)
        .says("cannot start git");
    course.ludus("dev check 1 --since HEAD").exits(2);
}
