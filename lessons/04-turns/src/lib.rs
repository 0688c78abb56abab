//! Lesson 4: the two sides, and whose turn it is.
//!
//! Exercises 1, 2 and 7 are in the `drills` folder.

/// One side of the game, and the colour that its discs show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Disc {
    /// Moves first.
    Black,
    /// Moves second.
    White,
}

impl Disc {
    /// The side's name, as it would begin a sentence.
    pub fn name(self) -> &'static str {
        match self {
            Disc::Black => "Black",
            Disc::White => "White",
        }
    }

    // Exercise 3
    /// How the disc is drawn: `●` for black and `○` for white.
    pub fn symbol(self) -> char {
        todo!("exercise 3: match on self")
    }

    // Exercise 4
    /// The other side.
    pub fn opponent(self) -> Disc {
        todo!("exercise 4: give the other variant")
    }
}

// Exercise 5
/// Who moves on turn number `turn`, if nobody has had to pass. Black has turn 1.
pub fn mover_on_turn(turn: usize) -> Disc {
    todo!("exercise 5: use if as an expression")
}

// Exercise 6: this code has a bug. Find it and fix it.
/// One line for each of `turns` turns. `first` moves first, and then the sides take turns.
///
/// ```text
/// 1. Black moves, White waits
/// 2. White moves, Black waits
/// ```
pub fn announce_turns(first: Disc, turns: usize) -> String {
    let mut text = String::new();
    let mut mover = first;
    let mut waiting = first.opponent();
    for turn in 1..=turns {
        let line = format!("{turn}. {} moves, {} waits\n", mover.name(), waiting.name());
        text.push_str(&line);
        mover = waiting;
        waiting = mover;
    }
    text
}
