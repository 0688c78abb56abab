//! Drill: a table of results has little room for names. Write two whole functions. Each borrows a
//! full name as text, in which the words have one space between them. Choose each return type
//! yourself: a function must borrow its answer if it can, and own it only if it must.
//!
//! `family_name` returns the last word. `Ana Maria Silva` gives `Silva`, and `Omar` gives `Omar`.
//!
//! `short_name` returns the first word, a space, and the last word. `Ana Maria Silva` gives
//! `Ana Silva`. A name of one word stays as it is.

// ANCHOR: own_or_borrow
/// The last word of a name.
fn family_name(name: &str) -> &str {
    name.rsplit(' ').next().unwrap_or(name)
}

/// The first and the last word of a name, or its only word.
fn short_name(name: &str) -> String {
    match name.split_once(' ') {
        Some((first, rest)) => format!("{first} {}", family_name(rest)),
        None => name.to_string(),
    }
}
// ANCHOR_END: own_or_borrow

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/15a-lifetimes/own_or_borrow.rs"]
mod checks;
