//! Sorts a student's files into packages, and tells which lesson each one is.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use ludus::authors::lesson::{self, LOCK, Lesson, MAIN, MANIFEST};
use ludus::system::files::{self, Files};
use regex_lite::Regex;

use super::archive;
use super::likeness::Starters;
use super::tree::Leaf;
use crate::syllabus::Syllabus;

/// What a site or a browser adds to the name of a second file, as in `main-1.rs` and `main (1).rs`.
static COPY: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?:-\d+| ?\(\d+\))(\.[a-z]+)$").expect("it is a regular expression")
});

/// One lesson's folder, as far as it was handed in.
#[derive(Clone, Default)]
pub struct Package<'a> {
    /// `None` if neither its name nor its code says.
    pub lesson: Option<&'a Lesson>,
    /// Where in the submission it is.
    pub path: Vec<String>,
    /// How many of those names lead to its archive.
    pub packed: usize,
    /// That of its newest code.
    pub age: (u64, u64),
    pub files: Files,
    /// The lock file of the folder above, which is a numbered lesson's.
    pub lock: Option<Vec<u8>>,
    /// Why each of its other files was not read.
    pub faults: Vec<String>,
}

/// Also gives the files that are in no package.
pub fn sort<'a>(leaves: &[Leaf], syllabus: &'a Syllabus) -> (Vec<Package<'a>>, Vec<usize>) {
    let roots = roots(leaves, syllabus);
    let (mut members, mut rest) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
    for (index, leaf) in leaves.iter().enumerate() {
        let mut around = folders(leaf).rev();
        match around.find_map(|folder| roots.get_key_value(folder)) {
            Some((root, _)) => members.entry(*root).or_default().push(leaf),
            None => rest.push(index),
        }
    }
    let file_in = |folder: &[String], name: &str| {
        let is_it = |leaf: &&Leaf| {
            leaf.path
                .split_last()
                .is_some_and(|it| it.1 == folder && it.0 == name)
        };
        leaves.iter().find(is_it)?.contents.clone().ok()
    };
    let starters = LazyLock::new(|| Starters::of(syllabus));
    let mut packages = Vec::new();
    for (root, mut members) in members {
        members.sort_by_key(|leaf| leaf.age);
        if !roots[root] {
            packages.extend(of_loose_files(root, &members, syllabus, &starters));
            continue;
        }
        let mut package = Package::default();
        for leaf in members {
            package.add(leaf.path[root.len()..].join("/"), leaf, root);
        }
        // A zip of `src` may have been handed in beside its manifest.
        let beside = &root[..package.packed.saturating_sub(1)];
        if package.packed == root.len() && !roots.contains_key(beside) {
            for name in [MANIFEST, LOCK] {
                let file = package.files.remove(name).or_else(|| file_in(beside, name));
                package
                    .files
                    .extend(file.map(|file| (name.to_owned(), file)));
            }
        }
        package.lock = file_in(&root[..root.len().saturating_sub(1)], LOCK);
        package.lesson = package.identify(syllabus, &starters);
        packages.push(package);
    }
    (packages, rest)
}

/// The folders round a file, outermost first. None is outside its archive.
fn folders(leaf: &Leaf) -> impl DoubleEndedIterator<Item = &[String]> {
    (leaf.packed..leaf.path.len()).map(|length| &leaf.path[..length])
}

/// Each folder that holds a package, and whether it is laid out as one or has loose files.
fn roots<'l>(leaves: &'l [Leaf], syllabus: &Syllabus) -> BTreeMap<&'l [String], bool> {
    let is_hidden = |leaf: &Leaf| leaf.path.iter().any(|name| name.starts_with('.'));
    let code = || leaves.iter().filter(|it| it.is_code() && !is_hidden(it));
    let mut laid_out = BTreeSet::new();
    for leaf in code() {
        let holds_it = |folder: &&[String]| matches!(&*leaf.path[folder.len()], "src" | "drills");
        let is_lesson = |it: &&[String]| it.last().is_some_and(|it| syllabus.named(it).is_some());
        let mut holders = folders(leaf).filter(holds_it);
        laid_out.extend(
            folders(leaf)
                .filter(holds_it)
                .find(is_lesson)
                .or(holders.next()),
        );
    }
    // A crate inside a project is part of it, but `lessons` may have been put into a package.
    let is_inner = |root: &[String]| {
        let name = root.last().map_or("", String::as_str);
        let is_packed = |at: usize| root[at..].iter().any(|it| archive::stem(it) != it);
        syllabus.named(name).is_none()
            && (0..root.len()).any(|at| laid_out.contains(&root[..at]) && !is_packed(at))
    };
    let outer = laid_out.iter().filter(|root| !is_inner(root));
    let mut roots = BTreeMap::from_iter(outer.map(|&root| (root, true)));

    let mut loose = Vec::from_iter(code());
    loose.sort_by_key(|leaf| leaf.path.len());
    let mut starts = BTreeSet::new();
    for leaf in loose {
        let own = &leaf.path[..leaf.path.len() - 1];
        if !folders(leaf).any(|it| roots.get(it) == Some(&true) || starts.contains(it)) {
            roots.insert(own, false);
            starts.extend(matches!(leaf.name(), "main.rs" | "lib.rs").then_some(own));
        }
    }
    roots
}

