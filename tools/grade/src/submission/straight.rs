//! Takes out of a student's files what is not their work, and mends the slips in the rest's names.

use std::collections::BTreeSet;

use ludus::authors::lesson::MANIFEST;
use ludus::system::files;

use super::tree::Leaf;
use crate::syllabus::Syllabus;

pub fn leaves(leaves: Vec<Leaf>, syllabus: &Syllabus) -> Vec<Leaf> {
    let mut leaves = without_the_course(leaves, syllabus);
    mend_names(&mut leaves);
    // After a second `cargo new`, or a file saved beside `src`, this would hide the real program.
    let code = Vec::from_iter(
        leaves
            .iter()
            .filter(|it| it.is_code())
            .map(|it| it.path.clone()),
    );
    leaves.retain(|leaf| match &leaf.path[..] {
        [package @ .., src, main] if src == "src" && main == "main.rs" => {
            !leaf.contents.as_deref().is_ok_and(only_greets)
                || code
                    .iter()
                    .all(|other| !other.starts_with(package) || *other == leaf.path)
        }
        _ => true,
    });
    leaves
}

/// Whether this is the `main.rs` that `cargo new` writes, or the course's signpost.
pub fn only_greets(code: &[u8]) -> bool {
    let code = files::text(code);
    code.lines().count() <= 3 && code.contains("{\n    println!(")
}

/// Windows and macOS find `Main.rs` when cargo asks for `main.rs`, and Notepad adds `.txt`.
fn mend_names(leaves: &mut [Leaf]) {
    let mut taken = BTreeSet::from_iter(leaves.iter().map(|leaf| leaf.path.clone()));
    let code = leaves
        .iter()
        .filter_map(|leaf| leaf.contents.as_deref().ok());
    let code = String::from_iter(code.filter_map(|it| str::from_utf8(it).ok()));
    let mended = |name: &String| {
        let lower = name.to_lowercase();
        match lower.strip_suffix(".txt").unwrap_or(&lower) {
            "cargo.toml" => MANIFEST.to_owned(),
            "src" | "drills" if !lower.contains('.') => lower,
            _ if *name == lower && !lower.ends_with(".txt") => lower,
            file if file.ends_with(".rs")
                && !code.contains(&format!("mod {};", name.trim_end_matches(".rs"))) =>
            {
                file.to_owned()
            }
            _ => name.clone(),
        }
    };
    for leaf in leaves {
        let path = Vec::from_iter(leaf.path.iter().map(mended));
        if taken.insert(path.clone()) {
            leaf.path = path;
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
