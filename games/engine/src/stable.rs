//! Discs that can never be flipped.

use bitboards::{COLUMN_A, COLUMN_H};

pub const CORNERS: u64 = 0x8100_0000_0000_0081;
const SIDES: u64 = COLUMN_A | COLUMN_H;
const ENDS: u64 = 0xff00_0000_0000_00ff;

/// Some of `discs` that will keep their colour, whatever is played. It may miss a few.
///
/// A disc is safe along a line if the line is full, or if the edge or a safe disc of its own
/// colour is beside it on that line. It is stable if it is safe along all four.
#[inline(always)]
pub fn stable(discs: u64, empty: u64) -> u64 {
    let across = !line_through(empty, 1, COLUMN_A, COLUMN_H) | SIDES;
    let downward = !line_through(empty, 8, 0, 0) | ENDS;
    let falling = !line_through(empty, 9, COLUMN_A, COLUMN_H) | SIDES | ENDS;
    let rising = !line_through(empty, 7, COLUMN_H, COLUMN_A) | SIDES | ENDS;
    let mut stable = 0;
    loop {
        // What spills into another row lands on a side, which is safe on those lines anyway.
        let beside = |step: u32| stable << step | stable >> step;
        let more = discs
            & (across | beside(1))
            & (downward | beside(8))
            & (falling | beside(9))
            & (rising | beside(7));
        if more == stable {
            return stable;
        }
        stable = more;
    }
}

/// Every square on a line with one of `squares`. A step up may not land on `first`, nor a step down
/// on `last`. The stride doubles each time, so three rounds cross the board.
#[inline(always)]
fn line_through(squares: u64, step: u32, first: u64, last: u64) -> u64 {
    let (mut upper, mut lower, mut may_rise, mut may_fall) = (squares, squares, !first, !last);
    for stride in [step, 2 * step, 4 * step] {
        upper |= may_rise & upper << stride;
        lower |= may_fall & lower >> stride;
        may_rise &= may_rise << stride;
        may_fall &= may_fall >> stride;
    }
    upper | lower
}

/// The squares, and all that touch them.
#[inline(always)]
pub fn around(squares: u64) -> u64 {
    let row = squares | (squares & !COLUMN_H) << 1 | (squares & !COLUMN_A) >> 1;
    row | row << 8 | row >> 8
}
