//! Given: finds the moves in a transcript, however a person has written it.

use board::Square;
use input_loop::narrow;

// ANCHOR: token
/// One thing that a transcript records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// A disc was placed.
    Move(Square),
    /// A side passed.
    Pass,
}

/// An entry, and where it was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    /// What was written.
    pub entry: Entry,
    /// The line of the file. The first is 1.
    pub line: usize,
}
// ANCHOR_END: token

/// Why some text is not a list of moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TranscriptError {
    /// A letter and a number that name no square, such as `c9`.
    OffTheBoard {
        /// The line of the file.
        line: usize,
        /// Which move it would have been.
        number: usize,
        /// What was written.
        name: String,
    },
    /// Text that means nothing in a transcript.
    Unknown {
        /// The line of the file.
        line: usize,
        /// The start of the text.
        text: String,
    },
    /// More moves, after a result or after new headers.
    SecondGame {
        /// The line of the file.
        line: usize,
    },
}

/// What the text at the front of a line is.
enum Piece<'a> {
    SquareName(&'a str),
    Pass,
    /// A header or a result. Moves may stand on one side of it, but not on both.
    Boundary,
    /// A separator, a move number or a comment.
    Filler,
}

/// The moves and passes in `text`, in order.
pub fn tokenise(text: &str) -> Result<Vec<Token>, TranscriptError> {
    // Word processors turn `-` and `--` into longer dashes.
    let text = narrow(text)
        .to_lowercase()
        .replace(['–', '−'], "-")
        .replace('—', "--");
    let mut tokens = Vec::new();
    let mut moves = 0;
    let mut ended = false;
    let text = text.replace("\r\n", "\n");
    let lines = text.split(['\n', '\r']).map(str::trim);
    let is_pgn = lines
        .clone()
        .any(|line| line.starts_with("1.") || after_header(line).is_some());
    let mut open_comment = None;
    for (line, whole) in (1..).zip(lines) {
        let mut rest = match (open_comment, whole.split_once('}')) {
            (None, _) => without_row_number(whole),
            (Some(_), Some((_, after))) => after,
            (Some(_), None) => continue,
        };
        open_comment = None;
        while !(rest.is_empty() || is_pgn && is_remark(whole, rest)) {
            if rest.starts_with('{') && !rest.contains('}') {
                open_comment = Some(line);
                break;
            }
            let Some((piece, after)) = next_piece(rest) else {
                let word = rest.chars().take_while(|c| !c.is_whitespace());
                let text = word.take(20).collect();
                return Err(TranscriptError::Unknown { line, text });
            };
            rest = after;
            let entry = match piece {
                Piece::Filler => continue,
                Piece::Boundary => {
                    ended = moves > 0;
                    continue;
                }
                Piece::Pass => Entry::Pass,
                Piece::SquareName(_) if ended => return Err(TranscriptError::SecondGame { line }),
                Piece::SquareName(name) => {
                    moves += 1;
                    Entry::Move(name.parse().map_err(|_| TranscriptError::OffTheBoard {
                        line,
                        number: moves,
                        name: name.chars().take(20).collect(),
                    })?)
                }
            };
            tokens.push(Token { entry, line });
        }
    }
    let text = String::from("{");
    open_comment.map_or(Ok(tokens), |line| {
        Err(TranscriptError::Unknown { line, text })
    })
}

/// In PGN, a `;` makes the rest of its line a comment. But in `1. f5 d6; 2. c3` it only separates.
fn is_remark(line: &str, rest: &str) -> bool {
    rest.strip_prefix(';').is_some_and(|after| {
        let is_numbered = after_number(after.trim_start()).is_some_and(|it| it.starts_with('.'));
        !is_numbered || !line[..line.len() - rest.len()].ends_with(char::is_alphanumeric)
    })
}

/// Splits one piece from the front of `text`, which is not empty.
fn next_piece(text: &str) -> Option<(Piece<'_>, &str)> {
    if let Some(after) = after_header(text).or_else(|| after_result(text)) {
        return Some((Piece::Boundary, after));
    }
    if text.starts_with("--") {
        return Some((Piece::Pass, text.trim_start_matches('-')));
    }
    if let Some(after) = text
        .strip_prefix("pass")
        .or_else(|| text.strip_prefix("pa"))
    {
        return Some((Piece::Pass, after));
    }
    let letter = text.strip_prefix(|c: char| c.is_ascii_lowercase());
    if let Some(after) = letter.and_then(after_number) {
        return Some((Piece::SquareName(&text[..text.len() - after.len()]), after));
    }
    let after = text
        .strip_prefix(|c: char| c.is_whitespace() || "-,;.\"、\u{feff}".contains(c))
        .or_else(|| after_number(text)?.strip_prefix(['.', ')', ':']))
        .or_else(|| Some(text.strip_prefix('{')?.split_once('}')?.1))
        .or_else(|| (text.starts_with('#') || text.starts_with("```")).then_some(""))
        .or_else(|| text.strip_prefix("moves"))?;
    Some((Piece::Filler, after))
}

/// A number with no dot counts as a move number only at the start of a line, before a word.
fn without_row_number(line: &str) -> &str {
    let after = after_number(line).and_then(|after| after.strip_prefix([' ', '\t', ',', ';']));
    let is_word = |after: &&str| after.starts_with(char::is_alphabetic) || after.starts_with("--");
    after.map(str::trim_start).filter(is_word).unwrap_or(line)
}

fn after_number(text: &str) -> Option<&str> {
    let after = text.trim_start_matches(|c: char| c.is_ascii_digit());
    (after.len() < text.len()).then_some(after)
}

/// `[Key "value"]`. The value may hold anything, even a `]` or a square's name.
fn after_header(text: &str) -> Option<&str> {
    let (key, rest) = text.strip_prefix('[')?.split_once(['"', '“'])?;
    if !key.trim().chars().all(|c| c.is_alphanumeric() || c == '_') {
        return None;
    }
    let mut quotes = rest.match_indices(['"', '”']);
    quotes.find_map(|(at, quote)| rest[at + quote.len()..].trim_start().strip_prefix(']'))
}

/// `35-29`, `1/2-1/2`, `*` for an unfinished game, or this program's own `black 35 white 29`.
fn after_result(text: &str) -> Option<&str> {
    let pair = |text, between: &str| {
        let second = after_number(text)?.trim_start().strip_prefix(between)?;
        after_number(second.trim_start())
    };
    pair(text, "-")
        .or_else(|| pair(text, ":"))
        .or_else(|| pair(text.strip_prefix("black ")?, "white"))
        .or_else(|| text.strip_prefix("1/2-1/2"))
        .or_else(|| text.strip_prefix('*'))
}
