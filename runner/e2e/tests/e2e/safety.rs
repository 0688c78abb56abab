//! Nothing is lost, and no verdict is stale.

use std::fs::{self, File};
use std::process::Stdio;
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use pretty_assertions::assert_eq;

use ludus_e2e::files_under;

use crate::course::{Course, FORMULA, LIB, run};

fn is_kept(course: &Course, text: &str) -> bool {
    let files = ["lessons", ".ludus/backups"].map(|folder| files_under(&course.path(folder)));
    files
        .concat()
        .iter()
        .any(|file| fs::read(file).unwrap() == text.as_bytes())
}

#[test]
fn skip_and_reset_are_undone_in_turn_even_after_cargo_clean() {
    let course = Course::new().answered("x + y");
    let (mine, notes) = (course.read(LIB), "lessons/01-types/notes.bin");
    fs::write(course.path(notes), b"\xff\r\n").unwrap();

    course.ludus("skip 1").exits(0).says("0001-skip-01-types");
    assert_eq!(course.state("1"), "skipped");
    course.ludus("reset 1").exits(0);
    course.ludus("reset 1").exits(0).says("already");
    assert_eq!(course.state("1"), "not-started");
    course.write(
        "target/CACHEDIR.TAG",
        "Signature: 8a477f597d28d172789f06886806bc55",
    );
    course.cargo("clean").exits(0);

    course.ludus("undo").exits(0);
    assert_eq!(course.state("1"), "skipped");
    course.ludus("undo").exits(0);
    assert_eq!(course.read(LIB), mine);
    assert_eq!(fs::read(course.path(notes)).unwrap(), b"\xff\r\n");
    course.ludus("undo").exits(1).says("no skip or reset left");
}

#[test]
fn editing_a_skipped_lesson_makes_it_the_learners_and_undo_keeps_that_too() {
    let course = Course::with_body("x + y");
    course.ludus("skip 1").exits(0);
    course.edit(LIB, FORMULA, "8 * y + x - 9");
    let edited = course.read(LIB);
    assert_eq!(course.state("1"), "solved");

    course.ludus("undo").exits(0).says("0002-undo");
    assert_eq!(course.state("1"), "in-progress");
    assert!(is_kept(&course, &edited));
}

/// The layout of a backup is a stored format: this one must open in every later release.
#[test]
fn a_backup_in_the_first_format_is_restored() {
    let course = Course::small();
    course.write(
        ".ludus/backups/0001-skip-02-loops/02-loops/src/lib.rs",
        "older",
    );
    course.write(
        ".ludus/backups/0002-reset-01-types/01-types/src/lib.rs",
        "mine",
    );
    course.write(
        ".ludus/backups/0003-skip-01-types/01-types/src/lib.rs",
        "restored before",
    );
    course.write(".ludus/backups/0003-skip-01-types/.undone", "");
    course.write(".ludus/backups/0004-undo/01-types/src/lib.rs", "displaced");
    course.ludus("undo").exits(0);
    assert_eq!(course.read(LIB), "mine");
    course.ludus("undo").exits(0);
    assert_eq!(course.read("lessons/02-loops/src/lib.rs"), "older");
}

#[test]
fn a_lesson_from_before_a_given_file_was_added_is_still_solved() {
    let course = Course::small();
    course.solve("01-types");
    course.write("solutions/01-types/src/extra.rs", "");
    course.edit("solutions/01-types/src/lib.rs", "\n\n", "\n\nmod extra;\n");
    course.ludus("check 1").exits(0);

    course.write(LIB, &(course.read(LIB) + "mod extra;\n"));
    course.ludus("check 1").exits(0);
}

#[test]
fn without_a_backup_nothing_is_replaced() {
    let course = Course::small();
    course.write(LIB, "mine");
    course.write(".ludus", "a file where the folder should be");
    for command in ["reset 1", "skip 1", "dev sync"] {
        course.ludus(command).exits(1).says("nothing was changed");
        assert_eq!(course.read(LIB), "mine");
    }
}

#[cfg(unix)]
#[test]
fn a_linked_src_is_backed_up_and_other_links_are_left_alone() {
    let course = Course::small();
    course.write(LIB, "mine");
    fs::rename(
        course.path("lessons/01-types/src"),
        course.path("elsewhere"),
    )
    .unwrap();
    std::os::unix::fs::symlink(
        course.path("elsewhere"),
        course.path("lessons/01-types/src"),
    )
    .unwrap();
    std::os::unix::fs::symlink("..", course.path("lessons/01-types/up")).unwrap();
    course.ludus("reset 1").exits(0);
    assert_eq!(
        course.read(".ludus/backups/0001-reset-01-types/01-types/src/lib.rs"),
        "mine"
    );
    assert_eq!(course.state("2"), "not-started");
}

