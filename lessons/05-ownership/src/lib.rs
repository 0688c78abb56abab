//! Lesson 5: the players' names and the list of moves, and who owns them.
//!
//! Exercises 1 and 2 are in the `drills` folder. Do those first.

mod notation;

pub use notation::square_name;
use turns::Disc;

// Exercise 3
/// The name to show for a player: what they typed, without the spaces around it.
///
/// A player who typed nothing but spaces is called after their side, `Black` or `White`.
pub fn player_name(typed: &str, side: Disc) -> String {
    todo!("exercise 3: trim, choose, and make a String of your own")
}

// Exercise 4
/// The two names in the other order, for the next game. No text is copied: the names move.
pub fn swap_sides(names: (String, String)) -> (String, String) {
    todo!("exercise 4: take the tuple apart, and build another")
}

// Exercise 5
/// Adds `square`, which is `(x, y)`, to the end of the history and returns `true`.
///
/// No square is played twice. If it is in the history already, nothing changes and the answer
/// is `false`.
pub fn record(history: &mut Vec<(usize, usize)>, square: (usize, usize)) -> bool {
    todo!("exercise 5: ask whether the history contains the square, and push it if not")
}

// Exercise 6
/// The names of the squares in the history, with nothing between them: `d3c3c4`.
pub fn transcript(history: &[(usize, usize)]) -> String {
    todo!("exercise 6: add the name of each square to a String")
}

// Exercise 7: this code has a bug. Find it and fix it.
/// Removes the last `count` moves from the history, or all of them if there are fewer.
///
/// Returns how many moves are left.
pub fn take_back(history: &mut Vec<(usize, usize)>, count: usize) -> usize {
    let mut remaining = history.clone();
    for _ in 0..count {
        remaining.pop();
    }
    remaining.len()
}
