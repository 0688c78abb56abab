//! Drill: for each of these functions, the standard library has one method that does all the work.
//! No chapter has shown them, so find them with `rustup doc --std`.
//! Use no loop, `if`, `match`, `/` or `%`.

// ANCHOR: find_method
/// A name without the stars at its end. `"*Mika***"` gives `"*Mika"`.
fn without_stars(name: &str) -> &str {
    name.trim_end_matches('*')
}

/// Sends the first player to the back of the queue, and everybody else one place forward.
/// The queue is never empty.
fn next_player(queue: &mut [String]) {
    queue.rotate_left(1);
}

/// How many boards a club needs for its players. Each board seats two, and a player who is left
/// over gets a board too.
fn boards_needed(players: usize) -> usize {
    players.div_ceil(2)
}
// ANCHOR_END: find_method

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/11a-on-your-own/find_method.rs"]
mod checks;
