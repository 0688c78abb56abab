//! Depth-first carving: dig on for as long as you can, and go back only when you are stuck.

use grid::{ALL_WALLS, Cell, Maze, Side};

use crate::{Dice, Watcher};

// ANCHOR: pick
/// One of the choices, each as likely as any other, or `None` if there are none.
pub fn pick<T: Copy, D: Dice>(choices: &[T], dice: &mut D) -> Option<T> {
    if choices.is_empty() {
        return None;
    }
    Some(choices[dice.below(choices.len())])
}
// ANCHOR_END: pick

// ANCHOR: fresh_sides
/// The sides of `cell` that have a fresh neighbour, in the order of `Side::ALL`.
///
/// A cell is fresh if it still has all its walls, and is not locked.
pub fn fresh_sides(maze: &Maze, cell: Cell) -> Vec<Side> {
    let is_fresh = |next| maze.walls(next) == ALL_WALLS && !maze.is_locked(next);
    Side::ALL
        .into_iter()
        .filter(|&side| maze.neighbour(cell, side).is_some_and(is_fresh))
        .collect()
}
// ANCHOR_END: fresh_sides

// ANCHOR: depth_first
/// Carves a perfect maze, depth first, and tells `watcher` each time that it opens a wall.
///
/// `maze` has all its walls closed, and `start` is one of its cells that is not locked.
pub fn depth_first<D: Dice, W: Watcher>(
    maze: &mut Maze,
    start: Cell,
    dice: &mut D,
    watcher: &mut W,
) {
    let mut stack = vec![start];
    while let Some(&cell) = stack.last() {
        let Some(side) = pick(&fresh_sides(maze, cell), dice) else {
            stack.pop();
            continue;
        };
        maze.open_wall(cell, side)
            .expect("a fresh side can be opened");
        let next = maze.step(cell, side).expect("the wall is open");
        watcher.opened(maze, next);
        stack.push(next);
    }
}
// ANCHOR_END: depth_first
