//! The machines and settings that learners really have.

use std::fs::{self, File};

use ludus_e2e::files_under;

use crate::course::{Course, FORMULA, LIB, run};

#[test]
fn an_awkward_path_from_any_folder_with_no_git() {
    let course = Course::named("Zoë's 学校 (2) & co");
    assert!(!course.path(".git").exists());
    course.solve("01-types");
    for folder in [
        "",
        "lessons",
        "lessons/07-flipping/src",
        "book/src",
        "solutions/02-loops",
    ] {
        run(course.command("check 1").current_dir(course.path(folder))).exits(0);
    }
    course.ludus("run 1").exits(0).says("Welcome, Mika!");
    course.ludus("reset 1").exits(0);
}

#[test]
fn a_checkout_with_windows_line_endings() {
    let course = Course::new();
    for folder in ["lessons", "solutions", "tests"] {
        for file in files_under(&course.path(folder)) {
            fs::write(
                &file,
                fs::read_to_string(&file).unwrap().replace('\n', "\r\n"),
            )
            .unwrap();
        }
    }
    course.ludus("list").exits(0).never_says("in-progress");
    for id in ["01-types", "02-loops", "03-input-loop"] {
        course.solve(id);
        course.ludus(&format!("check {id}")).exits(0);
    }
    course.ludus("skip 4").exits(0);
    assert_eq!(course.state("4"), "skipped");
}

#[test]
fn a_build_target_for_this_machine_or_another() {
    let course = Course::with_body(FORMULA);
    let host = run(&mut course.start("rustc", "--print host-tuple")).out;
    for target in [host.trim(), "wasm32-unknown-unknown"] {
        run(course
            .command("check --all")
            .env("CARGO_BUILD_TARGET", target))
        .says("01-types solved");
        run(course.command("run 1").env("CARGO_BUILD_TARGET", target)).exits(0);
    }
    course.write(
        ".cargo/config.toml",
        "build.target = \"wasm32-unknown-unknown\"",
    );
    course.ludus("check --all").says("01-types solved");
}

#[test]
fn colour_is_for_terminals_and_never_with_no_color() {
    let course = Course::with_body("oops");
    let check =
        |settings: &[(&str, &str)]| run(course.command("check").envs(settings.iter().copied()));
    check(&[("CARGO_TERM_COLOR", "always")])
        .says("oops")
        .never_says("\x1b");
    check(&[("CLICOLOR_FORCE", "1")]).says("\x1b[");
    check(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]).never_says("\x1b");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_under_the_output() {
    let course = Course::small();
    let full = File::create("/dev/full").unwrap();
    run(course.command("list").stdout(full))
        .exits(1)
        .says("could not be written");
}

#[test]
fn no_cargo() {
    let course = Course::with_body("0");
    let without = |args| run(course.command(args).env("CARGO", course.path("absent")));
    without("check").exits(1).says("cannot start");
    without("reset 1").exits(0);
    without("list").exits(0);
}

#[test]
fn offline_once_built() {
    let course = Course::new();
    fs::remove_file(course.path("target/ludus/fetched")).unwrap();
    course.ludus("check").exits(1);
    for id in course.lesson_ids() {
        course.solve(&id);
    }
    course.solve("05b-guess");
    // Lesson 17 has drills, and needs a crate that lesson 1 does not.
    for args in ["check 17", "run 1", "check 5b"] {
        course.unplugged(args).exits(0);
    }
}

#[test]
fn an_editor_sees_the_lessons_and_its_builds_block_nothing() {
    let course = Course::new().answered(FORMULA);
    let settings: serde_json::Value =
        serde_json::from_str(&course.read(".vscode/settings.json")).unwrap();
    let manifest = settings["rust-analyzer.linkedProjects"][0]
        .as_str()
        .unwrap();
    let seen = course.cargo(&format!(
        "metadata --locked --no-deps --format-version 1 --manifest-path {manifest}"
    ));
    seen.exits(0).says("lesson-07-flipping").says("mutable.rs");

    let locks = [
        "target/debug/.cargo-lock",
        "lessons/target/debug/.cargo-lock",
    ]
    .map(|path| {
        course.write(path, "");
        File::open(course.path(path)).unwrap()
    });
    locks.iter().for_each(|file| file.lock().unwrap());
    course.edit(LIB, FORMULA, "8 * y + x - 9");
    course.ludus("check 1").exits(0);
}

#[test]
fn cargo_in_the_lessons_folder_points_the_way() {
    let course = Course::cold("course");
    for args in ["test", "run"] {
        let mut cargo = course.start(env!("CARGO"), args);
        run(cargo.current_dir(course.path("lessons")))
            .exits(0)
            .says("Go up one folder");
    }
}
