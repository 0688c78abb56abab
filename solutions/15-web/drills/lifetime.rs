//! Drill: the compiler cannot tell which parameter the answer borrows from. Tell it, with a
//! lifetime. Change only the signature.

// ANCHOR: lifetime
/// What follows `prefix` in `text`, or the whole text if it does not start that way.
fn after<'a>(text: &'a str, prefix: &str) -> &'a str {
    text.strip_prefix(prefix).unwrap_or(text)
}
// ANCHOR_END: lifetime

/// The value in a pair such as `P2=7`.
fn value_for_heap(pair: &str, heap: usize) -> &str {
    let prefix = format!("P{heap}=");
    after(pair, &prefix)
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/15-web/lifetime.rs"]
mod checks;
