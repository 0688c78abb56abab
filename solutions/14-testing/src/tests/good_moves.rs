//! Tests of `take`, for moves that are legal.

use pretty_assertions::assert_eq;

use crate::{Move, take};

// ANCHOR: good_moves
#[test]
fn a_move_takes_exactly_its_stones() {
    let after = take(&[3, 9, 5], Move { heap: 1, stones: 7 });
    assert_eq!(after, Ok(vec![3, 2, 5]));
}

#[test]
fn an_emptied_heap_keeps_its_place() {
    let after = take(&[3, 4, 5], Move { heap: 0, stones: 3 });
    assert_eq!(after, Ok(vec![0, 4, 5]));
}

#[test]
fn equal_heaps_are_not_confused() {
    let after = take(&[4, 4, 4], Move { heap: 2, stones: 1 });
    assert_eq!(after, Ok(vec![4, 4, 3]));
}
// ANCHOR_END: good_moves
