//! `review`, from outside. `tools/review` tests its remarks.

use crate::course::{Course, FORMULA, LIB};

#[test]
fn a_review_is_offered_once_a_lesson_is_solved() {
    let course = Course::with_body("x");
    course.ludus("check 1").exits(1).never_says("review");
    course.solve("01-types");
    course.ludus("check 1").exits(0).says("review 1");
    course.ludus("review 2").exits(0).says("no code of yours");
}

#[test]
#[ignore = "slow: builds the review's program"]
fn a_review_is_built_when_first_used_and_changes_no_verdict() {
    let course = Course::new().answered(&format!("let mut x = x;\nreturn {FORMULA};"));
    let verdict = course.ludus("check 1 --json").out;
    course
        .ludus("review")
        .exits(0)
        .says("One thing would make 01-types")
        .says("needs no `return`")
        .says("does not need to be mutable");
    assert_eq!(course.ludus("check 1 --json").out, verdict);

    #[cfg(unix)]
    {
        let cargo = course.script(&format!(
            "if [ \"$1\" = clippy ]; then echo 'error: no such command' >&2; exit 101; fi\n\
             exec '{}' \"$@\"",
            env!("CARGO")
        ));
        let program = course.path("target/debug/ludus-review");
        let mut review = course.start(program.to_str().unwrap(), "1");
        crate::course::run(review.env("CARGO", cargo))
            .exits(1)
            .says("rustup component add clippy");
    }

    course.edit(LIB, "return ", "retrun ");
    course.ludus("review 1").says("does not compile");
    course.solve("01-types");
    course.ludus("review 1").exits(0).says("nothing to remark");
}
