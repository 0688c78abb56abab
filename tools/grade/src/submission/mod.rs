//! Finds the lessons in one student's files, however they were packed.
//!
//! The `tree` of files is put `straight`, and sorted into `packages`. Those of each lesson are
//! then made into one `whole`.

pub mod archive;
mod likeness;
mod packages;
mod straight;
mod tree;
mod whole;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::Result;
use ludus::authors::lesson::MAIN;

use crate::class::Student;
use crate::syllabus::Syllabus;
pub use packages::Package;
use tree::Leaf;
pub use whole::HandIn;

#[derive(Default)]
pub struct Submission<'a> {
    /// By the lesson's id.
    pub lessons: BTreeMap<&'a str, HandIn>,
    /// Those that may be any project, the likeliest first.
    pub programs: Vec<Package<'a>>,
    /// Each is a reason why a lesson that was not found may be there all the same.
    pub doubts: Vec<String>,
    /// Which of several copies were chosen.
    pub notes: Vec<String>,
}

/// What tools leave in a folder. A student's `target` also holds a second copy of their lessons.
pub fn is_clutter(path: &[impl AsRef<str>]) -> bool {
    let mut is_source = false;
    path.iter().map(AsRef::as_ref).any(|name| {
        is_source |= name == "src";
        matches!(name, ".git" | ".ludus" | "__MACOSX")
            || name.starts_with("._")
            || name == "target" && !is_source
    })
}

/// An error is the reason why none of it can be marked.
pub fn read<'a>(student: &Student, syllabus: &'a Syllabus) -> Result<Submission<'a>> {
    let leaves = straight::leaves(tree::read(&student.uploads)?, syllabus);
    let (mut packages, rest) = packages::sort(&leaves, syllabus);
    let mut submission = Submission {
        notes: student.notes.clone(),
        ..Submission::default()
    };
    let may_hold_work = |leaf: &&Leaf| leaf.is_archive() || !leaf.name().contains('.');
    let unread = rest.iter().map(|&at| &leaves[at]).filter(may_hold_work);
    submission.doubts.extend(unread.filter_map(Leaf::fault));
    if packages.is_empty() && submission.doubts.is_empty() {
        let files = leaves.iter().filter(|leaf| !leaf.is_archive());
        let names = Vec::from_iter(files.take(4).map(|leaf| leaf.path.join("/")));
        submission.doubts.push(match names.len() {
            0 => "no lessons found".to_owned(),
            1..=3 => format!("no lessons found, only {}", names.join(", ")),
            _ => format!("no lessons found, only files such as {}", names.join(", ")),
        });
    }

    newest_first(&mut packages);
    let mut copies = BTreeMap::<_, Vec<_>>::new();
    for package in packages {
        match package.lesson {
            Some(lesson) => copies.entry(lesson.id.as_str()).or_default().push(package),
            None => submission.add_unnamed(package),
        }
    }
    for lesson in &syllabus.course.lessons {
        if let Some(copies) = copies.remove(lesson.id.as_str()) {
            let (theirs, notes) = whole::of_copies(lesson, copies)?;
            submission.lessons.insert(&lesson.id, theirs);
            let is_marked = syllabus.lessons().any(|it| it.id == lesson.id);
            submission
                .notes
                .extend(notes.into_iter().filter(|_| is_marked));
        }
    }
    Ok(submission)
}

impl<'a> Submission<'a> {
    fn add_unnamed(&mut self, package: Package<'a>) {
        match package.files.get(MAIN) {
            Some(main) if straight::only_greets(main) => {}
            Some(_) => self.programs.push(package),
            None => {
                let found = format!("{} has Rust of no known lesson", package.place());
                self.doubts
                    .extend(package.faults.into_iter().chain([found]));
            }
        }
    }
}

/// The later upload counts, then the archive with the newer code, and in that the package nearest
/// the top, since `old/lessons` is often a newer copy of older work.
fn newest_first(packages: &mut [Package]) {
    let mut archives = BTreeMap::<_, (u64, u64)>::new();
    for package in &*packages {
        let age = archives.entry(package.path[..package.packed].to_vec());
        let age = age.or_default();
        *age = package.age.max(*age);
    }
    packages.sort_by_cached_key(|it| {
        let archive = archives[&it.path[..it.packed]];
        (Reverse((it.age.0, archive)), it.path.len(), Reverse(it.age))
    });
}
