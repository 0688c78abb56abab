//! Drill: declare `Chips`, a newtype around a `u64`. Chips can be copied, printed with `{:?}`,
//! compared with `==` and `<`, and sorted.

// ANCHOR: newtype
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Chips(u64);
// ANCHOR_END: newtype

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/20-cards/newtype.rs"]
mod checks;
