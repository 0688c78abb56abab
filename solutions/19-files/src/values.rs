//! Given: reads one value of a config. Each error says what the value should have been.

use grid::{Cell, MOST_CELLS};
use input_loop::narrow;

/// A value without the spaces, the quotes and the comment around it.
///
/// A comment begins at a `#` that has a space before it, and is not inside quotes.
pub fn bare(value: &str) -> &str {
    let value = value.trim();
    for (open, close) in [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')] {
        if let Some((inside, rest)) = value
            .strip_prefix(open)
            .and_then(|rest| rest.split_once(close))
            && (rest.is_empty() || rest.trim_start().starts_with('#'))
        {
            return inside.trim();
        }
    }
    let mut hashes = value.match_indices('#').map(|(at, _)| &value[..at]);
    let before_comment =
        hashes.find(|before| before.is_empty() || before.ends_with(char::is_whitespace));
    before_comment.unwrap_or(value).trim_end()
}

/// Only a file's name and a text seed can have a `#` in them, so elsewhere it needs no space before it.
fn word(value: &str) -> String {
    narrow(value.split('#').next().unwrap_or(value))
        .trim()
        .to_lowercase()
}

pub(crate) fn length(value: &str) -> Result<usize, String> {
    let length = word(value)
        .parse()
        .ok()
        .filter(|length| (1..=MOST_CELLS).contains(length));
    length.ok_or_else(|| format!("it must be a whole number from 1 to {MOST_CELLS}"))
}

/// `3,4`, with any spaces and brackets.
pub fn cell(value: &str) -> Result<Cell, String> {
    let text = word(value).replace(['(', ')', '[', ']', '{', '}', '"'], " ");
    let pair = text
        .split_once(',')
        .or_else(|| text.trim().split_once(char::is_whitespace));
    let cell =
        pair.and_then(|(x, y)| Some(Cell::new(x.trim().parse().ok()?, y.trim().parse().ok()?)));
    cell.ok_or_else(|| String::from("it must be a column and a row, each from 0, such as 3,4"))
}

pub(crate) fn boolean(value: &str) -> Result<bool, String> {
    match word(value).as_str() {
        "true" | "yes" | "y" | "on" | "1" => Ok(true),
        "false" | "no" | "n" | "off" | "0" => Ok(false),
        _ => Err(String::from("it must be True, False, yes, no, 1 or 0")),
    }
}

pub(crate) fn file_name(value: &str) -> Result<String, String> {
    if value.is_empty() || value.contains(|c: char| c.is_control() || c == '\u{fffd}') {
        return Err(String::from("it must be the name of a file"));
    }
    Ok(value.to_owned())
}

/// Any text is a seed. `None` means that a seed is to be chosen.
pub fn seed(value: &str) -> Option<u64> {
    if value.is_empty() || value.eq_ignore_ascii_case("none") {
        return None;
    }
    // FNV-1a, because the standard library's hash may change between versions of Rust.
    let hash = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    Some(match word(value).parse::<i128>() {
        Ok(number) => number as u64,
        Err(_) => value.bytes().fold(0xcbf2_9ce4_8422_2325, hash),
    })
}

pub(crate) fn algorithm_name(value: &str) -> Result<String, String> {
    Ok(word(value))
}
