//! Drill: write a whole function, `save_result`. Its body is short, and the work is in choosing the
//! types of its three parameters. In order, they are:
//!
//! 1. The club's results, a `Vec` of `(String, usize)` pairs. The caller keeps it, and must see the
//!    change.
//! 2. The winner's name, a `String`. The caller has no more use for it, and it must not be copied.
//! 3. The moves of the game, each a `usize`. The caller still needs them, unchanged, and may have
//!    them in an array or in a `Vec`.
//!
//! The function adds one pair to the end of the results: the winner's name, and the number of
//! moves. It returns nothing.

// ANCHOR: save_result
fn save_result(results: &mut Vec<(String, usize)>, winner: String, moves: &[usize]) {
    results.push((winner, moves.len()));
}
// ANCHOR_END: save_result

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/05a-moves/save_result.rs"]
mod checks;
