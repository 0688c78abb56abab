//! Two of the rules that a maze from somebody else must keep. `validate.rs` has the others.

use grid::{Cell, Maze, Side};

use crate::{Fault, Sketch, Walk, shortest_path};

// Exercise 6
/// The first wall that is closed for one of its two cells and open for the other.
///
/// The cells are tried in the order of `sketch.cells()`, each with its east wall and then its
/// south wall. The border is not looked at.
pub fn disagreement(sketch: &Sketch) -> Option<(Cell, Side)> {
    let mut bad = vec![];
    let cells: Vec<Cell> = sketch.cells().collect();
    for item in cells.iter() {
        let c = *item;
        for (side, other) in [(Side::East, Side::West), (Side::South, Side::North)] {
            if let Some(e) = sketch.neighbour(c, side) {
                let a = sketch.is_closed(c, side);
                let b = sketch.is_closed(e, other);
                if (a && !b) || (!a && b) {
                    bad.push((c, side));
                }
            }
        }
    }
    if !bad.is_empty() { Some(bad[0]) } else { None }
}

// Exercise 7
/// Accepts any shortest path from `entry` to `exit`.
///
/// The fault is `Blocked`, `WrongEnd` or `NotShortest`: the first of those that applies.
pub fn check_path(maze: &Maze, entry: Cell, exit: Cell, path: &[Side]) -> Result<(), Fault> {
    let maze2 = maze.clone();
    let path2 = path.to_vec();
    let cells: Vec<Cell> = Walk::new(&maze2, entry, &path2).collect();
    let mut last = entry;
    if !cells.is_empty() {
        last = cells[cells.len() - 1];
    }
    if cells.len() != path.len() {
        return Err(Fault::Blocked {
            step: cells.len() + 1,
            at: last,
        });
    }
    if last != exit {
        return Err(Fault::WrongEnd(last));
    }
    if shortest_path(&maze2, entry, exit).unwrap().len() < path.len() {
        return Err(Fault::NotShortest {
            steps: path.len(),
            best: shortest_path(&maze2, entry, exit).unwrap().len(),
        });
    }
    Ok(())
}
