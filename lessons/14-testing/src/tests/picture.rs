//! A snapshot test of `draw`.

use insta::assert_snapshot;

use crate::draw;

// Exercise 6
#[test]
fn heaps_are_numbered_counted_and_grouped() {
    assert_snapshot!(draw(&[3]), @"");
}
