//! `hint`, `solution`, `run` and `completions`.

use std::fs::File;

use crate::course::{Course, FORMULA, LIB, run};

#[test]
fn hints_come_one_at_a_time_for_the_exercise_at_hand() {
    let course = Course::with_body("0");
    course
        .ludus("hint")
        .exits(0)
        .says("exercise 3: square_number")
        .says("Hint 1 of 3")
        .never_says("Hint 2");
    course
        .ludus("hint")
        .says("Hint 1 of 3")
        .says("Hint 2 of 3")
        .never_says("Hint 3");
    course
        .ludus("hint")
        .says("Hint 3 of 3")
        .says("the last hint");
    course.ludus("hint").exits(0).says("Hint 3 of 3");
    course
        .ludus("hint 2")
        .says("exercise 1: condition")
        .never_says("Hint 2");

    course.write(".ludus/hints/01-types/square_number", "rubbish");
    course.ludus("hint").exits(0).says("Hint 1 of 3");
    course.solve("01-types");
    course.ludus("hint 1").exits(0).says("needs no hint");
}

#[test]
fn the_solution_asks_first_unless_the_lesson_is_solved() {
    let course = Course::with_body("x + y");
    course
        .ludus("solution")
        .exits(1)
        .says("not solved yet")
        .never_says(FORMULA);

    course.write("answer", "y\n");
    let shown = run(course
        .command("solution")
        .stdin(File::open(course.path("answer")).unwrap()));
    shown.exits(0).says(&format!("x + y | {FORMULA}"));
    course
        .ludus("solution 2 --yes")
        .exits(0)
        .says("count += 1")
        .never_says("ANCHOR");

    course.edit(LIB, "x + y", "8 * y + x - 9");
    course
        .ludus("solution 1")
        .exits(0)
        .says(FORMULA)
        .never_says("not solved yet");
}

#[test]
fn run_starts_the_learners_own_program() {
    let course = Course::small();
    course.ludus("run").exits(1).says("not yet implemented");
    course.solve("01-types");
    course.edit(LIB, "You play {symbol}", "You have {symbol}");
    course.edit(
        "lessons/01-types/src/main.rs",
        "fn main() {",
        "fn main() { println!(\"{:?}\", std::env::args().nth(1));",
    );
    course
        .ludus("run -- --loud")
        .exits(0)
        .says("You have ●")
        .says("Some(\"--loud\")");

    course.write("lessons/01-types/src/main.rs", "an experiment");
    course.edit(LIB, "You have", "You play");
    assert_eq!(course.state("1"), "solved");
    course.ludus("run 1").exits(1).says("src/main.rs");

    course.solve("01-types");
    course.ludus("run").exits(0).says("Welcome, Mika!");
    course.edit(LIB, FORMULA, "oops");
    course
        .ludus("run 1")
        .exits(1)
        .says("01-types does not compile yet")
        .says("oops");
}

#[test]
#[ignore = "slow: it builds a game and its crates"]
fn a_game_is_built_on_the_learners_lessons_with_no_network() {
    let course = Course::new();
    course.solve("25-arena");
    let mine = "lessons/25-arena/src/mine.rs";
    course.edit(mine, "10 + streak", "777 + streak");
    course.write("question", "0 1000\n");
    course.unplugged("run 25 --into .").exits(0);
    let program = course.path("blackjack");
    let mut bot = course.start(program.to_str().unwrap(), "bot mine");
    let question = std::fs::File::open(course.path("question")).unwrap();
    assert_eq!(bot.stdin(question).output().unwrap().stdout, b"777\n");

    course.edit(mine, "777", "oops");
    course.ludus("run 25").exits(1).says(mine).says("oops");
}

#[test]
fn a_drill_that_passes_without_its_idea_gets_a_remark() {
    let (course, remark) = (Course::small(), "this drill is about `mut`");
    course.solve("01-types");
    course.ludus("check 1").exits(0).never_says(remark);
    course.write(
        "lessons/01-types/drills/mutable.rs",
        "// No mut.\nfn discs_after_move(before: usize, flipped: usize) -> usize { before + 1 + flipped }",
    );
    course.ludus("check 1").exits(0).says(remark);
}

#[cfg(unix)]
#[test]
fn the_books_input_ends_when_the_runner_is_killed() {
    use crate::course::eventually;

    let course = Course::small();
    // The runner also asks cargo for its version.
    let cargo = course.script("[ $1 = run ] || exit; echo \"$@\" > begun; cat; touch ended");
    let mut ludus = course.command("book").env("CARGO", cargo).spawn().unwrap();
    assert!(eventually(|| course.path("begun").exists()));
    assert!(!course.path("ended").exists());
    ludus.kill().unwrap();
    ludus.wait().unwrap();
    assert!(eventually(|| course.path("ended").exists()));
    assert!(course.read("begun").contains("--until-input-ends"));
}

#[test]
fn completions_need_no_course() {
    let course = Course::small();
    let outside = tempfile::tempdir().unwrap();
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let mut command = course.command(&format!("completions {shell}"));
        run(command.current_dir(&outside))
            .exits(0)
            .says("ludus")
            .says("reset");
    }
    run(course.command("check").current_dir(&outside))
        .exits(1)
        .says("not inside a Ludus course");
}
