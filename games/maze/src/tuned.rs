//! `depth_first` for mazes of millions of cells. It rolls the dice in the same order as the
//! solution, and so carves the same maze.

use carving::{Dice, Watcher};
use grid::{ALL_WALLS, Cell, Maze, Side};

/// For each mask of sides, those sides in order. This replaces a new `Vec` at every step.
const SIDES: [[Side; 4]; 16] = {
    let mut table = [[Side::North; 4]; 16];
    let mut entry = 0;
    while entry < 16 * 4 {
        let (mask, side) = (entry / 4, entry % 4);
        let before = (mask & ((1 << side) - 1) as usize).count_ones();
        if mask >> side & 1 == 1 {
            table[mask][before as usize] = Side::ALL[side];
        }
        entry += 1;
    }
    table
};

/// One bit for each cell, with a ring of cells that are never fresh around the maze. With the
/// ring, looking at a neighbour needs no test for the border.
struct Fresh {
    across: usize,
    bits: Vec<u64>,
}

impl Fresh {
    fn new(maze: &Maze) -> Self {
        let across = maze.width() + 2;
        let bits = vec![0; (across * (maze.height() + 2)).div_ceil(64)];
        let mut fresh = Self { across, bits };
        for cell in maze.cells() {
            if maze.walls(cell) == ALL_WALLS && !maze.is_locked(cell) {
                let at = fresh.place(cell);
                fresh.bits[at / 64] |= 1 << (at % 64);
            }
        }
        fresh
    }

    #[inline]
    fn place(&self, cell: Cell) -> usize {
        (cell.y + 1) * self.across + cell.x + 1
    }

    #[inline]
    fn visit(&mut self, cell: Cell) {
        let at = self.place(cell);
        self.bits[at / 64] &= !(1 << (at % 64));
    }

    /// The mask of the sides that have a fresh neighbour.
    #[inline]
    fn around(&self, cell: Cell) -> usize {
        let bit = |at: usize| (self.bits[at / 64] >> (at % 64) & 1) as usize;
        let at = self.place(cell);
        bit(at - self.across) | bit(at + 1) << 1 | bit(at + self.across) << 2 | bit(at - 1) << 3
    }
}

/// See [`carving::depth_first`].
pub fn depth_first_tuned<D: Dice, W: Watcher>(
    maze: &mut Maze,
    start: Cell,
    dice: &mut D,
    watcher: &mut W,
) {
    let mut fresh = Fresh::new(maze);
    // The way back, one byte a step. A `Cell` would take sixteen.
    let mut way_back = Vec::new();
    let mut cell = start;
    fresh.visit(cell);
    loop {
        let mask = fresh.around(cell);
        if mask == 0 {
            let Some(back) = way_back.pop() else { return };
            cell = cell.towards(back).expect("we came from there");
            continue;
        }
        let side = SIDES[mask][dice.below(mask.count_ones() as usize)];
        maze.open_wall(cell, side)
            .expect("a fresh side can be opened");
        cell = cell.towards(side).expect("a fresh cell is there");
        fresh.visit(cell);
        watcher.opened(maze, cell);
        way_back.push(side.opposite());
    }
}
