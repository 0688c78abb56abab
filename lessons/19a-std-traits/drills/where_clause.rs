//! Drill: a `Row` has no methods at all unless its cells have three traits, although each method
//! needs only one. So a row of `Option`s cannot be filled, only because it cannot be printed.
//! Move the bounds, so that each method asks for no more than it uses. Leave the bodies alone.

use std::fmt::Display;

/// One row of a board or of a maze.
struct Row<T> {
    cells: Vec<T>,
}

impl<T: Clone + PartialEq + Display> Row<T> {
    /// How many cells the row has.
    fn width(&self) -> usize {
        self.cells.len()
    }

    /// Puts `value` in every cell.
    fn fill(&mut self, value: T) {
        self.cells.fill(value);
    }

    /// Whether any cell holds `value`.
    fn has(&self, value: &T) -> bool {
        self.cells.contains(value)
    }

    /// The cells, side by side.
    fn draw(&self) -> String {
        self.cells.iter().map(|cell| cell.to_string()).collect()
    }
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/19a-std-traits/where_clause.rs"]
mod checks;
