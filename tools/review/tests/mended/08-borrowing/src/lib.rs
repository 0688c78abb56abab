//! Lesson 8: which moves are legal, and making one.
//!
//! Exercises 1 and 2 are in the `drills` folder. Do those first.

use board::{Board, Square};
use flipping::{Direction, flip_all, run_length};
use turns::Disc;

// Exercise 3: this code has a bug. Find it and fix it.
/// How many discs `mover` would flip by playing on `square`. It is 0 if the move is not legal.
///
/// A move is legal if the square is empty and at least one disc flips.
pub fn flip_count(board: &Board, square: Square, mover: Disc) -> usize {
    let mut count = 0;
    for towards in Direction::ALL {
        count += run_length(board, square, towards, mover).unwrap_or(0);
    }
    if board.get(square) == Some(Disc::Black) || board.get(square) == Some(Disc::White) {
        count = 0;
    }
    count
}

// Exercise 4
/// Every square on which `mover` may play, row by row from the top left.
pub fn legal_moves(board: &Board, mover: Disc) -> Vec<Square> {
    let mut list = Vec::new();
    for y in 1..9 {
        for x in 1..9 {
            let sq = Square::new(x, y).unwrap();
            if board.get(sq).is_none() && flip_count(board, sq, mover) > 0 {
                list.push(sq);
            }
        }
    }
    list
}

// Exercise 5
/// Makes a move: puts `mover`'s disc on `square` and flips. Returns how many discs flipped.
///
/// If the move is not legal, the board is unchanged and the answer is `None`.
pub fn place(board: &mut Board, square: Square, mover: Disc) -> Option<usize> {
    let board2 = after_move(board, square, mover)?;
    let count = flip_count(board, square, mover);
    *board = board2;
    Some(count)
}

// Exercise 6
/// The board as it would be after a move, or `None` if the move is not legal.
pub fn after_move(board: &Board, square: Square, mover: Disc) -> Option<Board> {
    let moves = legal_moves(board, mover);
    if !moves.contains(&square) {
        return None;
    }
    let mut board2 = board.clone();
    board2.set(square, mover);
    let _ = flip_all(&mut board2, square, mover);
    Some(board2)
}

// Exercise 7
/// The last `count` moves of the history, oldest first, or all of them if there are fewer.
pub fn last_moves(history: &[Square], count: usize) -> &[Square] {
    // history[-count:]
    let mut start = history.len() as i32 - count as i32;
    if count > history.len() {
        start = 0;
    }
    &history[start as usize..history.len()]
}
