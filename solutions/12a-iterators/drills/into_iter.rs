//! Drill: the first round of a tournament is over, and only some names go on to the final. Write
//! the whole function `finalists`.
//!
//! Its parameters are a list of players, which the caller gives away, and then a `usize`, `least`.
//! It returns a list of the names of those who have at least `least` wins, in the same order.
//! Nobody needs the players afterwards, so move each name, and copy no text.

/// One person in a tournament.
struct Player {
    name: String,
    wins: usize,
}

// ANCHOR: into_iter
/// The names of the players who have at least `least` wins, in the same order.
fn finalists(players: Vec<Player>, least: usize) -> Vec<String> {
    players
        .into_iter()
        .filter(|player| player.wins >= least)
        .map(|player| player.name)
        .collect()
}
// ANCHOR_END: into_iter

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/12a-iterators/into_iter.rs"]
mod checks;
