//! Each story is a pair: the refused program, and its repair.

mod dangling;
mod moving;
mod pushing;

pub use dangling::dangling;
pub use moving::moving;
pub use pushing::pushing;
