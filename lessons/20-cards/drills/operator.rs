//! Drill: make `Chips(25) * 4` work, and give `Chips(100)`. The trait is `Mul`, its method is
//! `mul`, and the right-hand side is a `u64`.

use std::ops::Mul;

#[derive(Debug, PartialEq)]
struct Chips(u64);

// Implement `Mul<u64>` for `Chips` here.

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/20-cards/operator.rs"]
mod checks;
