//! The rules. Nothing here prints or reads.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Disc {
    X,
    O,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Turn(Disc),
    Win(Disc),
    Draw,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Status::Turn(disc) => write!(f, "{disc:?} to move"),
            Status::Win(disc) => write!(f, "{disc:?} wins!"),
            Status::Draw => write!(f, "It is a draw."),
        }
    }
}

/// Row 0 is the bottom, and column 0 is the left.
#[derive(Clone, Default)]
pub struct Game {
    cells: [[Option<Disc>; 7]; 6],
    moves: Vec<(usize, usize)>,
}

impl Game {
    fn turn(&self) -> Disc {
        if self.moves.len() % 2 == 0 {
            Disc::X
        } else {
            Disc::O
        }
    }

    fn at(&self, row: isize, column: isize) -> Option<Disc> {
        if row < 0 || row > 5 || column < 0 || column > 6 {
            return None;
        }
        self.cells[row as usize][column as usize]
    }

    fn winner(&self) -> Option<Disc> {
        for row in 0..6 {
            for column in 0..7 {
                let Some(disc) = self.at(row, column) else {
                    continue;
                };
                for (up, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
                    let mut count = 0;
                    while self.at(row + up * count, column + right * count) == Some(disc) {
                        count += 1;
                    }
                    if count >= 4 {
                        return Some(disc);
                    }
                }
            }
        }
        None
    }

    pub fn status(&self) -> Status {
        if let Some(disc) = self.winner() {
            return Status::Win(disc);
        }
        if self.moves.len() == 42 {
            return Status::Draw;
        }
        Status::Turn(self.turn())
    }

    pub fn is_over(&self) -> bool {
        self.status() != Status::Turn(self.turn())
    }

    fn free_row(&self, column: usize) -> Option<usize> {
        for row in 0..6 {
            if self.cells[row][column].is_none() {
                return Some(row);
            }
        }
        None
    }

    /// `number` counts from 1, as people do.
    pub fn play(&mut self, number: usize) -> Result<(), String> {
        if self.is_over() {
            return Err(String::from("the game is over"));
        }
        if !(1..=7).contains(&number) {
            return Err(format!("{number} is not a column"));
        }
        let column = number - 1;
        let Some(row) = self.free_row(column) else {
            return Err(format!("column {number} is full"));
        };
        self.cells[row][column] = Some(self.turn());
        self.moves.push((row, column));
        Ok(())
    }

    pub fn undo(&mut self) {
        if let Some((row, column)) = self.moves.pop() {
            self.cells[row][column] = None;
        }
    }

    fn would_win(&self, column: usize, disc: Disc) -> bool {
        let Some(row) = self.free_row(column) else {
            return false;
        };
        let mut copy = self.clone();
        copy.cells[row][column] = Some(disc);
        copy.winner() == Some(disc)
    }

    /// A column, counted from 1, or `None` if the game is over.
    pub fn best(&self) -> Option<usize> {
        if self.is_over() {
            return None;
        }
        let me = self.turn();
        let other = if me == Disc::X { Disc::O } else { Disc::X };
        for disc in [me, other] {
            for column in 0..7 {
                if self.would_win(column, disc) {
                    return Some(column + 1);
                }
            }
        }
        for column in [3, 2, 4, 1, 5, 0, 6] {
            if self.free_row(column).is_some() {
                return Some(column + 1);
            }
        }
        None
    }

    pub fn picture(&self) -> String {
        let mut text = String::new();
        for row in (0..6).rev() {
            text.push('|');
            for cell in self.cells[row] {
                match cell {
                    Some(disc) => text.push_str(&format!(" {disc:?}")),
                    None => text.push_str(" ."),
                }
            }
            text.push_str(" |\n");
        }
        text.push_str("+---------------+\n  1 2 3 4 5 6 7");
        text
    }
}
