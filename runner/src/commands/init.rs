//! `init`: writes out a fresh course.

use std::fs;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};

use crate::authors::course::Course;
use crate::authors::{derive, packing, workspace};
use crate::system::files::{self, Files};

pub fn init(folder: &Path, embedded: &[(&str, &[u8])]) -> Result<ExitCode> {
    let fresh = match embedded {
        [] => built_in()?,
        _ => Files::from_iter(embedded.iter().map(|&(name, b)| (name.into(), b.into()))),
    };
    let shown = folder.display();
    // Made first, because `new/../old` names a folder only once `new` exists.
    let mut entries = fs::create_dir_all(folder)
        .and_then(|()| fs::read_dir(folder))
        .with_context(|| format!("cannot use {shown} as a folder"))?;
    if entries.next().is_some() {
        bail!("{shown} is not empty. Name a new folder, and nothing can be lost.");
    }
    for (name, contents) in fresh {
        files::write(&folder.join(name), &contents)?;
    }
    let course = Course::open(folder)?;
    for lesson in &course.lessons {
        files::mirror(&course.folder(lesson), &derive::starter(lesson)?)?;
    }
    workspace::write(&course)?;
    say!("Your course is in {shown}. Go into that folder, and type:\n");
    say!("    ludus book    to read, in one terminal");
    say!("    ludus         to have your code checked, in another");
    Ok(ExitCode::SUCCESS)
}

/// The course in which this program was built.
fn built_in() -> Result<Files> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("");
    ensure!(
        root.join("solutions").is_dir(),
        "this is a debug build, which copies its course from {}, and that is gone. A ludus from \
         `cargo install` or a release archive holds the course itself.",
        root.display()
    );
    let mut fresh = Files::new();
    for part in packing::PARTS {
        for name in packing::files(&root, part)? {
            let contents = files::read_if_there(&root.join(&name))?;
            fresh.extend(contents.map(|contents| (name, contents)));
        }
    }
    Ok(fresh)
}
