//! Carries positions between the referee in `kit::othello` and the `Board` of lesson 6.

// Each lesson uses the part that it needs.
#![allow(dead_code)]

use board::{Board, Square};
use kit::othello::{self, BLACK, EMPTY, Position, WHITE};
use turns::Disc;

/// The square with this number.
pub fn square(number: usize) -> Square {
    Square::new(number % 8 + 1, number / 8 + 1).expect("Square::new accepts 1 to 8")
}

/// The square with this name.
pub fn at(name: &str) -> Square {
    square(othello::number(name))
}

pub fn disc(side: char) -> Disc {
    if side == BLACK {
        Disc::Black
    } else {
        Disc::White
    }
}

pub fn board(position: Position) -> Board {
    let mut board = Board::empty();
    for (number, cell) in position.0.into_iter().enumerate() {
        if cell != EMPTY {
            board.set(square(number), disc(cell));
        }
    }
    board
}

pub fn position(board: &Board) -> Position {
    Position(std::array::from_fn(|number| {
        match board.get(square(number)) {
            Some(Disc::Black) => BLACK,
            Some(Disc::White) => WHITE,
            None => EMPTY,
        }
    }))
}

/// A sentence on who moves, in a game that begins from `position` with `first` to play.
pub fn whose_turn(position: Position, first: char) -> String {
    let name = othello::side_name;
    match position.mover_after(othello::other(first)) {
        Some(mover) if mover == first => format!("It is {}'s turn.", name(first)),
        Some(mover) => format!("{} must pass, so {} moves.", name(first), name(mover)),
        None => "Neither side can move.".to_string(),
    }
}
