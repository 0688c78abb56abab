//! Carves a maze while you watch. Give it a number, and that is the seed.

use std::env;
use std::error::Error;

use carving::{Animation, Nobody, Screen, Seeded, any_seed, depth_first};
use grid::{Cell, Maze, Picture, forty_two};

fn main() -> Result<(), Box<dyn Error>> {
    let seed = match env::args().nth(1) {
        Some(text) => text
            .parse()
            .map_err(|_| "the seed must be a whole number")?,
        None => any_seed(),
    };
    let (width, height) = (19, 9);
    let mut maze = Maze::new(width, height, &forty_two(width, height))?;
    let (start, dice) = (Cell::new(0, 0), &mut Seeded::new(seed));
    let screen = Screen::detect(false);
    match Animation::new(screen, width, height) {
        Some(mut animation) => depth_first(&mut maze, start, dice, &mut animation),
        None => depth_first(&mut maze, start, dice, &mut Nobody),
    }
    println!("{}The seed is {seed}.", screen.paint(&Picture::of(&maze)));
    Ok(())
}
