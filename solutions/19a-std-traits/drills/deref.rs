//! Drill: a `Sorted` keeps its items in order, and hides them so that nobody can disturb them.
//! But nobody can read them either. With one `impl`, let a `Sorted<T>` be used wherever a `&[T]`
//! can: `len`, `iter`, `contains` and all the rest. It must stay impossible to change the items.

mod sorted {
    /// A list that is always in order, from the smallest item to the largest.
    pub struct Sorted<T> {
        items: Vec<T>,
    }

    impl<T: Ord> Sorted<T> {
        pub fn new(mut items: Vec<T>) -> Self {
            items.sort();
            Self { items }
        }
    }

    // ANCHOR: deref
    use std::ops::Deref;

    impl<T> Deref for Sorted<T> {
        type Target = [T];

        fn deref(&self) -> &[T] {
            &self.items
        }
    }
    // ANCHOR_END: deref
}

/// How many more stones the largest heap has than the smallest, if there are any heaps.
fn spread(heaps: Vec<usize>) -> Option<usize> {
    let heaps = sorted::Sorted::new(heaps);
    Some(heaps.last()? - heaps.first()?)
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/19a-std-traits/deref.rs"]
mod checks;
