//! Shows what lesson 8 built. This program is yours: change it and run it again.

use board::{Board, Square};
use borrowing::{after_move, flip_count, last_moves, legal_moves, place};
use turns::Disc;

fn main() {
    let mut board = Board::start();
    let mut history = Vec::new();
    let mut mover = Disc::Black;
    for name in ["f5", "d6", "c3", "d3"] {
        let square = name.parse::<Square>().unwrap();
        place(&mut board, square, mover).unwrap();
        history.push(square);
        mover = mover.opponent();
    }
    println!("{}", board.draw());
    println!("The last two moves were {:?}.", last_moves(&history, 2));

    println!("{} thinks:", mover.name());
    for square in legal_moves(&board, mover) {
        let flips = flip_count(&board, square, mover);
        let imagined = after_move(&board, square, mover).unwrap();
        let replies = legal_moves(&imagined, mover.opponent()).len();
        println!("  {square} flips {flips} and allows {replies} replies");
    }
}
