//! Drill: declare `Chips`, a newtype around a `u64`. Chips can be copied, printed with `{:?}`,
//! compared with `==` and `<`, and sorted.

// Declare `Chips` here.

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/20-cards/newtype.rs"]
mod checks;
