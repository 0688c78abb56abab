//! What the checks of Part III ask about a maze, worked out without the learner's algorithms.

#![allow(dead_code, reason = "each lesson's checks use only some of this")]

use std::collections::VecDeque;

use grid::{Cell, Maze, Side, forty_two};
use kit::Dice;

/// A maze with its "42" and every wall closed.
pub fn closed(width: usize, height: usize) -> Maze {
    Maze::new(width, height, &forty_two(width, height)).expect("this size is allowed")
}

/// A small maze whose walls are opened by walking these letters from 0,0.
pub fn dug(width: usize, height: usize, letters: &str) -> Maze {
    let mut maze = closed(width, height);
    let mut cell = Cell::new(0, 0);
    for side in sides(letters) {
        maze.open_wall(cell, side).expect("the letters stay inside");
        cell = cell.towards(side).unwrap_or(cell);
    }
    maze
}

/// A maze with many walls opened at random, so that it has loops, and perhaps sealed parts.
pub fn riddled(dice: &mut Dice) -> Maze {
    let mut maze = closed(dice.roll(2..=10), dice.roll(2..=7));
    for cell in maze.cells() {
        for side in [Side::East, Side::South] {
            if dice.roll(1..=3) > 1 {
                let _ = maze.open_wall(cell, side);
            }
        }
    }
    maze
}

/// `"NE"` is north and then east.
pub fn sides(letters: &str) -> Vec<Side> {
    let side = |letter| Side::ALL.into_iter().find(|side| side.letter() == letter);
    letters.chars().filter_map(side).collect()
}

/// The opposite of `sides`.
pub fn letters(path: &[Side]) -> String {
    path.iter().map(|side| side.letter()).collect()
}

/// The fewest steps from `start` to each cell, row after row.
pub fn distances(maze: &Maze, start: Cell) -> Vec<Option<usize>> {
    let mut distances = vec![None; maze.width() * maze.height()];
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((cell, steps)) = queue.pop_front() {
        let known = &mut distances[cell.y * maze.width() + cell.x];
        if known.is_none() {
            *known = Some(steps);
            let onward = Side::ALL
                .into_iter()
                .filter_map(|side| maze.step(cell, side));
            queue.extend(onward.map(|next| (next, steps + 1)));
        }
    }
    distances
}

/// The first cell outside the pattern that cannot be reached from `start`.
pub fn unreached(maze: &Maze, start: Cell) -> Option<Cell> {
    let mut cells = maze.cells().zip(distances(maze, start));
    let (cell, _) = cells.find(|&(cell, steps)| steps.is_none() && !maze.is_locked(cell))?;
    Some(cell)
}

/// How many more walls are open than it takes to join the cells.
pub fn spare_openings(maze: &Maze) -> isize {
    let cells = || maze.cells().filter(|&cell| !maze.is_locked(cell));
    let open: u32 = cells().map(|cell| 4 - maze.walls(cell).count_ones()).sum();
    open as isize / 2 - (cells().count() as isize - 1)
}
