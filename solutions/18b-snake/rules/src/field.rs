//! Where the snake lives.

/// A place on the field, counted from `0,0` at the top left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Square {
    /// The column.
    pub x: u16,
    /// The row.
    pub y: u16,
}

/// One of the four ways to go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    /// Towards column 0.
    Left,
    /// Towards row 0.
    Up,
    /// Away from column 0.
    Right,
    /// Away from row 0.
    Down,
}

impl Direction {
    /// The way back.
    pub fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Up => Self::Down,
            Self::Right => Self::Left,
            Self::Down => Self::Up,
        }
    }
}

/// A rectangle with a wall round it.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    /// In squares.
    pub width: u16,
    /// In squares.
    pub height: u16,
}

impl Field {
    /// Whether `square` is inside the wall.
    pub fn contains(self, square: Square) -> bool {
        square.x < self.width && square.y < self.height
    }

    /// The square beside `from`, unless the wall is there.
    pub fn step(self, from: Square, towards: Direction) -> Option<Square> {
        let Square { x, y } = from;
        let (x, y) = match towards {
            Direction::Left => (x.checked_sub(1)?, y),
            Direction::Up => (x, y.checked_sub(1)?),
            Direction::Right => (x + 1, y),
            Direction::Down => (x, y + 1),
        };
        Some(Square { x, y }).filter(|&to| self.contains(to))
    }

    /// Every square, row by row.
    pub fn squares(self) -> Vec<Square> {
        let row = |y| (0..self.width).map(move |x| Square { x, y });
        (0..self.height).flat_map(row).collect()
    }
}
