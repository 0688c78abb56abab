//! Given, for the drill `own_file`: the two sides.

/// The colour of a disc, and so of a player.
#[derive(Debug, PartialEq)]
pub enum Disc {
    Black,
    White,
}
