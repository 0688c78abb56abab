//! Given: all the rules of a valid maze, in order.

use carving::is_open_square;
use grid::{ALL_WALLS, Cell, Maze, Side};

use crate::{Fault, Sketch, check_path, disagreement, explore};

/// The maze that a sketch describes, or the first rule that it breaks.
pub fn validate(sketch: &Sketch) -> Result<Maze, Fault> {
    check_ends(sketch)?;
    check_border(sketch)?;
    if let Some((cell, side)) = disagreement(sketch) {
        return Err(Fault::Disagreement(cell, side));
    }
    let maze = build(sketch)?;
    check_connected(&maze, sketch.entry)?;
    if let Some(middle) = maze.cells().find(|&cell| is_open_square(&maze, cell)) {
        return Err(Fault::OpenSquare(middle));
    }
    check_path(&maze, sketch.entry, sketch.exit, &sketch.path)?;
    Ok(maze)
}

fn check_ends(sketch: &Sketch) -> Result<(), Fault> {
    for (end, cell) in [("entry", sketch.entry), ("exit", sketch.exit)] {
        match sketch.walls_of(cell) {
            None => return Err(Fault::Outside(end, cell)),
            Some(ALL_WALLS) => return Err(Fault::WalledIn(end, cell)),
            Some(_) => {}
        }
    }
    if sketch.entry == sketch.exit {
        return Err(Fault::SameEnds(sketch.entry));
    }
    Ok(())
}

fn check_border(sketch: &Sketch) -> Result<(), Fault> {
    let (right, bottom) = (sketch.width - 1, sketch.height() - 1);
    for cell in sketch.cells() {
        let edges = [cell.y == 0, cell.x == right, cell.y == bottom, cell.x == 0];
        for (side, is_edge) in Side::ALL.into_iter().zip(edges) {
            if is_edge && !sketch.is_closed(cell, side) {
                return Err(Fault::OpenBorder(cell, side));
            }
        }
    }
    Ok(())
}

fn build(sketch: &Sketch) -> Result<Maze, Fault> {
    let mut maze = Maze::new(sketch.width, sketch.height(), &[]).map_err(Fault::Size)?;
    for cell in sketch.cells() {
        for side in [Side::East, Side::South] {
            if !sketch.is_closed(cell, side) {
                maze.open_wall(cell, side)
                    .map_err(|_| Fault::OpenBorder(cell, side))?;
            }
        }
    }
    Ok(maze)
}

fn check_connected(maze: &Maze, entry: Cell) -> Result<(), Fault> {
    let last_step = explore(maze, entry);
    let is_cut_off =
        |&cell: &Cell| last_step[cell].is_none() && cell != entry && maze.walls(cell) != ALL_WALLS;
    match maze.cells().find(is_cut_off) {
        Some(cell) => Err(Fault::Unreachable(cell)),
        None => Ok(()),
    }
}
