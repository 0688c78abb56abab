//! Nim, as a game that can be searched.

use heaps::{Move, legal_moves, open_heaps, take};

use crate::{Position, WIN};

/// The stones in each heap. Whoever takes the last one loses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heaps(pub Vec<usize>);

// ANCHOR: nim
/// The moves are those of lesson 12. A game that is over is worth `WIN` or `-WIN`, and any other
/// is worth 0.
impl Position for Heaps {
    type Move = Move;

    fn moves(&self) -> Vec<Move> {
        legal_moves(&self.0)
    }

    fn after(&self, chosen: Move) -> Self {
        Self(take(&self.0, chosen).expect("the move is legal"))
    }

    fn value(&self) -> i32 {
        // The opponent has taken the last stone, and so has lost.
        if open_heaps(&self.0).is_empty() {
            WIN
        } else {
            0
        }
    }
}
// ANCHOR_END: nim
