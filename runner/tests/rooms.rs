//! The runner's imports point only downwards, and no two of its files need each other.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{ItemMod, ItemUse, UseTree, Visibility};

/// From the top down.
const ROOMS: [&str; 10] = [
    "cli", "harness", "watch", "commands", "report", "progress", "judge", "learner", "authors",
    "system",
];

type Module = Vec<String>;

/// Every path that a file names, its tests aside.
#[derive(Default)]
struct Paths(Vec<Module>);

impl Paths {
    fn add(&mut self, start: &[String], tree: &UseTree) {
        let with = |name: &syn::Ident| [start, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.add(&with(&path.ident), &path.tree),
            UseTree::Group(group) => group.items.iter().for_each(|tree| self.add(start, tree)),
            UseTree::Name(name) => self.0.push(with(&name.ident)),
            UseTree::Rename(rename) => self.0.push(with(&rename.ident)),
            UseTree::Glob(_) => self.0.push(start.to_vec()),
        }
    }
}

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let names = path.segments.iter().map(|part| part.ident.to_string());
        self.0.push(names.collect());
        visit::visit_path(self, path);
    }

    fn visit_item_mod(&mut self, _: &ItemMod) {}

    /// `pub(super)` uses nothing.
    fn visit_visibility(&mut self, _: &Visibility) {}
}

fn read(folder: &Path, parent: &[String], modules: &mut BTreeMap<Module, Paths>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        let mut module = parent.to_vec();
        module.extend((name != "mod").then_some(name));
        if path.is_dir() {
            read(&path, &module, modules);
        } else if module != ["lib"] && path.extension().is_some_and(|end| end == "rs") {
            let file = syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap();
            modules.entry(module).or_default().visit_file(&file);
        }
    }
}

/// For each of the runner's files, the others that it uses.
fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let mut modules = BTreeMap::new();
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    read(&source, &[], &mut modules);
    let target = |from: &Module, path: &Module| {
        let mut path = match path[0].as_str() {
            "crate" => path[1..].to_vec(),
            "super" => [&from[..from.len() - 1], &path[1..]].concat(),
            _ => [&from[..], path].concat(),
        };
        while !modules.contains_key(&path) {
            path.pop()?;
        }
        (path != *from).then_some(path)
    };
    let used = |(from, paths): (&Module, &Paths)| {
        let used = paths.0.iter().filter_map(|path| target(from, path));
        (from.clone(), used.collect())
    };
    modules.iter().map(used).collect()
}

#[test]
fn a_room_uses_only_those_below_it() {
    let depth = |module: &Module| ROOMS.iter().position(|room| *room == module[0]).unwrap();
    let imports = imports();
    assert!(imports[&vec!["progress".to_owned()]].len() > 3);
    for (from, used) in imports {
        for to in used {
            assert!(depth(&from) <= depth(&to), "{from:?} uses {to:?}");
        }
    }
}

#[test]
fn no_import_leads_back_to_its_file() {
    let mut left = imports();
    while let Some(leaf) = (left.iter())
        .find(|(_, used)| used.iter().all(|to| !left.contains_key(to)))
        .map(|(module, _)| module.clone())
    {
        left.remove(&leaf);
    }
    assert!(left.is_empty(), "a cycle is among {:?}", left.keys());
}
