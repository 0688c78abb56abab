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
    for i in 0..cells.len() {
        let c = cells[i];
        let e = sketch.neighbour(c, Side::East);
        if e != None {
            let a = sketch.is_closed(c, Side::East);
            let b = sketch.is_closed(e.unwrap(), Side::West);
            if (a && !b) || (!a && b) {
                bad.push((c, Side::East));
            }
        }
        let s = sketch.neighbour(c, Side::South);
        if s != None {
            let a = sketch.is_closed(c, Side::South);
            let b = sketch.is_closed(s.unwrap(), Side::North);
            if (a && !b) || (!a && b) {
                bad.push((c, Side::South));
            }
        }
    }
    if bad.len() > 0 { Some(bad[0]) } else { None }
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
    if cells.len() > 0 {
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
    return Ok(());
}
