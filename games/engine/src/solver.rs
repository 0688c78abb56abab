//! Finds the exact score by asking `endgame.rs` a few questions of the form "is it above this?".

use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::Instant;

use bitboards::Bits;

use crate::cpu::Cpu;
use crate::endgame::Search;
use crate::evaluate::DISC;
use crate::kernel::Kernel;
use crate::midgame::Thinker;
use crate::table::Table;

/// The end of a game that is played perfectly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    /// A best move, or `None` if the mover has no legal square.
    pub square: Option<u32>,
    /// The mover's final lead. The empty squares go to the winner.
    pub score: i32,
}

/// Its table stays true from one position to the next.
pub struct Solver {
    cpu: Cpu,
    threads: usize,
    table: Table,
}

impl Solver {
    /// A solver whose table has this many megabytes, rounded down to a power of two.
    pub fn new(cpu: Cpu, threads: usize, megabytes: usize) -> Self {
        Self {
            cpu,
            threads,
            table: Table::new(megabytes.max(1).ilog2() + 14),
        }
    }

    /// Returns `None` if the deadline comes first.
    pub fn solve(&self, position: Bits, deadline: Option<Instant>) -> Option<Solution> {
        if self.cpu.moves(position) == 0 {
            let score = match self.cpu.moves(position.pass()) {
                0 => position.score(),
                _ => -self.solve(position.pass(), deadline)?.score,
            };
            return Some(Solution {
                square: None,
                score,
            });
        }
        // Every score is even, so the questions are about odd numbers. Each answer moves one of the
        // limits, and a good first guess leaves only two questions to ask.
        let (mut least, mut most, mut square) = (-66, 64, None);
        let mut alpha = self.guess(position, deadline)? / 2 * 2 - 1;
        while least < most {
            alpha = alpha.clamp(least + 1, most - 1);
            let (best, score) = self.is_above(position, alpha, deadline)?;
            if score > alpha {
                (least, square, alpha) = (score, Some(best), score + 1);
            } else {
                (most, alpha) = (score, score - 1);
            }
        }
        Some(Solution {
            square,
            score: least,
        })
    }

    /// A square and a score. If the score is above `alpha`, that square gets at least so much. If
    /// not, no square gets more. Returns `None` if there is no square, or the deadline comes first.
    pub fn is_above(
        &self,
        position: Bits,
        alpha: i32,
        deadline: Option<Instant>,
    ) -> Option<(u32, i32)> {
        with_kernel!(self.cpu, kernel => self.ask(kernel, position, alpha, deadline))
    }

    fn guess(&self, position: Bits, deadline: Option<Instant>) -> Option<i32> {
        let empties = position.empty().count_ones();
        if empties < 16 {
            return Some(0);
        }
        let thinker = Thinker::new(self.cpu);
        let mut value = 0;
        for depth in (2..=empties / 2).step_by(2) {
            value = thinker.think(position, depth, deadline)?.1;
        }
        Some(value / DISC)
    }

    fn ask<K: Kernel>(
        &self,
        kernel: K,
        position: Bits,
        alpha: i32,
        deadline: Option<Instant>,
    ) -> Option<(u32, i32)> {
        let legal = kernel.moves(position);
        if legal == 0 {
            return None;
        }
        let helpers = if position.empty().count_ones() < 16 {
            0
        } else {
            self.threads.saturating_sub(1)
        };
        let busy = (0..helpers * 1024).map(|_| AtomicU64::new(0)).collect();
        let search = Search {
            kernel,
            table: &self.table,
            deadline,
            is_done: false.into(),
            busy,
        };
        let work = || {
            let answer = compiled_for!(kernel, {
                search.best_of(position, legal, alpha, self.table.get(position))
            });
            search.is_done.store(true, Ordering::Relaxed);
            answer
        };
        thread::scope(|scope| {
            let helpers: Vec<_> = (0..helpers).map(|_| scope.spawn(work)).collect();
            let mine = work();
            helpers
                .into_iter()
                .fold(mine, |answer, helper| answer.or(helper.join().ok()?))
        })
    }
}
