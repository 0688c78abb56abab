//! Moves and flips in plain Rust. `avx2.rs` does the same, for four lines at once.

use bitboards::Bits;

use crate::kernel::{INNER, Kernel, RAYS, STEPS};

#[derive(Clone, Copy)]
pub struct Portable;

impl Kernel for Portable {
    #[inline(always)]
    fn moves(self, position: Bits) -> u64 {
        let mut moves = 0;
        for line in 0..4 {
            let theirs = position.theirs & INNER[line];
            moves |= beyond_runs(position.mine, theirs, |bits, steps| {
                bits << (steps * STEPS[line])
            });
            moves |= beyond_runs(position.mine, theirs, |bits, steps| {
                bits >> (steps * STEPS[line])
            });
        }
        moves & position.empty()
    }

    #[inline(always)]
    fn flips(self, position: Bits, square: u32) -> u64 {
        let [upward, downward] = &RAYS[square as usize % 64];
        let mut flipped = 0;
        for line in 0..4 {
            // A run stops at the nearest square of the ray that is not theirs. Going up, that is
            // the lowest bit, and going down it is the highest.
            let stops = upward[line] & !position.theirs;
            let closing = stops & stops.wrapping_neg() & position.mine;
            flipped |= upward[line] & closing.saturating_sub(1);

            let stops = downward[line] & !position.theirs;
            let closing = (1 << (stops | 1).ilog2()) & stops & position.mine;
            flipped |= downward[line] & (closing << 1).wrapping_neg();
        }
        flipped
    }

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
}

/// The squares just past each run of `theirs` that begins beside one of `mine`. After two single
/// steps it jumps over pairs, so six discs take four steps.
#[inline(always)]
fn beyond_runs(mine: u64, theirs: u64, shift: impl Fn(u64, u32) -> u64) -> u64 {
    let pairs = theirs & shift(theirs, 1);
    let mut run = theirs & shift(mine, 1);
    run |= theirs & shift(run, 1);
    run |= pairs & shift(run, 2);
    run |= pairs & shift(run, 2);
    shift(run, 1)
}
