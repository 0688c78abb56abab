//! Drill: a `Guide` borrows its route, and its declaration must say so. Add a lifetime to the
//! struct and to its `impl`.

// ANCHOR: holds_a_loan
struct Guide<'a> {
    route: &'a str,
}

impl<'a> Guide<'a> {
    fn new(route: &'a str) -> Self {
        Self { route }
    }

    fn steps(&self) -> usize {
        self.route.len()
    }
}
// ANCHOR_END: holds_a_loan

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/18-paths/holds_a_loan.rs"]
mod checks;
