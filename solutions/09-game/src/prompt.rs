//! Given: the loop of lesson 3, grown to understand all that a player may type.

use board::Square;
use input_loop::{Console, narrow, parse_coordinate, parse_number};

/// What a person asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// A move, which may or may not be legal.
    Place(Square),
    /// To take a move back.
    Undo,
    /// Help with this move.
    Hint,
    /// To stop. The end of input means this too.
    Quit,
}

/// Asks until the answer is understood. A column alone is followed by a question for the row.
pub fn ask_request(console: &mut Console, prompt: &str) -> Request {
    let mut column = None;
    loop {
        let Some(answer) = console.ask(if column.is_some() { "Y: " } else { prompt }) else {
            return Request::Quit;
        };
        let answer = narrow(&answer).to_lowercase().replace([',', '、'], " ");
        let words: Vec<&str> = answer.split_whitespace().collect();
        let square = match words[..] {
            ["undo"] => return Request::Undo,
            ["hint"] => return Request::Hint,
            ["quit"] => return Request::Quit,
            [x, y] if parse_number(x).is_some() => at(parse_coordinate(x), y),
            [y] if column.is_some() && parse_number(y).is_some() => at(column, y),
            [x] if parse_coordinate(x).is_some() => {
                column = parse_coordinate(x);
                continue;
            }
            [x] if parse_number(x).is_some() => Err(AnswerError::NumberOffBoard),
            _ => named(&words.concat()),
        };
        match square {
            Ok(square) => return Request::Place(square),
            Err(error) => console.say(error.advice()),
        }
    }
}

/// Why an answer gives no square.
enum AnswerError {
    NumberOffBoard,
    NameOffBoard,
    NotUnderstood,
}

impl AnswerError {
    fn advice(self) -> &'static str {
        match self {
            Self::NumberOffBoard => "X and Y each run from 1 to 8.",
            Self::NameOffBoard => "That is off the board. The squares run from a1 to h8.",
            Self::NotUnderstood => "Type a square (d3), or X and Y (4 3), or undo, hint or quit.",
        }
    }
}

fn at(column: Option<usize>, row: &str) -> Result<Square, AnswerError> {
    let (Some(x), Some(y)) = (column, parse_coordinate(row)) else {
        return Err(AnswerError::NumberOffBoard);
    };
    Square::new(x, y).ok_or(AnswerError::NumberOffBoard)
}

fn named(name: &str) -> Result<Square, AnswerError> {
    let row = name.strip_prefix(|c: char| c.is_ascii_alphabetic());
    name.parse().map_err(|_| match row.and_then(parse_number) {
        Some(_) => AnswerError::NameOffBoard,
        None => AnswerError::NotUnderstood,
    })
}
