//! Tests of `take`, for moves that are not legal.

use pretty_assertions::assert_eq;

use crate::{Move, MoveError, take};

// ANCHOR: refusals
#[test]
fn each_bad_move_is_refused_with_its_reason() {
    for (heap, stones, reason) in [
        (0, 0, MoveError::NoStones),
        (0, 4, MoveError::TooMany),
        (2, 1, MoveError::NoSuchHeap),
    ] {
        let chosen = Move { heap, stones };
        assert_eq!(take(&[3, 5], chosen), Err(reason), "for {chosen:?}");
    }
}
// ANCHOR_END: refusals
