//! One search plays Nim and Othello. Give it a number, and that is how far it looks in Othello.

use std::cell::Cell;
use std::env;

use board::Board;
use search::{Counted, Heaps, INFINITY, Othello, alpha_beta, best_move, minimax};
use turns::Disc;

fn main() -> Result<(), &'static str> {
    let deepest = env::args().nth(1).map_or(Ok(5), |text| text.parse());
    let deepest = deepest.map_err(|_| "the depth must be a whole number")?;
    if let Some((chosen, value)) = best_move(&Heaps(vec![3, 4, 5]), 12) {
        println!("Nim with 3, 4 and 5: {chosen}, which is worth {value}.\n");
    }

    println!("Othello from the start. The value, and the positions that were visited:");
    println!("depth        minimax     alpha-beta");
    let visits = Cell::new(0);
    let start = Counted(
        Othello {
            board: Board::start(),
            mover: Disc::Black,
        },
        &visits,
    );
    for depth in 1..=deepest {
        let slow = (minimax(&start, depth), visits.take());
        let fast = (
            alpha_beta(&start, depth, -INFINITY, INFINITY),
            visits.take(),
        );
        println!(
            "{depth:5}  {:+4} {:8}  {:+4} {:8}",
            slow.0, slow.1, fast.0, fast.1
        );
    }
    Ok(())
}
