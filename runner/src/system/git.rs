//! Running git, with its output in hand.

use std::ffi::OsStr;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use anyhow::{Context, Result, ensure};

use super::{files, style};

/// For a commit by somebody who has not told git who they are.
pub const NOBODY: [&str; 4] = ["-c", "user.name=Ludus", "-c", "user.email=ludus@localhost"];

#[derive(Clone)]
pub struct Git {
    folder: PathBuf,
    index: Option<PathBuf>,
}

impl Git {
    pub fn at(folder: &Path) -> Self {
        Self {
            folder: folder.to_owned(),
            index: None,
        }
    }

    /// The same repository, with the file `index` in place of its own list of staged files.
    pub fn with_index(&self, index: PathBuf) -> Self {
        let index = Some(index);
        Self {
            index,
            ..self.clone()
        }
    }

    /// What git prints, without its last line ending.
    pub fn run(&self, args: &[impl AsRef<OsStr>]) -> Result<String> {
        let printed = self.feed(args, b"")?;
        Ok(String::from_utf8_lossy(&printed)
            .trim_end_matches('\n')
            .to_owned())
    }

    /// The same, for a question to which a failure is the answer "no".
    pub fn ask(&self, args: &[impl AsRef<OsStr>]) -> Result<Option<String>> {
        let output = self.output(args, b"")?;
        let printed = files::text(&output.stdout)
            .trim_end_matches('\n')
            .to_owned();
        Ok(output.status.success().then_some(printed))
    }

    /// All that git prints, given some input.
    pub fn feed(&self, args: &[impl AsRef<OsStr>], input: &[u8]) -> Result<Vec<u8>> {
        let output = self.output(args, input)?;
        let said = style::indent(&style::harmless(&files::text(&output.stderr)));
        ensure!(output.status.success(), "git says:\n\n{said}");
        Ok(output.stdout)
    }

    fn output(&self, args: &[impl AsRef<OsStr>], input: &[u8]) -> Result<Output> {
        let mut stored = tempfile::tempfile()?;
        stored.write_all(input)?;
        stored.rewind()?;
        let mut git = Command::new("git");
        git.args(args).current_dir(&self.folder).stdin(stored);
        git.envs(self.index.iter().map(|index| ("GIT_INDEX_FILE", index)));
        git.output().context("cannot start git. Is it installed?")
    }
}
