//! Keeps the learner's prints from failing a right answer.
//!
//! A check may call one function millions of times, and a `dbg!` in it would then take minutes. So
//! the runner puts these macros in place of the standard ones, in any crate where the learner
//! prints. A print from an earlier lesson is only reported, and this lesson's have an allowance.

use std::fmt::Arguments;
use std::io::{self, Write};
use std::sync::LazyLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use crate::wire;

/// How many bytes one case may print.
const ALLOWANCE: usize = 1 << 20;
/// Once the whole check has printed this much, each case gets only a little.
const PLENTY: usize = 2 << 20;
const A_LITTLE: usize = 1 << 10;

static LESSON: LazyLock<String> =
    LazyLock::new(|| std::env::var("LUDUS_LESSON").unwrap_or_default());
static BEFORE_CASE: AtomicUsize = AtomicUsize::new(0);
/// A print that is left out counts as one byte.
static IN_CASE: AtomicUsize = AtomicUsize::new(0);
static IS_CUT: AtomicBool = AtomicBool::new(false);
static IS_MUTED: AtomicBool = AtomicBool::new(false);
static IS_CHOSEN: AtomicBool = AtomicBool::new(false);
static WRITERS: AtomicUsize = AtomicUsize::new(0);

/// Gives a new case its allowance. If one case is being debugged, `is_chosen` is whether this is it.
pub(crate) fn begin_case(is_chosen: Option<bool>) {
    IS_MUTED.store(is_chosen == Some(false), Relaxed);
    IS_CHOSEN.store(is_chosen == Some(true), Relaxed);
    BEFORE_CASE.fetch_add(IN_CASE.swap(0, Relaxed), Relaxed);
    IS_CUT.store(false, Relaxed);
}

pub(crate) fn is_flooding() -> bool {
    IN_CASE.load(Relaxed) > ALLOWANCE
}

pub(crate) fn is_writing() -> bool {
    WRITERS.load(Relaxed) > 0
}

/// Whether the macro at this place is in the lesson that is being checked. If not, it is reported.
pub fn is_here(file: &str, line: u32) -> bool {
    let is_here = file.contains(LESSON.as_str());
    if !is_here {
        wire::send("leftover", &format!("{file}\x1f{line}"));
    }
    is_here
}

pub fn print(is_here: bool, text: Arguments) {
    if !(is_here || IS_CHOSEN.load(Relaxed)) || IS_MUTED.load(Relaxed) {
        return;
    }
    let allowance = if BEFORE_CASE.load(Relaxed) < PLENTY {
        ALLOWANCE
    } else {
        A_LITTLE
    };
    if IN_CASE.load(Relaxed) > allowance {
        IN_CASE.fetch_add(1, Relaxed);
        if !IS_CUT.swap(true, Relaxed) {
            wire::send("cut", "");
        }
        return;
    }
    let text = text.to_string();
    IN_CASE.fetch_add(text.len(), Relaxed);
    WRITERS.fetch_add(1, Relaxed);
    // Not a plain write, which a test's harness could not capture.
    std::print!("{text}");
    let _ = io::stdout().flush();
    WRITERS.fetch_sub(1, Relaxed);
}

#[doc(hidden)]
#[macro_export]
macro_rules! print {
    ($($text:tt)*) => {{
        static IS_HERE: ::std::sync::LazyLock<bool> =
            ::std::sync::LazyLock::new(|| $crate::prints::is_here(file!(), line!()));
        $crate::prints::print(*IS_HERE, format_args!($($text)*));
    }};
}

#[doc(hidden)]
#[macro_export]
macro_rules! println {
    () => { $crate::print!("\n") };
    ($($text:tt)*) => { $crate::print!("{}\n", format_args!($($text)*)) };
}

#[doc(hidden)]
#[macro_export]
macro_rules! eprint {
    ($($text:tt)*) => { $crate::print!($($text)*) };
}

#[doc(hidden)]
#[macro_export]
macro_rules! eprintln {
    ($($text:tt)*) => { $crate::println!($($text)*) };
}

#[doc(hidden)]
#[macro_export]
macro_rules! dbg {
    () => { $crate::println!("[{}:{}:{}]", file!(), line!(), column!()) };
    ($value:expr $(,)?) => {
        // Unlike `let`, this keeps the temporary values of the expression alive.
        match $value {
            value => {
                let code = stringify!($value);
                $crate::println!("[{}:{}:{}] {code} = {:#?}", file!(), line!(), column!(), &value);
                value
            }
        }
    };
    ($($value:expr),+ $(,)?) => { ($($crate::dbg!($value)),+) };
}
