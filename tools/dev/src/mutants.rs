//! `dev mutants`: looks for wrong answers that the checks let through.
//!
//! cargo-mutants makes the mutants, and the runner judges them. Left to itself, cargo-mutants would
//! not see the drills, and would call a mutant caught if any test of the crate failed. Here the
//! exercise's own check must fail, within the limits that a learner's code gets.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use ludus::authors::edit::{Edit, Form};
use ludus::authors::lesson::{Exercise, Lesson};
use ludus::authors::{anchors, derive};
use ludus::judge::Judge;
use ludus::judge::verdict::{Cause, Failure, Verdict};
use ludus::learner::work::Work;
use ludus::system::{files, process, style};
use serde::Deserialize;

/// What became of some mutants.
#[derive(Default)]
pub struct Counts {
    wrong: usize,
    endless: usize,
    not_compiling: usize,
    equivalent: usize,
    survived: usize,
}

impl Counts {
    /// Counts the verdicts on the mutants of one `part`, and says what is wrong with them.
    fn add(
        &mut self,
        part: &str,
        verdicts: Vec<(String, Verdict)>,
        listed: BTreeSet<&String>,
    ) -> Vec<String> {
        let mut survivors = BTreeSet::new();
        for (line, verdict) in &verdicts {
            *match verdict {
                Some(Failure::Stopped { cause, .. }) => match cause {
                    Cause::Endless | Cause::Late(_) => &mut self.endless,
                    _ => &mut self.wrong,
                },
                Some(_) => &mut self.not_compiling,
                None if listed.contains(line) => &mut self.equivalent,
                None => &mut self.survived,
            } += 1;
            survivors.extend(verdict.is_none().then_some(line));
        }
        let unlisted = survivors.difference(&listed);
        let stale = listed.difference(&survivors);
        unlisted
            .map(|line| format!("{part} passes with: {line}"))
            .chain(
                stale.map(|line| format!("{part} lists a mutant that is caught or gone: {line}")),
            )
            .collect()
    }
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
        judge
            .judge(lesson, solved)?
            .verdicts
            .iter()
            .all(Option::is_none),
        "the solution of {} does not pass its checks",
        lesson.id
    );
    if lesson.is_project {
        let stages = lesson.exercises.iter();
        let listed = stages.flat_map(|stage| stage.equivalent.keys()).collect();
        let verdicts = project(judge, lesson, solved)?;
        faults.extend(counts.add("the project", verdicts, listed));
        return Ok((faults, counts));
    }
    for (index, exercise) in lesson.exercises.iter().enumerate() {
        let mut verdicts = Vec::new();
        for mutant in mutants(lesson, exercise)? {
            let reference = lesson.reference_of(exercise).to_owned();
            let edit = Edit::Swap(vec![(reference, mutant.code)]);
            let work = solved.with(lesson, Form::only(index, &edit))?;
            let verdict = judge
                .judge_some(lesson, &work, index..index + 1)?
                .verdicts
                .remove(0);
            verdicts.push((mutant.line, verdict));
        }
        let listed = exercise.equivalent.keys().collect();
        faults.extend(counts.add(&format!("`{}`", exercise.id), verdicts, listed));
    }
    Ok((faults, counts))
}

/// Every line of a project is the learner's to write, and any stage may catch a change to it.
fn project(judge: &Judge, lesson: &Lesson, solved: &Work) -> Result<Vec<(String, Verdict)>> {
    let mut verdicts = Vec::new();
    let sources = lesson.solution.iter();
    for (file, source) in sources.filter(|(file, _)| file.ends_with(".rs")) {
        for change in changes(source)? {
            let (code, line) = change
                .apply(source)
                .context("a mutant is out of its file")?;
            let mut files = derive::reference(lesson)?;
            files.insert(file.clone(), code.into_bytes());
            let mut work = solved.clone();
            work.replace(lesson, files);
            let mut verdict = None;
            for stage in 0..lesson.exercises.len() {
                if verdict.is_none() {
                    verdict = judge
                        .judge_some(lesson, &work, stage..stage + 1)?
                        .verdicts
                        .remove(0);
                }
            }
            let function = change.function.map(|f| f.function_name + ": ");
            verdicts.push((function.unwrap_or_default() + &line, verdict));
        }
    }
    Ok(verdicts)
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
    function: Option<Function>,
}

#[derive(Deserialize)]
struct Function {
    function_name: String,
}

impl Change {
    /// The changed file, and the line of it that changed.
    fn apply(&self, source: &str) -> Option<(String, String)> {
        let before = &source[..offset(source, &self.span.start)?];
        let after = &source[offset(source, &self.span.end)?..];
        let changed = format!("{before}{}{after}", self.replacement);
        let line = changed.lines().nth(self.span.start.line - 1)?.trim();
        Some((changed.clone(), line.to_owned()))
    }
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
    let (changed, line) = change.apply(source)?;
    let code = anchors::anchored(&changed, id)?;
    (code != anchors::anchored(source, id)?).then(|| Mutant {
        code: code.to_owned(),
        line,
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
            function: None,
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
