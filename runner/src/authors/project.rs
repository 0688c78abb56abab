//! Makes every form of a project from its solution.
//!
//! A project has no anchors, because the learner's program need not look like the solution. Each
//! stage's `starter` is instead an edit that takes that stage out of the program. Making those
//! edits from the last stage backwards gives the program as it stood at any stage.

use anyhow::{Context, Result, bail, ensure};
use toml::{Table, Value};

use crate::authors::edit::{Edit, Form};
use crate::authors::lesson::{Lesson, MAIN, word};
use crate::system::files::Files;

const HELLO: &str = "fn main() {\n    println!(\"Hello, world!\");\n}\n";

/// The project's folder, with each stage (counted from 0) in the form that `form` gives.
pub fn files<'a>(lesson: &Lesson, form: impl Fn(usize) -> Form<'a>) -> Result<Files> {
    if matches!(form(0), Form::Starter) {
        let manifest = manifest(lesson, &Table::new());
        return Ok([
            ("Cargo.toml".into(), manifest.into()),
            (MAIN.into(), HELLO.into()),
        ]
        .into());
    }
    let mut texts = lesson.solution.clone();
    let solution = texts.remove("Cargo.toml").unwrap_or_default().parse()?;
    for (index, stage) in lesson.exercises.iter().enumerate().rev() {
        let edit = match form(index) {
            Form::Reference => continue,
            Form::Starter => &stage.starter,
            Form::Edited(edit) => edit,
        };
        apply(edit, texts.values_mut().collect())
            .with_context(|| format!("solutions/{}, stage `{}`", lesson.id, stage.id))?;
    }
    texts.insert("Cargo.toml".into(), manifest(lesson, &solution));
    Ok(texts
        .into_iter()
        .map(|(n, text)| (n, text.into()))
        .collect())
}

/// A swap is made in whichever file has its text.
fn apply(edit: &Edit, mut texts: Vec<&mut String>) -> Result<()> {
    let Edit::Swap(pairs) = edit else {
        bail!("the only edit for a project is `swap`");
    };
    for (old, new) in pairs {
        let count: usize = texts.iter().map(|text| text.matches(old).count()).sum();
        ensure!(count == 1, "`{old}` must occur once, not {count} times");
        for text in &mut texts {
            **text = text.replace(old, new);
        }
    }
    Ok(())
}

/// What `cargo new` writes, with whatever a learner would have added to reach `solution`.
fn manifest(lesson: &Lesson, solution: &Table) -> String {
    let lines = |table: &str, wanted: fn(&str) -> bool| -> String {
        let entries = solution.get(table).and_then(Value::as_table);
        let entries = entries.into_iter().flatten().filter(|(key, _)| wanted(key));
        entries
            .map(|(key, value)| format!("{key} = {value}\n"))
            .collect()
    };
    let crates = lines("dependencies", |_| true);
    // The solution is a member of the course's workspace, and so cannot say this itself.
    let workspace = if crates.contains("path = ") {
        "\n[workspace]\n"
    } else {
        ""
    };
    format!(
        "[package]\nname = \"{}\"\nversion = \"0.1.0\"\nedition = \"2024\"\n{}\n[dependencies]\n{crates}{workspace}",
        word(&lesson.id),
        lines("package", |key| matches!(key, "description" | "license")),
    )
}
