//! The rest of what a learner keeps in `lessons/`: notes, links, hidden files, and folders of their
//! own. The course never wrote any of it, so each is brought if its place is free, or else named.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::authors::lesson::MANIFEST;
use crate::system::copy;

#[derive(Default)]
pub struct Belongings {
    /// Where each is now.
    pub brought: Vec<PathBuf>,
    /// Where each still is, because something else has its place.
    pub behind: Vec<PathBuf>,
    /// Why each of the others could not be copied.
    pub failed: Vec<String>,
    /// Each link in the other copy, and its place in this one.
    links: Vec<(PathBuf, PathBuf)>,
}

impl Belongings {
    /// Brings all that is in the folder `from`, but for the files that are `settled` already.
    pub fn bring(from: &Path, to: &Path, settled: &BTreeSet<PathBuf>) -> Self {
        let mut all = Self::default();
        all.visit(from, to, settled);
        for (from, to) in &all.links {
            // One that leads out of the course may not find its way from here.
            if let (Ok(target), false) = (fs::canonicalize(from), to.exists())
                && copy::is_copy(from, to)
                && let Err(error) = copy::link(&target, target.is_dir(), to)
            {
                all.failed.push(format!("{}: {error}", to.display()));
            }
        }
        all
    }

    fn visit(&mut self, from: &Path, to: &Path, settled: &BTreeSet<PathBuf>) {
        if let Err(error) = self.try_visit(from, to, settled) {
            self.failed
                .push(format!("{}: {}", from.display(), error.root_cause()));
        }
    }

    fn try_visit(&mut self, from: &Path, to: &Path, settled: &BTreeSet<PathBuf>) -> Result<()> {
        if from.is_symlink() {
            self.links.push((from.to_owned(), to.to_owned()));
        }
        let name = from.file_name().unwrap_or_default().to_string_lossy();
        let is_built = name == "target" && from.with_file_name(MANIFEST).exists();
        if is_built || settled.contains(from) {
            return Ok(());
        }
        let mut later = settled.range(from.to_owned()..);
        let holds_settled = later.next().is_some_and(|file| file.starts_with(from));
        // Half of a hidden folder, such as `.git`, would be worse than none.
        let may_be_opened = copy::is_folder(from) && !name.starts_with('.');
        let is_free = fs::symlink_metadata(to).is_err();
        if holds_settled || (may_be_opened && (is_free || to.is_dir())) {
            let known = self.brought.len();
            if is_free && !holds_settled {
                copy::folder(from, to)?;
            }
            for name in copy::entries(from)? {
                self.visit(&from.join(&name), &to.join(&name), settled);
            }
            if is_free && !holds_settled {
                self.brought.splice(known.., [to.to_owned()]);
            }
        } else if is_free {
            copy::tree(from, to)?;
            self.brought.push(to.to_owned());
        } else if !copy::is_copy(from, to) {
            self.behind.push(from.to_owned());
        }
        Ok(())
    }
}
