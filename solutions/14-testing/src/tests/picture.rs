//! A snapshot test of `draw`.

use insta::assert_snapshot;

use crate::draw;

// ANCHOR: picture
#[test]
fn heaps_are_numbered_counted_and_grouped() {
    assert_snapshot!(draw(&[3, 0, 12]), @"
    heap 1:  3  ooo
    heap 2:  0
    heap 3: 12  ooooo ooooo oo
    ");
}
// ANCHOR_END: picture
