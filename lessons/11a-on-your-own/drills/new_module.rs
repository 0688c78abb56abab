//! Drill: in a tournament, each player has a clock. Make a new file, drills/clock.rs, write the
//! module `clock` in it, and declare that module here.
//!
//! The module offers a struct `Clock`. Its one field, `seconds`, is private, so that no other code
//! can give a player more time. It has three functions:
//!
//! - `new` makes a clock that has `START` seconds. Use the constant below, and not its number.
//! - `spend` takes a number of seconds off the clock, which stops at 0.
//! - `left` says how many seconds are left.

/// Each player begins with five minutes.
const START: usize = 300;

// Declare your module here.

/// What a player's clock shows after each move, if the moves take these numbers of seconds.
fn readings(moves: &[usize]) -> Vec<usize> {
    let mut timer = clock::Clock::new();
    let mut shown = Vec::new();
    for &seconds in moves {
        timer.spend(seconds);
        shown.push(timer.left());
    }
    shown
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/11a-on-your-own/new_module.rs"]
mod checks;
