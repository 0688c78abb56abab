//! Breadth-first search: visit every near cell before any far one.

use std::collections::{HashSet, VecDeque};

use grid::{Cell, Maze, Side};

use crate::CellMap;

// Exercise 4
/// For each cell, the last step of a shortest path from `start` to it.
///
/// It is `None` for `start` itself, and for a cell that cannot be reached.
pub fn explore(maze: &Maze, start: Cell) -> CellMap<Option<Side>> {
    let mut result = CellMap::new(maze, None);
    let mut visited: HashSet<(usize, usize)> = HashSet::new();
    let mut q = VecDeque::new();
    q.push_back(start);
    visited.insert((start.x, start.y));
    while !q.is_empty() {
        let cur = q.pop_front().unwrap();
        for side in [Side::North, Side::East, Side::South, Side::West] {
            if let Some(n) = maze.step(cur, side) {
                if !visited.contains(&(n.x, n.y)) {
                    visited.insert((n.x, n.y));
                    result[n] = Some(side);
                    q.push_back(n);
                }
            }
        }
    }
    result
}

// Exercise 5
/// The steps of a shortest path from `entry` to `exit`, or `None` if there is no path.
///
/// Both cells are in the maze. If they are the same cell, the path is empty.
pub fn shortest_path(maze: &Maze, entry: Cell, exit: Cell) -> Option<Vec<Side>> {
    if entry.x == exit.x && entry.y == exit.y {
        return Some(vec![]);
    }
    let map = explore(maze, entry);
    if map[exit] == None {
        return None;
    }
    let mut path = vec![];
    let mut x = exit.x;
    let mut y = exit.y;
    loop {
        let s = map[Cell::new(x, y)].unwrap();
        path.insert(0, s);
        if s.letter() == 'N' {
            y += 1;
        } else if s.letter() == 'S' {
            y -= 1;
        } else if s.letter() == 'E' {
            x -= 1;
        } else {
            x += 1;
        }
        if Cell::new(x, y) == entry {
            break;
        }
    }
    Some(path)
}
