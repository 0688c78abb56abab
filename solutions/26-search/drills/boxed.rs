//! Drill: a `Cup` holds two smaller cups, so the compiler cannot work out its size. Put those two
//! in boxes, and repair `join` to match.

// ANCHOR: boxed
/// A knockout tournament.
enum Cup {
    Player,
    Match(Box<Cup>, Box<Cup>),
}

fn join(left: Cup, right: Cup) -> Cup {
    Cup::Match(Box::new(left), Box::new(right))
}
// ANCHOR_END: boxed

fn players(cup: &Cup) -> usize {
    match cup {
        Cup::Player => 1,
        Cup::Match(left, right) => players(left) + players(right),
    }
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/26-search/boxed.rs"]
mod checks;
