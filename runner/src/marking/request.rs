//! What a teacher asks `ludus grade` for.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::Result;

use crate::authors::course::Course;

/// The arguments of `ludus grade`.
#[derive(clap::Args)]
pub struct Request {
    /// Holds a folder or a zip for each student, named after them. It is only read
    pub dir: PathBuf,
    /// The lessons to mark, such as 1..11,11b. A range leaves out the lettered lessons inside it
    /// [default: all]
    #[arg(long, value_name = "LIST")]
    pub lessons: Option<String>,
    /// Write the marks for a spreadsheet
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
    /// Take DIR as one student's work, and write Gradescope's results.json
    #[arg(long, value_name = "FILE")]
    pub gradescope: Option<PathBuf>,
    /// Let students' code do whatever you can do on this computer
    #[arg(long)]
    pub no_sandbox: bool,
}

/// Where in the course the lessons of a `--lessons` list are.
pub fn chosen(course: &Course, list: Option<&str>) -> Result<BTreeSet<usize>> {
    list.map_or(Ok((0..course.lessons.len()).collect()), |list| {
        course.list(list)
    })
}
