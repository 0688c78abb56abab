//! The computer's five levels.

use std::cell::LazyCell;
use std::time::{Duration, Instant};

use bitboards::{Bits, Squares};
use board::{Board, Square};
use command_line::Random;
use search::Lookahead;
use tournament::deepen;
use traits::Strategy;
use tuned::{Cpu, Solver, Thinker};
use turns::Disc;

/// The highest level. It is the only one that watches the clock.
pub const STRONGEST: u8 = 5;
/// With no more empty squares than this, it is worth trying to see to the end.
const NEAR_THE_END: u32 = 24;

/// A strategy for lesson 10's `Computer`.
pub struct Engine {
    level: u8,
    move_time: Duration,
    random: Random,
    // Only level 5 keeps these from move to move. Their tables take a moment to make, and a page
    // that only shows the board needs neither.
    thinker: LazyCell<Thinker>,
    solver: LazyCell<Solver>,
}

impl Engine {
    /// `level` is from 1 to `STRONGEST`. Only level 1 uses `seed`.
    pub fn new(level: u8, move_time: Duration, seed: u64) -> Self {
        Self {
            level,
            move_time,
            random: Random::new(seed),
            thinker: LazyCell::new(new_thinker),
            solver: LazyCell::new(new_solver),
        }
    }

    /// Like `pick`, but level 5 thinks for no longer than `time`, if that is less than it would take.
    pub fn pick_within(&mut self, board: &Board, mover: Disc, time: Duration) -> Option<Square> {
        let position = Bits::of(board, mover);
        let legal = Cpu::best().moves(position);
        let square = match self.level {
            _ if legal.count_ones() <= 1 => Squares(legal).next(),
            // It looks at the board only on every third turn.
            1 if !(position.empty().count_ones() / 2).is_multiple_of(3) => {
                return self.random.pick(board, mover);
            }
            1 | 2 => return Lookahead(self.level.into()).pick(board, mover),
            3 => return Lookahead(4).pick(board, mover),
            4 => steady(position),
            _ => self.timed(position, time.min(self.move_time)),
        };
        Square::from_number(square? as usize)
    }

    fn timed(&self, position: Bits, time: Duration) -> Option<u32> {
        let (started, empties) = (Instant::now(), position.empty().count_ones());
        let deadline = started + time;
        // Near the end, a guess is only there in case the solver runs out of time.
        let (deepest, guess_by) = match empties {
            ..=16 => (2, deadline),
            17..=NEAR_THE_END => (empties, started + time / 3),
            _ => (empties, deadline),
        };
        let think = |depth| self.thinker.think(position, depth, Some(guess_by));
        let (mut best, _) = deepen(deepest, guess_by, think)?;
        if empties <= NEAR_THE_END {
            // First make sure of a draw, then of a win, and only then of the largest win.
            for alpha in [-1, 1] {
                match self.solver.is_above(position, alpha, Some(deadline)) {
                    Some((square, score)) if score > alpha => best = square,
                    _ => break,
                }
            }
            let solution = self.solver.solve(position, Some(deadline));
            best = solution
                .and_then(|solution| solution.square)
                .unwrap_or(best);
        }
        Some(best)
    }
}

impl Strategy for Engine {
    fn pick(&mut self, board: &Board, mover: Disc) -> Option<Square> {
        self.pick_within(board, mover, self.move_time)
    }
}

/// It begins with an empty table, because what is left from an earlier search can change its move.
fn steady(position: Bits) -> Option<u32> {
    match position.empty().count_ones() {
        ..=10 => new_solver().solve(position, None)?.square,
        _ => Some(new_thinker().think(position, 4, None)?.0),
    }
}

fn new_thinker() -> Thinker {
    Thinker::new(Cpu::best())
}

fn new_solver() -> Solver {
    Solver::new(Cpu::best(), 1, 8)
}
