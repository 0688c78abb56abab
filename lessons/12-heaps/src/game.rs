//! Given: a game of Nim between a person and the computer.

use crate::{Move, MoveError, open_heaps, take};

/// What the last stone does to whoever takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// The usual game in this course.
    LastLoses,
    /// The other way to play.
    LastWins,
}

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Moves first.
    Person,
    /// Moves second.
    Computer,
}

impl Side {
    /// The other player.
    pub fn opponent(self) -> Self {
        match self {
            Self::Person => Self::Computer,
            Self::Computer => Self::Person,
        }
    }
}

/// All that there is to know about a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nim {
    /// The stones in each heap.
    pub heaps: Vec<usize>,
    /// Who moves next.
    pub mover: Side,
    /// Whether the last stone wins or loses.
    pub ending: Ending,
}

impl Nim {
    /// A game in which the person moves first.
    pub fn new(heaps: Vec<usize>, ending: Ending) -> Self {
        let mover = Side::Person;
        Self {
            heaps,
            mover,
            ending,
        }
    }

    /// The game after a move.
    pub fn after(&self, chosen: Move) -> Result<Self, MoveError> {
        Ok(Self {
            heaps: take(&self.heaps, chosen)?,
            mover: self.mover.opponent(),
            ending: self.ending,
        })
    }

    /// Who has won, or `None` while there are stones left.
    pub fn winner(&self) -> Option<Side> {
        let took_the_last = self.mover.opponent();
        open_heaps(&self.heaps)
            .is_empty()
            .then(|| match self.ending {
                Ending::LastWins => took_the_last,
                Ending::LastLoses => took_the_last.opponent(),
            })
    }
}
