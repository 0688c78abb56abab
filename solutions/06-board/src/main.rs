//! Five in a row. This game is yours: change it and play again.

use board::{Board, Square};
use tabletop::{pick_square, roll, say, yes};
use turns::Disc;

const IN_A_ROW: usize = 5;
/// How much chance there is in the computer's choice, at first. More makes it easier to beat.
const LUCK: usize = 400;

fn main() {
    say(format!(
        "You play ●, and nothing flips. Get {IN_A_ROW} in a straight line."
    ));
    let mut luck = LUCK;
    loop {
        if play(luck) == Some(Disc::Black) {
            say("Next time I will try harder.");
            luck = luck.div_ceil(2);
        } else {
            luck = LUCK;
        }
        if !yes("Another game? ") {
            break;
        }
    }
}

/// Returns the winner, if there is one.
fn play(luck: usize) -> Option<Disc> {
    let mut board = Board::start();
    let mut mover = Disc::Black;
    while board.count(Disc::Black) + board.count(Disc::White) < 64 {
        let square = match mover {
            Disc::Black => your_move(&board),
            Disc::White => my_move(&board, luck),
        };
        board.set(square, mover);
        for line in lines_through(square) {
            if discs_in(&line, &board, mover) == IN_A_ROW {
                say(format!(
                    "\n{}\n{} wins, with {line:?}!",
                    board.draw(),
                    mover.name()
                ));
                return Some(mover);
            }
        }
        mover = mover.opponent();
    }
    say(format!(
        "\n{}\nThe board is full. It is a draw.",
        board.draw()
    ));
    None
}

fn your_move(board: &Board) -> Square {
    say(format!("\n{}", board.draw()));
    loop {
        let (x, y) = pick_square("Your square: ");
        // `pick_square` has made sure that both are from 1 to 8.
        let square = Square::new(x, y).unwrap();
        match board.get(square) {
            Some(disc) => say(format!("{} has {square} already.", disc.name())),
            None => return square,
        }
    }
}

fn my_move(board: &Board, luck: usize) -> Square {
    let (mut best, mut best_rating) = (None, 0);
    for square in Square::all() {
        let rating = rate(board, square) + roll(luck);
        if board.get(square).is_none() && rating > best_rating {
            (best, best_rating) = (Some(square), rating);
        }
    }
    // The board is not full, and every rating is above 0.
    let square = best.unwrap();
    say(format!("I play {square}."));
    square
}

/// A square is good if it adds to a line that White can still finish, or spoils one of Black's.
fn rate(board: &Board, square: Square) -> usize {
    let mut rating = 0;
    for line in lines_through(square) {
        let black = discs_in(&line, board, Disc::Black);
        let white = discs_in(&line, board, Disc::White);
        if black == 0 {
            rating += 2 * worth(white);
        } else if white == 0 {
            rating += worth(black);
        }
    }
    rating
}

/// Each disc makes a line worth six times as much.
fn worth(discs: usize) -> usize {
    6_usize.pow(discs as u32)
}

fn discs_in(line: &[Square], board: &Board, side: Disc) -> usize {
    let mut count = 0;
    for &square in line {
        if board.get(square) == Some(side) {
            count += 1;
        }
    }
    count
}

/// Every line of `IN_A_ROW` squares that has `square` in it.
fn lines_through(square: Square) -> Vec<Vec<Square>> {
    let mut lines = Vec::new();
    for start in Square::all() {
        let (x, y) = (start.x(), start.y());
        let (mut across, mut down) = (Vec::new(), Vec::new());
        let (mut falling, mut rising) = (Vec::new(), Vec::new());
        for step in 0..IN_A_ROW {
            // `extend` adds the square if there is one, and nothing for `None`.
            across.extend(Square::new(x + step, y));
            down.extend(Square::new(x, y + step));
            falling.extend(Square::new(x + step, y + step));
            rising.extend(Square::new(x + step, y + IN_A_ROW - 1 - step));
        }
        for line in [across, down, falling, rising] {
            if line.len() == IN_A_ROW && line.contains(&square) {
                lines.push(line);
            }
        }
    }
    lines
}
