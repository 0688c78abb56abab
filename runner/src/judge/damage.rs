//! Tells damage to what cargo has built, as after a full disk or a power cut, from an error in the
//! learner's code. Cargo itself takes any file that is there for whole.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::log::{Diagnostic, Log};
use crate::system::scratch;

/// The compiler's errors for a crate that it cannot load.
const UNLOADABLE: [&str; 8] = [
    "E0460", "E0461", "E0462", "E0463", "E0464", "E0514", "E0519", "E0786",
];
const SIZES: &str = "sizes.json";

/// Whether a build in `output` failed in a way that a fresh one might not.
pub fn explains(log: &Log, output: &Path) -> bool {
    let output = output.to_string_lossy();
    let is_suspect = |error: &Diagnostic| {
        let rendered = error.rendered.as_deref().unwrap_or_default();
        match error.code() {
            // The learner may have asked for a crate that does not exist.
            Some("E0463") if error.source_line().contains("extern crate") => false,
            Some(code) => UNLOADABLE.contains(&code),
            // The linker names the files that it was given.
            None => error.is_crash() || rendered.contains(&*output),
        }
    };
    match log.errors().next() {
        Some(_) => log.errors().any(is_suspect),
        None => log.prose.contains("error") && log.prose.contains(&*output),
    }
}

/// The size of each program when it was built.
pub struct Sizes<'a> {
    output: &'a Path,
    known: BTreeMap<PathBuf, u64>,
}

impl<'a> Sizes<'a> {
    /// Takes them off the disk, so that a build which is cut short leaves none that are stale.
    pub fn take(output: &'a Path) -> Self {
        let stored = fs::read(output.join(SIZES)).unwrap_or_default();
        scratch::remove(&output.join(SIZES));
        let known = serde_json::from_slice(&stored).unwrap_or_default();
        Self { output, known }
    }

    /// Stores them again. Returns whether each program that was not built just now is as it was.
    pub fn agree_with(mut self, log: &Log) -> bool {
        let mut agree = true;
        for (program, is_fresh) in log.programs() {
            let size = fs::metadata(program).map_or(0, |facts| facts.len());
            let before = self.known.insert(program.to_owned(), size);
            agree &= size > 0 && (!is_fresh || before.is_none_or(|before| before == size));
        }
        let json = serde_json::to_vec(&self.known).unwrap_or_default();
        let _ = scratch::write(self.output, SIZES, &json);
        agree
    }
}
