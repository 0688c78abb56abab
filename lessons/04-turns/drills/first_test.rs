//! Drill: write a test.
//!
//! `discs_on_board(moves)` takes a `usize` and returns one: how many discs are on the board after
//! that many moves. A game starts with 4 discs, and each move adds one.
//!
//! Write a test called `counts_discs`. The check runs it against a right `discs_on_board`, where
//! it must pass, and against two wrong ones, where it must fail.

use checks::discs_on_board;

// Write `counts_discs` here.

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/04-turns/first_test.rs"]
mod checks;
