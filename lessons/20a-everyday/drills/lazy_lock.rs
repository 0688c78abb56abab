//! Drill: a word game asks `is_word` about every guess, and it is slow, because it reads the whole
//! dictionary each time. Make it read the dictionary only once, and leave its signature as it is.

use std::collections::HashSet;

// The check supplies `fn read_dictionary() -> HashSet<String>`, and counts the calls of it.
use checks::read_dictionary;

/// Whether the dictionary has this word.
fn is_word(guess: &str) -> bool {
    let dictionary = read_dictionary();
    dictionary.contains(guess)
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/20a-everyday/lazy_lock.rs"]
mod checks;
