//! Given: the eight directions.

/// One step on the board. Each part is -1, 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Direction {
    /// 1 is to the right.
    pub dx: isize,
    /// 1 is down, because row 1 is at the top.
    pub dy: isize,
}

impl Direction {
    /// Up.
    pub const NORTH: Direction = Direction { dx: 0, dy: -1 };
    /// Up and to the right.
    pub const NORTH_EAST: Direction = Direction { dx: 1, dy: -1 };
    /// To the right.
    pub const EAST: Direction = Direction { dx: 1, dy: 0 };
    /// Down and to the right.
    pub const SOUTH_EAST: Direction = Direction { dx: 1, dy: 1 };
    /// Down.
    pub const SOUTH: Direction = Direction { dx: 0, dy: 1 };
    /// Down and to the left.
    pub const SOUTH_WEST: Direction = Direction { dx: -1, dy: 1 };
    /// To the left.
    pub const WEST: Direction = Direction { dx: -1, dy: 0 };
    /// Up and to the left.
    pub const NORTH_WEST: Direction = Direction { dx: -1, dy: -1 };

    /// All eight, clockwise from north.
    pub const ALL: [Direction; 8] = [
        Direction::NORTH,
        Direction::NORTH_EAST,
        Direction::EAST,
        Direction::SOUTH_EAST,
        Direction::SOUTH,
        Direction::SOUTH_WEST,
        Direction::WEST,
        Direction::NORTH_WEST,
    ];
}
