//! Shows what lesson 7 built. This program is yours: change it and run it again.

use board::{Board, Square};
use flipping::flip_all;
use turns::Disc;

fn main() {
    let mut board = Board::start();
    let mut mover = Disc::Black;
    for name in ["d3", "c3", "b3", "d2", "e1", "d6", "d7", "e3", "f4"] {
        let square = name.parse::<Square>().unwrap();
        board.set(square, mover);
        let flipped = flip_all(&mut board, square, mover);
        println!("{} plays {square} and flips {flipped}.", mover.name());
        mover = mover.opponent();
    }
    println!("\n{}", board.draw());
    println!("White has no discs left. No game can be shorter than this.");
}
