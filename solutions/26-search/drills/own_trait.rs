//! Drill: declare a trait with an associated type, and implement it.
//!
//! - The trait is called `Puzzle`. It has an associated type `Answer`, and a method `accepts`,
//!   which borrows `self`, takes a `Self::Answer` with no `&`, and returns a `bool`.
//! - A `Sum` accepts the `u32` that its two numbers add up to.
//! - An `Initial` accepts the `char` that its word starts with.

struct Sum(u32, u32);

struct Initial(&'static str);

// ANCHOR: own_trait
trait Puzzle {
    type Answer;

    fn accepts(&self, answer: Self::Answer) -> bool;
}

impl Puzzle for Sum {
    type Answer = u32;

    fn accepts(&self, answer: u32) -> bool {
        answer == self.0 + self.1
    }
}

impl Puzzle for Initial {
    type Answer = char;

    fn accepts(&self, answer: char) -> bool {
        self.0.starts_with(answer)
    }
}
// ANCHOR_END: own_trait

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/26-search/own_trait.rs"]
mod checks;
