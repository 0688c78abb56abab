//! Nim on the web. The server remembers nothing: the whole game is in the query.

use heaps::{Nim, Side};

use crate::{Page, QueryError, Settings, heap_names, heap_size, parameter};
use crate::{computers_page, persons_page, result_page, set_up_page};

/// What a query says about a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum State {
    /// `P0=0`: the heaps have not been chosen yet.
    SetUp,
    /// A game has begun, and may be over.
    Playing {
        /// `P0=1` is `Side::Person`, and `P0=-1` is `Side::Computer`.
        mover: Side,
        /// `P1`, `P2`, `P3` and so on.
        heaps: Vec<usize>,
    },
}

impl TryFrom<&str> for State {
    type Error = QueryError;

    // Exercise 4
    /// Reads `P0`. Unless it is 0, reads the size of each heap that `heap_names` lists.
    ///
    /// Returns the first error that it meets. An error in `P0` comes before any other.
    fn try_from(query: &str) -> Result<State, QueryError> {
        todo!("exercise 4: read the state of the game from the query")
    }
}

// Exercise 5
/// The query for a game that has begun, such as `P0=-1&P1=3&P2=0&P3=5`.
pub fn to_query(mover: Side, heaps: &[usize]) -> String {
    todo!("exercise 5: return the query for this game")
}

// Exercise 7
/// The page for a query: `set_up_page`, `result_page`, `persons_page` or `computers_page`.
///
/// The ending comes from the query's `Settings`. `seed` is needed only by `set_up_page`.
pub fn nim_page(query: &str, seed: u64) -> Result<Page, QueryError> {
    todo!("exercise 7: return the page for this query")
}
