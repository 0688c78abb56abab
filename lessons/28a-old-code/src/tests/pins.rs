// Exercise 1
use super::{after, printed};
use crate::START;

#[test]
fn a_last_seed_in_the_store_earns_another_move() {
    let holes = after(START, "3\n");
    assert_eq!(holes, [4, 4, 0, 5, 5, 5, 1, 4, 4, 4, 4, 4, 4, 0]);
}

// Add more tests here.
