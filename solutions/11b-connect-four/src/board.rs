//! Where the discs are. The board knows nothing about turns.

use std::fmt;
use std::str::FromStr;

use crate::error::MoveError;

const COLUMNS: usize = 7;
const ROWS: usize = 6;

/// Steps of (right, up). Each line is found from one of its ends, so four directions are enough.
const DIRECTIONS: [(usize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Disc {
    X,
    O,
}

impl Disc {
    pub fn opponent(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

impl fmt::Display for Disc {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::X => write!(f, "X"),
            Self::O => write!(f, "O"),
        }
    }
}

/// One of the seven columns. People count them from 1, and `index` counts from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Column {
    index: usize,
}

impl FromStr for Column {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Self, MoveError> {
        match text.parse() {
            Ok(number) if (1..=COLUMNS).contains(&number) => Ok(Self { index: number - 1 }),
            _ => Err(MoveError::NoSuchColumn),
        }
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.index + 1)
    }
}

/// Each column is a stack, with its lowest disc first. So no disc can hang in the air.
#[derive(Clone, Debug, Default)]
pub struct Board {
    stacks: [Vec<Disc>; COLUMNS],
}

impl Board {
    /// The columns that have room, from the middle outwards.
    pub fn open_columns(&self) -> Vec<Column> {
        let mut open = Vec::new();
        for index in [3, 2, 4, 1, 5, 0, 6] {
            if self.stacks[index].len() < ROWS {
                open.push(Column { index });
            }
        }
        open
    }

    pub fn drop_disc(&mut self, column: Column, disc: Disc) -> Result<(), MoveError> {
        if !self.open_columns().contains(&column) {
            return Err(MoveError::ColumnFull);
        }
        self.stacks[column.index].push(disc);
        Ok(())
    }

    pub fn lift_disc(&mut self, column: Column) {
        self.stacks[column.index].pop();
    }

    pub fn has_four(&self, disc: Disc) -> bool {
        for x in 0..COLUMNS {
            for y in 0..ROWS {
                if self.starts_four(disc, x, y) {
                    return true;
                }
            }
        }
        false
    }

    fn starts_four(&self, disc: Disc, x: usize, y: usize) -> bool {
        for step in DIRECTIONS {
            if self.run_length(disc, x, y, step) >= 4 {
                return true;
            }
        }
        false
    }

    /// How many of `disc` stand in a line, starting at `x` and `y`.
    fn run_length(&self, disc: Disc, x: usize, y: usize, step: (usize, isize)) -> usize {
        if self.disc_at(x, y) != Some(disc) {
            return 0;
        }
        let (right, up) = step;
        match y.checked_add_signed(up) {
            Some(next_y) => 1 + self.run_length(disc, x + right, next_y, step),
            None => 1,
        }
    }

    /// `None` for an empty place, and for one that is off the board.
    fn disc_at(&self, x: usize, y: usize) -> Option<Disc> {
        let disc = self.stacks.get(x)?.get(y)?;
        Some(*disc)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for y in (0..ROWS).rev() {
            write!(f, "|")?;
            for x in 0..COLUMNS {
                match self.disc_at(x, y) {
                    Some(disc) => write!(f, " {disc}")?,
                    None => write!(f, " .")?,
                }
            }
            writeln!(f, " |")?;
        }
        write!(f, "  1 2 3 4 5 6 7")
    }
}