/// Files without their `src`. Each that comes from a starter goes back to its place, each other
/// with a `main` is a program, and what is left may belong to any of them.
fn of_loose_files<'a>(
    root: &[String],
    leaves: &[&Leaf],
    syllabus: &'a Syllabus,
    starters: &Starters<'a>,
) -> Vec<Package<'a>> {
    let (mut lessons, mut programs) = (BTreeMap::<_, Package>::new(), Vec::new());
    let mut shared = Vec::new();
    for &leaf in leaves {
        let inner = leaf.path[root.len()..].join("/");
        let name = COPY.replace(&inner, "$1").into_owned();
        let text = files::text(leaf.contents.as_deref().unwrap_or_default());
        if !leaf.is_code() {
            shared.push((name, leaf));
        } else if let Some((lesson, file)) = starters.source_of(&text) {
            let package = lessons.entry(&lesson.id).or_default();
            package.lesson = Some(lesson);
            package.add(file.to_owned(), leaf, root);
        } else if name == "main.rs"
            || text.contains("fn main(") && !name.contains('/') && name != "build.rs"
        {
            let mut package = Package::default();
            package.add(MAIN.to_owned(), leaf, root);
            package.path.push(inner);
            programs.push(package);
        } else if name == "build.rs" {
            shared.push((name, leaf));
        } else {
            shared.push((format!("src/{name}"), leaf));
        }
    }
    if lessons.is_empty() && programs.is_empty() {
        programs.push(Package::default());
    }
    let mut packages = Vec::from_iter(lessons.into_values().chain(programs));
    for package in &mut packages {
        let path = std::mem::take(&mut package.path);
        for (name, leaf) in &shared {
            // Some starters have too few lines to be known by.
            let mut exercises = package.lesson.into_iter().flat_map(Lesson::exercise_files);
            let is_it = |file: &&str| file.rsplit('/').next() == name.rsplit('/').next();
            let place = exercises.find(is_it).unwrap_or(name);
            package.add(place.to_owned(), leaf, root);
        }
        package.path = if path.is_empty() { root.to_vec() } else { path };
        package.lesson = (package.lesson).or_else(|| package.identify(syllabus, starters));
    }
    packages
}

impl<'a> Package<'a> {
    /// Where it is, for a note.
    pub fn place(&self) -> String {
        match self.path.join("/") {
            path if path.is_empty() => "what was handed in loose".to_owned(),
            path => path,
        }
    }

    fn add(&mut self, name: String, leaf: &Leaf, root: &[String]) {
        (self.path, self.packed) = (root.to_vec(), leaf.packed);
        if leaf.is_code() {
            self.age = self.age.max(leaf.age);
        }
        self.faults.extend(leaf.fault());
        (self.files).extend(leaf.contents.clone().ok().map(|contents| (name, contents)));
    }

    /// The surest sign comes first. A project is known only by a name, since its code is free.
    fn identify(&self, syllabus: &'a Syllabus, starters: &Starters<'a>) -> Option<&'a Lesson> {
        let manifest = self.files.get(MANIFEST).map(|it| files::text(it));
        let manifest = manifest.and_then(|it| it.parse::<toml::Table>().ok());
        let package = manifest
            .as_ref()
            .and_then(|it| it.get("package")?.get("name")?.as_str());
        let package = package.unwrap_or_default();
        let names = Vec::from_iter(self.path.iter().rev().map(|name| {
            let name = name.strip_suffix(".rs").unwrap_or(archive::stem(name));
            name.to_lowercase().replace(['_', ' '], "-")
        }));
        let own = names.first().map_or("", String::as_str);
        let all = || syllabus.course.lessons.iter();
        let project = |name: &str| {
            let names = |it: &'a Lesson| [lesson::word(&it.id), it.number(), &it.id];
            all().find(|it| it.is_project && names(it).contains(&name))
        };
        // A download's folder is often named after the assignment, whatever the student put in it.
        let fits = |it: &Lesson| it.is_project == self.files.contains_key(MAIN);
        let in_name = |name: &String| all().find(|it| name.contains(&it.id) && fits(it));

        (syllabus.named(own))
            .or_else(|| syllabus.named(package.strip_prefix("lesson-")?))
            .or_else(|| project(&package.replace('_', "-")).or_else(|| project(own)))
            .or_else(|| starters.lesson_of(&self.files))
            .or_else(|| names.iter().find_map(in_name))
    }
}
