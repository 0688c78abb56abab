//! Flip the most, a new puzzle each time. This game is yours: change it and play again.

use board::{Board, Square};
use flipping::flip_all;
use tabletop::{pick_square, roll, say, yes};
use turns::Disc;

const DISCS: usize = 2;

fn main() {
    say(format!(
        "Put {DISCS} ● discs on empty squares, one by one. White never moves."
    ));
    solve(&puzzle());
    while yes("A new puzzle? ") {
        solve(&puzzle());
    }
}

fn puzzle() -> Board {
    let mut board = Board::empty();
    for square in Square::all() {
        match roll(10) {
            1 => board.set(square, Disc::Black),
            2..=6 => board.set(square, Disc::White),
            _ => {}
        }
    }
    board
}

fn solve(puzzle: &Board) {
    let (most, plan) = best_plan(puzzle, DISCS);
    loop {
        say(format!("\nCan you flip {most}?"));
        let flipped = attempt(puzzle.clone());
        if flipped >= most {
            say(format!("{flipped} in all. Nobody can do better!"));
            return;
        }
        if !yes(&format!(
            "{flipped} in all, of {most}. Try this one again? "
        )) {
            show_plan(puzzle.clone(), &plan);
            return;
        }
    }
}

fn show_plan(mut board: Board, plan: &[Square]) {
    for &square in plan {
        let flipped = put(&mut board, square).unwrap_or(0);
        say(format!("\nI would play {square}, which flips {flipped}."));
        say(board.draw());
    }
}

/// Lets the player place every disc, and returns how many flipped.
fn attempt(mut board: Board) -> usize {
    let (mut placed, mut total) = (0, 0);
    say(board.draw());
    while placed < DISCS {
        let (x, y) = pick_square("Your square: ");
        // `pick_square` has made sure that both are from 1 to 8.
        match put(&mut board, Square::new(x, y).unwrap()) {
            Some(flipped) => {
                say(format!("That flips {flipped}.\n\n{}", board.draw()));
                total += flipped;
                placed += 1;
            }
            None => say("That square is taken."),
        }
    }
    total
}

/// Puts a black disc down, and returns how many flipped. It is `None` if the square is taken.
fn put(board: &mut Board, square: Square) -> Option<usize> {
    if board.get(square).is_some() {
        return None;
    }
    board.set(square, Disc::Black);
    Some(flip_all(board, square, Disc::Black))
}

/// The most that `discs` discs can flip, and their squares. It tries the first disc everywhere, and
/// asks itself about the rest.
fn best_plan(board: &Board, discs: usize) -> (usize, Vec<Square>) {
    let mut best = (0, Vec::new());
    if discs == 0 {
        return best;
    }
    for square in Square::all() {
        let mut imagined = board.clone();
        let now = match put(&mut imagined, square) {
            Some(flipped) => flipped,
            None => continue,
        };
        let (later, mut plan) = best_plan(&imagined, discs - 1);
        if now + later >= best.0 {
            plan.insert(0, square);
            best = (now + later, plan);
        }
    }
    best
}
