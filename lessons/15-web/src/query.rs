//! Reading a query, such as `P0=1&P1=3&P2=4&P3=5`. Anybody may have typed it.

use crate::QueryError;

/// The most stones in a heap on the web.
pub const LARGEST_HEAP: usize = 20;

// Exercise 2
/// The value of the parameter called `name`, which must be in the query exactly once.
///
/// `&` separates the pairs. The first `=` in a pair separates its name from its value. A piece
/// with no `=` is not a pair, and is ignored.
pub fn parameter<'a>(query: &'a str, name: &str) -> Result<&'a str, QueryError> {
    todo!("exercise 2: find the value of this parameter")
}

// Exercise 3
/// The parameter called `name`, as a number from 0 to `LARGEST_HEAP`.
///
/// An error from `parameter` is passed on. Any other value is a `BadSize`.
pub fn heap_size(query: &str, name: &str) -> Result<usize, QueryError> {
    todo!("exercise 3: read the size of one heap")
}
