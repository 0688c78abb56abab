//! One of the learner's folders. Only the files that a build may use are held in memory.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::Result;

use crate::authors::derive::SKIP_MARKER;
use crate::system::copy;
use crate::system::files::{self, Files};

/// No larger file is ever read into memory.
pub const LARGEST_MEGABYTES: u64 = 4;
/// Nor is more than this of the files that no source names.
const REST_MEGABYTES: u64 = 64;

#[derive(Clone, Default)]
pub struct Folder {
    pub files: Files,
    /// Where each file is, read or not. One that the runner has made is nowhere yet.
    places: BTreeMap<String, PathBuf>,
    /// Where it was listed, if it was.
    path: Option<PathBuf>,
}

impl From<Files> for Folder {
    fn from(files: Files) -> Self {
        Self {
            files,
            ..Self::default()
        }
    }
}

impl Folder {
    /// Reads the sources, the files that they name, and those that are `wanted`.
    pub fn read(path: &Path, wanted: impl Fn(&str) -> bool) -> Result<Self> {
        let mut folder = Self::listed(path)?;
        let is_cargo = |name: &str| matches!(name, "Cargo.toml" | "Cargo.lock");
        folder.load(|name| name.ends_with(".rs") || is_cargo(name) || wanted(name))?;
        if folder.unread().any(|(name, _)| name != SKIP_MARKER) {
            let named = Named::in_sources(&folder.files);
            folder.load(|name| named.has(name))?;
        }
        Ok(folder)
    }

    /// Reads nothing but the names.
    pub fn listed(path: &Path) -> Result<Self> {
        Ok(Self::at(path, files::list(path)?))
    }

