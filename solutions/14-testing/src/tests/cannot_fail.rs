//! Tests of `legal_moves`.

use pretty_assertions::assert_eq;

use crate::{Move, legal_moves, take};

// ANCHOR: cannot_fail
#[test]
fn every_move_is_listed() {
    let expected = [(0, 1), (0, 2), (2, 1)].map(|(heap, stones)| Move { heap, stones });
    assert_eq!(legal_moves(&[2, 0, 1]), expected);
}

#[test]
fn every_listed_move_is_legal() {
    let heaps = [3, 0, 2];
    let moves = legal_moves(&heaps);
    assert_eq!(moves.len(), 5);
    for chosen in moves {
        assert!(take(&heaps, chosen).is_ok(), "{chosen:?} was refused");
    }
}
// ANCHOR_END: cannot_fail
