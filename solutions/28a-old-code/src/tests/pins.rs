// ANCHOR: pins
use super::{after, printed};
use crate::START;

#[test]
fn a_last_seed_in_the_store_earns_another_move() {
    let holes = after(START, "3\n");
    assert_eq!(holes, [4, 4, 0, 5, 5, 5, 1, 4, 4, 4, 4, 4, 4, 0]);
}

#[test]
fn sowing_passes_over_the_other_store() {
    let holes = after([1, 0, 0, 0, 0, 8, 0, 1, 1, 1, 1, 1, 1, 0], "6\n");
    assert_eq!(holes, [3, 1, 0, 0, 0, 0, 1, 2, 2, 2, 2, 0, 0, 2]);
}

#[test]
fn an_empty_pit_captures_only_if_there_are_seeds_opposite() {
    let start = [1, 0, 0, 1, 0, 2, 0, 0, 0, 0, 0, 3, 2, 0];
    assert!(printed(start, "1\n").contains("You sow pit 1, and capture 4."));
    assert!(printed(start, "4\n").contains("You sow pit 4."));
}

#[test]
fn the_seeds_that_are_left_go_to_their_own_side() {
    let holes = after([0, 0, 0, 0, 0, 1, 5, 2, 0, 3, 0, 0, 0, 4], "6\n");
    assert_eq!(holes, [0, 0, 0, 0, 0, 0, 6, 0, 0, 0, 0, 0, 0, 9]);
}

#[test]
fn the_computer_takes_the_first_of_its_best_pits() {
    let start = [1, 1, 0, 0, 0, 0, 0, 1, 1, 1, 0, 0, 0, 0];
    assert!(printed(start, "1\n").contains("I sow pit 1."));
}

#[test]
fn an_empty_pit_cannot_be_sown() {
    assert!(printed(START, "3\n3\n").contains("That pit is empty."));
}
// ANCHOR_END: pins
