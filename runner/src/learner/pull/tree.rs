//! Git's lists of files: those of a commit, of the index, or of the disk.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::path::Path;

use anyhow::Result;

use crate::system::git::Git;

/// One version of a file.
#[derive(Clone, PartialEq)]
pub struct Blob {
    pub mode: String,
    pub id: String,
}

/// By their paths from the course's root.
pub struct Tree(BTreeMap<String, Blob>);

impl Tree {
    pub fn of(git: &Git, commit: &str) -> Result<Self> {
        Ok(Self::parse(&git.run(&["ls-tree", "-r", "-z", commit])?, 2))
    }

    pub fn staged(git: &Git) -> Result<Self> {
        Ok(Self::parse(&git.run(&["ls-files", "--stage", "-z"])?, 1))
    }

    /// Those of `paths` that are files now. `git` must have an empty index.
    pub fn on_disk(git: &Git, root: &Path, paths: &[&str]) -> Result<Self> {
        let is_there = |path: &&&str| root.join(path).is_file() || root.join(path).is_symlink();
        let list = String::from_iter(
            paths
                .iter()
                .filter(is_there)
                .map(|path| format!("{path}\0")),
        );
        git.feed(&["update-index", "--add", "-z", "--stdin"], list.as_bytes())?;
        Self::staged(git)
    }

    /// Each entry is some fields, a tab and a path. The mode comes first.
    fn parse(listing: &str, id_field: usize) -> Self {
        let entry = |entry: &str| {
            let (fields, path) = entry.split_once('\t')?;
            let field = |index| fields.split(' ').nth(index).map(str::to_owned);
            let (mode, id) = field(0).zip(field(id_field))?;
            Some((path.to_owned(), Blob { mode, id }))
        };
        Self(listing.split('\0').filter_map(entry).collect())
    }

    pub fn get(&self, path: &str) -> Option<&Blob> {
        self.0.get(path)
    }

    pub fn differences<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a str> {
        let paths = BTreeSet::from_iter(self.0.keys().chain(other.0.keys()));
        let paths = paths.into_iter().map(String::as_str);
        paths.filter(|path| self.get(path) != other.get(path))
    }

    /// What it takes to write the files that are `wanted`.
    pub fn only(&self, wanted: impl Fn(&str) -> bool) -> Changes {
        let mut changes = Changes::default();
        for (path, blob) in self.0.iter().filter(|(path, _)| wanted(path)) {
            changes.set(path, Some(blob.clone()));
        }
        changes
    }
}

/// What some paths are to hold, if anything.
#[derive(Clone, Default)]
pub struct Changes(BTreeMap<String, Option<Blob>>);

impl Changes {
    pub fn set(&mut self, path: &str, blob: Option<Blob>) {
        self.0.insert(path.to_owned(), blob);
    }

    pub fn removed(&self) -> impl Iterator<Item = &String> {
        self.0.keys().filter(|path| self.0[*path].is_none())
    }

    pub fn kept(&self) -> impl Iterator<Item = &String> {
        self.0.keys().filter(|path| self.0[*path].is_some())
    }

    /// Makes them in `git`'s index, all at once.
    pub fn stage(&self, git: &Git) -> Result<()> {
        // A removal has the mode 0, and needs some id of the repository's kind.
        let any = git.run(&["hash-object", "--stdin"])?;
        let entry = |(path, blob): (&String, &Option<Blob>)| match blob {
            Some(Blob { mode, id }) => format!("{mode} {id}\t{path}\0"),
            None => format!("0 {any}\t{path}\0"),
        };
        let list = String::from_iter(self.0.iter().map(entry));
        git.feed(&["update-index", "-z", "--index-info"], list.as_bytes())?;
        Ok(())
    }

    /// Writes the files under `folder`. `git` must have an empty index.
    pub fn check_out(&self, git: &Git, folder: &Path) -> Result<()> {
        self.stage(git)?;
        let prefix = OsString::from_iter(["--prefix=".as_ref(), folder.as_os_str(), "/".as_ref()]);
        git.run(&[
            "checkout-index".into(),
            "--all".into(),
            "--force".into(),
            prefix,
        ])?;
        Ok(())
    }
}
