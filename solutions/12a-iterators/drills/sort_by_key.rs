//! Drill: a tournament needs a table, with the best player at the top. Write the whole function
//! `rank`.
//!
//! Its only parameter is the caller's list of players. It puts that list in order, and returns
//! nothing. More wins come first. Among players with equal wins, fewer losses come first. Players
//! who are equal in both stay in the order in which they were.

/// One person in a tournament.
struct Player {
    name: String,
    wins: usize,
    losses: usize,
}

// ANCHOR: sort_by_key
use std::cmp::Reverse;

/// Puts the most wins first, and among equal wins the fewest losses. Ties keep their order.
fn rank(players: &mut [Player]) {
    players.sort_by_key(|player| (Reverse(player.wins), player.losses));
}
// ANCHOR_END: sort_by_key

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/12a-iterators/sort_by_key.rs"]
mod checks;