    /// The same, but only for those of `names` that are there.
    pub fn only<'a>(path: &Path, names: impl IntoIterator<Item = &'a str>) -> Self {
        let is_there = |name: &&str| path.join(name).is_file() || path.join(name).is_symlink();
        Self::at(path, names.into_iter().filter(is_there).map(str::to_owned))
    }

    fn at(path: &Path, names: impl IntoIterator<Item = String>) -> Self {
        let places = names
            .into_iter()
            .map(|name| (name.clone(), path.join(name)));
        Self {
            files: Files::new(),
            places: places.collect(),
            path: Some(path.to_owned()),
        }
    }

    /// The files on the disk that have not been read, hidden ones too. The smallest come first.
    pub fn rest(&self) -> Files {
        let Some(path) = &self.path else {
            return Files::new();
        };
        let names = files::list_with_hidden(path)
            .unwrap_or_default()
            .into_iter();
        let unread =
            names.filter(|name| !self.files.contains_key(name) && !is_too_large(&path.join(name)));
        let sized =
            unread.filter_map(|name| Some((fs::metadata(path.join(&name)).ok()?.len(), name)));
        let mut total = 0;
        let fitting = BTreeSet::from_iter(sized)
            .into_iter()
            .take_while(|(size, _)| {
                total += size;
                total <= REST_MEGABYTES << 20
            });
        let read = |(_, name): (_, String)| Some((name.clone(), fs::read(path.join(name)).ok()?));
        fitting.filter_map(read).collect()
    }

    fn unread(&self) -> impl Iterator<Item = (&String, &PathBuf)> {
        let places = self.places.iter();
        places.filter(|(name, _)| !self.files.contains_key(*name))
    }

    fn load(&mut self, wanted: impl Fn(&str) -> bool) -> Result<()> {
        let mut read = Files::new();
        for (name, path) in self.unread() {
            if wanted(name) && !is_too_large(path) {
                read.extend(files::read_if_there(path)?.map(|bytes| (name.clone(), bytes)));
            }
        }
        self.files.extend(read);
        Ok(())
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        let unread = self.unread().map(|(name, _)| name);
        self.files.keys().chain(unread).map(String::as_str)
    }

    /// Where on the disk its files are.
    pub fn places(&self) -> impl Iterator<Item = &Path> {
        self.places.values().map(PathBuf::as_path)
    }

    pub fn is_empty(&self) -> bool {
        self.names().next().is_none()
    }

    pub fn has(&self, name: &str) -> bool {
        self.files.contains_key(name) || self.places.contains_key(name)
    }

    pub fn is_too_large(&self, name: &str) -> bool {
        self.places.get(name).is_some_and(|path| is_too_large(path))
    }

    /// When a file was last saved.
    pub fn date(&self, name: &str) -> Option<SystemTime> {
        fs::metadata(self.places.get(name)?).ok()?.modified().ok()
    }

    pub fn is_link(&self, name: &str) -> bool {
        self.places.get(name).is_some_and(|path| path.is_symlink())
    }

    /// A file's contents, unless it is absent, too large or cannot be read.
    pub fn contents(&self, name: &str) -> Option<Cow<'_, [u8]>> {
        if let Some(bytes) = self.files.get(name) {
            return Some(bytes.into());
        }
        let path = self.places.get(name).filter(|path| !is_too_large(path))?;
        fs::read(path).ok().map(Cow::Owned)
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
        if let (Some(one), Some(other)) = (self.places.get(name), other.places.get(name))
            && (one == other || is_too_large(one) || one.is_symlink() || other.is_symlink())
        {
            return one == other || copy::is_copy(one, other);
        }
        match (self.contents(name), other.contents(name)) {
            (Some(one), Some(other)) => is_same(&one, &other),
            _ => !self.has(name) && !other.has(name),
        }
    }

    fn remove(&mut self, name: &str) {
        self.files.remove(name);
        self.places.remove(name);
    }

    /// The files that could not stay if one had this name: itself, and any that is in its way.
    pub fn displaced_by(&self, name: &str) -> Vec<String> {
        let in_the_way = self.names().filter(|own| clashes(own, name));
        in_the_way.map(str::to_owned).collect()
    }

    /// Makes this folder agree with `other` on one file.
    pub fn take(&mut self, other: &Self, name: &str) {
        if self.agrees_on(other, name) {
            return;
        }
        for own in self.displaced_by(name) {
            self.remove(&own);
        }
        let (contents, place) = (other.files.get(name), other.places.get(name));
        (self.files).extend(contents.map(|contents| (name.to_owned(), contents.clone())));
        (self.places).extend(place.map(|place| (name.to_owned(), place.clone())));
    }

    /// Gives a file another name, unless a different one has that.
    pub fn rename(&mut self, name: &str, new: &str) {
        if self.has(new) && self.contents(new) != self.contents(name) {
            return;
        }
        let (contents, place) = (self.files.remove(name), self.places.remove(name));
        self.files
            .extend(contents.map(|contents| (new.to_owned(), contents)));
        self.places
            .extend(place.map(|place| (new.to_owned(), place)));
    }

    pub fn put(&mut self, name: &str, contents: Vec<u8>) {
        self.take(&Files::from([(name.to_owned(), contents)]).into(), name);
    }

    /// Turns the folder at `path` from `old` into this. It touches no file that the two share.
    ///
    /// If it is stopped, the lesson still makes sense: new files come before those that may name
    /// them, old ones go after, and a skipped lesson keeps its marker until the reference has gone.
    pub fn write_over(&self, old: &Self, path: &Path) -> Result<()> {
        let remove = |name| files::remove(path, name);
        let gone = old.names().filter(|name| !self.has(name));
        let (in_the_way, mut gone): (Vec<_>, Vec<_>) =
            gone.partition(|name| !self.displaced_by(name).is_empty());
        in_the_way.into_iter().try_for_each(remove)?;

        let changed = |name: &&str| !self.compare(old, name, |one, other| one == other);
        let mut names = Vec::from_iter(self.names().filter(changed));
        names.sort_by_key(|&name| (name != SKIP_MARKER, old.has(name)));
        for name in names {
            let file = path.join(name);
            files::remove_empty_folder(&file);
            match self.places.get(name) {
                Some(source) => copy::file(source, &file)?,
                None => files::write(&file, &self.files[name])?,
            }
        }
        // A file that was renamed goes first, while the others still show why it was.
        let is_renamed = |name: &str| self.places().any(|place| place == path.join(name));
        gone.sort_by_key(|&name| (name == SKIP_MARKER, !is_renamed(name)));
        gone.into_iter().try_for_each(remove)
    }
}

fn is_too_large(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|facts| facts.len() > LARGEST_MEGABYTES << 20)
}

/// Whether two files cannot both be there: they have one name, or one needs the other for a folder.
fn clashes(one: &str, other: &str) -> bool {
    let is_inside = |inner: &str, outer| {
        inner
            .strip_prefix(outer)
            .is_some_and(|s| s.starts_with('/'))
    };
    one == other || is_inside(one, other) || is_inside(other, one)
}

/// The files that some sources ask for, as a module or by a quoted path.
pub struct Named(BTreeSet<String>);

impl Named {
    pub fn in_sources(sources: &Files) -> Self {
        let mut names = BTreeSet::new();
        let code = sources.iter().filter(|(name, _)| name.ends_with(".rs"));
        for text in code.map(|(_, bytes)| files::text(bytes)) {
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
