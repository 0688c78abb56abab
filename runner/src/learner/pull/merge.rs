//! Joins upstream's change to a file outside `lessons/` with somebody's own, as a teacher has.

use std::ffi::OsStr;
use std::path::Path;

use anyhow::Result;

use super::tree::{Blob, Tree};
use crate::authors::ledger::{self, Ledger};
use crate::authors::lesson::LOCK;
use crate::authors::workspace::FORMATTED;
use crate::system::files;
use crate::system::git::Git;

/// The tools write these, and they add a teacher's lessons to them again.
const REWRITTEN: [&str; 2] = [LOCK, FORMATTED];

pub enum Merged {
    /// `None` if the file is to go.
    Cleanly(Option<Blob>),
    Conflict,
}

pub struct Merger<'a> {
    git: &'a Git,
    scratch: &'a Path,
    base: &'a Tree,
    theirs: &'a Tree,
}

impl<'a> Merger<'a> {
    pub fn new(git: &'a Git, scratch: &'a Path, base: &'a Tree, theirs: &'a Tree) -> Self {
        Self {
            git,
            scratch,
            base,
            theirs,
        }
    }

    /// A file that was deleted here has nothing to lose, and comes back.
    pub fn merge(&self, path: &str, ours: &Tree) -> Result<Merged> {
        let (base, theirs) = (self.base.get(path), self.theirs.get(path));
        let is_edited = |ours: &&Blob| [base, theirs].iter().flatten().all(|b| b.id != ours.id);
        let Some(ours) = ours.get(path).filter(is_edited) else {
            return Ok(Merged::Cleanly(theirs.cloned()));
        };
        let Some((base, theirs)) = base.zip(theirs) else {
            return Ok(Merged::Conflict);
        };
        let id = match self.joined(path, [ours, base, theirs])? {
            Some(text) => files::text(&self.git.feed(&["hash-object", "-w", "--stdin"], &text)?),
            None if REWRITTEN.contains(&path) => theirs.id.clone(),
            None => return Ok(Merged::Conflict),
        };
        Ok(Merged::Cleanly(Some(Blob {
            mode: theirs.mode.clone(),
            id: id.trim_end().to_owned(),
        })))
    }

    fn joined(&self, path: &str, versions: [&Blob; 3]) -> Result<Option<Vec<u8>>> {
        let names = ["ours", "base", "theirs"].map(|name| self.scratch.join(name));
        for (name, blob) in names.iter().zip(versions) {
            files::write(name, &self.git.feed(&["cat-file", "blob", &blob.id], b"")?)?;
        }
        let [ours, _, theirs] = &names;
        // Both sides add lines at a ledger's end, and it needs them all.
        if path.starts_with("tests/") && Path::new(path).ends_with(ledger::FILE) {
            let mut ledger = Ledger::parse(&files::read_text(ours)?);
            ledger.join(&Ledger::parse(&files::read_text(theirs)?));
            return Ok(Some(ledger.text().into()));
        }
        let files = names.iter().map(|name| name.as_os_str());
        let args = Vec::from_iter([OsStr::new("merge-file")].into_iter().chain(files));
        match self.git.ask(&args)? {
            Some(_) => files::read_if_there(ours),
            None => Ok(None),
        }
    }
}
