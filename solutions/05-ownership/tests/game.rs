//! Whole games of this lesson's program, with some wrong answers on the way.

use kit::insta::assert_snapshot;
use kit::program::small_game;

const GAME: &str = env!("CARGO_BIN_EXE_solution-05-ownership");

#[test]
fn the_parrot_is_beaten() {
    assert_snapshot!(small_game(
        GAME,
        1,
        "Mika||b3|||B3 c6||b3c6h7||b3c6h7d3||b3c6h7d3h4||pieces of eight||pieces of eight|n"
    ));
}
