//! Drill: the compiler cannot tell what the answer of `value_or` borrows from. Read the body, and
//! decide. Change only the signature, and tie the answer to no more than it needs.

// ANCHOR: or_default
/// The value of `name` in a query such as `black=Mika&white=Omar`, or `default` if it has none.
fn value_or<'a>(query: &'a str, name: &str, default: &'a str) -> &'a str {
    query
        .split('&')
        .filter_map(|pair| pair.split_once('='))
        .find(|&(key, _)| key == name)
        .map(|(_, value)| value)
        .unwrap_or(default)
}
// ANCHOR_END: or_default

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/15a-lifetimes/or_default.rs"]
mod checks;
