//! Drill: the derived `Default` gives a maze of 0 by 0 cells, which nobody wants. Implement the
//! trait yourself. The default maze is 20 wide and 15 high, it is perfect, and it has no seed.

/// The settings of a maze.
#[derive(Debug, Default, PartialEq)]
struct Config {
    width: usize,
    height: usize,
    is_perfect: bool,
    seed: Option<u64>,
}

/// The default maze, with a seed.
fn seeded(seed: u64) -> Config {
    Config {
        seed: Some(seed),
        ..Default::default()
    }
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/19a-std-traits/default.rs"]
mod checks;
