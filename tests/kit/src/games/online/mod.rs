//! Visits a learner's Othello server as its clients would.
//!
//! A check sets a [`Scene`], and then tells each [`Visitor`] what to say and what it should hear. A
//! verdict shows the last few things that happened. Only the JSON is judged, so the learner is free
//! to design the types behind it.

mod json;
mod model;
#[cfg(feature = "paused")]
mod paused;
mod scene;
mod visitor;
mod wire;

pub use json::Json;
pub use model::{EARLY_PASS, Model, SHORTEST_GAME, game_won_by};
#[cfg(feature = "paused")]
pub use paused::{Stage, Task};
pub use scene::Scene;
pub use visitor::Visitor;
pub use wire::listener;
