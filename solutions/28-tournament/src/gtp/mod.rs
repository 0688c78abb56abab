//! The Go Text Protocol, which Othello programs have borrowed to talk to each other.

mod dialect;

pub use dialect::{Reply, catch_up, gtp_play, read_reply};
