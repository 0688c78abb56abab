//! Drill: a `Cup` holds two smaller cups, so the compiler cannot work out its size. Put those two
//! in boxes, and repair `join` to match.

/// A knockout tournament.
enum Cup {
    Player,
    Match(Cup, Cup),
}

fn join(left: Cup, right: Cup) -> Cup {
    Cup::Match(left, right)
}

fn players(cup: &Cup) -> usize {
    match cup {
        Cup::Player => 1,
        Cup::Match(left, right) => players(left) + players(right),
    }
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/26-search/boxed.rs"]
mod checks;
