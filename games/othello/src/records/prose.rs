//! Finds the moves in the text that an app shares, which has sentences before and after them.

use board::Square;
use command_line::{Entry, tokenise};
use input_loop::narrow;

/// The text with its prose made blank, and the numbers of those lines. `None` if it has no moves.
///
/// Everything from the first line that may hold a move to the last one is kept, so that a damaged
/// move is still there to be refused.
pub fn without_prose(text: &str) -> Option<(String, Vec<usize>)> {
    let text = narrow(text);
    let mut lines = Vec::from_iter(text.lines());
    let first = lines.iter().position(|line| may_hold_moves(line))?;
    let last = lines.iter().rposition(|line| may_hold_moves(line))?;
    lines[first] = without_label(lines[first]);
    let mut skipped = Vec::new();
    for (index, line) in lines.iter_mut().enumerate() {
        if !(first..=last).contains(&index) {
            skipped.extend(tokenise(line).is_err().then_some(index + 1));
            *line = "";
        }
    }
    Some((lines.join("\n"), skipped))
}

/// What follows `Moves:`, or the `=` in a link.
fn without_label(line: &str) -> &str {
    let marks = line.match_indices([':', '=']).map(|(at, _)| at);
    let labels = marks
        .take(20)
        .take_while(|&at| !words(&line[..at]).any(is_moves));
    labels.last().map_or(line, |at| &line[at + 1..])
}

fn may_hold_moves(line: &str) -> bool {
    if let Ok(tokens) = tokenise(line) {
        return tokens.iter().any(|token| token.entry != Entry::Pass);
    }
    let is_number = |word: &&str| word.chars().all(|c| c.is_ascii_digit());
    let all = Vec::from_iter(words(line));
    let others = Vec::from_iter(all.iter().copied().filter(|word| !is_number(word)));
    // What is left of one or two damaged moves is too short to be a sentence.
    let is_scrap = |word: &&str| word.len() <= 2 || (word.len() <= 4 && is_letter_and_digit(word));
    let is_short = others.len() <= 2 && (all.len() == 1 || !others.is_empty());
    all.iter().copied().any(is_moves) || (is_short && all.iter().all(is_scrap))
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
}

/// Whether a word is a square with at most one more letter, or holds two squares side by side.
fn is_moves(word: &str) -> bool {
    let is_square = |at: usize| {
        word.get(at..at + 2)
            .is_some_and(|name| name.parse::<Square>().is_ok())
    };
    (0..word.len()).any(|at| is_square(at) && (word.len() <= 3 || is_square(at + 2)))
        || (is_square(0) && word.get(2..).is_some_and(is_letter_and_digit))
}

fn is_letter_and_digit(word: &str) -> bool {
    matches!(word.as_bytes(), [letter, b'0'..=b'9', ..] if letter.is_ascii_alphabetic())
}
