//! Ways to decide between hitting and standing.

use table::{Action, View};

/// Any function or closure that can play.
pub type Strategy = Box<dyn FnMut(&View) -> Action>;

/// The strategies that `by_name` knows, from the worst to the best.
pub const NAMES: [&str; 4] = ["seventeen", "aces", "basic", "upcard"];

fn stand_if(condition: bool) -> Action {
    if condition {
        Action::Stand
    } else {
        Action::Hit
    }
}

// Exercise 2
/// A strategy that counts every ace as 1, and stands on `limit` or more.
pub fn stand_on(limit: u32) -> impl Fn(&View) -> Action {
    |view: &View| todo!("exercise 2: decide whether to hit or stand")
}

// Exercise 3: this code has a bug. Find it and fix it.
/// Stands if some way of counting the aces gives 17 to 21.
pub fn aces(view: &View) -> Action {
    let low = view.total().low;
    let aces = view.hand.iter().filter(|card| card.value() == 1).count() as u32;
    stand_if((0..=aces).any(|elevens| low + 10 * elevens >= 17))
}

// Exercise 4
/// Stands on a hard 17 or more, and on a soft 18 or more.
pub fn basic(view: &View) -> Action {
    todo!("exercise 4: decide whether to hit or stand")
}

// Exercise 5
/// Stands on a hard 12 to 16 if the dealer shows a 2 to 6. Otherwise it plays as `basic` does.
pub fn upcard(view: &View) -> Action {
    todo!("exercise 5: decide whether to hit or stand")
}

// Exercise 7
/// The strategy that has one of the `NAMES`. `seventeen` is `stand_on(17)`.
pub fn by_name(name: &str) -> Option<Strategy> {
    todo!("exercise 7: find the strategy that has this name")
}
