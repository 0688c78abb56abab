//! Solves a maze with loops, then spoils it and asks the validator. Give it a number as the seed.

use std::env;
use std::error::Error;

use carving::{Nobody, Screen, Seeded, any_seed, braid, depth_first};
use grid::{Cell, Maze, Side, forty_two};
use paths::{Sketch, shortest_path, validate};

fn main() -> Result<(), Box<dyn Error>> {
    let seed = match env::args().nth(1) {
        Some(text) => text
            .parse()
            .map_err(|_| "the seed must be a whole number")?,
        None => any_seed(),
    };
    let (width, height) = (19, 9);
    let (entry, exit) = (Cell::new(0, 0), Cell::new(width - 1, height - 1));
    let mut maze = Maze::new(width, height, &forty_two(width, height))?;
    let dice = &mut Seeded::new(seed);
    depth_first(&mut maze, entry, dice, &mut Nobody);
    braid(&mut maze, dice, &mut Nobody);

    let path = shortest_path(&maze, entry, exit).ok_or("there is no way out")?;
    let mut sketch = Sketch::of(&maze, entry, exit, path);
    print!("{}", Screen::detect(false).paint(&sketch.picture(true)));
    report("As carved", &sketch);
    sketch.path.pop();
    report("Without its last step", &sketch);
    sketch.walls[0] ^= Side::East.bit();
    report("With one bit changed", &sketch);
    Ok(())
}

fn report(what: &str, sketch: &Sketch) {
    match validate(sketch) {
        Ok(_) => println!("{what}: valid, with a path of {} steps.", sketch.path.len()),
        Err(fault) => println!("{what}: {fault}."),
    }
}
