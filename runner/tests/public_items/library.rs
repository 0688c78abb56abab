//! Reads a library's modules, and those of the crates from which it may take items as its own.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use syn::{Attribute, Item, parse_quote};
use toml::{Table, Value};

#[derive(Default)]
pub struct Library {
    pub name: String,
    /// The items of each module, by a path such as `arena::guard`.
    pub modules: BTreeMap<String, Vec<Item>>,
}

impl Library {
    pub fn read(package: &Path) -> Self {
        let mut library = Self::default();
        library.name = library.add_crate(package);
        library
    }

    /// Returns the crate's name.
    fn add_crate(&mut self, package: &Path) -> String {
        let manifest: Table = read(&package.join("Cargo.toml")).parse().unwrap();
        let text = |table, key| manifest.get(table)?.get(key)?.as_str();
        let name = text("lib", "name").or(text("package", "name"));
        let name = name.unwrap().replace('-', "_");
        let root = package.join(text("lib", "path").unwrap_or("src/lib.rs"));
        self.add_module(&name, parse(&root), root.parent().unwrap());

        let dependencies = manifest.get("dependencies").and_then(Value::as_table);
        let dependencies = dependencies.into_iter().flat_map(Table::values);
        for path in dependencies.filter_map(|dependency| dependency.get("path")?.as_str()) {
            // Another lesson guards its own items.
            if !is_numbered(Path::new(path)) {
                self.add_crate(&package.join(path));
            }
        }
        name
    }

    /// `folder` holds the files of the module's children.
    fn add_module(&mut self, module: &str, items: Vec<Item>, folder: &Path) {
        for item in items {
            let mut home = module;
            match &item {
                Item::Mod(child) if child.attrs.contains(&parse_quote!(#[cfg(test)])) => continue,
                Item::Mod(child) => {
                    let folder = folder.join(child.ident.to_string());
                    let items = match &child.content {
                        Some((_, items)) => items.clone(),
                        None if folder.join("mod.rs").is_file() => parse(&folder.join("mod.rs")),
                        None => parse(&folder.with_extension("rs")),
                    };
                    self.add_module(&format!("{module}::{}", child.ident), items, &folder);
                }
                Item::Macro(rules) if is_exported(&rules.attrs) => home = crate_of(module),
                Item::Macro(_) => continue,
                _ => {}
            }
            self.modules.entry(home.into()).or_default().push(item);
        }
    }
}

/// True of `07-flipping`, and not of `05b-guess`.
pub fn is_numbered(package: &Path) -> bool {
    let name = package.file_name().unwrap_or_default().to_string_lossy();
    name.split_once('-')
        .is_some_and(|(number, _)| number.parse::<u8>().is_ok())
}

pub fn crate_of(module: &str) -> &str {
    module.split_once("::").map_or(module, |(name, _)| name)
}

fn is_exported(attrs: &[Attribute]) -> bool {
    attrs.iter().any(|a| a.path().is_ident("macro_export"))
}

fn read(file: &Path) -> String {
    fs::read_to_string(file).unwrap_or_else(|error| panic!("{}: {error}", file.display()))
}

fn parse(file: &Path) -> Vec<Item> {
    let parsed = syn::parse_file(&read(file));
    parsed
        .unwrap_or_else(|error| panic!("{}: {error}", file.display()))
        .items
}
