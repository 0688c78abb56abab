//! Drill: make `Chips(25) * 4` work, and give `Chips(100)`. The trait is `Mul`, its method is
//! `mul`, and the right-hand side is a `u64`.

use std::ops::Mul;

#[derive(Debug, PartialEq)]
struct Chips(u64);

// ANCHOR: operator
impl Mul<u64> for Chips {
    type Output = Self;

    fn mul(self, times: u64) -> Self {
        Self(self.0 * times)
    }
}
// ANCHOR_END: operator

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/20-cards/operator.rs"]
mod checks;
