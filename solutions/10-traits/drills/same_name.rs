//! Drill: this compiles, and it is wrong. A `Champion` should look 6 moves ahead, but `boast`
//! says 1. Fix it, and leave `Thinker` and `boast` as they are.

trait Thinker {
    /// How many moves it looks ahead.
    fn depth(&self) -> usize {
        1
    }
}

fn boast(thinker: &dyn Thinker) -> String {
    format!("I look {} ahead.", thinker.depth())
}

struct Novice;

impl Thinker for Novice {}

struct Champion;

// ANCHOR: same_name
impl Thinker for Champion {
    fn depth(&self) -> usize {
        6
    }
}
// ANCHOR_END: same_name

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/10-traits/same_name.rs"]
mod checks;
