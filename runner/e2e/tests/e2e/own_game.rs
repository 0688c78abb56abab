//! `play`, on the lessons that the learner has finished writing.

use std::fs::{self, File};

use crate::course::{self, Course, FORMULA, LIB, Run, contents};

const PART_ONE: [&str; 11] = [
    "01-types",
    "02-loops",
    "03-input-loop",
    "04-turns",
    "05-ownership",
    "06-board",
    "07-flipping",
    "08-borrowing",
    "09-game",
    "10-traits",
    "11-command-line",
];

/// Plays one move against the usual computer.
fn play(course: &Course) -> Run {
    let typed = course.path("typed");
    fs::write(&typed, "Mika\n\n4 3\nquit\n").unwrap();
    course::run(course.command("play").stdin(File::open(typed).unwrap()))
}

#[test]
fn the_game_grows_from_none_of_theirs_to_all_of_it() {
    let course = Course::of(&PART_ONE);
    let before = contents(&course.path("lessons"));
    let fresh = play(&course);
    fresh.exits(0).says("Each lesson that you finish");
    fresh.says("Moves: d3c3").never_says("✓");
    assert!(contents(&course.path("lessons")) == before);

    // Its last `todo!` is what keeps a lesson out. One in a comment or a drill does not.
    course.solve("01-types");
    course.edit(LIB, FORMULA, "todo!()");
    let begun = play(&course);
    begun.exits(0).says("Moves: d3c3").never_says("✓");
    begun.says("Lesson 1 still has a todo!() at lessons/01-types/src/lib.rs:");
    course.edit(LIB, "todo!()", &format!("// todo!()\n    {FORMULA}"));
    course.write("lessons/01-types/drills/mutable.rs", "todo!(");
    course.edit(LIB, "format!(\"Welcome,", "format!(\"Ahoy,");
    let first = play(&course);
    first.exits(0).says("written 1 of its 11 parts");
    first.says("✓ 1 squares and score").says("Ahoy, Mika!");

    // Neither a skipped lesson nor one that does not compile is theirs, and neither stops the game.
    course.ludus("skip 2").exits(0);
    course.solve("06-board");
    course.solve("07-flipping");
    course.edit("lessons/06-board/src/board.rs", "count += 1", "count++");
    let refused = play(&course);
    refused.exits(0).says("written 2 of").says("✓ 7 flipping");
    refused.says("does not compile with your lesson 6");
    course.solve("06-board");
    course.edit(LIB, "share(discs: usize)", "share(discs: f64)");
    let misfit = play(&course);
    misfit.exits(0).says("does not compile with your lesson 1");
    misfit.says("✓ 6 the board").says("Welcome, Mika!");

    course.solve("01-types");
    course.edit(LIB, FORMULA, "y * 8 + x");
    play(&course).exits(1).says("A bug has stopped the game");

    for lesson in PART_ONE {
        course.solve(lesson);
    }
    let all = play(&course);
    all.exits(0).says("written all 11").never_says("stands in");

    for (lesson, file, old, new, sign) in BUGS {
        course.edit(&format!("lessons/{lesson}/src/{file}"), old, new);
        all.never_says(sign);
        play(&course).says(sign);
        course.solve(lesson);
    }
}

/// One in each part, and how it shows.
#[rustfmt::skip]
const BUGS: [(&str, &str, &str, &str, &str); 11] = [
    ("01-types", "lib.rs", "/ 64.0", "/ 32.0", "cover 6.2%"),
    ("02-loops", "lib.rs", "let mut count = 0", "let mut count = 30", "cover 50.0%"),
    ("03-input-loop", "lib.rs", "number > 8", "number > 3", "X and Y each run"),
    ("04-turns", "lib.rs", "turn % 2 == 1", "turn % 2 == 0", "You play ○"),
    ("05-ownership", "lib.rs", "name.to_string()", "name.to_uppercase()", "MIKA"),
    ("06-board", "board.rs", "count += 1", "count += 2", "black 4, ○ white 4"),
    ("07-flipping", "lib.rs", "let mut flipped = 0", "let mut flipped = 7", "flips 8"),
    ("08-borrowing", "lib.rs", "mover) > 0", "mover) > 9", "Mika wins"),
    ("09-game", "game.rs", "Ok(flipped)", "Ok(flipped + 4)", "flips 5"),
    ("10-traits", "strategy.rs", "rating > best_rating", "rating >= best_rating", "d3c5"),
    ("11-command-line", "players.rs", "Ok(Self::Greedy)", "Ok(Self::First)", "First (computer)"),
];
