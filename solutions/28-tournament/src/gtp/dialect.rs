//! The places where two programs that speak GTP can misunderstand each other.

use std::io::{self, BufRead};

use board::Square;
use game::{Game, Turn};
use turns::Disc;

// ANCHOR: gtp_play
/// Obeys `play COLOUR WORD`, where the word is a square or `pass`, in capitals or small letters.
/// Returns whether that was legal. If it was not, nothing changes.
///
/// A square is legal only for the side that moves next, even if the other side's pass was never
/// sent. A pass is legal for a side that is stuck, and for both when the game is over.
pub fn gtp_play(game: &mut Game, colour: Disc, word: &str) -> bool {
    if word.eq_ignore_ascii_case("pass") {
        return match game.turn() {
            Turn::Play(_) => false,
            Turn::Pass { stuck } => stuck == colour,
            Turn::Over(_) => true,
        };
    }
    game.turn().mover() == Some(colour)
        && word.parse().is_ok_and(|square| game.play(square).is_ok())
}
// ANCHOR_END: gtp_play

// ANCHOR: reply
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
// ANCHOR_END: reply

// ANCHOR: read_reply
/// Reads one reply, up to and including the blank line that ends it, and not a line more.
///
/// Lines before the first that begins with `=` or `?` are skipped. Some engines greet you.
/// A failure to read is passed on.
pub fn read_reply(input: &mut impl BufRead) -> io::Result<Reply> {
    let mut reply = Reply::Silence;
    for line in input.lines() {
        let line = line?;
        if reply != Reply::Silence {
            if line.trim().is_empty() {
                break;
            }
        } else if let Some(text) = line.strip_prefix('=') {
            reply = Reply::Done(text.trim().to_string());
        } else if let Some(text) = line.strip_prefix('?') {
            reply = Reply::Refused(text.trim().to_string());
        }
    }
    Ok(reply)
}
// ANCHOR_END: read_reply

// ANCHOR: catch_up
/// The commands, such as `play black f5`, that take an engine from the moves that it has been
/// `told` to the game's `moves`, which are legal.
///
/// If `told` is not the beginning of `moves`, the first is `clear_board`, and every move follows.
/// A pass is never sent, because some engines refuse it.
pub fn catch_up(told: &[Square], moves: &[Square]) -> Vec<String> {
    let (mut commands, known) = if moves.starts_with(told) {
        (Vec::new(), told.len())
    } else {
        (vec![String::from("clear_board")], 0)
    };
    let mut game = Game::new();
    for (number, &square) in moves.iter().enumerate() {
        let mover = game.check(square).expect("the moves are legal");
        game.play(square).expect("the moves are legal");
        if number >= known {
            commands.push(format!("play {} {square}", mover.name().to_lowercase()));
        }
    }
    commands
}
// ANCHOR_END: catch_up
