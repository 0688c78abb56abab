//! Doing several things at once.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{iter, panic, thread};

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

/// Shares `items` among a worker for each core, but at most `most` workers. Each is given its number,
/// and an iterator that takes the next item that nobody has taken, with that item's index.
pub fn share<'a, T: Sync, R: Send>(
    items: &'a [T],
    most: usize,
    work: impl Fn(usize, &mut dyn Iterator<Item = (usize, &'a T)>) -> R + Sync,
) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let take = || {
        let index = next.fetch_add(1, Ordering::Relaxed);
        Some((index, items.get(index)?))
    };
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let workers = 0..cores.min(most).min(items.len());
    map(workers, |worker| work(worker, &mut iter::from_fn(take)))
}

/// A thread's answer. A panic in it goes on here, as if there had been no thread.
pub fn join<R>(thread: thread::ScopedJoinHandle<R>) -> R {
    thread
        .join()
        .unwrap_or_else(|cause| panic::resume_unwind(cause))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_shared_item_is_taken_once() {
        let items = Vec::from_iter(100..200);
        let mut taken = share(&items, 3, |_, queue| Vec::from_iter(queue)).concat();
        taken.sort();
        assert_eq!(taken, Vec::from_iter(items.iter().enumerate()));
    }
}
