//! Drill: `store` borrows a part of `game`, and then moves the whole game while that reference is
//! still needed. Repair it. Keep the signature, and copy nothing.

/// A game that is over.
struct Game {
    winner: String,
    moves: Vec<usize>,
}

// ANCHOR: archive
/// Moves a game to the end of the archive, and returns a reference to its winner's name.
fn store(archive: &mut Vec<Game>, game: Game) -> &str {
    let index = archive.len();
    archive.push(game);
    &archive[index].winner
}
// ANCHOR_END: archive

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/08a-references/archive.rs"]
mod checks;
