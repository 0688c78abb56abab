//! What each process in a sandbox may use.

use std::ffi::OsString;
use std::process::Command;

const MEGABYTE: u64 = 1 << 20;
pub const CHECK_MEMORY: u64 = 1024 * MEGABYTE;
pub const BUILD_MEMORY: u64 = 4096 * MEGABYTE;
const LARGEST_FILE: u64 = 512 * MEGABYTE;
const MOST_PROCESSES: u64 = 4096;

/// The words that run `command` within the limits.
pub fn limited(command: &Command, memory: u64) -> Vec<OsString> {
    let limits = ["data", "fsize", "nproc"].into_iter();
    let limits = limits
        .zip([memory, LARGEST_FILE, MOST_PROCESSES])
        .zip(hard());
    let options = limits.map(|((name, ours), hard)| format!("--{name}={}", ours.min(hard)));
    let mut words = vec!["prlimit".into(), "--core=0".into()];
    words.extend(options.map(OsString::from));
    words.extend(["--".into(), command.get_program().to_owned()]);
    words.extend(command.get_args().map(OsString::from));
    words
}

/// The teacher's own limits, which cannot be raised.
#[cfg(unix)]
fn hard() -> [u64; 3] {
    use rustix::process::{Resource, getrlimit};
    [Resource::Data, Resource::Fsize, Resource::Nproc]
        .map(|resource| getrlimit(resource).maximum.unwrap_or(u64::MAX))
}

#[cfg(not(unix))]
fn hard() -> [u64; 3] {
    [u64::MAX; 3]
}
