//! Fingers are quicker than ticks, so turns wait in a queue.

use std::collections::VecDeque;

use crate::Direction;

/// With many more, the snake would still be obeying keys that the player has long forgotten.
const MOST_WAITING: usize = 3;

/// The turns that have been asked for, and not yet made.
#[derive(Debug, Default)]
pub struct Turns {
    waiting: VecDeque<Direction>,
}

impl Turns {
    /// Adds `turn`, unless it would do nothing when its tick came.
    pub fn ask(&mut self, turn: Direction, heading: Direction) {
        let last = self.waiting.back().copied().unwrap_or(heading);
        if turn != last && turn != last.opposite() {
            self.waiting.push_back(turn);
            self.waiting.truncate(MOST_WAITING);
        }
    }

    /// The turn for this tick.
    pub fn take(&mut self) -> Option<Direction> {
        self.waiting.pop_front()
    }
}
