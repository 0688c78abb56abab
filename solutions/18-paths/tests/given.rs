//! The validator finds each broken rule.

#[path = "../../../tests/mazes.rs"]
mod mazes;

use grid::Cell;
use kit::pretty_assertions::assert_eq;
use paths::{Sketch, validate};

fn verdict(width: usize, walls: &[u8], exit: (usize, usize), path: &str) -> String {
    let sketch = Sketch {
        width,
        walls: walls.to_vec(),
        entry: Cell::new(0, 0),
        exit: Cell::new(exit.0, exit.1),
        path: mazes::sides(path),
    };
    validate(&sketch).map_or_else(|fault| fault.to_string(), |_| "valid".into())
}

#[test]
fn each_rule_is_named_with_its_place() {
    let room = [9, 1, 3, 8, 0, 2, 12, 4, 6];
    for (said, expected) in [
        (verdict(3, &[13, 7, 15], (1, 0), "E"), "valid"),
        (
            verdict(0, &[], (1, 0), ""),
            "the entry, 0,0, is outside the grid",
        ),
        (
            verdict(2, &[13, 7], (2, 0), "E"),
            "the exit, 2,0, is outside the grid",
        ),
        (
            verdict(3, &[13, 7, 15], (2, 0), "E"),
            "the exit, 2,0, is closed on every side",
        ),
        (
            verdict(2, &[13, 7], (0, 0), ""),
            "the entry and the exit are both 0,0",
        ),
        (
            verdict(2, &[13, 6], (1, 0), "E"),
            "the border is open to the north of 1,0",
        ),
        (
            verdict(3, &[13, 5, 15], (1, 0), "E"),
            "1,0 and its neighbour disagree about its east wall",
        ),
        (
            verdict(2, &[13, 7, 13, 7], (1, 0), "E"),
            "0,1 cannot be reached from the entry",
        ),
        (
            verdict(3, &room, (1, 0), "E"),
            "the 3x3 square around 1,1 is open",
        ),
        (
            verdict(2, &[13, 7], (1, 0), "EN"),
            "step 2 of the path hits a wall, at 1,0",
        ),
        (
            verdict(2, &[13, 7], (1, 0), ""),
            "the path ends at 0,0, which is not the exit",
        ),
        (
            verdict(2, &[13, 7], (1, 0), "EWE"),
            "the path has 3 steps, and the shortest has 1",
        ),
    ] {
        assert_eq!(said, expected);
    }
}
