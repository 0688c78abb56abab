//! Tests of `simple`.

use pretty_assertions::assert_eq;

use crate::{Move, simple};

// ANCHOR: opponent
#[test]
fn it_takes_from_the_first_of_the_largest_heaps() {
    assert_eq!(simple(&[2, 5, 5]), Some(Move { heap: 1, stones: 1 }));
}

#[test]
fn it_has_no_move_when_no_stone_is_left() {
    assert_eq!(simple(&[0, 0]), None);
}
// ANCHOR_END: opponent
