//! Lesson 15: both games, in a browser.
//!
//! Exercise 1 is in the `drills` folder, 2 and 3 are in `query.rs`, 4, 5 and 7 are in `nim.rs`,
//! and 6 is in `escape.rs`. The other files are given. The server is in `games/web`.

mod error;
mod escape;
mod nim;
mod nim_pages;
mod page;
mod query;
mod settings;

pub use error::QueryError;
pub use escape::escape;
pub use nim::{State, nim_page, to_query};
pub use nim_pages::{computers_page, persons_page, result_page, set_up_page};
pub use page::Page;
pub use query::{LARGEST_HEAP, heap_size, parameter};
pub use settings::{MOST_HEAPS, Settings, heap_names};
