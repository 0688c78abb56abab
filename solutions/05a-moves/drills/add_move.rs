//! Drill: the club has three tables, and keeps a list of moves for each. `add_move` wants a short
//! name for one of those lists, but it tries to move the list out of the array.
//! Repair it, so that the list is changed where it is.

// ANCHOR: add_move
/// Adds `square` to the game with the index `table`, unless that game has it already.
///
/// Returns whether the square was added. No list is copied.
fn add_move(games: &mut [Vec<usize>; 3], table: usize, square: usize) -> bool {
    let history = &mut games[table];
    if history.contains(&square) {
        return false;
    }
    history.push(square);
    true
}
// ANCHOR_END: add_move

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/05a-moves/add_move.rs"]
mod checks;
