//! Drill: threads cannot share a value through `Rc` and `RefCell`. Use `Arc` and `Mutex`.

use std::sync::{Arc, Mutex};
use std::thread;

/// Each player is a thread, and puts one chip in the pot a thousand times.
fn fill_the_pot(players: usize) -> u64 {
    let pot = std::rc::Rc::new(std::cell::RefCell::new(0));
    let mut threads = Vec::new();
    for _ in 0..players {
        let pot = pot.clone();
        threads.push(thread::spawn(move || {
            for _ in 0..1000 {
                *pot.borrow_mut() += 1;
            }
        }));
    }
    for thread in threads {
        thread.join().unwrap();
    }
    *pot.borrow()
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/23-threads/one_pot.rs"]
mod checks;
