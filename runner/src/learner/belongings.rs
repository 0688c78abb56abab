//! The rest of what a learner keeps in `lessons/`: notes, links, hidden files, and folders of their
//! own. The course never wrote any of it, so each is brought if its place is free, or else named.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::import::OtherCopy;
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

/// One name in three places: the other copy, this course, and the base of a pull.
type Places = [PathBuf; 3];

impl Belongings {
    /// Brings all that is in the other copy's `lessons/`, but for the files that are `settled`.
    pub fn bring(other: &OtherCopy, lessons: PathBuf, settled: &BTreeSet<PathBuf>) -> Self {
        let mut all = Self::default();
        all.visit(&[other.lessons(), lessons, other.base()], settled);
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

    fn visit(&mut self, places: &Places, settled: &BTreeSet<PathBuf>) {
        let [from, to, _] = places;
        if from.is_symlink() {
            self.links.push((from.clone(), to.clone()));
        }
        let name = from.file_name().unwrap_or_default().to_string_lossy();
        if settled.contains(from) || (name == "target" && from.with_file_name(MANIFEST).exists()) {
            return;
        }
        let mut later = settled.range(from.clone()..);
        // Half of a hidden folder, such as `.git`, would be worse than none.
        let is_plain = copy::is_folder(from) && !name.starts_with('.');
        let done = if later.next().is_some_and(|file| file.starts_with(from))
            || (is_plain && to.is_dir())
        {
            self.look_inside(places, settled)
        } else if is_plain && is_free(to) {
            self.bring_folder(places, settled)
        } else {
            self.bring_whole(places)
        };
        if let Err(error) = done {
            (self.failed).push(format!("{}: {}", from.display(), error.root_cause()));
        }
    }

    fn look_inside(&mut self, places: &Places, settled: &BTreeSet<PathBuf>) -> Result<()> {
        for name in copy::entries(&places[0])? {
            self.visit(&places.each_ref().map(|place| place.join(&name)), settled);
        }
        Ok(())
    }

    /// A new folder is named once, however much is in it.
    fn bring_folder(&mut self, places: &Places, settled: &BTreeSet<PathBuf>) -> Result<()> {
        let ([from, to, _], known) = (places, self.brought.len());
        copy::folder(from, to)?;
        self.look_inside(places, settled)?;
        self.brought.splice(known.., [to.clone()]);
        Ok(())
    }

    fn bring_whole(&mut self, [from, to, base]: &Places) -> Result<()> {
        if copy::is_copy(from, to) || copy::is_copy(from, base) {
            return Ok(());
        }
        // A file that is still as in the base is safe in git.
        if is_free(to) || (to.is_file() && copy::is_copy(to, base)) {
            copy::tree(from, to)?;
            self.brought.push(to.clone());
        } else {
            self.behind.push(from.clone());
        }
        Ok(())
    }
}

fn is_free(path: &Path) -> bool {
    fs::symlink_metadata(path).is_err()
}
