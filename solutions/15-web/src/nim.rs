//! Nim on the web. The server remembers nothing: the whole game is in the query.

use heaps::{Nim, Side};

use crate::{Page, QueryError, Settings, heap_names, heap_size, parameter};
use crate::{computers_page, persons_page, result_page, set_up_page};

// ANCHOR: state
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
// ANCHOR_END: state

impl TryFrom<&str> for State {
    type Error = QueryError;

    // ANCHOR: try_from
    /// Reads `P0`. Unless it is 0, reads the size of each heap that `heap_names` lists.
    ///
    /// Returns the first error that it meets. An error in `P0` comes before any other.
    fn try_from(query: &str) -> Result<State, QueryError> {
        let mover = match parameter(query, "P0")? {
            "0" => return Ok(Self::SetUp),
            "1" => Side::Person,
            "-1" => Side::Computer,
            _ => return Err(QueryError::BadTurn),
        };
        let heaps = heap_names(query)?
            .iter()
            .map(|name| heap_size(query, name))
            .collect::<Result<_, _>>()?;
        Ok(Self::Playing { mover, heaps })
    }
    // ANCHOR_END: try_from
}

// ANCHOR: to_query
/// The query for a game that has begun, such as `P0=-1&P1=3&P2=0&P3=5`.
pub fn to_query(mover: Side, heaps: &[usize]) -> String {
    let mut query = String::from(match mover {
        Side::Person => "P0=1",
        Side::Computer => "P0=-1",
    });
    for (number, stones) in (1..).zip(heaps) {
        query += &format!("&P{number}={stones}");
    }
    query
}
// ANCHOR_END: to_query

// ANCHOR: nim_page
/// The page for a query: `set_up_page`, `result_page`, `persons_page` or `computers_page`.
///
/// The ending comes from the query's `Settings`. `seed` is needed only by `set_up_page`.
pub fn nim_page(query: &str, seed: u64) -> Result<Page, QueryError> {
    let settings = Settings::try_from(query)?;
    let State::Playing { mover, heaps } = State::try_from(query)? else {
        return set_up_page(query, seed);
    };
    let ending = settings.ending;
    let game = Nim {
        heaps,
        mover,
        ending,
    };
    Ok(match (game.winner(), mover) {
        (Some(_), _) => result_page(&game, settings),
        (None, Side::Person) => persons_page(&game, settings),
        (None, Side::Computer) => computers_page(&game, settings),
    })
}
// ANCHOR_END: nim_page
