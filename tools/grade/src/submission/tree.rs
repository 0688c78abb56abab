//! All of one student's files, in memory, with each archive opened as if it were a folder.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek};
use std::time::SystemTime;

use anyhow::{Result, bail, ensure};
use ludus::learner::folder::LARGEST_MEGABYTES as LARGEST_FILE_MEGABYTES;
use walkdir::WalkDir;

use super::archive::{self, Entry};
use super::is_clutter;
use crate::class::Upload;

/// For the files that are kept.
const LARGEST_MEGABYTES: usize = 100;
const MOST_FILES: usize = 20_000;
/// For all that has to be unpacked to reach them.
const MOST_GIGABYTES: u64 = 4;
const DEEPEST: usize = 4;

pub struct Leaf {
    pub path: Vec<String>,
    /// How many names at the start of `path` lead to its archive.
    pub packed: usize,
    /// The stamp of its upload, and then its own date.
    pub age: (u64, u64),
    /// Or else why it was not read.
    pub contents: Result<Vec<u8>, String>,
}

#[derive(Default)]
struct Tree {
    leaves: Vec<Leaf>,
    stamp: u64,
    count: usize,
    kept: usize,
    unpacked: u64,
}

/// No link is followed. An error means that the submission is past a limit.
pub fn read(uploads: &[Upload]) -> Result<Vec<Leaf>> {
    let mut tree = Tree::default();
    for upload in uploads {
        tree.stamp = upload.stamp;
        let path_of = |place: &std::path::Path| -> Vec<String> {
            let inner = place.strip_prefix(&upload.place).into_iter().flatten();
            let inner = inner.map(|name| name.display().to_string());
            upload.path.iter().cloned().chain(inner).collect()
        };
        let walk = WalkDir::new(&upload.place).follow_root_links(false);
        let walk = walk.sort_by_file_name().into_iter();
        for found in walk.filter_entry(|found| !is_clutter(&path_of(found.path()))) {
            match found {
                Ok(found) => tree.add_from_disk(path_of(found.path()), &found)?,
                Err(error) => {
                    let path = path_of(error.path().unwrap_or(&upload.place));
                    tree.push(path, 0, 0, Err("cannot be read".to_owned()))?;
                }
            }
        }
    }
    Ok(tree.leaves)
}

impl Leaf {
    pub fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    pub fn is_code(&self) -> bool {
        self.name().ends_with(".rs")
    }

    pub fn is_archive(&self) -> bool {
        archive::stem(self.name()) != self.name()
    }

    /// Why it was not read, if it was not.
    pub fn fault(&self) -> Option<String> {
        let (why, path) = (self.contents.as_ref().err()?, self.path.join("/"));
        Some(format!(
            "{} {why}",
            if path.is_empty() { "this" } else { &path }
        ))
    }
}

impl Tree {
    fn add_from_disk(&mut self, path: Vec<String>, found: &walkdir::DirEntry) -> Result<()> {
        let date = found
            .metadata()
            .ok()
            .and_then(|facts| facts.modified().ok());
        let date = date.and_then(|date| date.duration_since(SystemTime::UNIX_EPOCH).ok());
        let entry = Entry {
            path,
            date: date.map_or(0, |date| date.as_secs()),
            is_link: found.path_is_symlink(),
        };
        if entry.is_link {
            return self.add(entry, &[], &mut io::empty());
        }
        // Reading anything else, such as a named pipe, might never end.
        match found
            .file_type()
            .is_file()
            .then(|| File::open(found.path()))
        {
            Some(Ok(mut file)) => self.add(entry, &[], &mut file),
            Some(Err(error)) => {
                self.push(entry.path, 0, 0, Err(format!("cannot be read: {error}")))
            }
            None => Ok(()),
        }
    }

    /// `within` has the path of each archive that it is in, outermost first.
    fn add(&mut self, entry: Entry, within: &[&[String]], contents: &mut dyn Read) -> Result<()> {
        let around = within.last().copied().unwrap_or_default();
        let path = [around, &entry.path].concat();
        let (name, contents) = (
            path.last().map_or("", String::as_str),
            &mut BufReader::new(contents),
        );
        let is_archive = archive::stem(name) != name
            || !name.contains('.')
                && contents
                    .fill_buf()
                    .is_ok_and(|it| it.starts_with(b"PK\x03\x04"));
        let contents = if entry.is_link {
            Err("is a link, which is not followed".to_owned())
        } else {
            let read = if is_archive {
                self.open(&[within, &[&path]].concat(), contents)
            } else {
                self.small(contents)
            };
            match read {
                // A check at home leaves it out too.
                Ok(None) if !name.ends_with(".rs") => {
                    return self.check();
                }
                Ok(None) => Err(format!("is over {LARGEST_FILE_MEGABYTES} MB")),
                Ok(Some(bytes)) => Ok(bytes),
                Err(error) => Err(format!("cannot be read: {error}")),
            }
        };
        self.push(path, around.len(), entry.date, contents)
    }

    /// Adds the files of the last archive in `within`. Gives its own bytes, for a program may read it.
    fn open(&mut self, within: &[&[String]], contents: &mut dyn Read) -> Result<Option<Vec<u8>>> {
        if within.len() > DEEPEST {
            bail!("it is inside {DEEPEST} other archives");
        }
        let (mut file, room) = (tempfile::tempfile()?, MOST_GIGABYTES << 30);
        self.unpacked += io::copy(&mut contents.take(room + 1), &mut file)?;
        self.check()?;
        file.rewind()?;
        let (known, mut visit) = (self.leaves.len(), |entry, contents: &mut dyn Read| {
            self.add(entry, within, contents)
        });
        let read = archive::each(file.try_clone()?, room, &mut visit);
        // Half of an archive would pass for a student's unfinished work.
        read.inspect_err(|_| self.leaves.truncate(known))?;
        file.rewind()?;
        self.small(&mut file)
    }

    /// `None` if it is too large for a check to use.
    fn small(&mut self, contents: &mut dyn Read) -> Result<Option<Vec<u8>>> {
        let (mut bytes, most) = (Vec::new(), LARGEST_FILE_MEGABYTES << 20);
        self.unpacked += contents.take(most + 1).read_to_end(&mut bytes)? as u64;
        Ok((bytes.len() as u64 <= most).then_some(bytes))
    }

    fn push(
        &mut self,
        path: Vec<String>,
        packed: usize,
        date: u64,
        contents: Result<Vec<u8>, String>,
    ) -> Result<()> {
        self.count += 1;
        self.kept += contents.as_ref().map_or(0, Vec::len) + path.concat().len();
        self.leaves.push(Leaf {
            path,
            packed,
            age: (self.stamp, date),
            contents,
        });
        self.check()
    }

    fn check(&self) -> Result<()> {
        ensure!(self.count <= MOST_FILES, "more than {MOST_FILES} files");
        ensure!(
            self.kept <= LARGEST_MEGABYTES << 20,
            "too large: more than {LARGEST_MEGABYTES} MB of files"
        );
        ensure!(
            self.unpacked <= MOST_GIGABYTES << 30,
            "too large: more than {MOST_GIGABYTES} GB to unpack"
        );
        Ok(())
    }
}
