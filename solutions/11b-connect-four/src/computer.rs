//! An opponent that looks one move ahead.

use crate::board::{Board, Column, Disc};
use crate::game::{Game, Status};

/// Wins if it can, and blocks if it must. `None` if the game is over.
pub fn choose(game: &Game) -> Option<Column> {
    let Status::ToMove(mover) = game.status() else {
        return None;
    };
    let open = game.board().open_columns();
    for disc in [mover, mover.opponent()] {
        for &column in &open {
            if would_win(game.board(), column, disc) {
                return Some(column);
            }
        }
    }
    // A game that is not over has an open column, and the first is the nearest to the middle.
    Some(open[0])
}

fn would_win(board: &Board, column: Column, disc: Disc) -> bool {
    let mut imagined = board.clone();
    imagined.drop_disc(column, disc).is_ok() && imagined.has_four(disc)
}
