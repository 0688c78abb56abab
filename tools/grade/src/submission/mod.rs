//! Finds the lessons in one student's files, however they were packed.
//!
//! The `tree` of files is sorted into `packages`. Of those, one is chosen for each lesson, and
//! made `whole`.

pub mod archive;
mod likeness;
mod packages;
mod tree;
mod whole;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use ludus::authors::lesson::MAIN;
use ludus::learner::owner::Standing;
use ludus::system::files;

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
    let leaves = without_the_course(tree::read(&student.uploads)?, syllabus);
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
    let mut passed_over = BTreeMap::<_, Vec<_>>::new();
    for package in packages {
        let Some(lesson) = package.lesson else {
            submission.add_unnamed(package);
            continue;
        };
        let found = HandIn::new(lesson, &package)?;
        match submission.lessons.get(lesson.id.as_str()) {
            Some(known) if known.standing == Standing::Begun => {
                if found.standing == Standing::Begun && found.files != known.files {
                    let choice = format!("{} was marked, and not {}", known.place, found.place);
                    passed_over.entry(&lesson.id).or_default().push(choice);
                }
            }
            Some(_) if found.standing == Standing::Untouched => {}
            _ => _ = submission.lessons.insert(&lesson.id, found),
        }
    }
    let marked = syllabus
        .lessons()
        .filter_map(|it| passed_over.remove(&it.id));
    submission.notes.extend(marked.flatten());
    Ok(submission)
}

impl<'a> Submission<'a> {
    fn add_unnamed(&mut self, package: Package<'a>) {
        let main = package.files.get(MAIN).map(|code| files::text(code));
        match main {
            // `cargo new` wrote this, and the course its signpost.
            Some(main) if main.lines().count() <= 3 && main.contains("{\n    println!(") => {}
            Some(_) => self.programs.push(package),
            None => {
                let found = format!("{} has Rust of no known lesson", package.place());
                self.doubts
                    .extend(package.faults.into_iter().chain([found]));
            }
        }
    }
}

/// In a copy of the whole course, the solutions and the checks have the lessons' names too.
fn without_the_course(mut leaves: Vec<Leaf>, syllabus: &Syllabus) -> Vec<Leaf> {
    let holders = |name: &str| -> BTreeSet<Vec<String>> {
        let holder = |leaf: &Leaf| {
            let is_it = |pair: &[String]| pair[0] == name && syllabus.named(&pair[1]).is_some();
            Some(leaf.path[..leaf.path.windows(2).position(is_it)?].to_vec())
        };
        leaves.iter().filter_map(holder).collect()
    };
    let [lessons, solutions, tests] = ["lessons", "solutions", "tests"].map(holders);
    let courses = &(&lessons & &solutions) | &(&(&lessons | &solutions) & &tests);
    let is_ours = |name: &String| name != "lessons" && syllabus.course.root.join(name).exists();
    leaves.retain(|leaf| {
        let inner = |course: &Vec<String>| leaf.path.strip_prefix(&course[..])?.first();
        !courses.iter().filter_map(inner).any(is_ours)
    });
    leaves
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
