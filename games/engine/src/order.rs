//! Which move to try first. If it is the best, alpha-beta can skip most of the rest.

use bitboards::{Bits, Squares};

use crate::evaluate::{BEYOND, DISC, evaluate};
use crate::kernel::Kernel;
use crate::stable::{CORNERS, around};

/// Moves, handed out from the lowest cost up. They are not sorted, because a search often needs
/// only the first.
pub struct Queue {
    /// A cost, with a square in its six lowest bits.
    entries: [i32; 64],
    length: usize,
}

impl Queue {
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            entries: [0; 64],
            length: 0,
        }
    }

    #[inline(always)]
    pub fn push(&mut self, square: u32, cost: i32) {
        self.entries[self.length] = cost << 6 | square as i32;
        self.length += 1;
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<u32> {
        self.length = self.length.checked_sub(1)?;
        let mut lowest = self.entries[self.length];
        for entry in &mut self.entries[..self.length] {
            (lowest, *entry) = (lowest.min(*entry), lowest.max(*entry));
        }
        Some(lowest as u32 % 64)
    }
}

/// How much choice the opponent has, now and soon. A move that leaves little is usually good, and
/// its tree is small even if it is not.
#[inline(always)]
pub fn freedom<K: Kernel>(kernel: K, next: Bits) -> i32 {
    let replies = kernel.moves(next);
    let now = replies.count_ones() + (replies & CORNERS).count_ones();
    let later = (around(next.theirs) & next.empty()).count_ones();
    let corners_lost = (next.theirs & CORNERS).count_ones();
    DISC * (8 * now as i32 + later as i32 - 4 * corners_lost as i32) / 4
}

/// A small alpha-beta with no cache, to judge a move before the real search.
pub fn glance<K: Kernel>(kernel: K, position: Bits, depth: u32, mut alpha: i32, beta: i32) -> i32 {
    compiled_for!(kernel, {
        if depth == 0 {
            return evaluate(kernel, position);
        }
        let legal = kernel.moves(position);
        if legal == 0 {
            return match kernel.moves(position.pass()) {
                0 => position.score() * DISC,
                _ => -glance(kernel, position.pass(), depth, -beta, -alpha),
            };
        }
        let mut best = -BEYOND;
        let risky = around(position.empty() & CORNERS);
        for group in [CORNERS, !risky & !CORNERS, risky & !CORNERS] {
            for square in Squares(legal & group) {
                let next = kernel.play(position, square);
                best = best.max(-glance(kernel, next, depth - 1, -beta, -alpha));
                alpha = alpha.max(best);
                if alpha >= beta {
                    return best;
                }
            }
        }
        best
    })
}
