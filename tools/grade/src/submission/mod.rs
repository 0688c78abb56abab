//! Reads one student's lessons into memory. Nothing is unpacked to disk, and no link is followed.

mod archive;
mod folder;

use std::collections::BTreeSet;
use std::fs;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use ludus::learner::folder::LARGEST_MEGABYTES as LARGEST_FILE_MEGABYTES;
use ludus::system::files::is_dropping;

use crate::syllabus::{HandIn, Syllabus};

/// For everything in a submission but its clutter.
const LARGEST_MEGABYTES: u64 = 100;
const MOST_FILES: usize = 20_000;

pub struct Submission {
    pub hand_in: HandIn,
    /// What was odd about it.
    pub notes: Vec<String>,
}

/// A file or a link in a submission.
struct Entry {
    /// The names that lead to it.
    path: Vec<String>,
    size: u64,
    is_link: bool,
    /// How its source finds it again.
    key: usize,
}

/// A folder or a zip.
trait Source {
    /// All but the clutter. The list may stop once it has more than [`MOST_FILES`].
    fn entries(&mut self) -> Result<Vec<Entry>>;

    fn open(&mut self, entry: &Entry) -> Result<Box<dyn Read + '_>>;
}

/// What tools leave in a folder. A student's `target` also holds a second copy of their lessons.
pub fn is_clutter(name: &str) -> bool {
    is_dropping(name) || matches!(name, "target" | "__MACOSX")
}

pub fn is_zip(path: &Path) -> bool {
    path.extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
}

/// An error is the reason why this student has no marks.
pub fn read(path: &Path, syllabus: &Syllabus) -> Result<Submission> {
    let kind = fs::symlink_metadata(path).context("cannot be read")?;
    ensure!(!kind.is_symlink(), "this is a link, which is not followed");
    if !kind.is_dir() {
        ensure!(kind.is_file() && is_zip(path), "not a folder or a zip");
        let mut zip = archive::Archive::open(path)?;
        let entries = zip.entries()?;
        return take(&mut zip, &entries, syllabus);
    }

    let mut folder = folder::Folder::new(path);
    let entries = folder.entries()?;
    // Some course sites give each student a folder, with their zip inside.
    let is_packed = |entry: &&Entry| is_zip(Path::new(&entry.path.join("/")));
    if let [zip] = Vec::from_iter(entries.iter().filter(is_packed))[..]
        && entries.iter().all(|e| lesson_at(e, syllabus).is_none())
    {
        return read(folder.path_of(zip), syllabus);
    }
    take(&mut folder, &entries, syllabus)
}

fn take(source: &mut dyn Source, entries: &[Entry], syllabus: &Syllabus) -> Result<Submission> {
    ensure!(entries.len() <= MOST_FILES, "more than {MOST_FILES} files");
    let size = (entries.iter().map(|entry| entry.size)).fold(0, u64::saturating_add);
    ensure!(
        size <= LARGEST_MEGABYTES << 20,
        "too large: more than {LARGEST_MEGABYTES} MB unpacked"
    );

    let placed = (entries.iter()).filter_map(|entry| Some((entry, lesson_at(entry, syllabus)?)));
    let placed = Vec::from_iter(placed);
    // The one nearest the top comes first.
    let roots = placed.iter().map(|&(entry, at)| (at, &entry.path[..at]));
    let mut roots = BTreeSet::from_iter(roots).into_iter().map(|(_, root)| root);
    let Some(root) = roots.next() else {
        match entries.iter().find(|entry| entry.is_link) {
            Some(link) => bail!("no lessons found, and {}", not_followed(link)),
            None => bail!("no lessons found"),
        }
    };
    let mut notes = Vec::from_iter(roots.next().map(|other| {
        let (root, other) = (root.join("/"), other.join("/"));
        format!("{root}/ was marked, and not {other}/")
    }));

    let mut hand_in = HandIn::new();
    for (entry, at) in placed.into_iter().filter(|&(e, at)| e.path[..at] == *root) {
        let name = entry.path.join("/");
        if entry.is_link {
            notes.push(not_followed(entry));
        } else if entry.size > LARGEST_FILE_MEGABYTES << 20 {
            notes.push(format!(
                "{name} is over {LARGEST_FILE_MEGABYTES} MB, and was left out"
            ));
        } else {
            // A zip may state a smaller size than it holds.
            let mut contents = Vec::new();
            (source.open(entry)?.take(entry.size + 1))
                .read_to_end(&mut contents)
                .with_context(|| format!("cannot read {name}"))?;
            ensure!(
                contents.len() as u64 <= entry.size,
                "{name} is larger than it claims"
            );
            let files = hand_in.entry(entry.path[at].clone()).or_default();
            files.insert(entry.path[at + 1..].join("/"), contents);
        }
    }
    Ok(Submission { hand_in, notes })
}

/// Which name in an entry's path is a lesson's: one that comes after `lessons`, or first of all.
fn lesson_at(entry: &Entry, syllabus: &Syllabus) -> Option<usize> {
    let path = &entry.path;
    let folders = path.len() - usize::from(!entry.is_link);
    (0..folders).find(|&at| {
        (at == 0 || path[at - 1].eq_ignore_ascii_case("lessons")) && syllabus.has_lesson(&path[at])
    })
}

fn not_followed(link: &Entry) -> String {
    format!("{} is a link, which is not followed", link.path.join("/"))
}
