//! Runs one check for the runner, and reports how it ended.

use std::backtrace::Backtrace;
use std::process::{self, ExitCode, Termination};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{LazyLock, OnceLock};
use std::time::Duration;
use std::{env, hint, panic, thread};

use crate::clock::Stopwatch;
use crate::{prints, wire};

/// What to say if the time runs out, where a loop that never ends is not the likeliest cause.
pub static IF_STUCK: OnceLock<&str> = OnceLock::new();

/// The number of the one case that `ludus debug` is looking at, from 1.
static CHOSEN: LazyLock<Option<usize>> =
    LazyLock::new(|| env::var("LUDUS_CASE").ok()?.parse().ok());

/// The runner calls this from a test of its own, which it adds to its copy of the checks.
#[doc(hidden)]
pub fn run<T: Termination>(check: fn() -> T) {
    // Under a debugger there is no runner to talk to, and no hurry.
    if !wire::connect() {
        assert!(CHOSEN.is_some(), "this test is only for the runner");
        announce("");
        check().report();
        return;
    }
    announce("");
    thread::spawn(keep_time);
    let print_panic = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if let Some(at) = panic.location() {
            let message = panic.payload_as_str().unwrap_or_default();
            let record = format!("{}\x1f{}\x1f{message}", at.file(), at.line());
            if CHOSEN.is_some() {
                wire::send("trace", &Backtrace::force_capture().to_string());
            }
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
    static BEGUN: AtomicUsize = AtomicUsize::new(0);
    let number = BEGUN.fetch_add(1, Ordering::Relaxed) + 1;
    prints::begin_case(CHOSEN.map(|chosen| number >= chosen));
    wire::send_in_turn("case", text);
    if *CHOSEN == Some(number) {
        ludus_case_begins();
    }
}

/// A debugger is told to stop at this name.
#[unsafe(no_mangle)]
#[inline(never)]
extern "C" fn ludus_case_begins() {
    hint::black_box(());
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
