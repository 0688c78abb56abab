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

// ANCHOR: into_iterator
impl IntoIterator for Bag {
    type Item = Loot;
    type IntoIter = std::vec::IntoIter<Loot>;

    fn into_iter(self) -> Self::IntoIter {
        self.contents.into_iter()
    }
}

impl<'a> IntoIterator for &'a Bag {
    type Item = &'a Loot;
    type IntoIter = std::slice::Iter<'a, Loot>;

    fn into_iter(self) -> Self::IntoIter {
        self.contents.iter()
    }
}

impl Bag {
    /// Puts all that was found at the end of the list.
    fn add_all(&mut self, found: impl IntoIterator<Item = Loot>) {
        self.contents.extend(found);
    }
}
// ANCHOR_END: into_iterator

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/20a-everyday/into_iterator.rs"]
mod checks;
