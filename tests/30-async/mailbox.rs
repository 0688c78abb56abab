use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::task::{Context, Poll, Wake, Waker};
use std::thread;
use std::time::Duration;

use super::Mailbox;
use kit::steer::Hold;
use kit::{case, wait_until};

#[derive(Default)]
struct Bell(AtomicU32);

impl Wake for Bell {
    fn wake(self: Arc<Self>) {
        self.0.fetch_add(1, Ordering::Relaxed);
    }
}

impl Bell {
    fn poll(self: &Arc<Self>, mailbox: &Mailbox) -> Poll<String> {
        let (waker, mailbox) = (Waker::from(self.clone()), mailbox.clone());
        case("A mailbox is polled.").unless_it_hangs(
            "`poll` must never wait. Return `Poll::Pending`.",
            move || pin!(mailbox).poll(&mut Context::from_waker(&waker)),
        )
    }

    fn has_rung(&self) -> bool {
        self.0.load(Ordering::Relaxed) > 0
    }
}

#[test]
fn mailbox() {
    let (mailbox, bell) = (Mailbox::default(), Arc::<Bell>::default());
    let polling = case("d3 is delivered, and then a clone of the mailbox is polled:");
    mailbox.deliver("d3".into());
    polling
        .yours(bell.poll(&mailbox))
        .note("Clones must share one inside, so keep it in an Arc.")
        .expect(Poll::Ready("d3".to_string()));

    let mailbox = Mailbox::default();
    case("An empty mailbox is polled:")
        .yours(bell.poll(&mailbox))
        .expect(Poll::Pending);
    case("An empty mailbox has been polled.").require(
        !bell.has_rung(),
        "The waker was called, although nothing has come. The runtime would poll again and again, \
         and keep a core busy.",
    );
    let delivering = case("An empty mailbox is polled, and then c4 is delivered.");
    mailbox.deliver("c4".into());
    delivering.require(
        bell.has_rung(),
        "The waker was never called, so this task would hang for ever. `poll` must keep a clone of \
         the waker, and `deliver` must wake it.",
    );
    case("Now it is polled again:")
        .yours(bell.poll(&mailbox))
        .expect(Poll::Ready("c4".to_string()));

    let (mailbox, [old, new]) = (Mailbox::default(), <[Arc<Bell>; 2]>::default());
    let _ = (old.poll(&mailbox), new.poll(&mailbox));
    let delivering = case(
        "An empty mailbox is polled with one waker, and then with another. Then f5 is delivered.",
    );
    mailbox.deliver("f5".into());
    delivering.require(
        new.has_rung(),
        "The second waker was never called. Keep the newest one, at every poll.",
    );

    for lock in 2..=4 {
        race(
            "d3 is delivered while `poll` is between two locks.",
            lock,
            [poll, deliver],
        );
        race(
            "The mailbox is polled while `deliver` is between two locks.",
            lock,
            [deliver, poll],
        );
    }
}

/// Each returns whether it has taken the move out.
type Step = fn(Mailbox, Waker) -> bool;

fn poll(mailbox: Mailbox, waker: Waker) -> bool {
    pin!(mailbox)
        .poll(&mut Context::from_waker(&waker))
        .is_ready()
}

fn deliver(mailbox: Mailbox, _: Waker) -> bool {
    mailbox.deliver("d3".into());
    false
}

/// The second step runs while the first is stopped before this `lock`, if it takes so many.
fn race(what: &str, lock: usize, [first, second]: [Step; 2]) {
    let (racing, mailbox, bell) = (case(what), Mailbox::default(), Arc::<Bell>::default());
    let start = |step: Step| {
        let (mailbox, waker) = (mailbox.clone(), Waker::from(bell.clone()));
        thread::spawn(move || step(mailbox, waker))
    };
    let hold = Hold::before_lock(lock);
    let first = start(first);
    wait_until(Duration::from_secs(3), || {
        hold.is_reached() || first.is_finished()
    });
    let second = start(second);
    // It may be waiting for a guard that the first still has, and that is no fault.
    wait_until(Duration::from_secs(1), || second.is_finished());
    drop(hold);
    let is_taken = racing.unless_it_hangs(
        "Both threads hang. That is a deadlock: each has a lock that the other waits for.",
        || first.join().unwrap() | second.join().unwrap(),
    );
    racing.require(
        is_taken || bell.has_rung(),
        "`poll` has returned `Pending`, and its waker was never called, so this task would hang for ever. \
         Deal with the move and the waker under one guard.",
    );
}
