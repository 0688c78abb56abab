//! Drill: each of these three closures has the wrong number of `&` signs. Work out the type of its
//! parameter, and then repair it. Change only the closures, and copy no text.

// ANCHOR: layers
/// The index of the first heap that has no stones.
fn first_empty(heaps: &[usize]) -> Option<usize> {
    heaps.iter().position(|&stones| stones == 0)
}

/// The size of the first heap that has more than one stone.
fn first_tall(heaps: &[usize]) -> Option<usize> {
    heaps.iter().copied().find(|&stones| stones > 1)
}

/// How many games `name` has won. `winners` has the name of the winner of each game.
fn games_won(winners: &[String], name: &str) -> usize {
    winners.iter().filter(|&winner| winner == name).count()
}
// ANCHOR_END: layers

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/12a-iterators/layers.rs"]
mod checks;
