//! The moves of Nim. A position is a list of numbers: the stones in each heap.

/// Some stones, taken from one heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The heap's index. The first heap is 0, although people see it as heap 1.
    pub heap: usize,
    /// How many stones are taken.
    pub stones: usize,
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    /// There is no heap with that index.
    NoSuchHeap,
    /// The move takes 0 stones.
    NoStones,
    /// The heap has fewer stones than the move takes.
    TooMany,
}

// Exercise 3
/// The indexes of the heaps that still have stones, lowest first.
pub fn open_heaps(heaps: &[usize]) -> Vec<usize> {
    todo!("exercise 3: list the indexes of the heaps that have stones")
}

// Exercise 4
/// The heaps after a move. A heap that becomes empty keeps its place.
///
/// If the move is not legal, returns the first reason that applies, in `MoveError`'s order.
pub fn take(heaps: &[usize], chosen: Move) -> Result<Vec<usize>, MoveError> {
    todo!("exercise 4: return the heaps after the move, or why it is not legal")
}

// Exercise 5
/// Every legal move: heap by heap, and for each heap from one stone up to all of them.
pub fn legal_moves(heaps: &[usize]) -> Vec<Move> {
    todo!("exercise 5: list every legal move")
}

// Exercise 6
/// Takes one stone from the largest heap. Among equal heaps, it uses the lowest index.
///
/// Returns `None` if no stone is left. A heap may have millions of stones.
pub fn simple(heaps: &[usize]) -> Option<Move> {
    todo!("exercise 6: choose the simple computer's move")
}
