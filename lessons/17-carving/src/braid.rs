//! Given: turns a perfect maze into one with loops and hardly any dead ends.

use grid::{ALL_WALLS, Cell, Maze, Side};

use crate::{Dice, Watcher, pick};

/// Opens a wall in each dead end, and then more until there are two loops, if there is room for
/// them. No 3x3 square ever becomes open.
pub fn braid<D: Dice, W: Watcher>(maze: &mut Maze, dice: &mut D, watcher: &mut W) {
    for cell in maze.cells() {
        if is_dead_end(maze, cell) {
            open_another(maze, cell, dice, watcher);
        }
    }
    let mut count = loops(maze);
    for cell in maze.cells() {
        if count >= 2 {
            break;
        }
        count += usize::from(open_another(maze, cell, dice, watcher));
    }
}

/// Returns whether it could.
fn open_another<D: Dice, W: Watcher>(
    maze: &mut Maze,
    cell: Cell,
    dice: &mut D,
    watcher: &mut W,
) -> bool {
    let mut sides = closed_sides(maze, cell);
    while let Some(side) = pick(&sides, dice) {
        sides.retain(|&other| other != side);
        if maze.open_wall(cell, side).is_err() {
            continue;
        }
        let mut around = Cell::all(3, 3).filter_map(|offset| {
            Some(Cell::new(
                (cell.x + offset.x).checked_sub(1)?,
                (cell.y + offset.y).checked_sub(1)?,
            ))
        });
        if !around.any(|middle| is_open_square(maze, middle)) {
            watcher.opened(maze, cell);
            return true;
        }
        maze.close_wall(cell, side)
            .expect("it has just been opened");
    }
    false
}

/// The closed walls that have another passage behind them.
fn closed_sides(maze: &Maze, cell: Cell) -> Vec<Side> {
    let hides_a_passage = |&side: &Side| {
        let behind = maze.neighbour(cell, side);
        maze.step(cell, side).is_none() && behind.is_some_and(|next| maze.walls(next) != ALL_WALLS)
    };
    Side::ALL.into_iter().filter(hides_a_passage).collect()
}

fn is_dead_end(maze: &Maze, cell: Cell) -> bool {
    maze.walls(cell).count_ones() == 3 && !closed_sides(maze, cell).is_empty()
}

/// How many dead ends could be opened. Those inside the "42" cannot, and are not counted.
pub fn dead_ends(maze: &Maze) -> usize {
    maze.cells().filter(|&cell| is_dead_end(maze, cell)).count()
}

/// How many more walls are open than a perfect maze needs. The maze must be all in one piece.
pub fn loops(maze: &Maze) -> usize {
    let (mut cells, mut openings) = (0, 0);
    for cell in maze.cells() {
        let open = 4 - maze.walls(cell).count_ones() as usize;
        cells += usize::from(open > 0);
        openings += open;
    }
    (openings / 2 + 1).saturating_sub(cells.max(1))
}

/// Whether `middle` and the eight cells around it have no wall between them.
pub fn is_open_square(maze: &Maze, middle: Cell) -> bool {
    let is_open_sideways = |side: Side| {
        let sideways = ALL_WALLS & !side.bit() & !side.opposite().bit();
        maze.step(middle, side)
            .is_some_and(|next| maze.walls(next) & sideways == 0)
    };
    maze.walls(middle) == 0 && Side::ALL.into_iter().all(is_open_sideways)
}
