//! Tests of `take`, for moves that are legal.

use pretty_assertions::assert_eq;

use crate::{Move, take};

// Exercise 2
#[test]
fn a_move_takes_its_stones() {
    let after = take(&[3, 4, 5], Move { heap: 1, stones: 1 });
    assert_eq!(after, Ok(vec![3, 3, 5]));
}

// Add more tests here.
