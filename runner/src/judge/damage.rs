//! Tells damage to what cargo has built, as after a full disk or a power cut, from an error in the
//! learner's code. Cargo itself takes any file that is there for whole.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::log::{Diagnostic, Log};
use crate::system::scratch;

const SIZES: &str = "sizes.json";

/// Whether a build in `output` failed in a way that a fresh one might not: no error is in the
/// sources that were copied there, or one names a file that cargo made.
pub fn explains(log: &Log, output: &Path) -> bool {
    let output = output.to_string_lossy();
    let is_in_sources =
        |error: &Diagnostic| (error.place()).is_some_and(|at| Path::new(&at.file).is_relative());
    // rustc also names a file there when it has written out a type that is too long to show.
    let names_output = |error: &Diagnostic| {
        let mut lines = error.rendered.iter().flat_map(|text| text.lines());
        lines.any(|line| line.contains(&*output) && !line.contains(".long-type-"))
    };
    match log.errors().next() {
        Some(_) => !log.errors().any(is_in_sources) || log.errors().any(names_output),
        // A build script that fails has done its job.
        None if log.prose.contains("(exit ") => false,
        None => log.prose.contains("error") && log.prose.contains(&*output),
    }
}

/// The size of each file when it was built.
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

    /// Stores them again. Returns whether each file that was not built just now is as it was.
    pub fn agree_with(mut self, log: &Log) -> bool {
        let mut agree = true;
        for (file, is_fresh) in log.built() {
            let size = fs::metadata(file).map_or(0, |facts| facts.len());
            let known = self.known.entry(file.to_owned()).or_insert(size);
            if !is_fresh {
                *known = size;
            }
            // Clippy leaves an empty one of these for a program.
            agree &= *known == size && (size > 0 || file.extension() == Some("rmeta".as_ref()));
        }
        let json = serde_json::to_vec(&self.known).unwrap_or_default();
        let _ = scratch::write(self.output, SIZES, &json);
        agree
    }
}
