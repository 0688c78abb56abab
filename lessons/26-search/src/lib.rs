//! Lesson 26: one search for every game.
//!
//! Exercises 1 and 2 are in the `drills` folder, 3 and 7 are in `search.rs`, 4 is in `nim.rs`, and
//! 5 and 6 are in `othello.rs`. The other files are given.

mod best;
mod counted;
mod nim;
mod othello;
mod position;
mod search;
mod tree;

pub use best::{Lookahead, best_move};
pub use counted::Counted;
pub use nim::Heaps;
pub use othello::{Othello, Step, evaluate};
pub use position::{INFINITY, Position, WIN};
pub use search::{alpha_beta, minimax};
pub use tree::Tree;
