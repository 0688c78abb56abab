//! Lesson 4: the two sides, and whose turn it is.
//!
//! Exercises 1, 2 and 7 are in the `drills` folder.

// ANCHOR: disc
/// One side of the game, and the colour that its discs show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Disc {
    /// Moves first.
    Black,
    /// Moves second.
    White,
}
// ANCHOR_END: disc

impl Disc {
    // ANCHOR: name
    /// The side's name, as it would begin a sentence.
    pub fn name(self) -> &'static str {
        match self {
            Disc::Black => "Black",
            Disc::White => "White",
        }
    }
    // ANCHOR_END: name

    // ANCHOR: symbol
    /// How the disc is drawn: `●` for black and `○` for white.
    pub fn symbol(self) -> char {
        match self {
            Disc::Black => '●',
            Disc::White => '○',
        }
    }
    // ANCHOR_END: symbol

    // ANCHOR: opponent
    /// The other side.
    pub fn opponent(self) -> Disc {
        match self {
            Disc::Black => Disc::White,
            Disc::White => Disc::Black,
        }
    }
    // ANCHOR_END: opponent
}

// ANCHOR: mover_on_turn
/// Who moves on turn number `turn`, if nobody has had to pass. Black has turn 1.
pub fn mover_on_turn(turn: usize) -> Disc {
    if turn % 2 == 1 {
        Disc::Black
    } else {
        Disc::White
    }
}
// ANCHOR_END: mover_on_turn

// ANCHOR: announce_turns
/// One line for each of `turns` turns. `first` moves first, and then the sides take turns.
///
/// ```text
/// 1. Black moves, White waits
/// 2. White moves, Black waits
/// ```
pub fn announce_turns(first: Disc, turns: usize) -> String {
    let mut text = String::new();
    let mut mover = first;
    for turn in 1..=turns {
        let waiting = mover.opponent();
        let line = format!("{turn}. {} moves, {} waits\n", mover.name(), waiting.name());
        text.push_str(&line);
        mover = waiting;
    }
    text
}
// ANCHOR_END: announce_turns
