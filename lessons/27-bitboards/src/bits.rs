//! Given: a position as two sets of squares. Square number n is the bit `1 << n`.

use board::{Board, Square};
use turns::Disc;

/// The left edge: a1, a2 and so on.
pub const COLUMN_A: u64 = 0x0101_0101_0101_0101;
/// The right edge.
pub const COLUMN_H: u64 = COLUMN_A << 7;
/// Each as (columns to the right, rows down).
pub const DIRECTIONS: [(i32, i32); 8] = [
    (1, 0),
    (-1, 0),
    (0, 1),
    (0, -1),
    (1, 1),
    (-1, -1),
    (-1, 1),
    (1, -1),
];

/// A position, as the player to move sees it. Colours make no difference to the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bits {
    /// The mover's discs.
    pub mine: u64,
    /// The opponent's discs.
    pub theirs: u64,
}

impl Bits {
    /// The first position of a game.
    pub const START: Self = Self {
        mine: 1 << 28 | 1 << 35,
        theirs: 1 << 27 | 1 << 36,
    };

    /// A board from Part I, as `mover` sees it.
    pub fn of(board: &Board, mover: Disc) -> Self {
        let discs = |side| {
            Square::all()
                .filter(|&square| board.get(square) == Some(side))
                .map(|square| 1_u64 << square.number())
                .sum()
        };
        Self {
            mine: discs(mover),
            theirs: discs(mover.opponent()),
        }
    }

    /// The squares with no disc.
    #[inline(always)]
    pub fn empty(self) -> u64 {
        !(self.mine | self.theirs)
    }

    /// The same discs, as the opponent sees them.
    #[inline(always)]
    pub fn pass(self) -> Self {
        Self {
            mine: self.theirs,
            theirs: self.mine,
        }
    }

    /// The position after a move that flips `flipped`, as the opponent sees it.
    #[inline(always)]
    pub fn after(self, square: u32, flipped: u64) -> Self {
        Self {
            mine: self.theirs ^ flipped,
            theirs: self.mine | flipped | 1 << square,
        }
    }

    /// The mover's lead in a game that is over. The empty squares go to the winner.
    #[inline(always)]
    pub fn score(self) -> i32 {
        let lead = self.mine.count_ones() as i32 - self.theirs.count_ones() as i32;
        lead + lead.signum() * self.empty().count_ones() as i32
    }
}

/// The numbers of the squares in a set, lowest first.
pub struct Squares(pub u64);

impl Iterator for Squares {
    type Item = u32;

    #[inline(always)]
    fn next(&mut self) -> Option<u32> {
        if self.0 == 0 {
            return None;
        }
        let lowest = self.0.trailing_zeros();
        // Subtracting 1 clears the lowest 1, and sets only bits below it.
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}

/// A set of squares, drawn as a board with an `x` on each.
pub fn picture(squares: u64) -> String {
    let mut text = String::from("  a b c d e f g h\n");
    for (number, row) in (1..).zip(squares.to_le_bytes()) {
        let marks: String = (0..8)
            .map(|column| if row >> column & 1 == 1 { " x" } else { " ." })
            .collect();
        text += &format!("{number}{marks}\n");
    }
    text
}
