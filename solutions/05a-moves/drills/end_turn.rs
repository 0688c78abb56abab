//! Drill: write a whole function, `end_turn`, which gives the turn to the other side.
//!
//! Its caller has a variable of the type `Disc`, which says whose turn it is. `end_turn` has one
//! parameter, through which it changes that variable. It returns nothing.

#[derive(Clone, Copy, Debug, PartialEq)]
enum Disc {
    Black,
    White,
}

impl Disc {
    /// The other side.
    fn opponent(self) -> Disc {
        match self {
            Disc::Black => Disc::White,
            Disc::White => Disc::Black,
        }
    }
}

// ANCHOR: end_turn
fn end_turn(mover: &mut Disc) {
    *mover = mover.opponent();
}
// ANCHOR_END: end_turn

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/05a-moves/end_turn.rs"]
mod checks;
