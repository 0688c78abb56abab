//! From a config to a solved maze.

use anyhow::{Context, Result};
use carving::{Seeded, Watcher, braid, depth_first, kruskal};
use files::{Algorithm, Config};
use grid::Maze;
use paths::{Sketch, shortest_path};

use crate::depth_first_tuned;

/// From this many cells, the tuned carver takes over from the one that you wrote.
const MANY_CELLS: usize = 250_000;

/// Carves the maze that a config and a seed describe, and finds a shortest path through it.
pub fn generate(config: &Config, seed: u64, watcher: &mut impl Watcher) -> Result<Sketch> {
    let &Config {
        width,
        height,
        entry,
        exit,
        ..
    } = config;
    let mut maze = Maze::new(width, height, &config.pattern)?;
    let dice = &mut Seeded::new(seed);
    match config.algorithm {
        Algorithm::Kruskal => kruskal(&mut maze, dice, watcher),
        Algorithm::DepthFirst if width * height < MANY_CELLS => {
            depth_first(&mut maze, entry, dice, watcher)
        }
        Algorithm::DepthFirst => depth_first_tuned(&mut maze, entry, dice, watcher),
    }
    if !config.perfect {
        braid(&mut maze, dice, watcher);
    }
    let path =
        shortest_path(&maze, entry, exit).context("no path leads from the entry to the exit")?;
    Ok(Sketch::of(&maze, entry, exit, path))
}
