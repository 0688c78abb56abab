//! What the checks of particular games share. It is built on the rest of the kit, which knows no game.

#[cfg(feature = "online")]
pub mod online;
pub mod othello;
pub mod suite;