#[test]
fn a_kill_at_any_moment_loses_nothing() {
    let course = Course::small();
    let started = Instant::now();
    course.ludus("skip 1").exits(0);
    let (span, reference) = (started.elapsed() * 2, course.read(LIB));
    course.ludus("reset 1").exits(0);

    let mut whole = vec![reference, course.read(LIB)];
    for (round, command) in (0..90).zip(["reset 1", "skip 1", "undo"].iter().cycle()) {
        let mine = format!("// attempt {round}\n").repeat(500);
        course.write(LIB, &mine);
        let mut child = course
            .command(command)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        thread::sleep(span * round / 90);
        let _ = child.kill();
        child.wait().unwrap();
        assert!(is_kept(&course, &mine), "`{command}` lost round {round}");
        whole.push(mine);
        assert!(
            whole.contains(&course.read(LIB)),
            "`{command}` left half a file"
        );
    }
    course.ludus("reset 1").exits(0);
    assert_eq!(course.state("1"), "not-started");
}

#[test]
fn a_killed_check_leaves_no_wrong_verdict() {
    let course = Course::with_body(FORMULA);
    for round in 0..8 {
        course.edit(LIB, FORMULA, &format!("{FORMULA} + {round} * 0"));
        let mut child = course
            .command("check")
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        thread::sleep(Duration::from_millis(60 * round));
        let _ = child.kill();
        child.wait().unwrap();
        course.edit(LIB, FORMULA, "x");
        assert_eq!(course.state("1"), "in-progress");
        course.solve("01-types");
    }
    assert_eq!(course.state("1"), "solved");
}

#[cfg(target_os = "linux")]
#[test]
fn an_endless_check_ends_even_if_its_runner_is_killed() {
    use crate::course::eventually;

    let course = Course::with_body("std::fs::write(\"looping\", \"\").unwrap(); loop {}");
    let mut child = course
        .command("check")
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    assert!(eventually(|| course
        .path("target/ludus/workshop/lessons/01-types/looping")
        .exists()));
    assert!(!course.running().is_empty());
    child.kill().unwrap();
    child.wait().unwrap();

    assert!(eventually(|| course.running().is_empty()));
}

#[test]
#[ignore = "slow: it builds many times"]
fn a_damaged_cache_changes_no_verdict() {
    let course = Course::with_body("x + y");
    let before = course.ludus("check").exits(1).out.clone();
    for damage in ["", "[0, [null]]", "{\"half"] {
        let kept = ["verdicts", "workshop"]
            .map(|part| files_under(&course.path("target/ludus").join(part)));
        assert!(!kept[0].is_empty());
        for file in kept.concat() {
            fs::write(file, damage).unwrap();
        }
        assert_eq!(course.ludus("check").exits(1).out, before);
    }
}

#[test]
fn runners_at_once_take_turns() {
    let course = Course::of(&["01-types", "04-turns"]).answered("x + y");
    course.solve("04-turns");
    thread::scope(|scope| {
        for (command, code) in [
            ("check 1", 1),
            ("check 4", 0),
            ("check --all", 1),
            ("check 4", 0),
        ] {
            let course = &course;
            scope.spawn(move || {
                course.ludus(command).exits(code).never_says("error");
            });
        }
    });

    let mine = course.read(LIB);
    thread::scope(|scope| {
        for command in ["reset 1", "skip 1", "reset 1", "skip 1"] {
            scope.spawn(|| {
                course.ludus(command).exits(0);
            });
        }
    });
    while course.ludus("undo").code == Some(0) {}
    assert_eq!(course.read(LIB), mine);
}

#[test]
fn an_old_file_moved_into_place_is_judged_afresh() {
    let course = Course::with_body(FORMULA);
    let wrong = course.read(LIB).replace(FORMULA, "(x - 1) * 8 + (y - 1)");
    course.write("old.rs", &wrong);
    let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000);
    File::options()
        .append(true)
        .open(course.path("old.rs"))
        .unwrap()
        .set_modified(long_ago)
        .unwrap();

    course.solve("02-loops");
    assert_eq!([course.state("1"), course.state("2")], ["solved", "solved"]);
    fs::rename(course.path("old.rs"), course.path(LIB)).unwrap();
    assert_eq!(
        [course.state("2"), course.state("1")],
        ["in-progress", "in-progress"]
    );
}

#[test]
#[ignore = "slow: it builds many times"]
fn two_copies_may_share_a_target_folder() {
    let [wrong, right] = ["x + y", FORMULA].map(|body| Course::cold("course").answered(body));
    let shared = right.path("shared target");
    for (course, code) in [(&right, 0), (&wrong, 1), (&right, 0)] {
        run(course.command("check 1").env("CARGO_TARGET_DIR", &shared))
            .exits(code)
            .says("✓ 4 coordinates");
    }
    let folders = fs::read_dir(shared)
        .unwrap()
        .flatten()
        .filter(|entry| entry.path().is_dir());
    assert_eq!(folders.count(), 2);
}

#[test]
fn init_refuses_anything_but_a_new_or_empty_folder() {
    let course = Course::cold("course");
    course.write("used/.hidden", "mine");
    course.ludus("init used").exits(1).says("not empty");
    assert_eq!(files_under(&course.path("used")).len(), 1);
    course
        .ludus("init absent/../used")
        .exits(1)
        .says("not empty");
    course
        .ludus("init README.md")
        .exits(1)
        .says("cannot use README.md as a folder");

    fs::create_dir(course.path("empty")).unwrap();
    course.ludus("init empty").exits(0);
    assert_eq!(course.read(&format!("empty/{LIB}")), course.read(LIB));
}
