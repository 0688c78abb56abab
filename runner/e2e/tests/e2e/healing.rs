//! Damaged, huge and misplaced files, and a download that fails.

use std::fs::{self, File};

use ludus_e2e::files_under;

use crate::course::{Course, FORMULA, LIB};

fn resize(file: &std::path::Path, length: u64) {
    let mut open = File::options();
    let file = open
        .create(true)
        .truncate(false)
        .write(true)
        .open(file)
        .unwrap();
    let date = file.metadata().unwrap().modified().unwrap();
    file.set_len(length).unwrap();
    file.set_modified(date).unwrap();
}

#[test]
#[ignore = "slow: it builds many times"]
fn a_damaged_build_is_made_again() {
    let course = Course::with_body(FORMULA);
    course.ludus("check 1 --json").exits(0);
    let truncate = |start: &str, end: &str, length| {
        let mut files = files_under(&course.path("target/ludus/build"));
        files.retain(|file| {
            let name = file.file_name().unwrap().to_string_lossy();
            name.starts_with(start) && name.ends_with(end)
        });
        assert!(!files.is_empty());
        files.iter().for_each(|file| resize(file, length));
    };
    let cuts = [
        ("libkit-", "", 100),
        ("libpretty_assertions-", ".rlib", 100),
        ("libpretty_assertions-", ".rlib", 100),
        ("libcap-", "", 0),
    ];
    for (count, (start, end, length)) in cuts.into_iter().enumerate() {
        truncate(start, end, length);
        if count >= 2 {
            // As after a build that was cut short. Now only the error can show the damage.
            fs::remove_file(course.path("target/ludus/build/sizes.json")).unwrap();
        }
        course.write(LIB, &(course.read(LIB) + "// Again.\n"));
        let check = course.ludus("check 1 --json");
        check.exits(0).says("seem to be damaged");
    }

    truncate("checks-", "", 100);
    course.ludus("check --all").says("01-types solved");
}

#[test]
fn an_error_about_a_long_type_is_not_taken_for_damage() {
    let chain = ".map(|it| it).filter(|_| true)".repeat(8);
    Course::with_body(&format!("(0..9){chain}"))
        .ludus("check")
        .exits(1)
        .says("E0308")
        .never_says("damaged");
}

#[test]
fn the_learners_own_error_is_not_taken_for_damage() {
    let course = Course::with_body("extern crate absent; 0");
    course
        .ludus("check")
        .exits(1)
        .says("E0463")
        .never_says("damaged");
}

#[test]
#[ignore = "slow: it builds many times"]
fn a_file_in_place_of_a_folder_and_a_folder_in_place_of_a_file() {
    let course = Course::new().answered("x + y");
    let (folder, inside) = (
        "lessons/01-types/src/more.rs",
        "lessons/01-types/src/more.rs/a.rs",
    );
    course.write(inside, "");
    course.ludus("hint").exits(0);
    let before = course.ludus("check --all").out;
    fs::remove_dir_all(course.path(folder)).unwrap();
    course.write(folder, "");
    assert_eq!(course.ludus("check --all").out, before);

    for name in [
        "target/ludus/workshop",
        "target/ludus/verdicts",
        ".ludus/hints",
    ] {
        fs::remove_dir_all(course.path(name)).unwrap();
        course.write(name, "");
    }
    for name in ["target/ludus/lock", "target/ludus/fetched"] {
        fs::remove_file(course.path(name)).unwrap();
        course.write(&format!("{name}/inside"), "");
    }
    assert_eq!(course.ludus("check --all").out, before);
    course.ludus("hint").exits(0).says("Hint 1 of 3");
    assert!(course.path("target/ludus/verdicts").is_dir());

    fs::remove_dir_all(course.path("lessons/01-types/src")).unwrap();
    course.write("lessons/01-types/src", "mine");
    course.ludus("check").exits(1).says("is missing");
    course.ludus("reset 1").exits(0);
    assert_eq!(course.state("1"), "not-started");
    course.ludus("undo").exits(0);
    assert_eq!(course.read("lessons/01-types/src"), "mine");

    fs::remove_dir_all(course.path("lessons/02-loops")).unwrap();
    course.write("lessons/02-loops", "mine");
    course.ludus("list").exits(0);
    course.ludus("reset 2").exits(1).says("must be a folder");
}

