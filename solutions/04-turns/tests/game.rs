//! Whole games of this lesson's program, with some wrong answers on the way.

use kit::insta::assert_snapshot;
use kit::program::small_game;

const GAME: &str = env!("CARGO_BIN_EXE_solution-04-turns");

#[test]
fn a_whole_race() {
    assert_snapshot!(small_game(GAME, 1, "y|what|Y|n|y|y|y|n|y|y|y|n"));
}
