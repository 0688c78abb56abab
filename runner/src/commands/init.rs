//! `init`: writes out the course that is inside the binary.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;
use std::process::ExitCode;

use anstream::println;
use anyhow::{Context, Result, bail};

use crate::course::Course;
use crate::{derive, files, workspace};

pub fn init(folder: &Path, embedded: &[(&str, &[u8])]) -> Result<ExitCode> {
    let shown = folder.display();
    match fs::read_dir(folder).map(|mut entries| entries.next()) {
        Ok(None) => {}
        Ok(Some(_)) => bail!("{shown} is not empty. Name a new folder, and nothing can be lost."),
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        Err(error) => return Err(error).context(format!("cannot use {shown} as a folder")),
    }
    for (name, contents) in embedded {
        files::write(&folder.join(name), contents)?;
    }
    let course = Course::open(folder)?;
    for lesson in &course.lessons {
        files::mirror(&course.folder(lesson), &derive::starter(lesson)?)?;
    }
    workspace::write(&course)?;
    println!("Your course is in {shown}. Go into that folder, and type:\n");
    println!("    ludus book    to read, in one terminal");
    println!("    ludus         to have your code checked, in another");
    Ok(ExitCode::SUCCESS)
}
