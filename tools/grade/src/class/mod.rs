//! Who is in the class, and which files are whose.

mod download;
mod export;
mod sites;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use ludus::note;
use ludus::system::files;
use tempfile::TempDir;

use crate::reports::printable;
use crate::submission::archive;
use crate::syllabus::Syllabus;
use download::Item;
use sites::Label;

pub struct Class {
    /// In the order of their names.
    pub students: Vec<Student>,
    /// Holds the files of a download that was still packed.
    _unpacked: Option<TempDir>,
}

#[derive(Clone, Default)]
pub struct Student {
    pub name: String,
    /// What their course site calls them. It is empty if there is no such site.
    pub id: String,
    pub is_late: bool,
    /// The same for all who handed in as one group.
    pub group: usize,
    pub uploads: Vec<Upload>,
    /// On which of their files count.
    pub notes: Vec<String>,
}

/// A file or a folder of one student's.
#[derive(Clone)]
pub struct Upload {
    /// Where it belongs in their submission.
    pub path: Vec<String>,
    /// Where it is on this computer.
    pub place: PathBuf,
    /// What the site added to its name. The larger was handed in later.
    pub stamp: u64,
}

impl Class {
    /// The one student whose work is all of `path`.
    pub fn of_one(path: &Path) -> Result<Self> {
        // The teacher chose this path, so a link in it is followed.
        let place = fs::canonicalize(path).with_context(|| cannot_read(path))?;
        let name = place.file_name().unwrap_or_default().display().to_string();
        let student = Student {
            name: archive::stem(&name).to_owned(),
            uploads: vec![Upload {
                path: Vec::from_iter(place.is_file().then_some(name)),
                place,
                stamp: 0,
            }],
            ..Student::default()
        };
        Ok(Self {
            students: vec![student],
            _unpacked: None,
        })
    }

    /// `path` is a folder, or an archive of one.
    pub fn read(path: &Path, syllabus: &Syllabus) -> Result<Self> {
        let (items, unpacked) =
            download::open(path, syllabus).with_context(|| cannot_read(path))?;
        ensure!(
            !download::is_one_students(&items, syllabus),
            "{} is one student's work. Give the folder that holds a folder or a zip for each student.",
            path.display()
        );
        let mut students = gather(items)?;
        ensure!(
            !students.is_empty(),
            "{} holds no folders or zips, so there is nobody to mark",
            path.display()
        );
        students.sort_by_cached_key(|student| (student.name.to_lowercase(), student.id.clone()));
        Ok(Self {
            students,
            _unpacked: unpacked,
        })
    }
}

impl Student {
    /// Their name, with the id that tells them from a namesake.
    pub fn title(&self) -> String {
        match self.id.as_str() {
            id if id.is_empty() || id == self.name => self.name.clone(),
            id => format!("{} ({id})", self.name),
        }
    }
}

fn gather(mut items: Vec<Item>) -> Result<Vec<Student>> {
    let list = items
        .extract_if(.., |item| item.name == export::LIST)
        .next();
    let groups = list.map(|list| export::submitters(&files::read_text(&list.files[0].place)?));
    let groups = groups.transpose()?.unwrap_or_default();

    let (mut labelled, mut receipts) = (Vec::new(), BTreeMap::new());
    for item in items {
        let Some(label) = Label::of(&item) else {
            note!(
                "Left out {}, which is nobody's work.",
                printable(&item.name)
            );
            continue;
        };
        let assignment = label.attempt.as_ref().map(|it| it.assignment.clone());
        receipts.extend(assignment.zip(label.receipt(&item)));
        labelled.push((label, item));
    }
    let mut owners = BTreeMap::<_, Vec<_>>::new();
    for (mut label, item) in labelled {
        if let Some(owner) = (label.attempt.as_ref()).and_then(|it| receipts.get(&it.assignment)) {
            (label.name, label.id) = owner.clone();
        }
        let owner = (label.id.clone(), label.name.clone());
        owners.entry(owner).or_default().push((label, item));
    }
    let mut students = Vec::new();
    for (group, theirs) in owners.into_values().enumerate() {
        let student = Student {
            group,
            ..student(theirs)
        };
        match groups.get(&student.name).filter(|it| !it.is_empty()) {
            Some(members) => students.extend(members.iter().cloned().map(|(name, id)| Student {
                name,
                id,
                ..student.clone()
            })),
            None => students.push(student),
        }
    }
    Ok(students)
}

/// Makes one submission of all that has the same owner.
fn student(mut theirs: Vec<(Label, Item)>) -> Student {
    let mut student = Student::default();
    theirs.sort_by_key(|(label, _)| label.stamp);
    let mut newest = BTreeMap::new();
    for (label, _) in theirs.iter().filter(|(label, _)| label.file.is_some()) {
        newest.extend((label.attempt.clone()).map(|it| (it.assignment, it.time)));
    }
    for (label, item) in theirs {
        (student.name, student.id, student.is_late) = (label.name, label.id, label.is_late);
        let Some(file) = label.file else { continue };
        match label.attempt {
            Some(attempt) if attempt.time != newest[&attempt.assignment] => {
                let time = &newest[&attempt.assignment];
                student.notes = vec![format!("only the newest attempt, of {time}, was marked")];
            }
            _ => student.uploads.extend(item.files.into_iter().map(|it| {
                Upload {
                    path: (Some(file.clone()).into_iter().filter(|it| !it.is_empty()))
                        .chain(it.path)
                        .collect(),
                    stamp: label.stamp,
                    ..it
                }
            })),
        }
    }
    student
}

fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", path.display())
}