#[test]
fn a_file_that_no_build_uses_is_never_read_and_a_huge_source_is_refused() {
    let course = Course::of(&["01-types", "09-game"]).answered(FORMULA);
    // No machine could hold these in memory, and they take no room on the disk.
    let huge = [
        "01-types/film.mp4",
        "01-types/src/spare.rs",
        "09-game/log.txt",
    ];
    for file in huge.iter().filter(|_| cfg!(unix)) {
        resize(&course.path(&format!("lessons/{file}")), 1 << 40);
    }
    course.write("lessons/01-types/src/eight.txt", "8");
    course.edit(
        LIB,
        "(y - 1) * 8",
        "(y - 1) * include_str!(\"eight.txt\").parse::<usize>().unwrap()",
    );
    course.ludus("check 1 --json").exits(0);
    course.ludus("update").exits(0).says("up to date");

    for file in [
        "lessons/01-types/src/eight.txt",
        LIB,
        "lessons/01-types/drills/mutable.rs",
    ] {
        resize(&course.path(file), 5 << 20);
        course
            .ludus("check")
            .exits(1)
            .says(&format!("{file} is larger than 4 MB"));
    }
    for file in huge {
        let _ = fs::remove_file(course.path(&format!("lessons/{file}")));
    }
    course.ludus("reset 1").exits(0);
    course.ludus("undo").exits(0);
    assert_eq!(fs::metadata(course.path(LIB)).unwrap().len(), 5 << 20);
}

#[test]
fn source_in_another_encoding_is_named() {
    let course = Course::with_body(FORMULA);
    fs::write(course.path("lessons/01-types/src/spare.rs"), b"// caf\xe9").unwrap();
    course.ludus("check 1 --json").exits(0);
    for file in [
        LIB,
        "lessons/01-types/drills/mutable.rs",
        "lessons/01-types/Cargo.toml",
    ] {
        let text = course.read(file);
        let utf16 = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
        let latin = [text.as_bytes(), b"\xe9"].concat();
        for bytes in [[b"\xff\xfe", &utf16[..]].concat(), utf16, latin] {
            fs::write(course.path(file), bytes).unwrap();
            let verdict = course.ludus("check");
            verdict
                .exits(1)
                .says(&format!("{file} is not UTF-8"))
                .says("save it as UTF-8");
        }
        course.write(file, &text);
    }
}

#[test]
fn undo_says_when_there_was_nothing_to_bring_back() {
    let course = Course::small();
    fs::remove_dir_all(course.path("lessons/01-types")).unwrap();
    course.ludus("reset 1").exits(0).never_says("bring it back");
    course
        .ludus("undo")
        .exits(0)
        .says("no file was there")
        .never_says("Brought");

    course.ludus("skip 1").exits(0);
    let backup = course.path(".ludus/backups/0002-skip-01-types");
    fs::remove_dir_all(course.path("lessons/01-types")).unwrap();
    crate::course::copy(&backup, &course.path("lessons"));
    course
        .ludus("undo")
        .exits(0)
        .says("already hold")
        .never_says("Brought");
}

#[cfg(unix)]
#[test]
fn a_download_that_fails_is_tried_until_it_succeeds() {
    use crate::course::run;

    let course = Course::with_body("0");
    fs::remove_file(course.path("target/ludus/fetched")).unwrap();
    let cargo = course.script(&format!(
        "if [ \"$1\" = fetch ]; then echo >> tries; test -e online; exit; fi\nexec '{}' \"$@\"",
        env!("CARGO")
    ));
    let tries = || {
        run(course.command("check").env("CARGO", &cargo))
            .exits(1)
            .says("yours 0");
        course.read("tries").len()
    };
    assert_eq!([tries(), tries()], [1, 2]);
    course.write("online", "");
    assert_eq!([tries(), tries()], [3, 3]);
    course.write(
        "Cargo.lock",
        &(course.read("Cargo.lock") + "# A later release.\n"),
    );
    assert_eq!(tries(), 4);
}
