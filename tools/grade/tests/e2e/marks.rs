//! What each kind of submission scores, and how that is reported.

use std::fs;
use std::process::Command;

use ludus_e2e::files_under;
use pretty_assertions::assert_eq;
use serde_json::{Value, json};
use zip::write::SimpleFileOptions;

use crate::class::{Class, LIB, OWN_FORMULA, Work, course, success};

const WRONG: &str = "y * 8 + x";
const BUILD_SCRIPT: &str = "fn main() { panic!(\"the build script ran\") }";

#[test]
fn every_kind_of_submission_gets_its_row_and_the_folder_is_only_read() {
    let (class, right) = (Class::new(), Work::with_body(OWN_FORMULA));
    let wrong = Work::with_body(WRONG);
    let under = |work: &Work, folder: &str| work.clone().renamed(|p| format!("{folder}/{p}"));

    let copies = under(&wrong, "target/ludus/workshop").and(under(&wrong, ".ludus/backups/1"));
    class.folder(
        "whole course",
        under(&right.clone().and(copies), "week 1/ludus"),
    );
    class.zip(
        "from a Mac.ZIP",
        under(&right, "a/b").and(under(&wrong, "__MACOSX")),
    );
    let windows = right.0.iter().map(|(path, bytes)| {
        let text = String::from_utf8_lossy(bytes).replace('\n', "\r\n");
        (path.replace('/', "\\"), format!("\u{feff}{text}").into())
    });
    class.zip("from Windows.zip", Work(windows.collect()));
    class.zip("zip in a folder/work.zip", right.clone());
    class.folder("学生", wrong.clone().and(under(&right, "old")));
    class.folder("=1+1", wrong.clone().renamed(|p| p.replace("lessons/", "")));
    class.folder("copied", Work::default().solved("01-types"));
    let manifest = "[package]\nname = 'x'\nbuild = 'src/b.rs'\n[lib]\npath = '../../x.rs'";
    let meddling = (wrong.file("lessons/01-types/build.rs", BUILD_SCRIPT))
        .file("lessons/01-types/src/b.rs", BUILD_SCRIPT)
        .file("lessons/01-types/Cargo.toml", manifest)
        .file(
            "lessons/01-types/.cargo/config.toml",
            "build.rustc = 'none'",
        )
        .file(
            "lessons/01-types/checks.rs",
            "#[test] fn square_number() {}",
        )
        .file("tests/01-types/checks.rs", "#[test] fn square_number() {}");
    class.folder("meddling", meddling);
    class.folder("typo", Work::with_body("y +"));
    class.folder("endless", Work::with_body("loop {}"));

    class.folder(
        "",
        Work::default()
            .file("broken.zip", "PK")
            .file("other.rar", "Rar!"),
    );
    class.folder(
        "",
        Work::default()
            .file("register.txt", "")
            .file(".DS_Store", ""),
    );
    class.zip("outside.zip", right.clone().file("../../planted.txt", ""));
    class.folder("empty", Work::default().file("essay.txt", "Sorry"));
    class.zip(
        "huge.zip",
        right.clone().file("film.mp4", vec![0; 101 << 20]),
    );
    let mut linked = right.clone();
    linked.0.remove(LIB);
    let solution = course().join("solutions/01-types/src/lib.rs");
    (class.zip("linked file.zip", linked))
        .add_symlink(LIB, solution.display(), SimpleFileOptions::default())
        .unwrap();

    let contents = || {
        let files = files_under(&class.path("")).into_iter();
        Vec::from_iter(files.map(|file| (fs::read(&file).unwrap(), file)))
    };
    let before = contents();
    let marked = class.mark("--lessons 1");
    assert!(before == contents());
    assert_eq!(marked.heading, ["student", "01-types", "total", "notes"]);
    marked
        .has("whole course", &[7], "")
        .has("from a Mac", &[7], "")
        .has("from Windows", &[7], "")
        .has("zip in a folder", &[7], "")
        .has("学生", &[6], "lessons/ was marked, and not old/lessons/")
        .has("'=1+1", &[6], "")
        .has("copied", &[7], "01-types: the solution word for word")
        .has("meddling", &[6], "")
        .has("typo", &[2], "01-types: does not compile (src/lib.rs:")
        .has("endless", &[6], "01-types: ran out of time")
        .has("broken", &[0], "the zip cannot be read")
        .has("other.rar", &[0], "not a folder or a zip")
        .has("outside", &[0], "points outside it: ../../planted.txt")
        .has("empty", &[0], "no lessons found")
        .has("huge", &[0], "more than 100 MB unpacked")
        .has("linked file", &[2], "src/lib.rs is a link");
    assert_eq!(marked.rows.len(), 16);
    let stuck = "Where most are stuck:\n  4 of 16: 01-types, exercise 3, square_number\n";
    assert!(marked.table.ends_with(stuck), "{}", marked.table);
}

#[test]
fn a_gap_in_an_earlier_lesson_is_named_and_blamed_on_that_lesson() {
    let class = Class::new();
    class.folder("gap", Work::with_body("todo!()").solved("02-loops"));
    let marked = class.mark("--lessons 1,2");
    marked.has("gap", &[6, 6], "02-loops: stopped by a todo!() in 01-types");
    let stuck = "Where most are stuck:\n  1 of 1: 01-types, exercise 3, square_number\n";
    assert!(marked.table.ends_with(stuck), "{}", marked.table);
}

