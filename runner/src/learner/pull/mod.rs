//! Brings a clone up to date, while `lessons/` stays as it is.
//!
//! Git is never asked to merge or to check out. The result is worked out beside the clone, and only
//! then put in place, one whole file at a time. So a pull that cannot go on has changed nothing, and
//! one that is cut short is finished by the next.

mod merge;
mod tree;
mod upstream;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use tempfile::TempDir;

use super::import::BASE;
use crate::authors::course::KEEP;
use crate::system::git::{Git, NOBODY};
use crate::system::{copy, files, scratch, style};
use merge::{Merged, Merger};
use tree::{Changes, Tree};
pub use upstream::Upstream;

const LESSONS: &str = "lessons/";

/// A pull that is ready to be put in place.
pub struct Pull<'a> {
    root: &'a Path,
    git: Git,
    upstream: &'a Upstream,
    /// The commit that the branch is to be at.
    commit: String,
    staged: Changes,
    /// What changes on the disk. The new files are under `new` in `scratch`.
    written: Changes,
    /// Upstream's files in each of the lessons that it has changed, now and in the base.
    offered: [Changes; 2],
    scratch: TempDir,
}

impl<'a> Pull<'a> {
    pub fn prepare(root: &'a Path, upstream: &'a Upstream) -> Result<Self> {
        // Inside the course, so that a file can be moved into place.
        let scratch = tempfile::tempdir_in(root.join(KEEP))?;
        let git = Git::at(root);
        let aside = |name: &str| git.with_index(scratch.path().join(name));
        let base = Tree::of(&git, &upstream.base)?;
        let head = Tree::of(&git, &upstream.head)?;
        let theirs = Tree::of(&git, &upstream.commit)?;
        let (inside, outside): (Vec<_>, Vec<_>) =
            (base.differences(&theirs)).partition(|path| path.starts_with(LESSONS));
        let disk = Tree::on_disk(&aside("disk"), root, &outside)?;

        let merger = Merger::new(&git, scratch.path(), &base, &theirs);
        let (mut written, mut committed) = (Changes::default(), Changes::default());
        let mut conflicts = Vec::new();
        for &path in &outside {
            match merger.merge(path, &disk)? {
                Merged::Cleanly(merged) if !is_blocked(root, path, &outside) => {
                    // What is not committed stays so. A conflict that was taken back on the disk is over.
                    committed.set(
                        path,
                        match merger.merge(path, &head)? {
                            Merged::Cleanly(own) => own,
                            Merged::Conflict => merged.clone(),
                        },
                    );
                    written.set(path, merged);
                }
                _ => conflicts.push(path),
            }
        }
        if !conflicts.is_empty() {
            bail!(advice(&conflicts, &base, &upstream.base));
        }

        let (index, mut staged) = (Tree::staged(&git)?, committed.clone());
        for &path in inside
            .iter()
            .filter(|path| head.get(path) == base.get(path))
        {
            committed.set(path, theirs.get(path).cloned());
            if index.get(path) == head.get(path) {
                staged.set(path, theirs.get(path).cloned());
            }
        }
        written.check_out(&aside("written"), &scratch.path().join("new"))?;
        Ok(Self {
            root,
            upstream,
            commit: commit(&aside("commit"), upstream, &committed)?,
            git,
            staged,
            written,
            offered: [&theirs, &base].map(|tree| offered(tree, &inside)),
            scratch,
        })
    }

    /// Writes upstream's lessons into `folder`. If it is the learner's own repository, they may hold
    /// answers from another computer, which only `update` can tell.
    pub fn offer(&self, folder: &Path) -> Result<()> {
        scratch::make_folder(&folder.join(LESSONS))?;
        let aside = |name| self.git.with_index(self.scratch.path().join(name));
        let [theirs, base] = &self.offered;
        base.check_out(&aside("base.index"), &folder.join(BASE))?;
        theirs.check_out(&aside("theirs.index"), folder)
    }

    pub fn apply(self) -> Result<()> {
        // First, because this is what another git that is running would refuse.
        (self.staged.stage(&self.git)).context("nothing was changed, because")?;
        let rest = || -> Result<()> {
            for path in self.written.removed() {
                if fs::symlink_metadata(self.root.join(path)).is_ok() {
                    files::remove(self.root, path)?;
                }
            }
            for path in self.written.kept() {
                let (new, place) = (
                    self.scratch.path().join("new").join(path),
                    self.root.join(path),
                );
                // Moving is much the quicker, but `.ludus` may lead to another disk.
                fs::create_dir_all(place.parent().unwrap_or(self.root))
                    .and_then(|()| files::rename(&new, &place))
                    .or_else(|_| copy::file(&new, &place))?;
            }
            let (new, old) = (&self.commit, &self.upstream.head);
            (self.git).run(&["update-ref", "-m", "ludus update --pull", "HEAD", new, old])?;
            Ok(())
        };
        rest().context("the pull stopped part of the way, and your lessons are as they were")
    }
}

/// Whether something of the learner's is a file where upstream needs a folder, or the other way.
fn is_blocked(root: &Path, path: &str, changed: &[&str]) -> bool {
    let is_changed = |place: &Path| changed.iter().any(|other| place == Path::new(other));
    let holds_changed = || {
        changed
            .iter()
            .any(|other| *other != path && Path::new(other).starts_with(path))
    };
    let mut parents = Path::new(path).ancestors().skip(1);
    parents.any(|parent| root.join(parent).is_file() && !is_changed(parent))
        || (root.join(path).is_dir() && !holds_changed())
}

fn advice(conflicts: &[&str], base: &Tree, commit: &str) -> String {
    let step = |path: &&str| {
        let quoted = shlex::try_quote(path).unwrap_or_default();
        match base.get(path) {
            Some(_) => format!("    git restore --source={commit:.10} -- {quoted}\n"),
            None => format!("    move your own file or folder out of the way of {quoted}\n"),
        }
    };
    let steps = String::from_iter(conflicts.iter().map(step));
    style::wrap(&format!(
        "nothing was changed, because the new course and your own edits outside lessons/ conflict. \
         If you want to keep those edits, copy the files below to a place outside the course, and \
         make the edits again afterwards. Now take them back, and pull again:\n\n{}    {}",
        style::harmless(&steps),
        style::command("update --pull")
    ))
}

/// Upstream's own commit if the learner has made none, and otherwise one that joins the two.
fn commit(git: &Git, upstream: &Upstream, changes: &Changes) -> Result<String> {
    if upstream.base == upstream.head {
        return Ok(upstream.commit.clone());
    }
    git.run(&["read-tree", &upstream.head])?;
    changes.stage(git)?;
    let tree = git.run(&["write-tree"])?;
    let parents = ["-p", &upstream.head, "-p", &upstream.commit];
    let args = [
        &["commit-tree", &tree, "-m", "Update the course"],
        &parents[..],
    ]
    .concat();
    git.run(&args)
        .or_else(|_| git.run(&[&NOBODY, &args[..]].concat()))
}

fn offered(tree: &Tree, changed: &[&str]) -> Changes {
    let lesson = |path: &str| PathBuf::from_iter(path.split('/').take(2));
    let lessons = BTreeSet::from_iter(changed.iter().map(|path| lesson(path)));
    tree.only(|path| lessons.contains(&lesson(path)))
}
