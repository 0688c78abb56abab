//! Drill: at the club, the winner stays at the table, and the loser changes places with a player
//! who is waiting. Write a method of `Table`, called `substitute`, which does that.
//!
//! After `self`, it has two parameters. The first is the `Disc` that has lost. Through the second,
//! it changes a `String` of the caller's, which holds the name of the player who is waiting.
//! Afterwards that name is in the loser's seat, and the caller's `String` holds the loser's name.
//! The method returns nothing, and copies no text.

#[derive(Clone, Copy, Debug, PartialEq)]
enum Disc {
    Black,
    White,
}

/// The names of the two players at a table.
struct Table {
    black: String,
    white: String,
}

// ANCHOR: substitute
use std::mem;

impl Table {
    fn substitute(&mut self, loser: Disc, waiting: &mut String) {
        let seat = match loser {
            Disc::Black => &mut self.black,
            Disc::White => &mut self.white,
        };
        mem::swap(seat, waiting);
    }
}
// ANCHOR_END: substitute

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/08a-references/substitute.rs"]
mod checks;
