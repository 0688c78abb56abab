use crate::game::step;
use crate::level::Level;
use std::collections::{HashSet, VecDeque};

/// Breadth-first search, like the maze, but with whole positions.
pub fn solve(level: &Level) -> Option<String> {
    let mut seen = HashSet::new();
    seen.insert(level.start.clone());
    let mut queue = VecDeque::from([(level.start.clone(), String::new())]);
    while let Some((position, path)) = queue.pop_front() {
        if level.left(&position) == 0 {
            return Some(path);
        }
        for letter in ['l', 'u', 'r', 'd'] {
            if let Ok(next) = step(level, &position, letter)
                && seen.insert(next.clone())
            {
                queue.push_back((next, format!("{path}{letter}")));
            }
        }
    }
    None
}
