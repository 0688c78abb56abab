//! `ludus dev new`: a small lesson that passes, for its author to make their own.

use anyhow::{Result, ensure};
use ludus::authors::course::Course;
use ludus::authors::lesson;
use ludus::say;
use ludus::system::{files, process, style};

const SUMMARY: &str = "book/src/SUMMARY.md";

/// Each file's path, what it is for, and its text.
pub type Template = [(&'static str, &'static str, &'static str)];

pub const PROJECT: &Template = &[
    (
        "book/src/@ID@.md",
        "the brief",
        include_str!("template/project/chapter.in"),
    ),
    (
        "solutions/@ID@/src/main.rs",
        "the solution",
        include_str!("template/project/main.in"),
    ),
    (
        "solutions/@ID@/Cargo.toml",
        "its crates",
        include_str!("template/project/manifest.in"),
    ),
    (
        "tests/@ID@/checks.rs",
        "the checks",
        include_str!("template/project/checks.in"),
    ),
    (
        "tests/@ID@/lesson.toml",
        "the list of stages",
        include_str!("template/project/plan.in"),
    ),
];

pub const LESSON: &Template = &[
    (
        "solutions/@ID@/src/lib.rs",
        "the solution",
        include_str!("template/lib.in"),
    ),
    (
        "solutions/@ID@/src/main.rs",
        "its program",
        include_str!("template/main.in"),
    ),
    (
        "solutions/@ID@/Cargo.toml",
        "its crates",
        include_str!("template/manifest.in"),
    ),
    (
        "tests/@ID@/checks.rs",
        "the checks",
        include_str!("template/checks.in"),
    ),
    (
        "tests/@ID@/snapshots/throw.snap",
        "a text that they expect",
        include_str!("template/snapshot.in"),
    ),
    (
        "tests/@ID@/lesson.toml",
        "starters and hints",
        include_str!("template/plan.in"),
    ),
    (
        "book/src/@ID@.md",
        "the chapter",
        include_str!("template/chapter.in"),
    ),
];

/// Writes the lesson's sources, and lists it in the book and in `Cargo.lock`.
pub fn write(course: &Course, id: &str, template: &Template) -> Result<()> {
    let (number, word) = (lesson::number(id), lesson::word(id));
    let title = format!(
        "{number}. {}{}",
        word[..1].to_uppercase(),
        word[1..].replace('-', " ")
    );
    let fill = |text: &str| {
        (text.replace("@ID@", id).replace("@NUMBER@", number))
            .replace("@LIBRARY@", &word.replace('-', "_"))
            .replace("@WORD@", word)
            .replace("@TITLE@", &title)
    };
    for path in [
        "solutions/@ID@",
        "tests/@ID@",
        "lessons/@ID@",
        "book/src/@ID@.md",
    ]
    .map(fill)
    {
        let is_free = !course.root.join(&path).exists();
        ensure!(
            is_free,
            "{path} is there already. Move it away, or choose another name."
        );
    }
    let summary = files::read_text(&course.root.join(SUMMARY))?;

    for (path, _, text) in template {
        files::write(&course.root.join(fill(path)), fill(text).as_bytes())?;
    }
    files::write(
        &course.root.join(SUMMARY),
        listing(&summary, id, &title).as_bytes(),
    )?;
    let mut lock = process::cargo();
    lock.current_dir(&course.root)
        .args(["update", "--workspace", "--quiet"]);
    ensure!(
        process::hand_over(&mut lock)?.success(),
        "the lesson is written, but cargo could not add it to Cargo.lock. Mend that, then type `{}`.",
        style::command(&format!("dev sync {number}"))
    );
    Ok(())
}

/// Says what there is to edit, and what to type then.
pub fn directions(id: &str, template: &Template) {
    let (number, fill) = (lesson::number(id), |path: &str| path.replace("@ID@", id));
    say!("\nIt is a small example. Make it your own in these files:\n");
    let width = template
        .iter()
        .map(|(path, ..)| fill(path).len())
        .max()
        .unwrap_or(0);
    for (path, purpose, _) in template {
        say!("    {:width$}  {purpose}", fill(path));
    }
    let [sync, check] =
        ["sync", "check"].map(|verb| style::command(&format!("dev {verb} {number}")));
    say!("\nThen `{sync}` derives the starter, and `{check}` proves the lesson.");
}

/// The book's contents, with a chapter after the last page of the lesson before it.
fn listing(summary: &str, id: &str, title: &str) -> String {
    let page = |line: &str| {
        let (_, page) = line.split_once("](")?;
        page.starts_with(|c: char| c.is_ascii_digit())
            .then(|| page.to_owned())
    };
    let mut lines = Vec::from_iter(summary.lines());
    let before = lines
        .iter()
        .rposition(|line| page(line).is_some_and(|page| *page < *id));
    let first = || lines.iter().position(|line| page(line).is_some());
    let at = before
        .map(|at| at + 1)
        .or_else(first)
        .unwrap_or(lines.len());
    let entry = format!("- [{title}]({id}.md)");
    lines.insert(at, &entry);
    lines.join("\n") + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chapter_follows_every_page_of_the_lesson_before_it() {
        let summary =
            "[Hi](hi.md)\n- [1](01-a.md)\n  - [1, more](01-a-2.md)\n\n# II\n- [2](02-b.md)\n";
        let place = |id| {
            listing(summary, id, "New")
                .lines()
                .position(|l| l.contains("New"))
        };
        assert_eq!(["00a-x", "01a-x", "02a-x"].map(place), [1, 3, 6].map(Some));
    }
}
