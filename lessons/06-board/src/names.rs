//! Given: ways to list, print and parse squares. They use Rust from lessons 10 to 12.

use std::fmt;
use std::str::FromStr;

use ownership::square_name;
use types::coordinates;

use crate::Square;

impl Square {
    /// The square with this number, if there is one.
    pub fn from_number(number: usize) -> Option<Self> {
        let (x, y) = coordinates(number);
        Self::new(x, y)
    }

    /// All 64 squares, row by row from the top left: `for square in Square::all()`.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..64).filter_map(Self::from_number)
    }
}

/// `{}` prints a square's name, such as `d3`.
impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&square_name(self.x(), self.y()))
    }
}

/// So does `{:?}`.
impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// `"d3".parse::<Square>()` reads a name, in either case.
impl FromStr for Square {
    type Err = NotASquare;

    fn from_str(name: &str) -> Result<Self, NotASquare> {
        let square = match *name.to_ascii_lowercase().as_bytes() {
            [column @ b'a'..=b'h', row @ b'1'..=b'8'] => {
                Self::new(usize::from(column - b'a') + 1, usize::from(row - b'0'))
            }
            _ => None,
        };
        square.ok_or(NotASquare)
    }
}

/// The error for text that does not name a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotASquare;

impl fmt::Display for NotASquare {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the squares run from a1 to h8")
    }
}

impl std::error::Error for NotASquare {}
