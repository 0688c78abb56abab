//! Answers one question exactly: is the final score above `alpha`?
//!
//! An answer above `alpha` is a lower limit of the score, and any other is an upper limit.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Instant;

use bitboards::{Bits, Squares};

use crate::deadline::has_come;
use crate::evaluate::{BEYOND, DISC};
use crate::kernel::Kernel;
use crate::last_moves::{self, odd_quarters};
use crate::order::{Queue, freedom, glance};
use crate::stable::stable;
use crate::table::{Known, Table, hash};

// Each trick has a cost, so it is used only with at least this many empty squares.
const SORT: u32 = 7;
const REMEMBER: u32 = 9;
const GLANCE: u32 = 13;
const SHARE: u32 = 13;

// Amounts that outweigh every ordinary cost, to put a move at one end of the queue.
const BEST_BEFORE: i32 = 1 << 18;
const GOOD_ENOUGH: i32 = 1 << 19;
const LAST: i32 = 1 << 20;

/// What the threads of one search have in common. Every thread searches the whole tree, but puts
/// off a move that another is busy with. By the time it returns to it, the table has the answer.
pub struct Search<'a, K> {
    pub kernel: K,
    pub table: &'a Table,
    pub deadline: Option<Instant>,
    /// One of the threads has the answer.
    pub is_done: AtomicBool,
    /// The hashes of positions that some thread is in. With one thread, it is empty.
    pub busy: Vec<AtomicU64>,
}

impl<K: Kernel> Search<'_, K> {
    /// `None` if the search was stopped.
    pub fn score(&self, position: Bits, alpha: i32) -> Option<i32> {
        let kernel = self.kernel;
        compiled_for!(kernel, {
            let empty = position.empty();
            // The opponent's stable discs are lost to us. Finding them takes time, and some discs are
            // never stable, so we look only if they have six more than enough.
            let without = |discs: u64| 64 - 2 * discs.count_ones() as i32;
            if without(position.theirs) + 12 <= alpha {
                let most = without(stable(position.theirs, empty));
                if most <= alpha {
                    return Some(most);
                }
            }
            if empty.count_ones() < SORT {
                return Some(last_moves::search(
                    kernel,
                    position,
                    alpha,
                    odd_quarters(empty),
                ));
            }
            let known = if empty.count_ones() >= REMEMBER {
                self.table.get(position)
            } else {
                None
            };
            if let Some(score) = known.and_then(|known| known.settles(alpha, alpha + 1)) {
                return Some(score);
            }
            match kernel.moves(position) {
                0 if kernel.moves(position.pass()) == 0 => Some(position.score()),
                0 => Some(-self.score(position.pass(), -alpha - 1)?),
                legal => Some(self.best_of(position, legal, alpha, known)?.1),
            }
        })
    }

    /// The best of the `legal` squares, or the first that is good enough, and its score.
    #[inline(always)]
    pub fn best_of(
        &self,
        position: Bits,
        legal: u64,
        alpha: i32,
        known: Option<Known>,
    ) -> Option<(u32, i32)> {
        let empties = position.empty().count_ones();
        if empties >= SHARE && (self.is_done.load(Relaxed) || has_come(self.deadline)) {
            return None;
        }
        let mut queue = self.ordered(position, legal, alpha, known);
        let (mut best, mut put_off) = ((0, -65), 0_u64);
        while let Some(square) = queue.pop().filter(|_| best.1 <= alpha) {
            let next = self.kernel.play(position, square);
            // The first move usually decides, so all the threads help with that one.
            let notice = (empties >= SHARE && best.1 > -65)
                .then(|| self.notice(next))
                .flatten();
            if let Some(notice) = notice {
                if notice.load(Relaxed) == hash(next) && put_off & 1 << square == 0 {
                    put_off |= 1 << square;
                    queue.push(square, LAST + put_off.count_ones() as i32);
                    continue;
                }
                notice.store(hash(next), Relaxed);
            }
            let score = -self.score(next, -alpha - 1)?;
            if let Some(notice) = notice {
                notice.store(0, Relaxed);
            }
            if score > best.1 {
                best = (square, score);
            }
        }
        if empties >= REMEMBER {
            self.table.set(
                position,
                Known::new(best.1, (alpha, alpha + 1), best.0, empties),
            );
        }
        Some(best)
    }

    /// Where a thread writes that it is busy with this position.
    #[inline(always)]
    fn notice(&self, position: Bits) -> Option<&AtomicU64> {
        self.busy
            .get((hash(position) as usize).checked_rem(self.busy.len())?)
    }

    #[inline(always)]
    fn ordered(&self, position: Bits, legal: u64, alpha: i32, known: Option<Known>) -> Queue {
        let empties = position.empty().count_ones();
        let odd = odd_quarters(position.empty());
        let mut queue = Queue::new();
        for square in Squares(legal) {
            let next = self.kernel.play(position, square);
            let mut cost = freedom(self.kernel, next) - DISC / 2 * (odd >> square & 1) as i32;
            if empties >= GLANCE {
                // If the table already knows that a move is good enough, nothing else need be tried.
                let reply = self.table.get(next);
                if reply.is_some_and(|reply| -reply.most > alpha) {
                    cost -= GOOD_ENOUGH;
                }
                cost += glance(self.kernel, next, (empties - GLANCE) / 3, -BEYOND, BEYOND);
            }
            if known.is_some_and(|known| known.square == square) {
                cost -= BEST_BEFORE;
            }
            queue.push(square, cost);
        }
        queue
    }
}
