//! The Go Text Protocol, which Othello programs have borrowed to talk to each other.

mod clock;
mod dialect;
mod outsider;
mod process;
mod server;

pub use dialect::{Reply, catch_up, gtp_play, read_reply};
pub use outsider::Outsider;
pub use server::{serve, serve_timed};
