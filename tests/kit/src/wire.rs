//! How a check talks to whoever started it.
//!
//! The runner sets `LUDUS_CHECK` and reads records from standard output, between whatever the
//! learner's code prints: `RS kind US text RS`, with the ASCII record and unit separators.
//! Under plain `cargo test` a failure is an ordinary panic.

use std::io::Write;
use std::sync::LazyLock;
use std::time::{Duration, Instant};
use std::{env, io, process, thread};

static UNDER_RUNNER: LazyLock<bool> = LazyLock::new(|| {
    let under_runner = env::var_os("LUDUS_CHECK").is_some();
    if under_runner {
        let (started, runner, lifetime) = (Instant::now(), parent(), orphan_lifetime());
        thread::spawn(move || {
            while started.elapsed() < lifetime && parent() == runner {
                thread::sleep(Duration::from_millis(200));
            }
            end_group();
            process::exit(1);
        });
    }
    under_runner
});

/// Longer than the runner waits. It matters only when the runner itself was killed.
fn orphan_lifetime() -> Duration {
    let limit = env::var("LUDUS_SECONDS").ok().and_then(|s| s.parse().ok());
    Duration::from_secs(limit.unwrap_or(5) + 4)
}

/// Ends a project's program along with its check. The runner starts each check as the leader of a
/// group of processes, and would have ended that group itself.
fn end_group() {
    // SAFETY: `killpg` takes no pointers, and a group with this process's id can only be its own.
    #[cfg(all(unix, feature = "talk"))]
    unsafe {
        libc::killpg(process::id().cast_signed(), libc::SIGKILL);
    }
}

/// Where the system can say, this changes as soon as the runner has gone.
fn parent() -> u32 {
    #[cfg(unix)]
    return std::os::unix::process::parent_id();
    #[cfg(not(unix))]
    0
}

pub fn under_runner() -> bool {
    *UNDER_RUNNER
}

/// Says what is about to be tried.
pub fn announce(text: &str) {
    if under_runner() {
        send("case", text);
    }
}

/// Ends the check with `text` as its verdict.
#[track_caller]
pub fn fail(text: &str) -> ! {
    end("wrong", text)
}

/// The same, for a verdict that depends on the clock or on the machine, and so must not be cached.
#[cfg(feature = "talk")]
#[track_caller]
pub fn give_up(text: &str) -> ! {
    end("late", text)
}

#[track_caller]
fn end(kind: &str, text: &str) -> ! {
    if under_runner() {
        send(kind, text);
        process::exit(1);
    }
    panic!("\n{text}\n");
}

fn send(kind: &str, text: &str) {
    let text = text.replace('\x1e', "?");
    let mut out = io::stdout().lock();
    if write!(out, "\x1e{kind}\x1f{text}\x1e")
        .and_then(|()| out.flush())
        .is_err()
    {
        end_group();
        process::exit(1);
    }
}
