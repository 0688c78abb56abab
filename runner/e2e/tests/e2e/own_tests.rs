//! Tests that the learner has written beside the exercises.

use crate::course::{Course, FORMULA, LIB};

const GREEDY: &str = "std::hint::black_box(vec![1_u8; 300 << 20]);";

fn test(body: &str) -> String {
    format!(
        "\n#[cfg(test)]\nmod mine {{\n#[test]\nfn corner() {{ {body} }}\n#[test]\nfn corner_too() {{}}\n}}\n"
    )
}

#[test]
fn a_failing_one_is_mentioned_and_changes_no_verdict() {
    let course = Course::with_body(FORMULA);
    let solved = course.read(LIB);
    for (body, words) in [
        (
            "assert_eq!(crate::square_number(1, 1), 1)",
            "test `corner` fails",
        ),
        ("oops", "Your own tests do not compile"),
        ("loop {}", "still running after 3 seconds"),
        (GREEDY, "asked for too much memory"),
        ("std::process::exit(1)", "One of your own tests fails"),
    ] {
        course.write(LIB, &(solved.clone() + &test(body)));
        let check = course.ludus("check 1");
        check.exits(0).says("Solved.").says(words);
        check.says("cd lessons/01-types cargo test");
    }
    course.write(LIB, &(solved.clone() + &test("")));
    course.ludus("check 1").exits(0).never_says("Your own");

    // The lesson's own error is enough to read.
    course.write(LIB, &(solved + "oops" + &test("panic!()")));
    course.ludus("check 1").exits(1).never_says("Your own");
}

#[test]
#[ignore = "slow: it builds many times"]
fn a_project_may_have_them_in_any_file() {
    let course = Course::of(&["05b-guess"]);
    course.solve("05b-guess");
    for file in ["tests/outside.rs", "src/main.rs"] {
        let file = format!("lessons/05b-guess/{file}");
        let before = std::fs::read_to_string(course.path(&file)).unwrap_or_default();
        for (body, words) in [
            ("panic!()", "test `corner` fails"),
            (GREEDY, "too much memory"),
        ] {
            course.write(&file, &(before.clone() + &test(body)));
            course.ludus("check 5b").exits(0).says(words);
        }
        course.write(&file, &before);
    }
}
