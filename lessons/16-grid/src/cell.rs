//! Given: a place in a maze, and its four sides.

use std::fmt;

/// The walls of a cell that is closed on every side.
pub const ALL_WALLS: u8 = 15;

/// A place in a maze. The top left cell is 0,0.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cell {
    /// The column.
    pub x: usize,
    /// The row.
    pub y: usize,
}

impl Cell {
    /// The cell in column `x` of row `y`.
    pub fn new(x: usize, y: usize) -> Self {
        Self { x, y }
    }

    /// The next cell that way, even past the right or the bottom of a maze. There is none above
    /// row 0, or to the left of column 0.
    #[inline]
    pub fn towards(self, side: Side) -> Option<Self> {
        let (dx, dy) = [(0, -1), (1, 0), (0, 1), (-1, 0)][side as usize];
        Some(Self::new(
            self.x.checked_add_signed(dx)?,
            self.y.checked_add_signed(dy)?,
        ))
    }

    /// Every cell of a grid, row by row from the top left.
    pub fn all(width: usize, height: usize) -> impl Iterator<Item = Self> {
        (0..height).flat_map(move |y| (0..width).map(move |x| Self { x, y }))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({self})")
    }
}

/// One side of a cell, or a step in that direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Up.
    North,
    /// Right.
    East,
    /// Down.
    South,
    /// Left.
    West,
}

impl Side {
    /// Clockwise from the top.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// This wall's bit: 1, 2, 4 or 8.
    pub fn bit(self) -> u8 {
        1 << self as u8
    }

    /// What the neighbour calls the same wall.
    #[inline]
    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// `N`, `E`, `S` or `W`.
    pub fn letter(self) -> char {
        ['N', 'E', 'S', 'W'][self as usize]
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(["north", "east", "south", "west"][*self as usize])
    }
}
