//! Drill: `rings` panics inside `has_disc`, but that is right, and so are `across` and `down`.
//! One of the twelve calls in `rings` is wrong. Let a backtrace show you which, and then repair it.
//!
//! In the folder lessons/11a-on-your-own, type:
//!
//! - on Linux or macOS: `RUST_BACKTRACE=1 cargo test --test backtrace`
//! - in PowerShell: `$env:RUST_BACKTRACE = 1; cargo test --test backtrace`

/// Whether the square in column `x` and row `y` has a disc. Both count from 1.
fn has_disc(board: &[[bool; 8]; 8], x: usize, y: usize) -> bool {
    board[y - 1][x - 1]
}

/// Counts the discs on `length` squares, going right from column `x` of row `y`.
fn across(board: &[[bool; 8]; 8], x: usize, y: usize, length: usize) -> usize {
    let mut discs = 0;
    for step in 0..length {
        if has_disc(board, x + step, y) {
            discs += 1;
        }
    }
    discs
}

/// Counts the discs on `length` squares, going down from column `x` of row `y`.
fn down(board: &[[bool; 8]; 8], x: usize, y: usize, length: usize) -> usize {
    let mut discs = 0;
    for step in 0..length {
        if has_disc(board, x, y + step) {
            discs += 1;
        }
    }
    discs
}

/// Counts the discs in three rings: the edge of the board, the ring just inside the edge, and the
/// ring just inside that.
fn rings(board: &[[bool; 8]; 8]) -> [usize; 3] {
    let mut discs = [0; 3];
    discs[0] += across(board, 1, 1, 8);
    discs[1] += across(board, 2, 2, 6);
    discs[2] += across(board, 3, 3, 4);
    discs[0] += down(board, 8, 2, 7);
    discs[1] += down(board, 7, 3, 5);
    discs[2] += down(board, 6, 4, 3);
    discs[0] += across(board, 1, 8, 7);
    discs[1] += across(board, 7, 2, 5);
    discs[2] += across(board, 3, 6, 3);
    discs[0] += down(board, 1, 2, 6);
    discs[1] += down(board, 2, 3, 4);
    discs[2] += down(board, 3, 4, 2);
    discs
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/11a-on-your-own/backtrace.rs"]
mod checks;
