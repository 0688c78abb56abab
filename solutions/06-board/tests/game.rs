//! Whole games of this lesson's program, with some wrong answers on the way.

use kit::insta::assert_snapshot;
use kit::program::small_game;

const GAME: &str = env!("CARGO_BIN_EXE_solution-06-board");

#[test]
fn the_computer_is_beaten() {
    assert_snapshot!(small_game(
        GAME,
        0,
        "d4|i1|c6|b7|f6|f4|b2|d3|b6|g1|e7|c4|f7|g2|d7|h7|f5|f8|n"
    ));
}

#[test]
fn the_computer_wins() {
    assert_snapshot!(small_game(GAME, 0, "a1|a8|h1|h8|n"));
}
