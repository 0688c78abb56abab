//! Shows what lesson 6 built. This program is yours: change it and run it again.

use board::{Board, Square};
use turns::Disc;
use types::score_line;

fn main() {
    let mut board = Board::start();
    show(&board);

    for (x, y) in [(4, 3), (4, 9)] {
        match Square::new(x, y) {
            Some(square) => {
                println!("\nA black disc goes on {square}. Nothing flips yet.");
                board.set(square, Disc::Black);
                show(&board);
            }
            None => println!("\nThere is no square in column {x}, row {y}."),
        }
    }
}

fn show(board: &Board) {
    let score = score_line(board.count(Disc::Black), board.count(Disc::White));
    println!("{}{score}", board.draw());
}
