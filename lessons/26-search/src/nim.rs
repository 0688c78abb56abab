//! Nim, as a game that can be searched.

use heaps::{Move, legal_moves, open_heaps, take};

use crate::{Position, WIN};

/// The stones in each heap. Whoever takes the last one loses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heaps(pub Vec<usize>);

// Exercise 4
/// The moves are those of lesson 12. A game that is over is worth `WIN` or `-WIN`, and any other
/// is worth 0.
impl Position for Heaps {
    type Move = Move;

    fn moves(&self) -> Vec<Move> {
        todo!("exercise 4: list the legal moves")
    }

    fn after(&self, chosen: Move) -> Self {
        todo!("exercise 4: give the position after this move")
    }

    fn value(&self) -> i32 {
        todo!("exercise 4: say how good this is for the mover")
    }
}