#[cfg(unix)]
#[test]
fn no_link_is_followed() {
    use std::os::unix::fs::symlink;

    let class = Class::new();
    class.folder("../elsewhere", Work::with_body(OWN_FORMULA));
    symlink(class.beside("elsewhere"), class.path("student")).unwrap();
    for (name, link) in [("lessons", "lessons"), ("lesson", "lessons/01-types")] {
        let place = class.path(name).join("x").join(link);
        fs::create_dir_all(place.parent().unwrap()).unwrap();
        symlink(class.beside("elsewhere").join(link), place).unwrap();
    }
    let marked = class.mark("--lessons 1");
    for student in ["student", "lessons", "lesson"] {
        marked.has(student, &[0], "is a link, which is not followed");
    }
}

/// The archive holds one session with that release, and what its own runner then reported.
#[test]
#[ignore = "slow: it builds six lessons"]
fn work_from_the_first_release_scores_what_it_scored_then() {
    let class = Class::new();
    let mut tar = Command::new("tar");
    tar.arg("-xzf")
        .arg(course().join("runner/e2e/release-1.tar.gz"));
    success(tar.current_dir(class.beside("")).output().unwrap());
    let starters = Work::default().folder("lessons", &class.beside("starters"));
    class.folder("fresh", starters.clone());
    class.folder(
        "old",
        starters.folder("lessons", &class.beside("learner/lessons")),
    );

    let marked = class.mark("--lessons 1..6,5a");
    let then = fs::read(class.beside("learner/states.json")).unwrap();
    let then: Value = serde_json::from_slice(&then).unwrap();
    let passed = |lesson: &Value| {
        let exercises = lesson["exercises"].as_array().unwrap().iter();
        let counts = |exercise: &&Value| exercise["passed"] == true && lesson["state"] != "skipped";
        exercises.filter(counts).count()
    };
    let mut marks = Vec::from_iter(then["lessons"].as_array().unwrap()[..6].iter().map(passed));
    marks.insert(5, 0);
    assert_eq!(marks, [7, 7, 0, 7, 2, 0, 0]);
    marked.has("old", &marks, "03-input-loop, 06-board: skipped");
    marked.has("fresh", &[0; 7], "05a-moves: not handed in");
}

#[test]
#[ignore = "slow: it builds a project and its crates"]
fn given_code_is_as_at_home_and_crates_are_the_teachers() {
    const MANIFEST: &str = "lessons/05b-guess/Cargo.toml";
    const MAIN: &str = "lessons/05b-guess/src/main.rs";
    let class = Class::new();
    let project = |crates: &str, code: &str| {
        let manifest = "[package]\nname = 'mine'\nedition = '2021'\n[dependencies]\n";
        let work = Work::default().solved("05b-guess");
        let work = work.edit(MAIN, "fn main() {", &format!("fn main() {{ {code}"));
        work.file(MANIFEST, format!("{manifest}{crates}"))
    };
    let known = project("rand = '0.10.999'", "mine::throw();")
        .file(
            "lessons/05b-guess/src/lib.rs",
            "pub fn throw() { rand::random::<u8>(); }",
        )
        .file("lessons/05b-guess/build.rs", BUILD_SCRIPT);
    class.folder("known crate", known);
    let elsewhere = "dice = { path = '../../dice' }\nno-such = '1'";
    class.folder("other crates", project(elsewhere, "dice::throw();"));
    class.folder("only lesson 7", Work::default().solved("07-flipping"));
    let board = Work::default().solved("06-board").solved("07-flipping");
    let board = (board.file("lessons/07-flipping/src/helpers.rs", "pub fn help() {}"))
        .edit(
            "lessons/06-board/src/lib.rs",
            "mod ",
            "pub fn mine() {}\nmod ",
        )
        .edit(
            "lessons/07-flipping/src/lib.rs",
            "\nuse ",
            "\nmod helpers;\npub use board::mine;\nuse ",
        );
    class.folder("edited given code", board);

    let missing = "does not compile (src/main.rs:";
    let without = "without the crate dice, which the course lacks and the crate no-such";
    class
        .mark("--lessons 5b,7")
        .has("known crate", &[6, 0], "07-flipping: not handed in")
        .has("other crates", &[0, 0], missing)
        .has("other crates", &[0, 0], without)
        .has("only lesson 7", &[0, 7], "word for word")
        .has("edited given code", &[0, 7], "05b-guess: not handed in");
}

#[test]
fn gradescope_gets_a_test_for_each_exercise_with_the_verdict_as_its_output() {
    let class = Class::new();
    let results = |work: Work| {
        let _ = fs::remove_dir_all(class.path("submission"));
        class.folder("submission", work);
        let mut grade = class.command("class/submission --lessons 1 --gradescope results.json");
        success(grade.output().unwrap());
        let results: Value =
            serde_json::from_slice(&fs::read(class.beside("results.json")).unwrap()).unwrap();
        results["tests"].as_array().unwrap().clone()
    };
    let tests = results(Work::with_body(WRONG));
    let passed = json!({"name": "01-types: mutable", "number": "1.1", "score": 1, "max_score": 1,
        "status": "passed", "output": ""});
    assert_eq!((tests.len(), &tests[0]), (7, &passed));
    assert_eq!(
        (&tests[2]["status"], &tests[2]["score"]),
        (&json!("failed"), &json!(0))
    );
    let output = tests[2]["output"].as_str().unwrap();
    assert!(
        output.contains("count from 1") && !output.contains('\x1b'),
        "{output}"
    );

    for test in results(Work::default().file("essay.txt", "")) {
        assert_eq!(test["output"], "No marks: no lessons found.");
    }
}
