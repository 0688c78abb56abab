//! Tests of `legal_moves`.

use pretty_assertions::assert_eq;

use crate::{Move, legal_moves, take};

// Exercise 4: this code has a bug. Find it and fix it.
#[test]
fn every_move_is_listed() {
    let expected = legal_moves(&[2, 0, 1]);
    assert_eq!(legal_moves(&[2, 0, 1]), expected);
}

#[test]
fn every_listed_move_is_legal() {
    let heaps = [3, 0, 2];
    let moves = legal_moves(&heaps);
    for chosen in moves {
        assert!(take(&heaps, chosen).is_ok(), "{chosen:?} was refused");
    }
}
