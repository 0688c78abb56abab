//! The build script that puts the course inside a release build of `ludus`, for `ludus init`.
//!
//! What `cargo run` and `cargo test` build holds nothing, and copies the course that it was built
//! in. So no file that a learner or their editor touches can make cargo link it again, which
//! Windows refuses while the watch screen or the book is running.

#[path = "runner/src/authors/packing.rs"]
mod packing;

use std::path::PathBuf;
use std::{env, fs, io};

/// Editors and cargo rewrite these, so a change to them alone does not pack the course again.
const UNWATCHED: [&str; 2] = [".vscode", "lessons/Cargo.lock"];

fn main() -> io::Result<()> {
    let folder = |name| env::var_os(name).map(PathBuf::from);
    let (Some(root), Some(out)) = (folder("CARGO_MANIFEST_DIR"), folder("OUT_DIR")) else {
        return Err(io::Error::other("only cargo can run this script"));
    };
    println!("cargo::rerun-if-changed=build.rs");
    let is_packed = env::var("PROFILE").as_deref() == Ok("release");
    let (mut entries, mut all) = (String::new(), Vec::new());
    for part in packing::PARTS.iter().filter(|_| is_packed) {
        if !UNWATCHED.contains(part) && root.join(part).exists() {
            println!("cargo::rerun-if-changed={part}");
        }
        for name in packing::files(&root, part)? {
            let contents = fs::read(root.join(&name))?;
            entries += &format!("({name:?}, ALL.split_at({}).1", all.len());
            entries += &format!(".split_at({}).0),\n", contents.len());
            all.extend(contents);
        }
    }
    // In one file of its own, because the compiler would watch each file that it included.
    fs::write(out.join("course.bin"), all)?;
    let all = "#[allow(dead_code)] static ALL: &[u8] = include_bytes!(\"course.bin\");";
    fs::write(out.join("course.rs"), format!("{{ {all} &[\n{entries}] }}"))
}
