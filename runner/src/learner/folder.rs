//! One of the learner's folders. Only the files that a build may use are held in memory.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::authors::derive::SKIP_MARKER;
use crate::system::files::{self, Files};

/// No larger file is ever read into memory.
pub const LARGEST_MEGABYTES: u64 = 4;

#[derive(Clone, Default)]
pub struct Folder {
    pub files: Files,
    /// Where each of the other files is.
    others: BTreeMap<String, PathBuf>,
}

impl From<Files> for Folder {
    fn from(files: Files) -> Self {
        let others = BTreeMap::new();
        Self { files, others }
    }
}

impl Folder {
    /// Reads the sources, the files that they name, and those that are `wanted`.
    pub fn read(path: &Path, wanted: impl Fn(&str) -> bool) -> Result<Self> {
        let mut folder = Self::listed(path)?;
        let is_cargo = |name: &str| matches!(name, "Cargo.toml" | "Cargo.lock");
        folder.load(|name| name.ends_with(".rs") || is_cargo(name) || wanted(name))?;
        if folder.others.keys().any(|name| name != SKIP_MARKER) {
            let named = Named::in_sources(&folder.files);
            folder.load(|name| named.has(name))?;
        }
        Ok(folder)
    }

    /// Reads nothing but the names.
    pub fn listed(path: &Path) -> Result<Self> {
        let names = files::list(path)?.into_iter();
        Ok(Self {
            files: Files::new(),
            others: names.map(|name| (name.clone(), path.join(name))).collect(),
        })
    }

    fn load(&mut self, wanted: impl Fn(&str) -> bool) -> Result<()> {
        let chosen = |name: &String, path: &mut PathBuf| wanted(name) && !is_too_large(path);
        for (name, path) in self.others.extract_if(.., chosen) {
            self.files
                .extend(files::read_if_there(&path)?.map(|bytes| (name, bytes)));
        }
        Ok(())
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.files
            .keys()
            .chain(self.others.keys())
            .map(String::as_str)
    }

    pub fn is_empty(&self) -> bool {
        self.names().next().is_none()
    }

    pub fn has(&self, name: &str) -> bool {
        self.files.contains_key(name) || self.others.contains_key(name)
    }

    pub fn is_too_large(&self, name: &str) -> bool {
        self.others.get(name).is_some_and(|path| is_too_large(path))
    }

    /// A file's contents, unless it is absent, too large or cannot be read.
    pub fn contents(&self, name: &str) -> Option<Cow<'_, [u8]>> {
        match self.others.get(name) {
            Some(path) if is_too_large(path) => None,
            Some(path) => fs::read(path).ok().map(Cow::Owned),
            None => self.files.get(name).map(|bytes| bytes.as_slice().into()),
        }
    }

    /// Whether both have this file with the same text, or neither has it.
    pub fn agrees_on(&self, other: &Self, name: &str) -> bool {
        self.compare(other, name, files::is_same_text)
    }

    pub fn agrees_with(&self, other: &Self) -> bool {
        let mut names = self.names().chain(other.names());
        names.all(|name| self.agrees_on(other, name))
    }

    fn compare(&self, other: &Self, name: &str, is_same: fn(&[u8], &[u8]) -> bool) -> bool {
        if let (Some(one), Some(other)) = (self.others.get(name), other.others.get(name))
            && (one == other || is_too_large(one))
        {
            return one == other || files::is_copy(one, other).unwrap_or(false);
        }
        match (self.contents(name), other.contents(name)) {
            (Some(one), Some(other)) => is_same(&one, &other),
            _ => !self.has(name) && !other.has(name),
        }
    }

    fn remove(&mut self, name: &str) {
        self.files.remove(name);
        self.others.remove(name);
    }

    /// Makes this folder agree with `other` on one file.
    pub fn take(&mut self, other: &Self, name: &str) {
        if self.agrees_on(other, name) {
            return;
        }
        let in_the_way = self.names().filter(|own| clashes(own, name));
        for own in Vec::from_iter(in_the_way.map(str::to_owned)) {
            self.remove(&own);
        }
        if let Some(contents) = other.files.get(name) {
            self.files.insert(name.to_owned(), contents.clone());
        } else if let Some(path) = other.others.get(name) {
            self.others.insert(name.to_owned(), path.clone());
        }
    }

    pub fn put(&mut self, name: &str, contents: Vec<u8>) {
        self.take(&Files::from([(name.to_owned(), contents)]).into(), name);
    }

    /// Turns the folder at `path` from `old` into this. It touches no file that the two share.
    ///
    /// If it is stopped, the lesson still makes sense: new files come before those that may name
    /// them, and a skipped lesson keeps its marker until the reference has gone.
    pub fn write_over(&self, old: &Self, path: &Path) -> Result<()> {
        let remove = |name: &str| {
            let file = path.join(name);
            fs::remove_file(&file).with_context(|| format!("cannot remove {}", file.display()))
        };
        let gone = old.names().filter(|name| !self.has(name));
        let (marker, gone): (Vec<_>, Vec<_>) = gone.partition(|&name| name == SKIP_MARKER);
        gone.into_iter().try_for_each(remove)?;

        let changed = |name: &&str| !self.compare(old, name, |one, other| one == other);
        let mut names = Vec::from_iter(self.names().filter(changed));
        names.sort_by_key(|&name| (name != SKIP_MARKER, old.has(name)));
        for name in names {
            let file = path.join(name);
            files::remove_empty_folder(&file);
            match self.others.get(name) {
                Some(source) => files::copy(source, &file)?,
                None => files::write(&file, &self.files[name])?,
            }
        }
        marker.into_iter().try_for_each(remove)
    }
}

fn is_too_large(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|facts| facts.len() > LARGEST_MEGABYTES << 20)
}

/// Whether two files cannot both be there: they have one name, or one needs the other for a folder.
fn clashes(one: &str, other: &str) -> bool {
    Path::new(one).starts_with(other) || Path::new(other).starts_with(one)
}

/// The files that some sources ask for, as a module or by a quoted path.
pub struct Named(BTreeSet<String>);

impl Named {
    pub fn in_sources(sources: &Files) -> Self {
        let mut names = BTreeSet::new();
        for text in sources.values().map(|bytes| files::text(bytes)) {
            let quoted = text
                .split('"')
                .filter_map(|s| s.rsplit(['/', '\\', '\n']).next());
            names.extend(quoted.map(str::to_owned));
            let modules = text.split("mod ").skip(1).filter_map(|s| s.split_once(';'));
            names.extend(modules.map(|(module, _)| format!("{module}.rs")));
        }
        Self(names)
    }

    pub fn has(&self, file: &str) -> bool {
        let file = file.replace("/mod.rs", ".rs");
        self.0.contains(file.rsplit('/').next().unwrap_or(&file))
    }
}
