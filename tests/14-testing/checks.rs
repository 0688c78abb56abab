// The checks of lesson 14. Each runs one module of your tests on right Nims and on wrong ones.

const RIGHT: [kit::suite::Version; 2] = [
    ("none", "Your tests, run on a right Nim:"),
    (
        "mirrored",
        "Your tests, run on a second right Nim. When several moves win, it picks another one:",
    ),
];

#[track_caller]
fn judge(exercise: &str, count: usize, right: &[kit::suite::Version]) {
    // A `todo!()` in an earlier lesson would look like a failing test, so we meet it here first.
    let nim = Version("none");
    kit::case("Your Nim from lessons 12 and 13:")
        .text(format!(
            "{}{:?}\n{:?}\n{:?}\n{:?}\n{:?}\n",
            nim.draw(&[1, 0, 2]),
            nim.take(&[1, 0, 2], Move { heap: 2, stones: 1 }),
            nim.legal_moves(&[1, 0, 1]),
            nim.simple(&[1, 0, 2]),
            nim.winning_move(&[3, 4, 5], Ending::LastLoses),
            can_win(&[1, 0, 2], Ending::LastLoses, &mut Memory::new()),
        ))
        .note("Your tests need a right Nim to run on. Solve lessons 12 and 13 first, or skip them.")
        .snapshot("right_nim");

    let bugs = BUGS.iter().filter(|bug| bug.exercise == exercise);
    let wrong: Vec<_> = bugs.map(|bug| (bug.name, bug.about)).collect();
    kit::case("The bugs that your tests must catch:").require(
        wrong.len() >= count,
        "Some have gone from src/bugs.rs. You may add bugs there, but the given ones must stay.",
    );
    kit::suite::judge(&[&format!("tests::{exercise}::")], right, &wrong);
}

#[test]
fn good_moves() {
    judge("good_moves", 3, &RIGHT[..1]);
}

#[test]
fn refusals() {
    judge("refusals", 4, &RIGHT[..1]);
}

#[test]
fn cannot_fail() {
    judge("cannot_fail", 2, &RIGHT[..1]);
}

#[test]
fn opponent() {
    judge("opponent", 3, &RIGHT[..1]);
}

#[test]
fn picture() {
    judge("picture", 3, &RIGHT[..1]);
}

#[test]
fn property() {
    judge("property", 3, &RIGHT);
}
