//! Reading a maze file, whoever wrote it.

use std::io::{self, BufRead};

use files::values;
use grid::{Cell, MOST_CELLS, Side, SizeError};
use input_loop::narrow;
use paths::Sketch;
use thiserror::Error;

/// Why some text is not a maze file.
#[derive(Debug, Error)]
pub enum ReadError {
    /// The file could not be read.
    #[error("cannot read it")]
    Read(#[from] io::Error),
    /// A line, and what is wrong with it.
    #[error("line {0}: {1}")]
    Line(usize, String),
    /// The part that should have come next.
    #[error("the file ends before {0}")]
    Ends(&'static str),
}

/// What has been read so far.
#[derive(Default)]
struct Parts {
    width: usize,
    walls: Vec<u8>,
    after_gap: bool,
    ends: Vec<Cell>,
    path: Vec<Side>,
}

/// Reads what a file claims. Whether that is a valid maze is for `validate` to say.
pub fn read_maze(input: impl BufRead) -> Result<Sketch, ReadError> {
    let mut parts = Parts::default();
    for (line, text) in (1..).zip(input.lines()) {
        parts
            .add(text?.trim())
            .map_err(|why| ReadError::Line(line, why))?;
    }
    let Parts {
        width,
        walls,
        ends,
        path,
        ..
    } = parts;
    match ends[..] {
        [entry, exit] => Ok(Sketch {
            width,
            walls,
            entry,
            exit,
            path,
        }),
        [_] => Err(ReadError::Ends("the exit")),
        _ if walls.is_empty() => Err(ReadError::Ends("the first row")),
        _ => Err(ReadError::Ends("the entry")),
    }
}

impl Parts {
    fn add(&mut self, text: &str) -> Result<(), String> {
        if text.is_empty() {
            self.after_gap = true;
            return Ok(());
        }
        // Some editors put an empty line after every line, so a gap alone does not end the rows.
        let is_pair = text.contains(',') || self.after_gap && values::cell(text).is_ok();
        self.after_gap = false;
        match self.ends.len() {
            0 if self.walls.is_empty() || !is_pair => self.add_row(text),
            count @ (0 | 1) => {
                let name = ["entry", "exit"][count];
                let cell =
                    values::cell(text).map_err(|why| format!("this is not the {name}: {why}"))?;
                self.ends.push(cell);
                Ok(())
            }
            _ => self.add_steps(text),
        }
    }

    fn add_row(&mut self, text: &str) -> Result<(), String> {
        let before = self.walls.len();
        for character in text.chars().filter(|c| !c.is_whitespace()) {
            let digit = character
                .to_digit(16)
                .ok_or_else(|| format!("{character:?} is not a hexadecimal digit"))?;
            if self.walls.len() == MOST_CELLS {
                return Err(SizeError::TooLarge.to_string());
            }
            self.walls.push(digit as u8);
        }
        let cells = self.walls.len() - before;
        if before == 0 {
            self.width = cells;
        } else if cells != self.width {
            return Err(format!(
                "this row is {cells} wide, and the first is {} wide",
                self.width
            ));
        }
        Ok(())
    }

    /// The path may be on several lines, or written as a list, such as `['N', 'E']`.
    fn add_steps(&mut self, text: &str) -> Result<(), String> {
        let is_filler = |c: char| c.is_whitespace() || ",'\"()[]{}".contains(c);
        for character in narrow(text).chars().filter(|&c| !is_filler(c)) {
            let side = Side::ALL
                .into_iter()
                .find(|side| side.letter() == character.to_ascii_uppercase());
            self.path.push(
                side.ok_or_else(|| format!("{character:?} is not a step: use N, E, S or W"))?,
            );
        }
        Ok(())
    }
}
