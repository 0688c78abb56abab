//! Othello for the checks: positions to try, and a referee that owes nothing to the learner's
//! code. Squares are numbers from 0 (a1) to 63 (h8), and sides are [`BLACK`] and [`WHITE`].

use std::fmt;

use crate::Dice;

/// A black disc.
pub const BLACK: char = '●';
/// A white disc.
pub const WHITE: char = '○';
/// No disc.
pub const EMPTY: char = '.';

/// The other side.
pub fn other(side: char) -> char {
    if side == BLACK { WHITE } else { BLACK }
}

/// "Black" or "White".
pub fn side_name(side: char) -> &'static str {
    if side == BLACK { "Black" } else { "White" }
}

/// The number of the square called `name`.
pub fn number(name: &str) -> usize {
    (0..64)
        .find(|&square| self::name(square) == name)
        .unwrap_or_else(|| panic!("{name} is not a square"))
}

/// The name of a square, such as `d3`.
pub fn name(square: usize) -> String {
    format!("{}{}", (b'a' + square as u8 % 8) as char, square / 8 + 1)
}

/// The squares of a transcript such as `d3c3`.
pub fn squares(transcript: &str) -> Vec<usize> {
    let starts = (0..transcript.len()).step_by(2);
    starts.map(|at| number(&transcript[at..at + 2])).collect()
}

/// The squares from `from`, which is left out, to the edge.
pub fn ray(from: usize, (dx, dy): (isize, isize)) -> Vec<usize> {
    let (x, y) = (from as isize % 8, from as isize / 8);
    (1..8)
        .map(|steps| (x + dx * steps, y + dy * steps))
        .take_while(|(x, y)| (0..8).contains(x) && (0..8).contains(y))
        .map(|(x, y)| (y * 8 + x) as usize)
        .collect()
}

/// What stands on each square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position(pub [char; 64]);

impl Position {
    /// A position from the squares of each side, such as `("a1 b1", "c1")`.
    pub fn with(black: &str, white: &str) -> Self {
        let mut cells = [EMPTY; 64];
        for (side, names) in [(BLACK, black), (WHITE, white)] {
            for name in names.split_whitespace() {
                cells[number(name)] = side;
            }
        }
        Self(cells)
    }

    /// The start of a game.
    pub fn start() -> Self {
        Self::with("e4 d5", "d4 e5")
    }

    /// Discs strewn anywhere, whether or not a game could lead there.
    pub fn scattered(dice: &mut Dice) -> Self {
        let empties = dice.roll(1..=6);
        Self(std::array::from_fn(|_| match dice.roll(1..=10) {
            roll if roll <= empties => EMPTY,
            _ => dice.pick(&[BLACK, WHITE]),
        }))
    }

    /// The position after `moves` from the start, and who moves next, if anyone can.
    pub fn after(moves: &[usize]) -> (Self, Option<char>) {
        let start = (Self::start(), Some(BLACK));
        moves.iter().fold(start, |(position, side), &square| {
            let side = side.expect("the game is not over");
            let next = position.played(square, side).expect("the move is legal");
            (next, next.mover_after(side))
        })
    }

    /// How many discs `side` has.
    pub fn count(&self, side: char) -> usize {
        self.0.iter().filter(|&&cell| cell == side).count()
    }

    /// The discs enclosed in one direction, or `None` if `side` does not close the line.
    pub fn enclosed(&self, from: usize, towards: (isize, isize), side: char) -> Option<Vec<usize>> {
        let mut line = ray(from, towards);
        let end = line.iter().position(|&at| self.0[at] != other(side))?;
        let closed = self.0[line[end]] == side;
        line.truncate(end);
        closed.then_some(line)
    }

    /// The discs enclosed in all directions, whatever stands on `from`.
    pub fn flips(&self, from: usize, side: char) -> Vec<usize> {
        let directions = (0..9).filter(|&n| n != 4).map(|n| (n % 3 - 1, n / 3 - 1));
        let lines = directions.filter_map(|towards| self.enclosed(from, towards, side));
        lines.flatten().collect()
    }

    /// This position with `mark` on each of `squares`.
    pub fn marked(mut self, squares: &[usize], mark: char) -> Self {
        for &square in squares {
            self.0[square] = mark;
        }
        self
    }

    /// The position after a move, or `None` if it is illegal.
    pub fn played(&self, square: usize, side: char) -> Option<Self> {
        if self.0[square] != EMPTY {
            return None;
        }
        let flips = self.flips(square, side);
        (!flips.is_empty()).then(|| self.marked(&flips, side).marked(&[square], side))
    }

    /// The legal moves, lowest number first.
    pub fn moves(&self, side: char) -> Vec<usize> {
        (0..64).filter(|&at| self.is_legal(at, side)).collect()
    }

    /// Who moves after `side` has moved, if anyone can.
    pub fn mover_after(&self, side: char) -> Option<char> {
        let can_move = |&side: &char| (0..64).any(|at| self.is_legal(at, side));
        [other(side), side].into_iter().find(can_move)
    }

    fn is_legal(&self, square: usize, side: char) -> bool {
        self.played(square, side).is_some()
    }
}

/// One step of a game.
pub struct Step {
    /// The position before the move.
    pub position: Position,
    /// Who moves.
    pub side: char,
    /// Where.
    pub square: usize,
}

/// A whole game of random legal moves.
pub fn random_game(dice: &mut Dice) -> Vec<Step> {
    let (mut position, mut mover) = (Position::start(), Some(BLACK));
    let mut steps = Vec::new();
    while let Some(side) = mover {
        let square = dice.pick(&position.moves(side));
        steps.push(Step {
            position,
            side,
            square,
        });
        position = position.played(square, side).expect("the move is legal");
        mover = position.mover_after(side);
    }
    steps
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut text = String::from("  a b c d e f g h");
        for (number, row) in ('1'..).zip(self.0.chunks(8)) {
            text.extend(['\n', number]);
            text.extend(row.iter().flat_map(|&cell| [' ', cell]));
        }
        f.write_str(&text)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn leaves(position: Position, side: char, depth: u32) -> usize {
        if depth == 0 {
            return 1;
        }
        let next = (0..64).filter_map(|square| position.played(square, side));
        next.map(|next| leaves(next, other(side), depth - 1)).sum()
    }

    #[test]
    fn the_referee_finds_the_known_number_of_openings() {
        let counts = [1, 2, 3, 4, 5].map(|depth| leaves(Position::start(), BLACK, depth));
        assert_eq!(counts, [4, 12, 56, 244, 1396]);
    }

    #[test]
    fn the_referee_knows_a_pass_and_an_ending() {
        assert_eq!(Position::after(&squares("d3c3b3b2f5a3a1c1")).1, Some(WHITE));
        let (position, mover) = Position::after(&squares("d3c3b3d2e1d6d7e3f4"));
        assert_eq!((position.count(BLACK), mover), (13, None));
    }
}
