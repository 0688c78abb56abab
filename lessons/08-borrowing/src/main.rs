//! The race to a corner. This game is yours: change it and play again.

use board::{Board, Square};
use borrowing::{after_move, flip_count, last_moves, legal_moves, place};
use tabletop::{mark, pick_square, roll, say, yes};
use turns::Disc;

/// The numbers of the squares that win the game.
const GOALS: [usize; 4] = [0, 7, 56, 63];

fn main() {
    say("You play ●, on any square with a *. The first side to reach a + wins.");
    play();
    while yes("Another race? ") {
        play();
    }
}

fn play() {
    let mut board = Board::start();
    let mut history = Vec::new();
    let mut mover = Disc::Black;
    while can_move(&board, Disc::Black) || can_move(&board, Disc::White) {
        if !can_move(&board, mover) {
            say(format!("{} has no move, and passes.", mover.name()));
            mover = mover.opponent();
        }
        let square = match mover {
            Disc::Black => your_move(&board),
            Disc::White => my_move(&board),
        };
        place(&mut board, square, mover);
        history.push(square);
        if GOALS.contains(&square.number()) {
            let ending = last_moves(&history, 3);
            say(format!(
                "\n{}\n{} wins! It ended with {ending:?}.",
                board.draw(),
                mover.name()
            ));
            return;
        }
        mover = mover.opponent();
    }
    say(format!(
        "\n{}\nNobody can move. It is a draw.",
        board.draw()
    ));
}

fn can_move(board: &Board, side: Disc) -> bool {
    !legal_moves(board, side).is_empty()
}

fn your_move(board: &Board) -> Square {
    let mut picture = board.draw();
    for square in Square::all() {
        if GOALS.contains(&square.number()) && board.get(square).is_none() {
            picture = mark(picture, square.x(), square.y(), '+');
        }
    }
    for square in legal_moves(board, Disc::Black) {
        picture = mark(picture, square.x(), square.y(), '*');
    }
    say(format!("\n{picture}"));
    loop {
        let (x, y) = pick_square("Your square: ");
        // `pick_square` has made sure that both are from 1 to 8.
        let square = Square::new(x, y).unwrap();
        if flip_count(board, square, Disc::Black) > 0 {
            return square;
        }
        say("Choose a square with a *.");
    }
}

fn my_move(board: &Board) -> Square {
    let moves = legal_moves(board, Disc::White);
    let (mut best, mut best_rating) = (moves[0], 0);
    for square in moves {
        let rating = rate(board, square);
        if rating > best_rating {
            (best, best_rating) = (square, rating);
        }
    }
    say(format!("I play {best}."));
    best
}

/// Winning is best, and letting Black win is worst. Between those, White likes to flip.
fn rate(board: &Board, square: Square) -> usize {
    if GOALS.contains(&square.number()) {
        return 1000;
    }
    // `my_move` asks only about legal moves.
    let imagined = after_move(board, square, Disc::White).unwrap();
    for reply in legal_moves(&imagined, Disc::Black) {
        if GOALS.contains(&reply.number()) {
            return 0;
        }
    }
    flip_count(board, square, Disc::White) + roll(3)
}
