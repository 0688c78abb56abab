//! Reading a query, such as `P0=1&P1=3&P2=4&P3=5`. Anybody may have typed it.

use crate::QueryError;

/// The most stones in a heap on the web.
pub const LARGEST_HEAP: usize = 20;

// ANCHOR: parameter
/// The value of the parameter called `name`, which must be in the query exactly once.
///
/// `&` separates the pairs. The first `=` in a pair separates its name from its value. A piece
/// with no `=` is not a pair, and is ignored.
pub fn parameter<'a>(query: &'a str, name: &str) -> Result<&'a str, QueryError> {
    let mut values = query
        .split('&')
        .filter_map(|pair| pair.split_once('='))
        .filter(|&(key, _)| key == name)
        .map(|(_, value)| value);
    match (values.next(), values.next()) {
        (Some(value), None) => Ok(value),
        (Some(_), Some(_)) => Err(QueryError::Repeated(name.to_string())),
        (None, _) => Err(QueryError::Missing(name.to_string())),
    }
}
// ANCHOR_END: parameter

// ANCHOR: heap_size
/// The parameter called `name`, as a number from 0 to `LARGEST_HEAP`.
///
/// An error from `parameter` is passed on. Any other value is a `BadSize`.
pub fn heap_size(query: &str, name: &str) -> Result<usize, QueryError> {
    parameter(query, name)?
        .parse()
        .ok()
        .filter(|&size| size <= LARGEST_HEAP)
        .ok_or_else(|| QueryError::BadSize(name.to_string()))
}
// ANCHOR_END: heap_size
