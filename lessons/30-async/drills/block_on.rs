//! Drill: write the smallest useful runtime.

/// Runs `future` on this thread, and returns its output. Whenever the future is pending, the thread
/// sleeps until its waker is called.
pub fn block_on<F: Future>(future: F) -> F::Output {
    todo!("exercise 2: run the future to its end")
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/30-async/block_on.rs"]
mod checks;
