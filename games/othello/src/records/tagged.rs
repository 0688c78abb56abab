//! Reads GGF and SGF. Both are lists of tags with values, such as `(;GM[2]B[f5];W[d6])`.

use anyhow::{Context, Result, bail, ensure};
use board::Square;
use command_line::{Entry, Token, TranscriptError, replay};
use game::Game;
use turns::Disc;

const START: &str = "8---------------------------o*------*o---------------------------*";
const OTHER_START: &str = "this game does not begin from the usual position";

struct Tag {
    name: String,
    /// In small letters, and with no white space.
    value: String,
    line: usize,
}

/// A server's archive puts the number of games in front of them.
pub fn is_tagged(text: &str) -> bool {
    let record = text.trim_start_matches(|c: char| c.is_whitespace() || c.is_ascii_digit());
    record
        .strip_prefix('(')
        .is_some_and(|rest| rest.trim_start().starts_with(';'))
}

pub fn read(text: &str) -> Result<Game> {
    let tags = main_line(text)?;
    let (mut tokens, mut sides) = (Vec::new(), Vec::new());
    for tag in &tags {
        let found = check(tag).and_then(|()| entry(tag));
        if let Some((side, entry)) = found.with_context(|| format!("line {}", tag.line))? {
            tokens.push(Token {
                entry,
                line: tag.line,
            });
            sides.push(side);
        }
    }
    let placed = |name| {
        let values = tags.iter().filter(|tag| tag.name == name);
        let mut squares = Vec::from_iter(values.map(|tag| square(&tag.value)));
        squares.sort();
        squares
    };
    let usual = [["e4", "d5"], ["d4", "e5"]].map(|mut names| {
        names.sort_by_key(|name| square(name));
        names.map(square)
    });
    let discs = [placed("AB"), placed("AW")];
    ensure!(
        discs.iter().all(Vec::is_empty) || discs == usual,
        OTHER_START
    );

    let game = replay(&tokens)?;
    let mut so_far = Game::new();
    for (Token { entry, line }, side) in tokens.into_iter().zip(sides) {
        if let Entry::Move(square) = entry {
            let is_turn = so_far.turn().mover() == Some(side);
            ensure!(
                is_turn,
                "line {line}: {} plays {square} out of turn",
                side.name()
            );
            so_far.play(square)?;
        }
    }
    Ok(game)
}

/// Refuses what is not ordinary Othello.
fn check(Tag { name, value, .. }: &Tag) -> Result<()> {
    let shown: String = value.chars().take(20).collect();
    let size = value
        .trim_start_matches('s')
        .split(|c: char| !c.is_ascii_digit())
        .next();
    match (name.as_str(), value.as_str()) {
        ("GM", "2" | "othello" | "reversi") | ("SZ", "8" | "8:8") | ("PL", "b") | ("BO", START) => {
        }
        ("GM", "1") => bail!("this is a game of Go, and not of Othello"),
        ("GM", _) => bail!("this is the game {shown:?}, and not Othello"),
        ("SZ", _) => bail!("this board has the size {shown:?}, and not 8"),
        ("TY", _) if size != Some("8") => bail!("this board has the size {shown:?}, and not 8"),
        ("TY", _) if value.contains('a') => bail!("this is anti-Othello, where fewer discs win"),
        ("BO", _) if size != Some("8") => bail!("this board's size is not 8"),
        ("BO" | "PL" | "AE", _) => bail!(OTHER_START),
        _ => {}
    }
    Ok(())
}

/// GGF may put an evaluation and a time after a move, each behind a `/`.
fn entry(Tag { name, value, .. }: &Tag) -> Result<Option<(Disc, Entry)>> {
    let side = match name.as_str() {
        "B" => Disc::Black,
        "W" => Disc::White,
        _ => return Ok(None),
    };
    let entry = match value.split('/').next().unwrap_or_default() {
        "" | "pa" | "pass" | "tt" | "--" => Entry::Pass,
        word => Entry::Move(square(word).with_context(|| {
            let word: String = word.chars().take(20).collect();
            format!("{word:?} is not a move: the squares run from a1 to h8")
        })?),
    };
    Ok(Some((side, entry)))
}

/// SGF may give the row as a letter too, so `fe` is f5.
fn square(word: &str) -> Option<Square> {
    match *word.as_bytes() {
        [x @ b'a'..=b'h', y @ b'a'..=b'h'] => {
            Square::new((x - b'a' + 1).into(), (y - b'a' + 1).into())
        }
        _ => word.parse().ok(),
    }
}

/// A tag for each value. Where the game branches, the first branch is what was played.
fn main_line(text: &str) -> Result<Vec<Tag>> {
    let (mut tags, mut name) = (Vec::new(), String::new());
    let (mut line, mut depth, mut is_main, mut has_value) = (1, 0_usize, true, true);
    let mut letters = text.chars();
    while let Some(letter) = letters.next() {
        match letter {
            '\n' => line += 1,
            _ if letter.is_whitespace() || (depth == 0 && letter.is_ascii_digit()) => {}
            '(' if depth == 0 && !is_main => bail!(TranscriptError::SecondGame { line }),
            '(' | ')' | ';' if !has_value => bail!("line {line}: a tag has no value in brackets"),
            '(' => depth += 1,
            ')' if depth > 0 => (depth, is_main) = (depth - 1, false),
            ';' if depth > 0 => name.clear(),
            '[' if depth > 0 && !name.is_empty() => {
                let value = value(&mut letters).context("the file is cut off inside a value")?;
                let lines = value.matches('\n').count();
                if is_main {
                    let value = value.to_lowercase().split_whitespace().collect();
                    tags.push(Tag {
                        name: name.clone(),
                        value,
                        line,
                    });
                }
                (line, has_value) = (line + lines, true);
            }
            _ if depth > 0 && letter.is_ascii_alphanumeric() => {
                if std::mem::take(&mut has_value) {
                    name.clear();
                }
                name.push(letter.to_ascii_uppercase());
            }
            _ => bail!("line {line}: {letter:?} is out of place in a GGF or SGF file"),
        }
    }
    ensure!(
        depth == 0,
        "the file is cut off before the `)` that ends its game"
    );
    Ok(tags)
}

/// Up to the next `]` that has no `\` before it.
fn value(letters: &mut impl Iterator<Item = char>) -> Option<String> {
    let mut value = String::new();
    loop {
        match letters.next()? {
            ']' => return Some(value),
            '\\' => value.push(letters.next()?),
            letter => value.push(letter),
        }
    }
}
