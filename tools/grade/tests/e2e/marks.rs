//! What each kind of submission scores.

use std::fs;
use std::process::Command;

use ludus_e2e::files_under;
use pretty_assertions::assert_eq;
use serde_json::Value;
use zip::write::SimpleFileOptions;

use crate::class::{Class, GUESS, LIB, OWN_FORMULA, WRONG, Work, course, success};

#[test]
fn every_kind_of_submission_gets_its_row_and_the_folder_is_only_read() {
    let (class, right) = (Class::new(), Work::with_body(OWN_FORMULA));
    let wrong = Work::with_body(WRONG);
    class.folder("学生", wrong.clone().and(right.clone().under("old")));
    class.folder("=1+1", wrong.clone().inside("lessons"));
    class.folder("copied", Work::default().solved("01-types"));
    let manifest = "[package]\nname = 'x'\n[lib]\npath = '../../x.rs'";
    let passing = "#[test] fn square_number() {}";
    let meddling = (wrong.file("lessons/01-types/Cargo.toml", manifest))
        .file(
            "lessons/01-types/.cargo/config.toml",
            "build.rustc = 'none'",
        )
        .file("lessons/01-types/checks.rs", passing)
        .file("tests/01-types/checks.rs", passing);
    class.folder("meddling", meddling);
    class.folder("typo", Work::with_body("y +"));
    class.folder("unknown name", Work::with_body("Bord::new()"));
    class.folder("endless", Work::with_body("loop {}"));
    class.zip(
        "film.zip",
        right.clone().file("film.mp4", vec![0; 101 << 20]),
    );

    class.put("broken.zip", "PK");
    class.put("other.rar", "Rar!");
    class.put("register.txt", "");
    class.put(".DS_Store", "");
    let whole = right.tarred();
    class.put("cut short.tgz", &whole[..whole.len() / 2]);
    class.put("empty/essay.txt", "Sorry");
    class.zip("odd.zip", Work::default().file("\u{1b}[2J.txt", ""));
    let parts = (0..26).map(|part| (format!("{part}.bin"), vec![0; 4 << 20]));
    class.zip("huge.zip", right.clone().and(Work(parts.collect())));
    let deep = (0..5).fold(right.clone(), |work, _| {
        Work::default().file("a.zip", work.zipped())
    });
    class.folder("deep", deep);
    let mut linked = right.clone();
    linked.0.remove(LIB);
    let solution = course().join("solutions/01-types/src/lib.rs");
    let linked = linked.zipped_in(2026, |zip| {
        (zip.add_symlink(LIB, solution.display(), SimpleFileOptions::default())).unwrap();
    });
    class.put("linked file.zip", linked);

    let contents = || {
        let files = files_under(&class.path("")).into_iter();
        Vec::from_iter(files.map(|file| (fs::read(&file).unwrap(), file)))
    };
    let before = contents();
    let marked = class.mark("--lessons 1");
    assert!(before == contents());
    assert_eq!(
        marked.heading,
        ["student", "01-types", "total", "notes", "id", "late"]
    );
    marked
        .has(
            "学生",
            &[6],
            "lessons/01-types was marked, and not old/lessons/01-types",
        )
        .has("'=1+1", &[6], "")
        .has("copied", &[7], "01-types: the solution word for word")
        .has("meddling", &[6], "")
        .has("typo", &[2], "01-types: does not compile (src/lib.rs:")
        .has("unknown name", &[2], "does not compile")
        .has("endless", &[6], "01-types: ran out of time")
        .has("film", &[7], "")
        .lacks("broken", "broken.zip cannot be read: the zip is damaged")
        .lacks("other", "other.rar cannot be read: only a zip")
        .lacks("cut short", "cut short.tgz cannot be read")
        .lacks("empty", "no lessons found, only essay.txt")
        .lacks("odd", r"only odd.zip/\u{1b}[2J.txt")
        .lacks("huge", "more than 100 MB")
        .lacks("deep", "inside 4 other archives")
        .lacks("linked file", "src/lib.rs is a link");
    assert_eq!(marked.rows.len(), 16);
    let stuck = "Where most are stuck:\n  5 of 16: 01-types, exercise 3, square_number\n";
    assert!(marked.table.ends_with(stuck), "{}", marked.table);
}

#[test]
fn a_fault_costs_marks_only_in_its_own_lesson() {
    let class = Class::new();
    class.folder("gap", Work::with_body("todo!()").solved("02-loops"));
    class.folder("typo", Work::with_body("y +").solved("02-loops"));
    let second = "lessons/02-loops/src/lib.rs";
    let helper = (Work::with_body(WRONG).solved("02-loops"))
        .edit(LIB, "\npub fn ", "\npub fn mine() {}\npub fn ")
        .edit(second, "\nuse ", "\npub use types::mine;\nuse ");
    class.folder("helper", helper);
    let marked = class.mark("--lessons 1,2");
    let apart = "02-loops: marked on the solutions of the earlier lessons";
    marked
        .has("gap", &[6, 7], apart)
        .has("typo", &[2, 7], apart);
    // Without its own lesson 1 it does not compile, which would leave only the drills.
    assert_eq!(marked.row("helper").0[1], "6");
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
        marked.lacks(student, "is a link, which is not followed");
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
#[ignore = "slow: it builds a project many times"]
fn what_cannot_be_told_gets_no_mark_and_a_note_of_what_was_found() {
    let class = Class::new();
    let far = "dice.git = 'file:///no/such/folder'";
    class.folder("git", Work::project("git").with_manifest(far));
    class.folder(
        "unknown",
        Work::project("unknown").with_manifest("rand = '0.99'"),
    );
    let main = Work::project("bare").begin_with("itertools::repeat_n(1, 1);");
    class.zip(
        "bare.zip",
        main.inside(&format!("{GUESS}/src")).under("05b-guess"),
    );
    class.put("neither/main.rs", "fn main() {\n    let _ = 1;\n}\n");
    class.folder("half", Work::project("half").file("rest.rar", "Rar!"));
    class.folder("one", Work::project("twin"));
    class.folder("two", Work::project("twin").begin_with("// Mine\n"));
    class
        .mark("--lessons 3b,5b")
        .has_cells("git", &["0", "", ""], "dice is not from crates.io")
        .has_cells("unknown", &["0", "", ""], "its crates cannot be fetched")
        .has_cells("bare", &["0", "", ""], "without its Cargo.toml")
        .lacks(
            "neither",
            "main.rs passes the first stage of none of 3b, 5b",
        )
        .has_cells("half", &["", "6", ""], "rest.rar cannot be read")
        .has("one", &[0, 6], "05b-guess: the same code as two")
        .has("two", &[0, 6], "05b-guess: the same code as one");
}

#[test]
#[ignore = "slow: builds a terminal's crates"]
fn a_workspace_that_draws_is_marked_in_the_sandbox() {
    let (class, answer) = (
        Class::new(),
        course().join("tests/18b-snake/answers/crossterm"),
    );
    class.zip("own.zip", Work::default().folder("my game", &answer));
    class.mark("--lessons 18b").has("own", &[7], "");
}
