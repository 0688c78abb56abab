//! Whole games of this lesson's program, with some wrong answers on the way.

use kit::insta::assert_snapshot;
use kit::program::small_game;

const GAME: &str = env!("CARGO_BIN_EXE_solution-08-borrowing");

#[test]
fn a_race_to_a_corner() {
    assert_snapshot!(small_game(GAME, 2, "a1|x|d3|b3|c4|a1|n"));
}
