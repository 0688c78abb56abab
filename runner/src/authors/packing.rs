//! Which files make up a fresh course. The root's `build.rs` includes this file too.

use std::path::Path;
use std::{fs, io};

/// The starters are left out, and derived again by `init`. Otherwise a learner's answers would get
/// into every course that they made.
pub const PARTS: &[&str] = &[
    ".devcontainer",
    ".gitattributes",
    ".gitignore",
    ".vscode",
    "CHANGELOG.md",
    "Cargo.lock",
    "Cargo.toml",
    "LICENSE",
    "README.md",
    "book",
    "build.rs",
    "games",
    "lessons/Cargo.lock",
    "runner",
    "solutions",
    "src",
    "tests",
    "tools",
];

/// The files of one part, by their paths from `root`.
pub fn files(root: &Path, part: &str) -> io::Result<Vec<String>> {
    let path = root.join(part);
    if !path.is_dir() {
        return Ok(Vec::from_iter(path.is_file().then(|| part.to_owned())));
    }
    let mut names = Vec::new();
    for entry in fs::read_dir(path)? {
        let inner = entry?.file_name().to_string_lossy().into_owned();
        if !inner.starts_with('.') && inner != "target" && inner != "node_modules" {
            names.extend(files(root, &format!("{part}/{inner}"))?);
        }
    }
    Ok(names)
}
