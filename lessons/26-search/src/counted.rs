//! Given: a way to count the positions that a search visits, in any game.

use std::cell::Cell;

use crate::Position;

/// Plays as `P` does, and counts the positions that a search goes to.
pub struct Counted<'a, P>(pub P, pub &'a Cell<u64>);

impl<P: Position> Position for Counted<'_, P> {
    type Move = P::Move;

    fn moves(&self) -> Vec<P::Move> {
        self.0.moves()
    }

    fn after(&self, chosen: P::Move) -> Self {
        self.1.set(self.1.get() + 1);
        Self(self.0.after(chosen), self.1)
    }

    fn value(&self) -> i32 {
        self.0.value()
    }
}
