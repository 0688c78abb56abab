//! `dev mutants`: looks for wrong answers that the checks let through.
//!
//! cargo-mutants makes the mutants, and the runner judges them. Left to itself, cargo-mutants would
//! not see the drills, and would call a mutant caught if any test of the crate failed. Here the
//! exercise's own check must fail, within the limits that a learner's code gets.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::derive::{self, Edit, Form};
use crate::judge::{Judge, Work};
use crate::lesson::{Exercise, Lesson};
use crate::verdict::{Cause, Failure};
use crate::{files, process, style};

/// What became of some mutants.
#[derive(Default)]
pub struct Counts {
    wrong: usize,
    endless: usize,
    not_compiling: usize,
    equivalent: usize,
    survived: usize,
}

impl std::fmt::Display for Counts {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(
            f,
            "{} caught, {} timed out, {} do not compile, {} equivalent, {} survived",
            self.wrong, self.endless, self.not_compiling, self.equivalent, self.survived
        )
    }
}

/// What is wrong with the lesson's checks, or with its list of equivalent mutants.
pub fn lesson(judge: &Judge, lesson: &Lesson, solved: &Work) -> Result<(Vec<String>, Counts)> {
    let (mut faults, mut counts) = (Vec::new(), Counts::default());
    // If the reference failed, every mutant would seem to be caught.
    ensure!(
        judge.judge(lesson, solved)?.iter().all(Option::is_none),
        "the reference of {} does not pass its checks",
        lesson.id
    );
    for (index, exercise) in lesson.exercises.iter().enumerate() {
        let (id, reference) = (&exercise.id, lesson.reference_of(exercise));
        let listed: BTreeSet<_> = exercise.equivalent.keys().cloned().collect();
        let mut survivors = BTreeSet::new();
        for mutant in mutants(lesson, exercise)? {
            let edit = Edit::Swap(vec![(reference.to_owned(), mutant.code)]);
            let work = solved.with(lesson, Form::only(index, &edit))?;
            match judge.judge(lesson, &work)?.swap_remove(index) {
                Some(Failure::Stopped { cause, .. }) => match cause {
                    Cause::Endless => counts.endless += 1,
                    _ => counts.wrong += 1,
                },
                Some(_) => counts.not_compiling += 1,
                None => {
                    match listed.contains(&mutant.line) {
                        true => counts.equivalent += 1,
                        false => counts.survived += 1,
                    }
                    survivors.insert(mutant.line);
                }
            }
        }
        for line in survivors.difference(&listed) {
            faults.push(format!("`{id}` passes with: {line}"));
        }
        for line in listed.difference(&survivors) {
            faults.push(format!(
                "`{id}` lists a mutant that is caught or gone: {line}"
            ));
        }
    }
    Ok((faults, counts))
}

struct Mutant {
    /// What then stands between the exercise's anchors.
    code: String,
    /// The line that changed, which is its name in `lesson.toml`.
    line: String,
}

/// One entry of `cargo mutants --list --json`.
#[derive(Deserialize)]
struct Change {
    span: Span,
    replacement: String,
}

#[derive(Deserialize)]
struct Span {
    start: Position,
    end: Position,
}

/// Both count from 1, and columns count characters.
#[derive(Deserialize)]
struct Position {
    line: usize,
    column: usize,
}

fn mutants(lesson: &Lesson, exercise: &Exercise) -> Result<Vec<Mutant>> {
    let source = &lesson.solution[&exercise.file];
    let changes = changes(source)?;
    let mutant = |change| mutant(source, &exercise.id, change);
    Ok(changes.iter().filter_map(mutant).collect())
}

/// Asks cargo-mutants about one file, as the only file of a crate. Nothing is compiled.
fn changes(source: &str) -> Result<Vec<Change>> {
    let folder = tempfile::tempdir()?;
    let manifest = "[package]\nname = \"exercise\"\nedition = \"2024\"\n[workspace]\n";
    files::write(&folder.path().join("Cargo.toml"), manifest.as_bytes())?;
    files::write(&folder.path().join("src/lib.rs"), source.as_bytes())?;
    let listing = process::cargo()
        .current_dir(&folder)
        .args(["mutants", "--list", "--json"])
        .output()
        .context("cannot start cargo")?;
    ensure!(
        listing.status.success(),
        "this needs cargo-mutants, which `cargo install cargo-mutants --locked` installs. \
         Cargo said:\n\n{}",
        style::indent(&files::text(&listing.stderr))
    );
    serde_json::from_slice(&listing.stdout).context("cannot read the list from cargo-mutants")
}

/// `None` if the change is not inside the exercise.
fn mutant(source: &str, id: &str, change: &Change) -> Option<Mutant> {
    let before = &source[..offset(source, &change.span.start)?];
    let after = &source[offset(source, &change.span.end)?..];
    let changed = format!("{before}{}{after}", change.replacement);
    let code = derive::anchored(&changed, id)?;
    let line = changed.lines().nth(change.span.start.line - 1)?;
    (code != derive::anchored(source, id)?).then(|| Mutant {
        code: code.to_owned(),
        line: line.trim().to_owned(),
    })
}

fn offset(source: &str, at: &Position) -> Option<usize> {
    let earlier = source.split_inclusive('\n').take(at.line.checked_sub(1)?);
    let start: usize = earlier.map(str::len).sum();
    let (column, _) = source[start..]
        .char_indices()
        .nth(at.column.checked_sub(1)?)?;
    Some(start + column)
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    const SOURCE: &str = "let a = 1 + 2;\n// ANCHOR: b\n  let b = '●' == c;\n// ANCHOR_END: b\n";

    fn change(line: usize, columns: [usize; 2], replacement: &str) -> Change {
        let [start, end] = columns.map(|column| Position { line, column });
        Change {
            span: Span { start, end },
            replacement: replacement.to_owned(),
        }
    }

    #[test]
    fn columns_count_characters() {
        let mutant = mutant(SOURCE, "b", &change(3, [15, 17], "!=")).unwrap();
        assert_eq!(mutant.code, "  let b = '●' != c;\n");
        assert_eq!(mutant.line, "let b = '●' != c;");
    }

    #[test]
    fn given_code_is_not_mutated() {
        assert!(mutant(SOURCE, "b", &change(1, [11, 12], "-")).is_none());
    }
}
