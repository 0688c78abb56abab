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
pub fn count_levels(text: &str) -> usize {
    drawings(text).len()
}

/// The level with this `number`, counted from 1. A fault in another level does not matter.
pub fn read_level(text: &str, number: usize) -> Result<Level, Error> {
    let drawings = drawings(text);
    let found = number.checked_sub(1).and_then(|index| drawings.get(index));
    build(found.ok_or(Error::NoSuchLevel(number, drawings.len()))?)
}

fn is_row(line: &str) -> bool {
    line.contains('#') && line.chars().all(|sign| "#@+$*. -_".contains(sign))
}

fn drawings(text: &str) -> Vec<Drawing<'_>> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let mut drawings: Vec<Drawing> = Vec::new();
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| is_row(line)) {
        match drawings.last_mut() {
            Some(last) if last.first_line + last.rows.len() == number => last.rows.push(line),
            _ => drawings.push(Drawing {
                first_line: number,
                rows: vec![line],
            }),
        }
    }
    drawings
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
    Ok(Level {
        widths: drawing.rows.iter().map(|row| row.len()).collect(),
        walls: cells_with("#"),
        goals,
        start: Position { player, boxes },
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_from_windows_has_the_same_lines() {
        let text = "\u{feff}#@$.#\r\n\r\nLevel #2\r\n#@$$.#\r\n";
        assert_eq!(count_levels(text), 2);
        assert!(read_level(text, 1).is_ok());
        let fault = Error::Boxes {
            line: 4,
            boxes: 2,
            goals: 1,
        };
        assert_eq!(read_level(text, 2).err(), Some(fault));
    }
}
