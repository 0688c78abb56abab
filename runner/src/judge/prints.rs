//! Finds the crates in which the learner prints, or whose calls a check steers. Those are built with
//! the kit, whose printing macros keep a `dbg!` in a busy function from failing a right answer.

use std::collections::BTreeSet;

use super::steering;
use crate::authors::lesson::{LIBRARY, Lesson, MAIN, WIRING};
use crate::learner::work::Work;
use crate::system::files;

/// What is added to the end of such a crate's first file.
pub const KIT_MACROS: &str = "\n#[allow(warnings)] #[macro_use(dbg, eprint, eprintln, print, println)] extern crate kit as _;\n";

/// The first file of each such crate, from the course's root.
pub type Roots = BTreeSet<String>;

pub fn roots(lesson: &Lesson, work: &Work) -> Roots {
    let mut roots = Roots::new();
    // A project is a program, and its checks read what it prints.
    let needed = work.needed_by(lesson).into_iter();
    for needed in needed.filter(|_| !lesson.is_project) {
        let package = work.package(needed);
        for (name, contents) in &package.files {
            let is_theirs = name.ends_with(".rs") && name != MAIN && !package.given.contains(name);
            let needs_kit = |code: &str| {
                prints(code)
                    || needed.id == lesson.id && steering::steered(lesson, name, code).is_some()
            };
            if !is_theirs || !needs_kit(&files::text(contents)) {
                continue;
            }
            if needed.is_drill_module(name) {
                let drills = needed.exercises.iter().filter(|e| e.is_drill());
                roots.extend(drills.map(|drill| needed.path(&drill.file)));
            } else if name.starts_with("drills/") {
                roots.insert(needed.path(name));
            } else {
                roots.extend([LIBRARY, WIRING].map(|root| needed.path(root)));
            }
        }
    }
    roots
}

fn prints(code: &str) -> bool {
    let macros = ["dbg!", "print!", "println!"];
    let mut lines = code
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"));
    macros.iter().any(|name| code.contains(name))
        && lines.any(|line| macros.iter().any(|name| line.contains(name)))
}
