use std::future::poll_fn;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::SeqCst};
use std::task::Poll;
use std::thread;
use std::time::Duration;

use kit::case;

/// A thread may wake by itself now and then, but not this often.
const MOST_POLLS: u32 = 5;

#[test]
fn block_on() {
    let ready = case("block_on(async { 6 * 7 }):");
    let answer = ready.unless_it_hangs(
        "It hangs. Poll first, and sleep only if the future is pending.",
        || super::block_on(async { 6 * 7 }),
    );
    ready.yours(answer).expect(42);

    let never_woken = "It hangs. The waker must wake the thread that called `block_on`, and then the \
                       future must be polled again.";
    let hasty =
        case("A future calls its waker before it returns Pending. It does that three times.");
    hasty.unless_it_hangs(never_woken, || {
        let mut polls = 0;
        super::block_on(poll_fn(|context| {
            polls += 1;
            context.waker().wake_by_ref();
            if polls > 3 {
                Poll::Ready(())
            } else {
                Poll::Pending
            }
        }));
    });

    let slow = case("A future is pending until another thread wakes it, a little later.");
    let polls = slow.unless_it_hangs(never_woken, || {
        let (polls, is_ready) = (
            Arc::new(AtomicU32::new(0)),
            Arc::new(AtomicBool::new(false)),
        );
        super::block_on(poll_fn(|context| {
            if polls.fetch_add(1, SeqCst) == 0 {
                let (polls, is_ready, waker) =
                    (polls.clone(), is_ready.clone(), context.waker().clone());
                thread::spawn(move || {
                    kit::wait_until(Duration::from_millis(300), || {
                        polls.load(SeqCst) > MOST_POLLS
                    });
                    is_ready.store(true, SeqCst);
                    waker.wake();
                });
                return Poll::Pending;
            }
            if is_ready.load(SeqCst) {
                Poll::Ready(polls.load(SeqCst))
            } else {
                Poll::Pending
            }
        }))
    });
    slow.require(
        polls <= MOST_POLLS,
        "It was polled again and again, although nobody had woken it. That keeps a core busy. Let the \
         thread sleep, with `thread::park`.",
    );
}
