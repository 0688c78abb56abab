//! Tells the learner's edits from git's.
//!
//! `git pull` merges a new starter into the reference that a skipped lesson holds. The mixture is
//! in no ledger, and only the history shows that the learner never touched it.

use std::path::Path;
use std::process::{Command, Stdio};

/// A file in `folder` as the learner last committed it, if only merges have changed it since.
pub fn before_merges(folder: &Path, file: &str) -> Option<Vec<u8>> {
    let git = |args: &[&str]| {
        let mut git = Command::new("git");
        git.args(args).current_dir(folder).stdin(Stdio::null());
        let output = git.output().ok()?;
        output.status.success().then_some(output.stdout)
    };
    git(&["diff", "--quiet", "HEAD", "--", file])?;
    let commit = git(&[
        "rev-list",
        "-1",
        "--first-parent",
        "--no-merges",
        "HEAD",
        "--",
        file,
    ])?;
    let commit = String::from_utf8(commit).ok()?;
    git(&["cat-file", "blob", &format!("{}:./{file}", commit.trim())])
}
