//! A fair way to compare two players.

use std::fmt;

use game::Outcome;
use turns::Disc;

/// How a match went for the first player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// The games that it won.
    pub wins: u32,
    /// The games that nobody won.
    pub draws: u32,
    /// The games that the second player won.
    pub losses: u32,
}

// Exercise 3
/// Plays `games` games, by calling `play` with an opening's number and the first player's colour.
///
/// The openings are numbered from 0. The first player has each one as Black, and then as White.
/// An error from `play` ends the match at once.
pub fn play_pairs<E>(
    games: u32,
    mut play: impl FnMut(u32, Disc) -> Result<Outcome, E>,
) -> Result<Record, E> {
    todo!("exercise 3: play the match, and give its record")
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "wins {} draws {} losses {}",
            self.wins, self.draws, self.losses
        )
    }
}
