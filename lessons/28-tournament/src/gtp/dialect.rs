//! The places where two programs that speak GTP can misunderstand each other.

use std::io::{self, BufRead};

use board::Square;
use game::{Game, Turn};
use turns::Disc;

// Exercise 4
/// Obeys `play COLOUR WORD`, where the word is a square or `pass`, in capitals or small letters.
/// Returns whether that was legal. If it was not, nothing changes.
///
/// A square is legal only for the side that moves next, even if the other side's pass was never
/// sent. A pass is legal for a side that is stuck, and for both when the game is over.
pub fn gtp_play(game: &mut Game, colour: Disc, word: &str) -> bool {
    todo!("exercise 4: obey the command if it is legal")
}

/// What an engine answered. The text is the rest of the first line, trimmed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// The line began with `=`.
    Done(String),
    /// The line began with `?`.
    Refused(String),
    /// The input ended before any such line.
    Silence,
}

// Exercise 5
/// Reads one reply, up to and including the blank line that ends it, and not a line more.
///
/// Lines before the first that begins with `=` or `?` are skipped. Some engines greet you.
/// A failure to read is passed on.
pub fn read_reply(input: &mut impl BufRead) -> io::Result<Reply> {
    todo!("exercise 5: read one reply")
}

// Exercise 6: this code has a bug. Find it and fix it.
/// The commands, such as `play black f5`, that take an engine from the moves that it has been
/// `told` to the game's `moves`, which are legal.
///
/// If `told` is not the beginning of `moves`, the first is `clear_board`, and every move follows.
/// A pass is never sent, because some engines refuse it.
pub fn catch_up(told: &[Square], moves: &[Square]) -> Vec<String> {
    let mut commands = Vec::new();
    let mut known = told.len();
    if !moves.starts_with(told) {
        commands.push(String::from("clear_board"));
        known = 0;
    }
    for (number, square) in moves.iter().enumerate() {
        let mover = [Disc::Black, Disc::White][number % 2];
        if number >= known {
            commands.push(format!("play {} {square}", mover.name().to_lowercase()));
        }
    }
    commands
}
