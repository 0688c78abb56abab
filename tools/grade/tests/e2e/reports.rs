//! What students are given back.

use std::fs;

use ludus::system::files;
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::class::{Class, LIB, WRONG, Work, success};

#[test]
fn feedback_has_each_students_verdicts_and_own_source_and_none_of_the_teachers_notes() {
    let class = Class::new();
    let loud = Work::with_body(&format!("print!(\"\\x1b[2J\\x07\"); {WRONG}"));
    let download = (loud
        .clone()
        .file("lessons/01-types/.cargo/config.toml", "")
        .under("-one?"))
    .and(Work::default().solved("01-types").under("two"))
    .file("three.zip", "PK");
    class.zip("download.zip", download);
    let mut grade = class.command("class/download.zip --lessons 1 --feedback back");
    success(grade.output().unwrap());

    let given = files::read(&class.beside("back")).unwrap();
    assert_eq!(given["one_/01-types/src/lib.rs"], loud.0[LIB]);
    assert!(!class.beside("back/one_/01-types/.cargo").exists());
    let told = |name: &str| files::text(&given[&format!("{name}/feedback.txt")]);
    let (one, two) = (told("one_"), told("two"));
    assert!(
        one.starts_with("-one?: 6 of 7\n") && one.contains("FAILED  square_number"),
        "{one}"
    );
    assert!(
        one.contains("count from 1") && !one.contains(['\x1b', '\x07']),
        "{one}"
    );
    assert!(
        two.starts_with("two: 7 of 7\n") && !two.contains("word for word"),
        "{two}"
    );
    assert!(told("three").contains("This lesson was not marked: three.zip cannot be read"));
}

#[test]
fn gradescope_gets_a_test_for_each_exercise_with_the_verdict_as_its_output() {
    let class = Class::new();
    let results = |work: Work| {
        let _ = fs::remove_dir_all(class.path("submission"));
        class.folder("submission", work);
        let mut grade = class.command("class/submission --lessons 1 --gradescope results.json");
        success(grade.output().unwrap());
        let text = fs::read_to_string(class.beside("results.json")).unwrap();
        assert!(!text.contains("word for word"));
        let results: Value = serde_json::from_str(&text).unwrap();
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

    for work in [Work::with_body("y +"), Work::default().solved("01-types")] {
        assert_eq!(results(work)[0], passed);
    }
    for test in results(Work::default().file("essay.txt", "")) {
        assert_eq!(
            test["output"],
            "This lesson was not marked: no lessons found, only essay.txt."
        );
    }
}
