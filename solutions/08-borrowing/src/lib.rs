//! Lesson 8: which moves are legal, and making one.
//!
//! Exercises 1 and 2 are in the `drills` folder. Do those first.

use board::{Board, Square};
use flipping::{Direction, flip_all, run_length};
use turns::Disc;

// ANCHOR: flip_count
/// How many discs `mover` would flip by playing on `square`. It is 0 if the move is not legal.
///
/// A move is legal if the square is empty and at least one disc flips.
pub fn flip_count(board: &Board, square: Square, mover: Disc) -> usize {
    if board.get(square).is_some() {
        return 0;
    }
    let mut count = 0;
    for towards in Direction::ALL {
        count += run_length(board, square, towards, mover).unwrap_or(0);
    }
    count
}
// ANCHOR_END: flip_count

// ANCHOR: legal_moves
/// Every square on which `mover` may play, row by row from the top left.
pub fn legal_moves(board: &Board, mover: Disc) -> Vec<Square> {
    let mut moves = Vec::new();
    for square in Square::all() {
        if flip_count(board, square, mover) > 0 {
            moves.push(square);
        }
    }
    moves
}
// ANCHOR_END: legal_moves

// ANCHOR: place
/// Makes a move: puts `mover`'s disc on `square` and flips. Returns how many discs flipped.
///
/// If the move is not legal, the board is unchanged and the answer is `None`.
pub fn place(board: &mut Board, square: Square, mover: Disc) -> Option<usize> {
    if flip_count(board, square, mover) == 0 {
        return None;
    }
    board.set(square, mover);
    Some(flip_all(board, square, mover))
}
// ANCHOR_END: place

// ANCHOR: after_move
/// The board as it would be after a move, or `None` if the move is not legal.
pub fn after_move(board: &Board, square: Square, mover: Disc) -> Option<Board> {
    let mut copy = board.clone();
    place(&mut copy, square, mover)?;
    Some(copy)
}
// ANCHOR_END: after_move

// ANCHOR: last_moves
/// The last `count` moves of the history, oldest first, or all of them if there are fewer.
pub fn last_moves(history: &[Square], count: usize) -> &[Square] {
    let start = history.len().saturating_sub(count);
    &history[start..]
}
// ANCHOR_END: last_moves
