//! Tests of the code that lesson 16 gives to the learner.

use grid::{Cell, Ink, Picture, Side, forty_two};
use kit::pretty_assertions::assert_eq;

#[test]
fn the_42_appears_from_9_by_7_and_is_centred() {
    assert_eq!(
        [(8, 7), (9, 6), (9, 7)].map(|(w, h)| forty_two(w, h).len()),
        [0, 0, 18]
    );
    assert_eq!(forty_two(9, 7)[0], Cell::new(1, 1));
    assert_eq!(forty_two(20, 16)[0], Cell::new(6, 5));
}

#[test]
fn a_picture_survives_marks_and_paths_that_leave_it() {
    let mut picture = Picture::new(2, 1, |cell| [13, 7][cell.x]);
    picture.trace(
        Cell::new(0, 0),
        &[Side::East, Side::East, Side::North, Side::North],
    );
    picture.trace(Cell::new(usize::MAX, usize::MAX), &[Side::East]);
    picture.mark(Cell::new(2, 0), Ink::Exit);
    picture.mark(Cell::new(0, 0), Ink::Entry);
    assert_eq!(picture.to_string(), "+--+--+\n|A ...|\n+--+--+\n");
}
