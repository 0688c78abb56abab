//! Lessons that are all drills.

use crate::course::Course;

#[test]
#[ignore = "slow: it builds many times"]
fn practice_has_no_program_to_show_and_a_drill_may_have_modules() {
    let course = Course::of(&["11a-on-your-own", "12-heaps"]);
    course.solve("11a-on-your-own");
    let drills = "lessons/11a-on-your-own/drills";
    let (drill, clock) = (
        format!("{drills}/new_module.rs"),
        format!("{drills}/clock.rs"),
    );
    let whole = course.read(&drill);
    let (before, rest) = whole.split_once("mod clock {").unwrap();
    let (module, after) = rest.split_once("\n}\n").unwrap();
    course.write(&drill, &format!("{before}mod clock;\n{after}"));
    let prints = "pub fn tick() { println!(\"tick\"); return; }";
    course.write(&clock, &format!("{module}\n{prints}"));
    course
        .ludus("check 11a")
        .exits(0)
        .says("✓ 12 ")
        .says("Solved. Next:")
        .never_says("See your program");
    if course.cargo("clippy --version").code == Some(0) {
        course.ludus("check 11a").says("Clippy").says("clock.rs");
    }

    course.write(&format!("{drills}/discs.rs"), "broken");
    course.ludus("check 11a").exits(1).says("discs.rs");
}
