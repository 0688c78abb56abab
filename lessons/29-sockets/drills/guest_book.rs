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
    /// Counts a visit, and writes down the name. A guest who has been here before must not have to
    /// wait for anybody who is only reading the book.
    fn arrive(&self, name: &str) {
        let visits = self.visits.load(Ordering::Relaxed);
        self.visits.store(visits + 1, Ordering::Relaxed);
        let names = self.names.read().unwrap();
        if !names.contains(name) {
            self.names.write().unwrap().insert(name.to_string());
        }
    }
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/29-sockets/guest_book.rs"]
mod checks;
