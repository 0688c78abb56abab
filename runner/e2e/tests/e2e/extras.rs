//! Lessons with a letter: their names, their order, and how they keep out of the way.

use pretty_assertions::assert_eq;
use serde_json::Value;

use crate::course::Course;

const MAIN: &str = "lessons/05b-guess/src/main.rs";

fn ids(list: &Value) -> Vec<&str> {
    let lessons = list.as_array().unwrap().iter();
    lessons.map(|l| l["id"].as_str().unwrap()).collect()
}

fn skip(course: &Course, lessons: impl IntoIterator<Item = usize>) {
    for lesson in lessons {
        course.ludus(&format!("skip {lesson}")).exits(0);
    }
}

#[test]
fn a_letter_is_part_of_the_number_and_scripts_see_extras_apart() {
    let course = Course::cold("course");
    for name in ["5b", "05b", "5B", "guess", "lessons/05b-guess/"] {
        let found = course.ludus(&format!("check {name} --json")).json();
        assert_eq!(ids(&found["extras"]), ["05b-guess"]);
        assert_eq!(found["extras"][0]["exercises"][0]["id"], "first_guess");
        assert!(ids(&found["lessons"]).is_empty());
    }
    for name in ["5", "05"] {
        let found = course.ludus(&format!("check {name} --json")).json();
        assert_eq!(ids(&found["lessons"]), ["05-ownership"]);
    }
    course.ludus("check 5z").exits(2).says("no lesson `5z`");

    let list = course.ludus("list --json").json();
    assert_eq!(ids(&list["lessons"]), course.lesson_ids());
    let first = ["03b-matches", "05a-moves", "05b-guess"];
    assert_eq!(ids(&list["extras"])[..3], first);
    course
        .ludus("list")
        .says("05-ownership not-started · 05a-moves not-started · 05b-guess not-started · 06")
        .says("0 of 31 lessons solved");

    // A script from before there were extras reads `lessons[0]`.
    skip(&course, 1..=5);
    let current = course.ludus("check --json").exits(1).json();
    assert_eq!(ids(&current["extras"]), ["05a-moves"]);
    assert_eq!(ids(&current["lessons"]), ["06-board"]);
}

#[test]
#[ignore = "slow: it builds the runner"]
fn an_extra_comes_next_until_it_is_walked_past() {
    let course = Course::new().with_its_runner_built();
    skip(&course, 1..=4);
    course.solve("05-ownership");
    course.ludus("check 5").says("Next: 05a-moves.");
    course.ludus("skip 5a").exits(0);
    course
        .ludus("check 5")
        .exits(0)
        .says("Next: 05b-guess. A lesson with a letter may wait: you can go on with 06-board");
    course
        .cargo("test")
        .exits(0)
        .says("read chapter 5b")
        .says("may wait");
    course.cargo("test 05").exits(0).says("running 1 test");

    course.write(MAIN, "fn main() { unfinished }");
    course.cargo("test").exits(101).says("does not compile");
    course.ludus("hint").says("no stage can be tried");

    skip(&course, [6]);
    course
        .cargo("test")
        .exits(0)
        .says("read chapter 7")
        .says("05b-guess is begun, and may wait. For its verdict: cargo test 5b");
    course.ludus("hint").says("07-flipping, exercise 1");
    course.cargo("test 5b").exits(101).says("unfinished");

    // At the end of the course, it is all that is left.
    skip(&course, 7..=course.lesson_ids().len());
    course.cargo("test").exits(101).says("does not compile");
    course.ludus("reset 5b").exits(0);
    course
        .cargo("test")
        .exits(0)
        .says("No numbered lesson is left to do")
        .says("Still open: 03b-matches, 05b-guess, 08a-references");
}

#[test]
fn check_all_asks_only_for_the_numbered_lessons() {
    let course = Course::of(&["01-types", "05b-guess"]);
    course.solve("01-types");
    course.write(MAIN, "fn main() { unfinished }");
    course
        .ludus("check --all")
        .exits(0)
        .says("1 of 1 lessons solved")
        .says("05b-guess in-progress 0 of 6 stages");
}
