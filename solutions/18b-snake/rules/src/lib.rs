//! The rules of Snake. Nothing here knows of keys, clocks or screens.

mod field;
mod game;
mod turns;

pub use field::{Direction, Field, Square};
pub use game::Game;
pub use turns::Turns;
