//! Whole games of this lesson's program, with some wrong answers on the way.

use kit::insta::assert_snapshot;
use kit::program::small_game;

const GAME: &str = env!("CARGO_BIN_EXE_solution-02-loops");

#[test]
fn every_disc_is_found() {
    assert_snapshot!(small_game(
        GAME,
        19,
        "f1|z9||G4|g4|c4|5 4|c3|c5|a3|h3|maybe|n"
    ));
}

#[test]
fn the_spade_breaks() {
    assert_snapshot!(small_game(
        GAME,
        19,
        "a1|a2|a3|a4|a5|a6|a7|a8|b1|b2|b3|b4|n"
    ));
}
