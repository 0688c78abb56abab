//! A search to a fixed depth, for when the end is too far away.

use std::time::Instant;

use bitboards::{Bits, Squares};

use crate::cpu::Cpu;
use crate::deadline::has_come;
use crate::evaluate::{BEYOND, DISC};
use crate::kernel::Kernel;
use crate::order::{Queue, freedom, glance};
use crate::table::{Known, Table};

/// How far outside the window a shallow search must be, to be believed.
const MARGIN: i32 = 7 * DISC;

/// Keeps its table from one search to the next, so each depth begins with the best moves of the last.
pub struct Thinker {
    cpu: Cpu,
    table: Table,
}

impl Thinker {
    /// A thinker with a table of 4 MB.
    pub fn new(cpu: Cpu) -> Self {
        Self {
            cpu,
            table: Table::new(16),
        }
    }

    /// The best square and its value, in units of `DISC`, looking `depth` discs ahead.
    ///
    /// Returns `None` if the mover has no square, or if the deadline comes first.
    pub fn think(
        &self,
        position: Bits,
        depth: u32,
        deadline: Option<Instant>,
    ) -> Option<(u32, i32)> {
        let legal = self.cpu.moves(position);
        if legal == 0 {
            return None;
        }
        let (table, known) = (&self.table, self.table.get(position));
        with_kernel!(self.cpu, kernel => {
            let search = Search { kernel, table, deadline };
            search.best_of(position, legal, depth.max(1), (-BEYOND, BEYOND), known)
        })
    }
}

struct Search<'a, K> {
    kernel: K,
    table: &'a Table,
    deadline: Option<Instant>,
}

impl<K: Kernel> Search<'_, K> {
    fn value(&self, position: Bits, depth: u32, alpha: i32, beta: i32) -> Option<i32> {
        if depth <= 1 {
            return Some(glance(self.kernel, position, depth, alpha, beta));
        }
        if depth >= 4 && has_come(self.deadline) {
            return None;
        }
        let known = self.table.get(position);
        if let Some(value) = known
            .filter(|known| known.depth >= depth)
            .and_then(|known| known.settles(alpha, beta))
        {
            return Some(value);
        }
        let legal = self.kernel.moves(position);
        if legal == 0 {
            return match self.kernel.moves(position.pass()) {
                0 => Some(position.score() * DISC),
                _ => Some(-self.value(position.pass(), depth, -beta, -alpha)?),
            };
        }
        // A shallow search predicts a deep one well. When it is far outside the window, we believe it.
        if depth >= 4 && beta == alpha + 1 {
            // About half as deep, and ending on the same side's move, because the last mover
            // always looks good.
            let shallow = depth % 2 + if depth < 6 { 0 } else { depth / 4 * 2 };
            if self.value(position, shallow, beta + MARGIN - 1, beta + MARGIN)? >= beta + MARGIN {
                return Some(beta);
            }
            if self.value(position, shallow, alpha - MARGIN, alpha - MARGIN + 1)? <= alpha - MARGIN
            {
                return Some(alpha);
            }
        }
        let (_, value) = self.best_of(position, legal, depth, (alpha, beta), known)?;
        Some(value)
    }

    fn best_of(
        &self,
        position: Bits,
        legal: u64,
        depth: u32,
        window: (i32, i32),
        known: Option<Known>,
    ) -> Option<(u32, i32)> {
        let kernel = self.kernel;
        compiled_for!(kernel, {
            let mut queue = Queue::new();
            for square in Squares(legal) {
                let next = kernel.play(position, square);
                let cost = match depth {
                    _ if known.is_some_and(|known| known.square == square) => -4 * BEYOND,
                    ..=2 => freedom(kernel, next),
                    _ => {
                        freedom(kernel, next) / 4 + glance(kernel, next, depth / 6, -BEYOND, BEYOND)
                    }
                };
                queue.push(square, cost);
            }
            let ((mut alpha, beta), mut best) = (window, (0, -BEYOND));
            while let Some(square) = queue.pop().filter(|_| alpha < beta) {
                let next = kernel.play(position, square);
                // After the first move, we only ask "is it better?", which is a much quicker question.
                let is_first = best.1 == -BEYOND;
                let enough = if is_first { beta } else { alpha + 1 };
                let mut value = -self.value(next, depth - 1, -enough, -alpha)?;
                if !is_first && alpha < value && value < beta {
                    value = -self.value(next, depth - 1, -beta, -alpha)?;
                }
                if value > best.1 {
                    (best, alpha) = ((square, value), alpha.max(value));
                }
            }
            self.table
                .set(position, Known::new(best.1, window, best.0, depth));
            Some(best)
        })
    }
}
