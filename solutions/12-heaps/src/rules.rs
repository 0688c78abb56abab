//! The moves of Nim. A position is a list of numbers: the stones in each heap.

// ANCHOR: move_type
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
// ANCHOR_END: move_type

// ANCHOR: open_heaps
/// The indexes of the heaps that still have stones, lowest first.
pub fn open_heaps(heaps: &[usize]) -> Vec<usize> {
    heaps
        .iter()
        .enumerate()
        .filter(|&(_, &stones)| stones > 0)
        .map(|(heap, _)| heap)
        .collect()
}
// ANCHOR_END: open_heaps

// ANCHOR: take
/// The heaps after a move. A heap that becomes empty keeps its place.
///
/// If the move is not legal, returns the first reason that applies, in `MoveError`'s order.
pub fn take(heaps: &[usize], chosen: Move) -> Result<Vec<usize>, MoveError> {
    let stones = heaps.get(chosen.heap).ok_or(MoveError::NoSuchHeap)?;
    if chosen.stones == 0 {
        return Err(MoveError::NoStones);
    }
    let left = stones
        .checked_sub(chosen.stones)
        .ok_or(MoveError::TooMany)?;
    let mut after = heaps.to_vec();
    after[chosen.heap] = left;
    Ok(after)
}
// ANCHOR_END: take

// ANCHOR: legal_moves
/// Every legal move: heap by heap, and for each heap from one stone up to all of them.
pub fn legal_moves(heaps: &[usize]) -> Vec<Move> {
    let mut moves = Vec::new();
    for (heap, &size) in heaps.iter().enumerate() {
        moves.extend((1..=size).map(|stones| Move { heap, stones }));
    }
    moves
}
// ANCHOR_END: legal_moves

// ANCHOR: simple
/// Takes one stone from the largest heap. Among equal heaps, it uses the lowest index.
///
/// Returns `None` if no stone is left. A heap may have millions of stones.
pub fn simple(heaps: &[usize]) -> Option<Move> {
    open_heaps(heaps)
        .into_iter()
        .rev()
        .max_by_key(|&heap| heaps[heap])
        .map(|heap| Move { heap, stones: 1 })
}
// ANCHOR_END: simple
