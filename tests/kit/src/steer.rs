//! Lets a check choose what would otherwise be left to chance, or to a slow clock.
//!
//! In its copy of an exercise that is `steered`, the runner sends some of the learner's calls through
//! the two traits here. Without the runner they are never called, and a check must still pass.

use std::io;
use std::net::TcpStream;
use std::sync::{Condvar, Mutex};
use std::thread::{self, ThreadId};
use std::time::Duration;

static HOLD: Mutex<Option<Counted>> = Mutex::new(None);
static RELEASED: Condvar = Condvar::new();
/// While there is a [`Hurry`], the limits that have been asked for.
static HURRY: Mutex<Option<Vec<Duration>>> = Mutex::new(None);

struct Counted {
    thread: Option<ThreadId>,
    locks_left: usize,
}

/// Stops the next thread that takes a lock, just before it takes a later one, until this is dropped.
pub struct Hold(());

impl Hold {
    /// For 2, the thread stops between its first lock and its second.
    pub fn before_lock(number: usize) -> Self {
        *HOLD.lock().unwrap() = Some(Counted {
            thread: None,
            locks_left: number,
        });
        Self(())
    }

    /// Whether the thread has got that far.
    pub fn is_reached(&self) -> bool {
        is_holding(&mut HOLD.lock().unwrap())
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        *HOLD.lock().unwrap() = None;
        RELEASED.notify_all();
    }
}

fn is_holding(hold: &mut Option<Counted>) -> bool {
    hold.as_ref().is_some_and(|hold| hold.locks_left == 0)
}

#[doc(hidden)]
pub trait Locks {
    fn steered(&self) -> &Self {
        let (mut hold, me) = (HOLD.lock().unwrap(), thread::current().id());
        if let Some(counted) = &mut *hold
            && *counted.thread.get_or_insert(me) == me
        {
            counted.locks_left -= 1;
            drop(RELEASED.wait_while(hold, is_holding));
        }
        self
    }
}

impl<T: ?Sized> Locks for T {}

/// Makes each limit on reading a socket run out at once, until it is stopped.
pub struct Hurry(());

impl Hurry {
    /// Begins to hurry.
    pub fn start() -> Self {
        *HURRY.lock().unwrap() = Some(Vec::new());
        Self(())
    }

    /// The longest limit that was asked for.
    pub fn stop(self) -> Option<Duration> {
        HURRY.lock().unwrap().take()?.into_iter().max()
    }
}

#[doc(hidden)]
pub trait Timeouts {
    fn steered_read_timeout(&self, limit: Option<Duration>) -> io::Result<()>;
}

impl Timeouts for TcpStream {
    fn steered_read_timeout(&self, mut limit: Option<Duration>) -> io::Result<()> {
        if let (Some(asked), Some(limit)) = (&mut *HURRY.lock().unwrap(), &mut limit) {
            asked.push(*limit);
            *limit = Duration::from_millis(1).min(*limit);
        }
        self.set_read_timeout(limit)
    }
}
