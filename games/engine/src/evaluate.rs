//! A guess at the final score: some things are counted, and each count has a weight.

use bitboards::{Bits, COLUMN_A, COLUMN_H};

use crate::cpu::Cpu;
use crate::kernel::Kernel;
use crate::stable::{CORNERS, around, stable};
use crate::weights::{FEATURES, WEIGHTS};

/// What one disc of the final score is worth in a guess.
pub const DISC: i32 = 128;
/// More than any guess, and any final score.
pub const BEYOND: i32 = 65 * DISC;

/// b2, and the three like it.
const DIAGONAL: u64 = 0x0042_0000_0000_4200;
/// b1 and a2, and the six like them.
const BESIDE: u64 = 0x4281_0000_0000_8142;
const EDGES: u64 = 0xff81_8181_8181_81ff;
/// c2 to f2, and the three rows like it.
const SECOND_RING: u64 = 0x003c_4242_4242_3c00;
const CENTRE: u64 = 0x0000_0018_1800_0000;

/// Ten times the square root. The tenth move to choose from is worth less than the second.
const ROOTS: [i32; 64] = {
    let mut roots = [0; 64];
    let mut number = 0;
    while number < 64 {
        roots[number] = (100 * number).isqrt() as i32;
        number += 1;
    }
    roots
};

/// Which row of weights a position uses. What matters changes as the board fills.
#[inline(always)]
pub fn phase(position: Bits) -> usize {
    (position.empty().count_ones() as usize / 5).min(WEIGHTS.len() - 1)
}

/// The counts that the weights belong to.
pub fn features(cpu: Cpu, position: Bits) -> [i32; FEATURES] {
    with_kernel!(cpu, kernel => compiled_for!(kernel, { count(kernel, position) }))
}

#[inline(always)]
fn count<K: Kernel>(kernel: K, position: Bits) -> [i32; FEATURES] {
    let (Bits { mine, theirs }, empty) = (position, position.empty());
    let size = |squares: u64| squares.count_ones() as i32;
    let lead = |squares: u64| size(mine & squares) - size(theirs & squares);
    let (my_moves, their_moves) = (kernel.moves(position), kernel.moves(position.pass()));
    let near_an_open_corner = around(empty & CORNERS);
    let safe_moves =
        |moves: u64| ROOTS[size(moves & !(DIAGONAL & near_an_open_corner)) as usize % 64];
    let stable_lead = match CORNERS & !empty {
        0 => 0,
        _ => size(stable(mine, empty)) - size(stable(theirs, empty)),
    };
    // Playing into a hole of one square leaves the opponent no answer there.
    let holes = empty & !neighbours(empty);
    [
        1,
        size(empty) % 2,
        safe_moves(my_moves),
        safe_moves(their_moves),
        size(my_moves) - size(their_moves),
        size(my_moves & CORNERS),
        size(their_moves & CORNERS),
        size(holes & my_moves & !their_moves) - size(holes & their_moves & !my_moves),
        size(around(theirs) & empty) - size(around(mine) & empty),
        lead(around(empty)),
        stable_lead,
        lead(CORNERS),
        lead(DIAGONAL & near_an_open_corner),
        lead(BESIDE & near_an_open_corner),
        lead(BESIDE & near_an_open_corner & neighbours(empty & EDGES & !CORNERS & !BESIDE)),
        lead(EDGES & !CORNERS & !BESIDE),
        lead(EDGES & !CORNERS & neighbours(empty & EDGES)),
        lead(SECOND_RING),
        lead(CENTRE),
        lead(!0),
    ]
}

/// The squares that touch one of these, from above, below or the side.
#[inline(always)]
fn neighbours(squares: u64) -> u64 {
    squares << 8 | squares >> 8 | (squares & !COLUMN_H) << 1 | (squares & !COLUMN_A) >> 1
}

/// A guess is on the same scale as a final score, and stays inside the range of those.
#[inline(always)]
pub fn evaluate<K: Kernel>(kernel: K, position: Bits) -> i32 {
    let (counts, weights) = (count(kernel, position), &WEIGHTS[phase(position)]);
    let mut sum = 0;
    for feature in 0..FEATURES {
        sum += counts[feature] * i32::from(weights[feature]);
    }
    sum.clamp(-63 * DISC, 63 * DISC)
}
