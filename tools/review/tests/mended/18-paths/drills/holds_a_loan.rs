//! Drill: a `Guide` borrows its route, and its declaration must say so. Add a lifetime to the
//! struct and to its `impl`.

struct Guide<'a> {
    route: &'a str,
}

impl<'a> Guide<'a> {
    fn new(route: &'a str) -> Guide<'a> {
        Self { route }
    }

    fn steps(&'a self) -> usize {
        self.route.len()
    }
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/18-paths/holds_a_loan.rs"]
mod checks;
