//! Given, for the drill `own_file`: who has won.

use crate::discs::Disc;

/// The side with more discs, or `None` for a draw.
pub fn winner(black: usize, white: usize) -> Option<Disc> {
    if black == white {
        None
    } else if black < white {
        Some(Disc::White)
    } else {
        Some(Disc::Black)
    }
}
