//! Given: the eight directions.

// ANCHOR: direction
/// One step on the board. Each part is -1, 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Direction {
    /// 1 is to the right.
    pub dx: isize,
    /// 1 is down, because row 1 is at the top.
    pub dy: isize,
}
// ANCHOR_END: direction

impl Direction {
    /// Up.
    pub const NORTH: Self = Self { dx: 0, dy: -1 };
    /// Up and to the right.
    pub const NORTH_EAST: Self = Self { dx: 1, dy: -1 };
    /// To the right.
    pub const EAST: Self = Self { dx: 1, dy: 0 };
    /// Down and to the right.
    pub const SOUTH_EAST: Self = Self { dx: 1, dy: 1 };
    /// Down.
    pub const SOUTH: Self = Self { dx: 0, dy: 1 };
    /// Down and to the left.
    pub const SOUTH_WEST: Self = Self { dx: -1, dy: 1 };
    /// To the left.
    pub const WEST: Self = Self { dx: -1, dy: 0 };
    /// Up and to the left.
    pub const NORTH_WEST: Self = Self { dx: -1, dy: -1 };

    /// All eight, clockwise from north.
    pub const ALL: [Self; 8] = [
        Self::NORTH,
        Self::NORTH_EAST,
        Self::EAST,
        Self::SOUTH_EAST,
        Self::SOUTH,
        Self::SOUTH_WEST,
        Self::WEST,
        Self::NORTH_WEST,
    ];
}
