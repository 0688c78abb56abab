//! `init`: writes out the course that is inside the binary.

use std::fs;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};

use crate::authors::course::Course;
use crate::authors::{derive, workspace};
use crate::system::files;

pub fn init(folder: &Path, embedded: &[(&str, &[u8])]) -> Result<ExitCode> {
    let shown = folder.display();
    // Made first, because `new/../old` names a folder only once `new` exists.
    let mut entries = fs::create_dir_all(folder)
        .and_then(|()| fs::read_dir(folder))
        .with_context(|| format!("cannot use {shown} as a folder"))?;
    if entries.next().is_some() {
        bail!("{shown} is not empty. Name a new folder, and nothing can be lost.");
    }
    for (name, contents) in embedded {
        files::write(&folder.join(name), contents)?;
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
