//! Who is in the class: one folder or zip for each student.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::submission::{is_clutter, is_zip};
use crate::syllabus::Syllabus;
use crate::table::printable;

/// Archives that are somebody's work, although they cannot be read.
const OTHER_ARCHIVES: [&str; 8] = ["7z", "bz2", "gz", "rar", "tar", "tgz", "xz", "zst"];

pub struct Student {
    pub name: String,
    /// Their folder or archive.
    pub path: PathBuf,
}

impl Student {
    /// The one student whose work is all of `path`.
    pub fn alone(path: &Path) -> Result<Self> {
        // The teacher chose this path, so a link in it is followed.
        let real = fs::canonicalize(path).with_context(|| cannot_read(path))?;
        Ok(Self::at(real))
    }

    fn at(path: PathBuf) -> Self {
        let name = if is_zip(&path) && !path.is_dir() {
            path.file_stem()
        } else {
            path.file_name()
        };
        let name = name.unwrap_or_default().to_string_lossy().into_owned();
        Self { name, path }
    }
}

/// The students in `folder`, by name.
pub fn students(folder: &Path, syllabus: &Syllabus) -> Result<Vec<Student>> {
    let mut lessons = fs::read_dir(folder.join("lessons"))
        .into_iter()
        .flatten()
        .flatten();
    ensure!(
        !lessons.any(|entry| syllabus.has_lesson(&entry.file_name().to_string_lossy())),
        "{} is one student's work. Give the folder that holds a folder or a zip for each student.",
        folder.display()
    );

    let mut students = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| cannot_read(folder))? {
        let entry = entry.with_context(|| cannot_read(folder))?;
        let (name, path) = (entry.file_name(), entry.path());
        let ending = path.extension().unwrap_or_default();
        let is_archive = OTHER_ARCHIVES
            .iter()
            .any(|e| ending.eq_ignore_ascii_case(e));
        if is_clutter(&name.to_string_lossy()) {
            continue;
        } else if is_zip(&path) || is_archive || !entry.file_type()?.is_file() {
            students.push(Student::at(path));
        } else {
            let name = printable(&name.to_string_lossy());
            let _ = writeln!(
                io::stderr(),
                "Left out {name}, which is not a folder or a zip."
            );
        }
    }
    ensure!(
        !students.is_empty(),
        "{} holds no folders or zips, so there is nobody to mark",
        folder.display()
    );

    students.sort_by_cached_key(|student| (student.name.to_lowercase(), student.path.clone()));
    // `ada` and `ada.zip` are two rows, and the teacher must be able to tell which is which.
    for twins in students.chunk_by_mut(|one, other| one.name == other.name) {
        if twins.len() > 1 {
            for twin in twins {
                twin.name = twin
                    .path
                    .file_name()
                    .unwrap_or_default()
                    .display()
                    .to_string();
            }
        }
    }
    Ok(students)
}

fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", path.display())
}
