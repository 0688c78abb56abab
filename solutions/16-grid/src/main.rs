//! Digs a corridor by hand. This program is yours: change the steps and run it again.

use std::error::Error;

use grid::Side::{East, South};
use grid::{Cell, Maze, forty_two};

fn main() -> Result<(), Box<dyn Error>> {
    let (width, height) = (9, 7);
    let mut maze = Maze::new(width, height, &forty_two(width, height))?;
    let mut cell = Cell::new(0, 0);
    for side in [East, East, East, East, South, South, South, East] {
        match maze.open_wall(cell, side) {
            Ok(()) => cell = maze.step(cell, side).unwrap_or(cell),
            Err(error) => println!("Cannot dig {side} from {cell}: {error}."),
        }
    }
    print!("{maze}");
    Ok(())
}
