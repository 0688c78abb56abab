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
    let name = typed.to_string();
    let trimmed = name.trim().to_string();
    if trimmed.is_empty() {
        if side == Disc::Black {
            String::from("Black")
        } else {
            String::from("White")
        }
    } else {
        trimmed
    }
}

// Exercise 4
/// The two names in the other order, for the next game. No text is copied: the names move.
pub fn swap_sides(names: (String, String)) -> (String, String) {
    let mut a = names.0;
    let mut b = names.1;
    let temp = a;
    a = b;
    b = temp;
    (a, b)
}

// Exercise 5
/// Adds `square`, which is `(x, y)`, to the end of the history and returns `true`.
///
/// No square is played twice. If it is in the history already, nothing changes and the answer
/// is `false`.
pub fn record(history: &mut Vec<(usize, usize)>, square: (usize, usize)) -> bool {
    let mut found = false;
    for h in history.clone() {
        if h.0 == square.0 && h.1 == square.1 {
            found = true;
        }
    }
    if found {
        false
    } else {
        history.push(square);
        true
    }
}

// Exercise 6
/// The names of the squares in the history, with nothing between them: `d3c3c4`.
pub fn transcript(history: &[(usize, usize)]) -> String {
    let mut result = "".to_string();
    for item in history.iter() {
        let name = square_name(item.0, item.1);
        result = format!("{}{}", result, name);
    }
    result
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
    *history = remaining.clone();
    remaining.len()
}
