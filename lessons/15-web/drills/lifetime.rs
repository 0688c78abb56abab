//! Drill: the compiler cannot tell which parameter the answer borrows from. Tell it, with a
//! lifetime. Change only the signature.

/// What follows `prefix` in `text`, or the whole text if it does not start that way.
fn after(text: &str, prefix: &str) -> &str {
    text.strip_prefix(prefix).unwrap_or(text)
}

/// The value in a pair such as `P2=7`.
fn value_for_heap(pair: &str, heap: usize) -> &str {
    let prefix = format!("P{heap}=");
    after(pair, &prefix)
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/15-web/lifetime.rs"]
mod checks;
