//! Depth-first carving: dig on for as long as you can, and go back only when you are stuck.

use grid::{ALL_WALLS, Cell, Maze, Side};

use crate::{Dice, Watcher};

// Exercise 3
/// One of the choices, each as likely as any other, or `None` if there are none.
pub fn pick<T: Copy, D: Dice>(choices: &[T], dice: &mut D) -> Option<T> {
    todo!("exercise 3: choose one item by chance")
}

// Exercise 4
/// The sides of `cell` that have a fresh neighbour, in the order of `Side::ALL`.
///
/// A cell is fresh if it still has all its walls, and is not locked.
pub fn fresh_sides(maze: &Maze, cell: Cell) -> Vec<Side> {
    todo!("exercise 4: list the sides that have a fresh neighbour")
}

// Exercise 6
/// Carves a perfect maze, depth first, and tells `watcher` each time that it opens a wall.
///
/// `maze` has all its walls closed, and `start` is one of its cells that is not locked.
pub fn depth_first<D: Dice, W: Watcher>(
    maze: &mut Maze,
    start: Cell,
    dice: &mut D,
    watcher: &mut W,
) {
    todo!("exercise 6: carve a perfect maze, depth first")
}
