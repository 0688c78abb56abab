//! What cargo's own commands have added to the course's manifests, when typed in the wrong folder.

use toml::{Table, Value};

use super::manifest;
use crate::authors::course::Course;
use crate::authors::{packing, workspace};
use crate::system::files;

pub enum Stray {
    /// A package from `cargo new`, and the manifest that lists it.
    Member {
        name: String,
        manifest: &'static str,
    },
    /// A crate from `cargo add`, which the runner now depends on.
    Crate(String),
}

pub fn find(course: &Course) -> Vec<Stray> {
    let read = |file| -> Table {
        let text = files::read_text(&course.root.join(file)).unwrap_or_default();
        text.parse().unwrap_or_default()
    };
    let root = read("Cargo.toml");
    let crates = manifest::dependencies(&root).filter(|listed| listed.name != "ludus-runner");
    let mut strays = Vec::from_iter(crates.map(|listed| Stray::Crate(listed.name.to_owned())));

    let mut add = |manifest, table: &Table, belongs: &dyn Fn(&str) -> bool| {
        let members = table.get("workspace").and_then(|w| w.get("members"));
        let members = members.and_then(Value::as_array).into_iter().flatten();
        for name in members
            .filter_map(Value::as_str)
            .filter(|name| !belongs(name))
        {
            let name = name.to_owned();
            strays.push(Stray::Member { name, manifest });
        }
    };
    add("Cargo.toml", &root, &|name| {
        packing::PARTS.contains(&name.split('/').next().unwrap_or(name))
    });
    add("lessons/Cargo.toml", &read("lessons/Cargo.toml"), &|name| {
        name == workspace::SIGNPOST || course.lessons.iter().any(|lesson| lesson.id == name)
    });
    strays
}
