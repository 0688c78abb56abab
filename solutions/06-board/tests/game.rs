//! Whole games of this lesson's program, with some wrong answers on the way.

use kit::insta::assert_snapshot;
use kit::program::small_game;

const GAME: &str = env!("CARGO_BIN_EXE_solution-06-board");

#[test]
fn the_computer_is_beaten() {
    assert_snapshot!(small_game(GAME, 0, "d4|i1|c6|b7|c4|f6|b2|d3|e6|d6|b6|n"));
}

#[test]
fn the_computer_wins() {
    assert_snapshot!(small_game(GAME, 0, "a1|a8|h1|n"));
}
