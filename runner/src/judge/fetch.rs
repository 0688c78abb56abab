//! Downloads what later lessons and the book need, so that the course then works offline.

use std::fs;
use std::ops::ControlFlow;

use super::settings::Judge;
use crate::system::process::{self, End};
use crate::system::scratch;

/// A copy of the `Cargo.lock` whose crates are all here. It is empty after a failed download.
const FETCHED: &str = "fetched";

/// The solutions use every crate that the lessons do. If this fails, a build that needs a crate
/// says so, and the next command tries again.
pub fn fetch(judge: &Judge) {
    judge.download.call_once(|| {
        let wanted = fs::read(judge.course.root.join("Cargo.lock")).unwrap_or_default();
        let before = fs::read(judge.folder.join(FETCHED)).ok();
        if before.as_ref() == Some(&wanted) {
            return;
        }
        let mut cargo = process::cargo();
        cargo
            .current_dir(&judge.course.root)
            .args(["fetch", "--locked", "--target", "host-tuple"])
            .env("CARGO_NET_RETRY", "0");
        match before {
            None => (judge.on_progress)("Getting ready. This is slow only once."),
            // Somebody who is offline must not wait long at every check.
            Some(_) => _ = cargo.env("CARGO_HTTP_TIMEOUT", "2"),
        }
        let end = process::run(cargo, None, judge.cancel, |_| ControlFlow::Continue(()));
        let is_done = matches!(end, Ok(End::Exited(status)) if status.success());
        let _ = scratch::write(&judge.folder, FETCHED, if is_done { &wanted } else { b"" });
    });
}
