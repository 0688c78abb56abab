//! Lesson 7: looking along a line of discs, and flipping it.
//!
//! Exercises 1 and 2 are in the `drills` folder. Do those first.

mod direction;

use board::{Board, Square};
pub use direction::Direction;
use turns::Disc;

// Exercise 3
/// The square next to `from` in one direction, or `None` if that is off the board.
pub fn step(from: Square, towards: Direction) -> Option<Square> {
    let x = from.x() as isize + towards.dx;
    let y = from.y() as isize + towards.dy;
    if x < 1 {
        return None;
    }
    if x > 8 {
        return None;
    }
    if y < 1 {
        return None;
    }
    if y > 8 {
        return None;
    }
    let sq = Square::new(x as usize, y as usize).unwrap();
    Some(sq)
}

// Exercise 4
/// How many steps can be taken from `from` in one direction without leaving the board.
pub fn steps_to_edge(from: Square, towards: Direction) -> usize {
    match step(from, towards) {
        None => 0,
        Some(next) => 1 + steps_to_edge(next, towards),
    }
}

// Exercise 5
/// Counts the discs that `mover` would flip along one line, starting next to `from`.
///
/// Returns `None` if the line meets an empty square or the edge before one of `mover`'s discs.
/// If the very first disc is `mover`'s, the answer is `Some(0)`. What is on `from` does not matter.
pub fn run_length(board: &Board, from: Square, towards: Direction, mover: Disc) -> Option<usize> {
    match step(from, towards) {
        None => None,
        Some(next) => match board.get(next) {
            None => None,
            Some(d) => {
                if d == mover {
                    Some(0)
                } else {
                    match run_length(board, next, towards, mover) {
                        None => None,
                        Some(n) => {
                            // println!("{:?} {}", next, n);
                            Some(n + 1)
                        }
                    }
                }
            }
        },
    }
}

// Exercise 6
/// Flips the discs that `run_length` counts, and gives the same answer.
///
/// If the answer is `None`, the board is unchanged. The square `from` is never changed.
pub fn flip_line(
    board: &mut Board,
    from: Square,
    towards: Direction,
    mover: Disc,
) -> Option<usize> {
    let n = run_length(board, from, towards, mover).unwrap_or(999);
    if n == 999 {
        return None;
    }
    let mut cur = from;
    for _ in 0..n {
        cur = step(cur, towards).unwrap();
        board.set(cur, mover);
    }
    Some(n)
}

// Exercise 7
/// Flips along all eight lines from `from`, and returns how many discs were flipped.
///
/// It puts no disc on `from`.
pub fn flip_all(board: &mut Board, from: Square, mover: Disc) -> usize {
    let mut total = 0;
    total += flip_line(board, from, Direction::NORTH, mover).unwrap_or(0);
    total += flip_line(board, from, Direction::SOUTH, mover).unwrap_or(0);
    total += flip_line(board, from, Direction::EAST, mover).unwrap_or(0);
    total += flip_line(board, from, Direction::WEST, mover).unwrap_or(0);
    total += flip_line(board, from, Direction::NORTH_EAST, mover).unwrap_or(0);
    total += flip_line(board, from, Direction::NORTH_WEST, mover).unwrap_or(0);
    total += flip_line(board, from, Direction::SOUTH_EAST, mover).unwrap_or(0);
    total += flip_line(board, from, Direction::SOUTH_WEST, mover).unwrap_or(0);
    total
}
