//! Given: Kruskal's way to carve. It tries every wall in a random order, and opens those that
//! join two parts of the maze that are still separate.

use grid::{Cell, Maze, Side};

use crate::{Dice, Watcher};

/// Each wall draws one of this many rounds, and each round goes through its walls from the top. A
/// true shuffle would look the same, but it jumps all over memory, which is slow in a large maze.
const ROUNDS: u8 = 24;

/// Carves a perfect maze with many short dead ends. `maze` has all its walls closed.
pub fn kruskal<D: Dice, W: Watcher>(maze: &mut Maze, dice: &mut D, watcher: &mut W) {
    // A `u32` is enough for the largest maze, and takes half the memory of a `usize`.
    let (width, cells) = (maze.width() as u32, (maze.width() * maze.height()) as u32);
    // Wall 2n is east of cell n, and wall 2n + 1 is south of it.
    let rounds: Vec<u8> = (0..2 * cells)
        .map(|_| dice.below(ROUNDS.into()) as u8)
        .collect();
    let walls_of = |round| {
        (0_u32..)
            .zip(&rounds)
            .filter(move |&(_, &drawn)| drawn == round)
    };
    let mut parts = Parts::new(cells);
    for (wall, _) in (0..ROUNDS).flat_map(walls_of) {
        let (number, side) = (wall / 2, [Side::East, Side::South][wall as usize % 2]);
        let cell = Cell::new((number % width) as usize, (number / width) as usize);
        let Some(next) = maze.neighbour(cell, side) else {
            continue;
        };
        let here = parts.leader(number);
        let there = parts.leader(next.y as u32 * width + next.x as u32);
        if here != there && maze.open_wall(cell, side).is_ok() {
            parts.join(here, there);
            watcher.opened(maze, next);
        }
    }
}

/// Which cells are joined. Each cell points towards the leader of its part, and a leader holds
/// minus the size of its part. This is known as union-find.
struct Parts(Vec<i32>);

impl Parts {
    fn new(cells: u32) -> Self {
        Self(vec![-1; cells as usize])
    }

    fn leader(&mut self, cell: u32) -> usize {
        let mut at = cell as usize;
        while let Ok(above) = usize::try_from(self.0[at]) {
            // Pointing past the next cell makes the way shorter for next time.
            if self.0[above] >= 0 {
                self.0[at] = self.0[above];
            }
            at = above;
        }
        at
    }

    /// The smaller part joins the larger, which keeps every way to a leader short.
    fn join(&mut self, one: usize, other: usize) {
        let (large, small) = if self.0[one] <= self.0[other] {
            (one, other)
        } else {
            (other, one)
        };
        self.0[large] += self.0[small];
        self.0[small] = large as i32;
    }
}
