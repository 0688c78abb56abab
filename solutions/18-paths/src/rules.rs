//! Two of the rules that a maze from somebody else must keep. `validate.rs` has the others.

use grid::{Cell, Maze, Side};

use crate::{Fault, Sketch, Walk, shortest_path};

// ANCHOR: disagreement
/// The first wall that is closed for one of its two cells and open for the other.
///
/// The cells are tried in the order of `sketch.cells()`, each with its east wall and then its
/// south wall. The border is not looked at.
pub fn disagreement(sketch: &Sketch) -> Option<(Cell, Side)> {
    for cell in sketch.cells() {
        for side in [Side::East, Side::South] {
            if let Some(next) = sketch.neighbour(cell, side)
                && sketch.is_closed(cell, side) != sketch.is_closed(next, side.opposite())
            {
                return Some((cell, side));
            }
        }
    }
    None
}
// ANCHOR_END: disagreement

// ANCHOR: check_path
/// Accepts any shortest path from `entry` to `exit`.
///
/// The fault is `Blocked`, `WrongEnd` or `NotShortest`: the first of those that applies.
pub fn check_path(maze: &Maze, entry: Cell, exit: Cell, path: &[Side]) -> Result<(), Fault> {
    let walk = Walk::new(maze, entry, path);
    let (steps, end) = walk.fold((0, entry), |(steps, _), cell| (steps + 1, cell));
    if steps < path.len() {
        return Err(Fault::Blocked {
            step: steps + 1,
            at: end,
        });
    }
    if end != exit {
        return Err(Fault::WrongEnd(end));
    }
    let best = shortest_path(maze, entry, exit)
        .expect("we have just walked there")
        .len();
    if steps > best {
        return Err(Fault::NotShortest { steps, best });
    }
    Ok(())
}
// ANCHOR_END: check_path
