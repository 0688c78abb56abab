//! `debug`, on the screen and in gdb.

use crate::course::{Course, FORMULA, LIB};

const PROJECT: &str = "lessons/11b-connect-four/src/main.rs";

/// Exercise 3 prints 21 lines for every square, and panics on one that is far from the first.
fn with_one_bad_square() -> Course {
    let course = Course::with_body(&format!(
        "for n in 0..20 {{ println!(\"line {{n}} of {{x}},{{y}}\"); }}\n\
         dbg!(x * 100 + y);\n{FORMULA} + nothing(x, y)"
    ));
    let helper = "fn nothing(x: usize, y: usize) -> usize {\n\
                  if (x, y) == (6, 7) { [0][x] } else { 0 }\n}\n";
    course.write(LIB, &(course.read(LIB) + helper));
    course
}

fn with_a_project_that_panics() -> Course {
    let course = Course::of(&["11b-connect-four"]);
    course.write(
        PROJECT,
        "fn main() {\n\
         let words: Vec<String> = std::env::args().collect();\n\
         println!(\"I was asked to {}\", words[1]);\n\
         last(&words);\n}\n\
         fn last(words: &[String]) {\nprintln!(\"{}\", words[9]);\n}\n",
    );
    course
}

#[test]
fn the_failing_case_is_shown_alone_with_all_its_prints_and_their_own_calls() {
    let course = with_one_bad_square();
    let verdict = course.ludus("check 1");
    verdict.says("For a backtrace:").never_says("line 0 of");
    let run = course.ludus("debug");
    run.exits(0).says("line 0 of 6,7").says("x * 100 + y = 607");
    assert_eq!(run.out.matches("line 0 of").count(), 1, "{}", run.out);
    let (_, calls) = run.out.split_once("the one below it:").expect(&run.out);
    let names = calls.lines().filter(|line| line.starts_with(' '));
    let names = Vec::from_iter(names.map(|line| line.split_whitespace().next().unwrap()));
    assert_eq!(names, ["types::nothing", "types::square_number"]);

    course.edit(LIB, "[0][x]", "[0][x");
    course.ludus("debug").exits(1).says("has not run yet");
    course.solve("01-types");
    course.ludus("debug 1").exits(0).says("Nothing fails");
}

#[test]
fn a_project_is_started_as_its_check_started_it() {
    with_a_project_that_panics()
        .ludus("debug 11b")
        .exits(0)
        .says("I was asked to replay")
        .says(&format!("connect_four::last {PROJECT}:7"))
        .says(&format!("connect_four::main {PROJECT}:4"));
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs gdb"]
fn gdb_stops_at_the_failing_call() {
    let in_gdb = |course: &Course, lesson: &str, keys: &str| {
        course.write("keys", keys);
        let keys = std::fs::File::open(course.path("keys")).unwrap();
        let mut command = course.command(&format!("debug {lesson} --debugger"));
        crate::course::run(command.stdin(keys))
    };
    in_gdb(&with_one_bad_square(), "1", "info args\nquit\n")
        .says("types::square_number (x=6, y=7)")
        .says("x = 6 y = 7");
    in_gdb(
        &with_a_project_that_panics(),
        "11b",
        "next\nprint words\nquit\n",
    )
    .says("connect_four::main ()")
    .says("\"replay\"");
}
