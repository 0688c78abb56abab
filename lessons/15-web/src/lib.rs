//! Lesson 15: both games, in a browser.
//!
//! Exercise 1 is in the `drills` folder, 2 and 3 are in `query.rs`, 4, 5 and 7 are in `nim.rs`,
//! and 6 is in `escape.rs`. The other files are given.

mod error;
mod escape;
pub mod http;
mod launch;
mod nim;
mod nim_pages;
mod othello;
mod othello_pages;
mod page;
mod query;
mod roster;
mod server;
mod settings;
mod site;

pub use error::QueryError;
pub use escape::escape;
pub use launch::{Web, parse_with_web, serve_nim, serve_othello};
pub use nim::{State, nim_page, to_query};
pub use nim_pages::{computers_page, persons_page, result_page, set_up_page};
pub use othello::{Seat, Sitting, othello_page};
pub use page::Page;
pub use query::{LARGEST_HEAP, heap_size, parameter};
pub use roster::Roster;
pub use server::serve;
pub use settings::{MOST_HEAPS, Settings, heap_names};
pub use site::{Front, Site};
