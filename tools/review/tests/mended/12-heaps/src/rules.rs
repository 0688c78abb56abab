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
    let pairs: Vec<(usize, &usize)> = heaps.iter().enumerate().collect();
    let pairs2: Vec<&(usize, &usize)> = pairs.iter().filter(|x| *x.1 != 0).collect();
    let result: Vec<usize> = pairs2.iter().map(|x| x.0).collect();
    result
}

// Exercise 4
/// The heaps after a move. A heap that becomes empty keeps its place.
///
/// If the move is not legal, returns the first reason that applies, in `MoveError`'s order.
pub fn take(heaps: &[usize], chosen: Move) -> Result<Vec<usize>, MoveError> {
    let size = match heaps.get(chosen.heap) {
        None => return Err(MoveError::NoSuchHeap),
        Some(size) => size,
    };
    if chosen.stones <= 0 {
        return Err(MoveError::NoStones);
    }
    if size.checked_sub(chosen.stones).is_none() {
        return Err(MoveError::TooMany);
    }
    let mut new = vec![];
    for (i, &heap) in heaps.iter().enumerate() {
        if i == chosen.heap {
            new.push(heap - chosen.stones);
        } else {
            new.push(heap);
        }
    }
    Ok(new)
}

// Exercise 5
/// Every legal move: heap by heap, and for each heap from one stone up to all of them.
pub fn legal_moves(heaps: &[usize]) -> Vec<Move> {
    let mut moves: Vec<Move> = vec![];
    for i in 0..heaps.len() {
        for j in 0..heaps[i] + 1 {
            let m = Move { heap: i, stones: j };
            if let Ok(_) = take(heaps, m) {
                moves.extend(vec![m])
            }
        }
    }
    moves
}

// Exercise 6
/// Takes one stone from the largest heap. Among equal heaps, it uses the lowest index.
///
/// Returns `None` if no stone is left. A heap may have millions of stones.
pub fn simple(heaps: &[usize]) -> Option<Move> {
    if open_heaps(heaps).iter().count() == 0 {
        return None;
    }
    // heaps.index(max(heaps))
    let idx = heaps
        .iter()
        .position(|x| *x == *heaps.iter().max().unwrap())
        .unwrap();
    Some(Move {
        heap: idx,
        stones: 1,
    })
}
