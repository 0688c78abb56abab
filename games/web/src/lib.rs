//! Nim and Othello in a browser. Lesson 15 reads the queries, and has Nim's pages.

mod launch;
mod othello;
mod othello_pages;
mod roster;
mod server;
mod site;
mod sitting;

pub use launch::{Web, parse_with_web, serve_nim, serve_othello};
pub use roster::Roster;
pub use server::serve;
pub use site::{Front, Site};
pub use sitting::Seat;
