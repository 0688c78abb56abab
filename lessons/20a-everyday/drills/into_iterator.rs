//! Drill: a `Bag` holds loot, which cannot be cloned. Make these three things work:
//!
//! - `for loot in bag` uses the bag up, and gives each `Loot`, in the order of its list.
//! - `for loot in &bag` lends each one as a `&Loot`, in the same order.
//! - `bag.add_all(found)` puts more loot at the end of the list. `found` may be anything from which
//!   `for` can take `Loot`: an array, a `Vec`, an iterator or another `Bag`.

struct Loot(String);

struct Bag {
    contents: Vec<Loot>,
}

// Write two `impl`s of `IntoIterator` here, and the method `add_all`.

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/20a-everyday/into_iterator.rs"]
mod checks;
