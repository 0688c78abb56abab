//! Drill: every game needs undo, whether its position is a board or a list of heaps. Write the
//! generic struct `History`, which owns the positions of one game. Its fields are yours to choose.
//!
//! - `new` takes the position at the start, and makes a history.
//! - `record` takes the next position.
//! - `current` lends the newest position. There always is one, so it needs no `Option`.
//! - `undo` removes the newest position, and returns it in a `Some`. The start is never removed:
//!   if nothing else is left, the answer is `None`.
//!
//! It must work for every type of position, even one that cannot be cloned.

// ANCHOR: generic_type
/// The positions of one game, from its start.
struct History<T> {
    start: T,
    later: Vec<T>,
}

impl<T> History<T> {
    fn new(start: T) -> Self {
        let later = Vec::new();
        Self { start, later }
    }

    fn record(&mut self, position: T) {
        self.later.push(position);
    }

    fn current(&self) -> &T {
        self.later.last().unwrap_or(&self.start)
    }

    fn undo(&mut self) -> Option<T> {
        self.later.pop()
    }
}
// ANCHOR_END: generic_type

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/19a-std-traits/generic_type.rs"]
mod checks;
