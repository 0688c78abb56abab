//! Drill: many threads share this guest book, and `arrive` has two bugs. One of them hangs, and the
//! other loses visits. Mend both.

use std::collections::HashSet;
use std::sync::RwLock;
use std::sync::atomic::{AtomicU64, Ordering};

#[derive(Default)]
struct GuestBook {
    names: RwLock<HashSet<String>>,
    visits: AtomicU64,
}

impl GuestBook {
    // ANCHOR: guest_book
    /// Counts a visit, and writes down the name. A guest who has been here before must not have to
    /// wait for anybody who is only reading the book.
    fn arrive(&self, name: &str) {
        self.visits.fetch_add(1, Ordering::Relaxed);
        let is_known = self.names.read().unwrap().contains(name);
        if !is_known {
            self.names.write().unwrap().insert(name.to_string());
        }
    }
    // ANCHOR_END: guest_book
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/29-sockets/guest_book.rs"]
mod checks;
