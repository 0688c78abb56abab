//! Finds the levels among the titles and comments of a file.

use std::collections::BTreeSet;

use crate::Error;
use crate::level::{Cell, Level, Position};

/// A run of rows, which may or may not be a good level.
struct Drawing<'a> {
    first_line: usize,
    rows: Vec<&'a str>,
}

/// How many levels `text` has, faulty ones included.
pub fn count_levels(text: &str) -> Result<usize, Error> {
    Ok(drawings(text)?.len())
}

/// The level with this `number`, counted from 1. A fault in another level does not matter.
pub fn read_level(text: &str, number: usize) -> Result<Level, Error> {
    let drawings = drawings(text)?;
    let found = number.checked_sub(1).and_then(|index| drawings.get(index));
    build(found.ok_or(Error::NoSuchLevel(number, drawings.len()))?)
}

fn is_row(line: &str) -> bool {
    line.contains('#') && line.chars().all(|sign| "#@+$*. -_".contains(sign))
}

/// Some collections write `4#` for `####`. Taken for a title, such a row would cut its level in two.
fn is_shortened(line: &str) -> bool {
    let mut pairs = line.chars().zip(line.chars().skip(1));
    let has_count = pairs.any(|(digit, sign)| digit.is_ascii_digit() && "#$*.-_(".contains(sign));
    let signs = line.replace(|sign| "0123456789|()".contains(sign), "");
    has_count && is_row(&signs) && signs.trim_end_matches([' ', '-', '_']).ends_with('#')
}

fn drawings(text: &str) -> Result<Vec<Drawing<'_>>, Error> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    // Old Macs ended a line with `\r` alone, which `lines` does not know.
    let lines = text.lines().flat_map(|line| line.split('\r'));
    let mut drawings: Vec<Drawing> = Vec::new();
    for (number, line) in (1..).zip(lines.map(str::trim_end)) {
        match drawings.last_mut() {
            _ if is_shortened(line) => return Err(Error::Shortened(number)),
            _ if !is_row(line) => {}
            Some(last) if last.first_line + last.rows.len() == number => last.rows.push(line),
            _ => drawings.push(Drawing {
                first_line: number,
                rows: vec![line],
            }),
        }
    }
    Ok(drawings)
}

fn build(drawing: &Drawing) -> Result<Level, Error> {
    let cells_with = |signs: &str| {
        let mut cells = BTreeSet::new();
        for (y, row) in drawing.rows.iter().enumerate() {
            let found = row
                .chars()
                .enumerate()
                .filter(|&(_, sign)| signs.contains(sign));
            cells.extend(found.map(|(x, _)| Cell { y, x }));
        }
        cells
    };
    let (players, boxes, goals) = (cells_with("@+"), cells_with("$*"), cells_with(".*+"));

    let line = drawing.first_line;
    let (Some(&player), 1) = (players.first(), players.len()) else {
        let players = players.len();
        return Err(Error::Players { line, players });
    };
    if boxes.len() != goals.len() {
        let (boxes, goals) = (boxes.len(), goals.len());
        return Err(Error::Boxes { line, boxes, goals });
    }
    let level = Level {
        widths: drawing.rows.iter().map(|row| row.len()).collect(),
        walls: cells_with("#"),
        goals,
        start: Position { player, boxes },
    };
    if !level.is_walled() {
        return Err(Error::Open(line));
    }
    Ok(level)
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEVEL: &str = "#####\n#@$.#\n#####\n";

    #[test]
    fn line_endings_change_no_level_and_no_line_number() {
        for ending in ["\n", "\r\n", "\r", "\t\n"] {
            let text = format!("\u{feff}{LEVEL}\nLevel #2\n#@$$.#\n").replace('\n', ending);
            assert_eq!(count_levels(&text), Ok(2));
            assert!(read_level(&text, 1).is_ok());
            let fault = Error::Boxes {
                line: 6,
                boxes: 2,
                goals: 1,
            };
            assert_eq!(read_level(&text, 2).err(), Some(fault));
        }
    }

    #[test]
    fn a_part_of_a_level_is_never_taken_for_a_whole_one() {
        for row in ["5#", "#3-#", "5#|#@$.#|5#", "2(#-)#"] {
            let text = format!("{LEVEL}{row}");
            assert_eq!(count_levels(&text), Err(Error::Shortened(4)));
        }
        let misspelt = "#####\n#@$.#\n# b.#\n#####";
        assert_eq!(read_level(misspelt, 1).err(), Some(Error::Open(1)));
        assert_eq!(count_levels(&format!("### 1 ###\n#1.\n{LEVEL}")), Ok(1));
    }
}
