//! Learners' code and later lessons rely on the public items of each numbered lesson, so each line
//! of `released-items.txt` must stay true. `LUDUS_RELEASE=add` adds the lines of new items.

mod describe;
mod library;
mod names;
mod spelling;
mod tests;

use std::collections::BTreeSet;
use std::path::Path;
use std::{env, fs};

use library::{Library, is_numbered};
use syn::Item;

const RUNNER: &str = env!("CARGO_MANIFEST_DIR");

/// A line for each thing that code outside this package's library can name.
fn public_items(package: &Path) -> BTreeSet<String> {
    let library = Library::read(package);
    lines(&library, &library.name, &library.name)
}

/// The lines for a module that is defined as `module`, and is known outside as `public`.
fn lines(library: &Library, module: &str, public: &str) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for (name, origin) in library.exports(module) {
        let path = format!("{public}::{name}");
        let items = library.definitions(&origin);
        let mut endings = Vec::new();
        if items.is_empty() {
            endings.push(format!(" use {origin}"));
        }
        if items.iter().any(|item| matches!(item, Item::Mod(_))) {
            found.extend(lines(library, &origin, &path));
        }
        endings.extend(items.into_iter().flat_map(describe::item));
        endings.extend(library.impls(&origin).flat_map(describe::implementation));
        found.extend(endings.iter().map(|ending| format!("{path}{ending}")));
    }
    found
}

fn one_a_line<'a>(lines: impl Iterator<Item = &'a String>) -> String {
    lines.map(|line| format!("{line}\n")).collect()
}

#[test]
fn released_items_are_unchanged() {
    let solutions = fs::read_dir(Path::new(RUNNER).join("../solutions")).unwrap();
    let now: BTreeSet<_> = solutions
        .map(|entry| entry.unwrap().path())
        .filter(|package| is_numbered(package))
        .flat_map(|package| public_items(&package))
        .collect();
    let list = Path::new(RUNNER).join("released-items.txt");
    let text = fs::read_to_string(&list).unwrap();
    let released: BTreeSet<_> = text.lines().map(String::from).collect();

    let gone = one_a_line(released.difference(&now));
    let new = one_a_line(now.difference(&released));
    // This comes first, so that the new form of a changed item is never added.
    assert!(
        gone.is_empty(),
        "learners' code relies on these, which are gone or changed:\n{gone}\nNot listed:\n{new}"
    );
    if env::var("LUDUS_RELEASE").is_ok_and(|value| value == "add") {
        fs::write(list, one_a_line(released.union(&now))).unwrap();
    } else {
        assert!(
            new.is_empty(),
            "these are new:\n{new}\nTo release them, run\n\
             LUDUS_RELEASE=add cargo test --workspace --test public_items"
        );
    }
}
