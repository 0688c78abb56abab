//! How a check talks to the runner.
//!
//! Records travel between whatever the learner's code prints, as `RS token kind US text RS`, with
//! the ASCII record and unit separators. The token is the runner's, from `LUDUS_CHECK`, so nothing
//! that is printed can be taken for a record. Under plain `cargo test` a failure is an ordinary panic.

use std::fs::File;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::{env, process};

const LONGEST_TEXT: usize = 1 << 18;

struct Runner {
    token: String,
    /// Standard error, but without its lock, which the learner's code may hold for ever.
    pipe: Mutex<File>,
}

static RUNNER: OnceLock<Runner> = OnceLock::new();

/// Whether a failure is put down to an earlier panic, and the record of the first such panic.
static BLAMES_PANICS: AtomicBool = AtomicBool::new(false);
static FIRST_PANIC: OnceLock<String> = OnceLock::new();

/// Returns whether there is a runner to talk to.
pub fn connect() -> bool {
    #[cfg(unix)]
    let pipe = std::os::fd::AsFd::as_fd(&io::stderr()).try_clone_to_owned();
    #[cfg(windows)]
    let pipe = std::os::windows::io::AsHandle::as_handle(&io::stderr()).try_clone_to_owned();
    if let (Ok(token), Ok(pipe)) = (env::var("LUDUS_CHECK"), pipe) {
        let pipe = Mutex::new(pipe.into());
        RUNNER.get_or_init(|| Runner { token, pipe });
    }
    under_runner()
}

pub fn under_runner() -> bool {
    RUNNER.get().is_some()
}

/// Ends a check that has found no fault.
pub fn pass() -> ! {
    end_if_panicked();
    send("pass", "");
    process::exit(0)
}

/// Ends the check with `text` as its verdict.
#[track_caller]
pub fn fail(text: &str) -> ! {
    end("wrong", text)
}

/// The same, for a verdict that depends on the clock or on the machine, and so must not be cached.
#[track_caller]
pub fn give_up(text: &str) -> ! {
    end("late", text)
}

#[track_caller]
fn end(kind: &str, text: &str) -> ! {
    if under_runner() {
        end_if_panicked();
        send_in_turn(kind, text);
        process::exit(1);
    }
    panic!("\n{text}\n");
}

fn end_if_panicked() {
    if let Some(record) = FIRST_PANIC.get() {
        send_in_turn("panic", record);
        process::exit(1);
    }
}

/// A panic in a server's thread or task ends only that, and the check sees no more than a closed
/// connection. After this call, such a panic is the verdict, however the check ends.
#[cfg(feature = "online")]
pub fn blame_panics() {
    BLAMES_PANICS.store(true, Ordering::Relaxed);
}

/// `record` is the file, the line and the message.
pub fn report_panic(record: &str) {
    if BLAMES_PANICS.load(Ordering::Relaxed) {
        FIRST_PANIC.get_or_init(|| record.to_owned());
    }
    send_in_turn("panic", record);
}

/// Sends a record after all that has been printed so far.
pub fn send_in_turn(kind: &str, text: &str) {
    // If this fails, so does `send`.
    let _ = io::stdout().flush();
    send(kind, text);
}

/// Sends a record, if there is a runner. If it has gone, nobody else would end this check.
pub fn send(kind: &str, text: &str) {
    let Some(Runner { token, pipe }) = RUNNER.get() else {
        return;
    };
    let text = text[..text.floor_char_boundary(LONGEST_TEXT)].replace('\x1e', "?");
    let record = format!("\x1e{token}{kind}\x1f{text}\x1e");
    let mut pipe = pipe.lock().unwrap_or_else(PoisonError::into_inner);
    if pipe.write_all(record.as_bytes()).is_err() {
        stop();
    }
}

/// Ends this process, and a project's program with it. The runner starts each check as the leader
/// of a group of processes, and would end that group itself if it were there and awake.
pub fn stop() -> ! {
    // SAFETY: `killpg` takes no pointers, and a group with this process's id can only be its own.
    #[cfg(all(unix, feature = "talk"))]
    unsafe {
        libc::killpg(process::id().cast_signed(), libc::SIGKILL);
    }
    process::exit(1)
}
