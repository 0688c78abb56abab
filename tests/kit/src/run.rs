//! Runs one check for the runner, and reports how it ended.

use std::process::{self, ExitCode, Termination};
use std::sync::OnceLock;
use std::time::Duration;
use std::{env, panic, thread};

use crate::clock::Stopwatch;
use crate::{prints, wire};

/// What to say if the time runs out, where a loop that never ends is not the likeliest cause.
pub static IF_STUCK: OnceLock<&str> = OnceLock::new();

/// The runner calls this from a test of its own, which it adds to its copy of the checks.
#[doc(hidden)]
pub fn run<T: Termination>(check: fn() -> T) {
    assert!(wire::connect(), "this test is only for the runner");
    announce("");
    thread::spawn(keep_time);
    let print_panic = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if let Some(at) = panic.location() {
            let message = panic.payload_as_str().unwrap_or_default();
            let record = format!("{}\x1f{}\x1f{message}", at.file(), at.line());
            wire::report_panic(&record);
        }
        print_panic(panic);
    }));
    if panic::catch_unwind(check).is_ok_and(|result| result.report() == ExitCode::SUCCESS) {
        wire::pass();
    }
    process::exit(1);
}

/// Says what is about to be tried.
pub fn announce(text: &str) {
    prints::begin_case();
    wire::send_in_turn("case", text);
}

/// Ends the check when its time is up. Only this process can tell how long it has really run.
fn keep_time() {
    let seconds = env::var("LUDUS_SECONDS").ok().and_then(|s| s.parse().ok());
    let mut left = Duration::from_secs(seconds.unwrap_or(5));
    let mut watch = Stopwatch::start();
    while !left.is_zero() {
        thread::sleep(Duration::from_millis(50));
        // This waits while the runner is not reading, and ends the check if the runner has gone.
        wire::send("tick", "");
        let lap = watch.lap();
        if !prints::is_writing() {
            left = left.saturating_sub(lap);
        }
    }
    match IF_STUCK.get() {
        _ if prints::is_flooding() => wire::send("flood", ""),
        Some(advice) => wire::send("stuck", advice),
        None => wire::send("endless", ""),
    }
    wire::stop();
}
