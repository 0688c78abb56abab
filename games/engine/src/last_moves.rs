//! The last few moves of the game. Nearly all positions are here, so each must be cheap: there is
//! no table and no sorting.
//!
//! Like `endgame.rs`, it asks only whether the score is above `alpha`. An answer above `alpha` is a
//! lower limit of the score, and any other is an upper limit.

use bitboards::{Bits, Squares};

use crate::kernel::Kernel;

const QUARTERS: [u64; 4] = [
    0x0f0f_0f0f,
    0xf0f0_f0f0,
    0x0f0f_0f0f << 32,
    0xf0f0_f0f0 << 32,
];

/// The quarters of the board that have an odd number of empty squares. Whoever plays first in one
/// can expect to play last there too, and the last disc is not flipped back.
#[inline(always)]
pub fn odd_quarters(empty: u64) -> u64 {
    let mut odd = 0;
    for quarter in QUARTERS {
        odd |= quarter * u64::from((empty & quarter).count_ones() % 2);
    }
    odd
}

pub fn search<K: Kernel>(kernel: K, position: Bits, alpha: i32, odd: u64) -> i32 {
    compiled_for!(kernel, {
        let legal = kernel.moves(position);
        if legal == 0 {
            return match kernel.moves(position.pass()) {
                0 => position.score(),
                _ => -search(kernel, position.pass(), -alpha - 1, odd),
            };
        }
        let (mut best, leaves_two) = (-64, position.empty().count_ones() == 3);
        for group in [odd, !odd] {
            for square in Squares(legal & group) {
                let next = kernel.play(position, square);
                let quarter = QUARTERS[(square / 32 * 2 + square / 4 % 2) as usize % 4];
                let reply = if leaves_two {
                    two_left(kernel, next, -alpha - 1)
                } else {
                    search(kernel, next, -alpha - 1, odd ^ quarter)
                };
                best = best.max(-reply);
                if best > alpha {
                    return best;
                }
            }
        }
        best
    })
}

/// With so few squares, trying each is quicker than finding the legal ones first.
#[inline(always)]
fn two_left<K: Kernel>(kernel: K, position: Bits, alpha: i32) -> i32 {
    match try_both(kernel, position, alpha) {
        Some(score) => score,
        None => {
            try_both(kernel, position.pass(), -alpha - 1).map_or(position.score(), |score| -score)
        }
    }
}

/// `None` if the mover can play on neither square.
#[inline(always)]
fn try_both<K: Kernel>(kernel: K, position: Bits, alpha: i32) -> Option<i32> {
    let empty = position.empty();
    let (first, second) = (
        empty.trailing_zeros(),
        (empty & (empty - 1)).trailing_zeros(),
    );
    let mut best = None;
    for (square, last) in [(first, second), (second, first)] {
        let flipped = kernel.flips(position, square);
        if flipped != 0 {
            let score = -one_left(kernel, position.after(square, flipped), last);
            if score > alpha {
                return Some(score);
            }
            best = best.max(Some(score));
        }
    }
    best
}

#[inline(always)]
fn one_left<K: Kernel>(kernel: K, position: Bits, square: u32) -> i32 {
    // 63 discs are on the board. Each flip changes the lead by 2, and the new disc by 1.
    let lead = 2 * position.mine.count_ones() as i32 - 63;
    match kernel.flips(position, square).count_ones() as i32 {
        0 => match kernel.flips(position.pass(), square).count_ones() as i32 {
            0 => lead + lead.signum(),
            flipped => lead - 2 * flipped - 1,
        },
        flipped => lead + 2 * flipped + 1,
    }
}
