//! Drill: `wins_of` does not compile. `get` borrows its key, and it may find nothing.

use std::collections::HashMap;

/// How many games this player has won. A player who is not in the table has won none.
fn wins_of(table: &HashMap<usize, usize>, player: usize) -> usize {
    table.get(player)
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/13-nim-sum/look_up.rs"]
mod checks;
