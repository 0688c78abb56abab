//! How a check talks to whoever started it.
//!
//! The runner sets `LUDUS_CHECK` and reads records from standard output, between whatever the
//! learner's code prints: `RS kind US text RS`, with the ASCII record and unit separators.
//! Under plain `cargo test` a failure is an ordinary panic.

use std::io::Write;
use std::sync::LazyLock;
use std::time::{Duration, Instant};
use std::{env, io, process, thread};

/// Longer than the runner waits. It matters only when the runner itself was killed.
const ORPHAN_LIFETIME: Duration = Duration::from_secs(9);

static UNDER_RUNNER: LazyLock<bool> = LazyLock::new(|| {
    let under_runner = env::var_os("LUDUS_CHECK").is_some();
    if under_runner {
        let (started, runner) = (Instant::now(), parent());
        thread::spawn(move || {
            while started.elapsed() < ORPHAN_LIFETIME && parent() == runner {
                thread::sleep(Duration::from_millis(200));
            }
            process::exit(1);
        });
    }
    under_runner
});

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
    if under_runner() {
        send("wrong", text);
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
        process::exit(1);
    }
}
