//! Whole games of this lesson's program, with some wrong answers on the way.

use kit::insta::assert_snapshot;
use kit::program::small_game;

const GAME: &str = env!("CARGO_BIN_EXE_solution-07-flipping");

#[test]
fn a_puzzle_is_solved_at_the_second_try() {
    assert_snapshot!(small_game(GAME, 1, "a1|zz|h8|a8|y|h3|d4|n"));
}

#[test]
fn a_puzzle_is_given_up() {
    assert_snapshot!(small_game(GAME, 1, "h8|a8|n|n"));
}
