//! Doing several things at once.

use std::{panic, thread};

/// Calls `work` for each item on a thread of its own, and returns the answers in order.
pub fn map<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    thread::scope(|scope| {
        let start = |item| scope.spawn(|| work(item));
        let running: Vec<_> = items.into_iter().map(start).collect();
        running.into_iter().map(join).collect()
    })
}

/// A thread's answer. A panic in it goes on here, as if there had been no thread.
pub fn join<R>(thread: thread::ScopedJoinHandle<R>) -> R {
    thread
        .join()
        .unwrap_or_else(|cause| panic::resume_unwind(cause))
}
