//! Given: a maze as dots, ready to be printed or painted.

use std::fmt;

use crate::{ALL_WALLS, Cell, Maze, Side, index};

/// What one dot shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// A cell, or an open wall.
    Floor,
    /// A closed wall, or a corner.
    Wall,
    /// A cell that is closed on every side.
    Solid,
    /// Part of a path.
    Path,
    /// Where a path begins.
    Entry,
    /// Where a path ends.
    Exit,
}

/// Dots for the cells, for the walls between them, and for the corners between those.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    across: usize,
    dots: Vec<Ink>,
}

impl Picture {
    /// Draws any walls, even if neighbours disagree. A wall is shown if either cell has it.
    pub fn new(width: usize, height: usize, walls: impl Fn(Cell) -> u8) -> Self {
        let across = 2 * width + 1;
        let corner = |dot: Cell| match (dot.x % 2, dot.y % 2) {
            (0, 0) => Ink::Wall,
            _ => Ink::Floor,
        };
        let dots = Cell::all(across, 2 * height + 1).map(corner).collect();
        let mut picture = Self { across, dots };
        for cell in Cell::all(width, height) {
            let walls = walls(cell);
            if walls == ALL_WALLS {
                picture.mark(cell, Ink::Solid);
            }
            for side in Side::ALL.into_iter().filter(|side| walls & side.bit() != 0) {
                picture.paint(middle(cell).towards(side), Ink::Wall);
            }
        }
        picture
    }

    /// Draws a maze. Only its pattern is solid.
    pub fn of(maze: &Maze) -> Self {
        let mut picture = Self::new(maze.width(), maze.height(), |cell| maze.walls(cell));
        for cell in maze.cells().filter(|&cell| !maze.is_locked(cell)) {
            picture.mark(cell, Ink::Floor);
        }
        picture
    }

    /// Colours one cell, if it is in the picture.
    pub fn mark(&mut self, cell: Cell, ink: Ink) {
        self.paint(Some(middle(cell)), ink);
    }

    /// Colours the cells that `path` visits from `start`, and the gaps between them.
    pub fn trace(&mut self, start: Cell, path: &[Side]) {
        let mut dot = Some(middle(start));
        for &side in path.iter().flat_map(|side| [side, side]) {
            dot = dot.and_then(|dot| dot.towards(side));
            if let Some(at) = dot.and_then(|dot| self.place(dot))
                && self.dots[at] != Ink::Wall
            {
                self.dots[at] = Ink::Path;
            }
        }
    }

    /// The dots, one row at a time.
    pub fn rows(&self) -> impl Iterator<Item = &[Ink]> {
        self.dots.chunks(self.across)
    }

    fn place(&self, dot: Cell) -> Option<usize> {
        index(self.across, self.dots.len() / self.across, dot)
    }

    fn paint(&mut self, dot: Option<Cell>, ink: Ink) {
        if let Some(at) = dot.and_then(|dot| self.place(dot)) {
            self.dots[at] = ink;
        }
    }
}

fn middle(cell: Cell) -> Cell {
    let double = |n: usize| n.saturating_mul(2).saturating_add(1);
    Cell::new(double(cell.x), double(cell.y))
}

impl fmt::Display for Picture {
    /// Plain ASCII, three columns for a cell. The entry is `A`, and the exit is `B`.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (y, row) in self.rows().enumerate() {
            for (x, ink) in row.iter().enumerate() {
                f.write_str(match (ink, x % 2 == 1, y % 2 == 1) {
                    (Ink::Wall, false, false) => "+",
                    (Ink::Wall, false, true) => "|",
                    (Ink::Wall, true, _) => "--",
                    (Ink::Path, false, _) => ".",
                    (_, false, _) => " ",
                    (Ink::Floor, ..) => "  ",
                    (Ink::Solid, ..) => "##",
                    (Ink::Path, ..) => "..",
                    (Ink::Entry, ..) => "A ",
                    (Ink::Exit, ..) => "B ",
                })?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Picture::of(self).fmt(f)
    }
}
