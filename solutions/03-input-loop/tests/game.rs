//! Whole games of this lesson's program, with some wrong answers on the way.

use kit::insta::assert_snapshot;
use kit::program::small_game;

const GAME: &str = env!("CARGO_BIN_EXE_solution-03-input-loop");

#[test]
fn one_fox_is_caught_and_one_gets_away() {
    assert_snapshot!(small_game(
        GAME,
        1,
        "four|4|9|４|2|2|2|3|y|1|1|8|1|8|8|1|8|4|6|perhaps|n"
    ));
}
