//! The build script that puts the course inside the `ludus` binary, for `ludus init`.
//!
//! The starters are left out, and derived again by `init`. Otherwise every save in `lessons/`
//! would rebuild the binary, and would put the learner's answers into it.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const PARTS: &[&str] = &[
    ".gitattributes",
    ".gitignore",
    ".vscode",
    "Cargo.lock",
    "Cargo.toml",
    "LICENSE",
    "README.md",
    "benchmarks",
    "book",
    "build.rs",
    "lessons/Cargo.lock",
    "runner",
    "solutions",
    "src",
    "tests",
    "toolbox",
];

fn main() -> io::Result<()> {
    let variable = |name| {
        env::var_os(name)
            .map(PathBuf::from)
            .ok_or(io::ErrorKind::NotFound)
    };
    let package = variable("CARGO_MANIFEST_DIR")?;
    let is_root = |folder: &&Path| folder.join("tests/course.rs").is_file();
    let root = package.ancestors().find(is_root).unwrap_or(&package);

    let mut entries = String::new();
    for part in PARTS.iter().filter(|part| root.join(part).exists()) {
        println!("cargo::rerun-if-changed={}", root.join(part).display());
        add(&root.join(part), part, &mut entries)?;
    }
    fs::write(
        variable("OUT_DIR")?.join("course.rs"),
        format!("&[\n{entries}]"),
    )
}

fn add(path: &Path, name: &str, entries: &mut String) -> io::Result<()> {
    if path.is_file() {
        *entries += &format!("({name:?}, include_bytes!({path:?})),\n");
    } else if path.is_dir() {
        for entry in fs::read_dir(path)? {
            let entry = entry?;
            let inner = entry.file_name().to_string_lossy().into_owned();
            if !inner.starts_with('.') && inner != "target" && inner != "node_modules" {
                add(&entry.path(), &format!("{name}/{inner}"), entries)?;
            }
        }
    }
    Ok(())
}
