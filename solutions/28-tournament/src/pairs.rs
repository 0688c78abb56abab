//! A fair way to compare two players.

use std::fmt;

use game::Outcome;
use turns::Disc;

// ANCHOR: record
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
// ANCHOR_END: record

// ANCHOR: play_pairs
/// Plays `games` games, by calling `play` with an opening's number and the first player's colour.
///
/// The openings are numbered from 0. The first player has each one as Black, and then as White.
/// An error from `play` ends the match at once.
pub fn play_pairs<E>(
    games: u32,
    mut play: impl FnMut(u32, Disc) -> Result<Outcome, E>,
) -> Result<Record, E> {
    let mut record = Record::default();
    for game in 0..games {
        let colour = if game % 2 == 0 {
            Disc::Black
        } else {
            Disc::White
        };
        match play(game / 2, colour)? {
            Outcome::Win(winner) if winner == colour => record.wins += 1,
            Outcome::Win(_) => record.losses += 1,
            Outcome::Draw => record.draws += 1,
        }
    }
    Ok(record)
}
// ANCHOR_END: play_pairs

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "wins {} draws {} losses {}",
            self.wins, self.draws, self.losses
        )
    }
}
