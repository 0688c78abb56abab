//! Lessons that are all drills.

use crate::course::{Course, LIB};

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

    course.write(&format!("{drills}/discs.rs"), "broken");
    course.ludus("check 11a").exits(1).says("discs.rs");
}

#[test]
fn reset_takes_one_drill_by_its_name() {
    let course = Course::small();
    let drill = "lessons/01-types/drills/mutable.rs";
    let starter = course.read(drill);
    course.solve("01-types");
    let (answer, library) = (course.read(drill), course.read(LIB));
    for name in ["mutable", "1/mutable", drill] {
        course.ludus(&format!("reset {name}")).exits(0).says(drill);
        assert_eq!(
            (course.read(drill), course.read(LIB)),
            (starter.clone(), library.clone())
        );
        course.ludus("undo").exits(0);
        assert_eq!(course.read(drill), answer);
    }
    let run = course.ludus("reset square_number");
    run.exits(2).says("is not a drill").says("reset 1");
    course.ludus("reset mutabel").exits(2);
    assert_eq!((course.read(drill), course.read(LIB)), (answer, library));
}
