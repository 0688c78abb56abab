//! `dev check` really finds what it says it proves.

use crate::course::{Course, FORMULA, LIB};

#[test]
#[ignore = "slow: it builds many times"]
fn dev_check_names_each_kind_of_fault() {
    let course = Course::of_an_author();
    let plan = "tests/01-types/lesson.toml";
    course.edit(LIB, "Lesson 1", "Lesson one");
    course.edit(
        plan,
        "    \"Change the first line of the body so that it begins `let mut discs`.\",\n",
        "",
    );
    course.edit(
        plan,
        "wrong.body = \"y * 8 + x\"",
        "wrong.body = \"y * 8 + x - 9\"",
    );
    course.edit(
        plan,
        "says = \"column comes first\"",
        "says = \"something else\"",
    );
    course.edit(plan, "8 * y + x - 9", "0");
    course.edit(
        plan,
        "let fraction = discs / 64;",
        "let fraction = discs as f64 / 64.0;",
    );
    course.write("book/src/01-types.md", "");
    course.write("tests/01-types/program.txt", "");
    course
        .ludus("dev check 1")
        .exits(1)
        .says(&format!("{LIB} is not what `ludus dev sync` derives"))
        .says("`mutable` needs three hints")
        .says("trap 1 of `square_number` passes")
        .says("trap 2 of `coordinates` fails without saying \"something else\"")
        .says("other answer 1 of `square_number` fails")
        .says("with 0 solved, `share` passes")
        .says("book/src/01-types.md is missing")
        .says("program.txt is out of date");
}

#[test]
#[ignore = "slow: it builds many times"]
fn dev_check_tries_a_project_at_each_stage_and_its_other_answers() {
    let course = Course::of_an_author();
    course.write(
        "tests/05b-guess/lesson.toml",
        "project = true\n\
         [[exercise]]\nid = \"first_guess\"\nhints = []\n\
         [[exercise]]\nid = \"got_it\"\nhints = []\n\
         [[exercise]]\nid = \"every_number\"\nhints = []\n\
         starter.swap = [[\"guesses += 1;\", \"\"]]\n",
    );
    course.write("tests/05b-guess/answers/chatty/src/main.rs", "fn main() {}");
    course
        .ludus("dev check 5b")
        .exits(1)
        .says("with 2 solved, `got_it` fails")
        .says("a project has five traps")
        .says("answers/chatty fails");
}

#[test]
#[ignore = "slow: it builds many times"]
fn dev_check_holds_the_course_to_its_ledgers() {
    let course = Course::of_an_author();
    let ledger = course.read("tests/ledger.txt");
    let first_release = ledger.lines().find(|line| line.ends_with(" Cargo.toml"));
    course.edit(
        "tests/ledger.txt",
        &format!("{}\n", first_release.unwrap()),
        "",
    );
    let [old, new] =
        ["main", "other"].map(|name| course.path(&format!("solutions/01-types/src/{name}.rs")));
    std::fs::rename(old, new).unwrap();
    course
        .ludus("dev check 1")
        .exits(1)
        .says("tests/ledger.txt has lost or changed a line")
        .says("tests/01-types/ledger.txt lacks some of today's files");
    course.ludus("dev sync").exits(1).says("Restore it");
}

#[test]
#[ignore = "slow: it builds many times"]
fn a_changed_starter_is_tried_in_the_git_pull_of_release_2() {
    let upstream = Course::of_an_author().published();
    let clone = upstream.cloned();
    clone.ludus("skip 1").exits(0);
    clone.commit();

    // The mixture has the new comment and the old formula, so it is neither release's solution.
    let solution = "solutions/01-types/src/lib.rs";
    upstream.edit(solution, "//! ", "//! New: ");
    upstream.edit(solution, FORMULA, "8 * (y - 1) + (x - 1)");
    upstream.ludus("dev sync 1").exits(0);
    upstream.commit();
    clone.git("pull --no-rebase --no-edit -X ours");
    assert_eq!(clone.state("1"), "skipped");

    upstream.edit(solution, "\n\n", "\n\nuse std::fmt::Write as _;\n\n");
    let check = upstream.ludus("dev check 1");
    check
        .exits(1)
        .says("the starter of src/lib.rs has new code outside its exercises");
}
