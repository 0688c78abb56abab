use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::is_word;
use kit::case;

static READINGS: AtomicUsize = AtomicUsize::new(0);

/// Stands for the reading of a large file.
pub fn read_dictionary() -> HashSet<String> {
    READINGS.fetch_add(1, Ordering::Relaxed);
    HashSet::from(["heap", "maze", "stone"].map(String::from))
}

#[test]
fn lazy_lock() {
    let guesses = [
        ("maze", true),
        ("mace", false),
        ("heap", true),
        ("ton", false),
        ("stone", true),
    ];
    for (guess, expected) in guesses {
        case(format!(
            "is_word({guess:?}), when the dictionary has heap, maze and stone:"
        ))
        .yours(is_word(guess))
        .expect(expected);
    }
    case("The number of calls of read_dictionary, after five guesses:")
        .yours(READINGS.load(Ordering::Relaxed))
        .mistake(0, "The words must come from `read_dictionary`.")
        .note(
            "The dictionary must outlive each call, so keep it in a `static`. A `let` makes a new \
             value at every call, and a `const` makes a new one wherever it is used.",
        )
        .expect(1);
}
