//! Lesson 5: the players' names and the list of moves, and who owns them.
//!
//! Exercises 1 and 2 are in the `drills` folder. Do those first.

mod notation;

pub use notation::square_name;
use turns::Disc;

// ANCHOR: player_name
/// The name to show for a player: what they typed, without the spaces around it.
///
/// A player who typed nothing but spaces is called after their side, `Black` or `White`.
pub fn player_name(typed: &str, side: Disc) -> String {
    let name = typed.trim();
    if name.is_empty() {
        side.name().to_string()
    } else {
        name.to_string()
    }
}
// ANCHOR_END: player_name

// ANCHOR: swap_sides
/// The two names in the other order, for the next game. No text is copied: the names move.
pub fn swap_sides(names: (String, String)) -> (String, String) {
    let (black, white) = names;
    (white, black)
}
// ANCHOR_END: swap_sides

// ANCHOR: record
/// Adds `square`, which is `(x, y)`, to the end of the history and returns `true`.
///
/// No square is played twice. If it is in the history already, nothing changes and the answer
/// is `false`.
pub fn record(history: &mut Vec<(usize, usize)>, square: (usize, usize)) -> bool {
    if history.contains(&square) {
        return false;
    }
    history.push(square);
    true
}
// ANCHOR_END: record

// ANCHOR: transcript
/// The names of the squares in the history, with nothing between them: `d3c3c4`.
pub fn transcript(history: &[(usize, usize)]) -> String {
    let mut text = String::new();
    for &(x, y) in history {
        text.push_str(&square_name(x, y));
    }
    text
}
// ANCHOR_END: transcript

// ANCHOR: take_back
/// Removes the last `count` moves from the history, or all of them if there are fewer.
///
/// Returns how many moves are left.
pub fn take_back(history: &mut Vec<(usize, usize)>, count: usize) -> usize {
    for _ in 0..count {
        history.pop();
    }
    history.len()
}
// ANCHOR_END: take_back
