//! Compiles and runs every Rust example that is written out in the book.
//!
//! The authors' guide describes the fences. With `LUDUS_BOOK=update`, each `text,output` block is
//! rewritten with what its example really printed.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use serde_json::Value;

const BOOK: &str = env!("CARGO_MANIFEST_DIR");

struct Example {
    /// The page and the line of the fence, as a name for a program.
    name: String,
    tags: Vec<String>,
    /// A whole program, so that the reader can paste it and run it.
    code: String,
    /// The `text,output` block that follows, and the line of its fence.
    shown: Option<(usize, String)>,
    /// For a question, the answer that is ticked.
    ticked: Option<String>,
}

/// What the compiler made of an example.
#[derive(Default)]
struct Built {
    program: Option<PathBuf>,
    /// The code and the text of its first error.
    error: Option<(String, String)>,
}

fn pages() -> impl Iterator<Item = (PathBuf, String)> {
    let entries = fs::read_dir(Path::new(BOOK).join("src")).unwrap();
    entries
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
}

fn examples(page: &Path, text: &str) -> Vec<Example> {
    let mut examples: Vec<Example> = Vec::new();
    let mut lines = (1..).zip(text.lines());
    while let Some((number, line)) = lines.next() {
        let Some(info) = line.strip_prefix("```") else {
            continue;
        };
        let block = lines.by_ref().take_while(|(_, line)| *line != "```");
        let block: String = block.map(|(_, line)| format!("{line}\n")).collect();
        let name = format!("page-{}-line-{number}", page.file_stem().unwrap().display());
        assert!(!info.is_empty(), "{name}: the fence names no language");
        if info == "text,output" {
            examples
                .last_mut()
                .expect("an example before its output")
                .shown = Some((number, block));
        } else if info.starts_with("rust")
            && !block
                .lines()
                .all(|l| l.is_empty() || l.starts_with("{{#include"))
        {
            let is_question = info == "rust,question";
            let ticked = lines
                .clone()
                .find_map(|(_, line)| line.strip_prefix("- [x] "));
            examples.push(Example {
                name,
                tags: info.split(',').map(String::from).collect(),
                code: if is_question {
                    format!("fn main() {{\n{block}}}\n")
                } else {
                    block
                },
                shown: None,
                ticked: is_question.then(|| ticked.unwrap_or_default().to_owned()),
            });
        }
    }
    examples
}

/// Builds all the examples as the programs of one package that may use every solution.
fn build<'a>(examples: impl Iterator<Item = &'a Example>) -> HashMap<String, Built> {
    let root = Path::new(BOOK).parent().unwrap();
    let package = Path::new(env!("CARGO_TARGET_TMPDIR")).join("examples");
    let _ = fs::remove_dir_all(package.join("src"));
    fs::create_dir_all(package.join("src/bin")).unwrap();
    for example in examples {
        fs::write(
            package.join(format!("src/bin/{}.rs", example.name)),
            &example.code,
        )
        .unwrap();
    }
    let mut manifest = String::from(
        "[package]\nname = \"examples\"\nedition = \"2024\"\n[workspace]\n\
         [profile.dev]\ndebug = false\nincremental = false\n\
         [dependencies]\nclap = { version = \"4\", features = [\"derive\"] }\n\
         anyhow = \"1\"\noorandom = \"11\"\nthiserror = \"2\"\n\
         insta = { version = \"1\", default-features = false }\n",
    );
    for entry in fs::read_dir(root.join("solutions")).unwrap() {
        let path = entry.unwrap().path();
        if path.join("src/lib.rs").is_file() {
            let id = path.file_name().unwrap().display();
            manifest += &format!(
                "solution-{id} = {{ path = {} }}\n",
                Value::from(path.to_str())
            );
        }
    }
    fs::write(package.join("Cargo.toml"), manifest).unwrap();
    fs::copy(root.join("Cargo.lock"), package.join("Cargo.lock")).unwrap();

    let output = Command::new(env!("CARGO"))
        .args([
            "build",
            "--keep-going",
            "--message-format=json",
            "--target-dir=target",
        ])
        .current_dir(&package)
        .output()
        .unwrap();
    let mut built: HashMap<String, Built> = HashMap::new();
    for line in String::from_utf8_lossy(&output.stdout).lines() {
        let json: Value = serde_json::from_str(line).unwrap();
        let text = |pointer| {
            json.pointer(pointer)
                .and_then(Value::as_str)
                .map(String::from)
        };
        let entry = built
            .entry(text("/target/name").unwrap_or_default())
            .or_default();
        entry.program = text("/executable").map(PathBuf::from);
        if text("/message/level").as_deref() == Some("error") && entry.error.is_none() {
            entry.error = Some((
                text("/message/code/code").unwrap_or_default(),
                text("/message/rendered").unwrap(),
            ));
        }
    }
    assert!(
        !built.is_empty(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    built
}

/// What the example prints, or how it fails to do what its fence says.
fn outcome(example: &Example, built: &Built) -> Result<String, String> {
    let printed = match (&built.program, &built.error, error_code(example)) {
        (_, Some((code, text)), Some(wanted)) if code == wanted => text.clone(),
        (_, Some((_, text)), _) => return Err(text.clone()),
        (Some(program), None, None) => {
            let mut command = Command::new(program);
            let run = command
                .env("RUST_BACKTRACE", "0")
                .stdin(Stdio::null())
                .output()
                .unwrap();
            let printed = String::from_utf8_lossy(&[run.stdout, run.stderr].concat()).into_owned();
            if run.status.success() == example.tags.iter().any(|tag| tag == "should_panic") {
                return Err(format!("it ended with {}:\n{printed}", run.status));
            }
            printed
        }
        _ => return Err("it should not compile, but it does".into()),
    };
    let printed = printed.replace("src\\bin\\", "src/bin/");
    let printed = printed.replace(&format!("bin/{}.rs", example.name), "main.rs");
    let lines = printed
        .trim_matches('\n')
        .lines()
        .filter(|line| !line.starts_with("note: run with"));
    Ok(lines
        .map(|line| portable(line).trim_end().to_owned() + "\n")
        .collect())
}

/// The ways in which a question's right answer may be worded.
fn right_answers(built: &Built) -> Vec<String> {
    let Some(program) = &built.program else {
        return vec!["It does not compile.".into()];
    };
    let run = Command::new(program).stdin(Stdio::null()).output().unwrap();
    match String::from_utf8_lossy(&run.stdout).trim() {
        _ if !run.status.success() => vec!["It panics.".into()],
        "" => vec!["Nothing".into()],
        printed => vec![format!("`{printed}`"), format!("It prints `{printed}`.")],
    }
}

fn error_code(example: &Example) -> Option<&String> {
    example.tags.iter().find(|tag| tag.starts_with("E0"))
}

/// Without what belongs to one machine or one run: where Rust and its crates are installed, and a
/// thread's number.
fn portable(line: &str) -> String {
    if let Some((margin, path)) = line.split_once("--> ")
        && let Some((_, file)) = path.replace('\\', "/").split_once("/library/")
    {
        return format!("{margin}--> .../library/{file}");
    }
    if let Some((margin, path)) = line.split_once("--> ")
        && let Some((_, path)) = path.replace('\\', "/").split_once("/registry/src/")
        && let Some((_, file)) = path.split_once('/')
    {
        return format!("{margin}--> .../{file}");
    }
    match line
        .strip_prefix("thread 'main' (")
        .and_then(|rest| rest.split_once(')'))
    {
        Some((_, rest)) => format!("thread 'main'{rest}"),
        None => line.to_owned(),
    }
}

/// The wording of errors and panics changes between versions of Rust, so it is not compared.
fn agrees(example: &Example, shown: &str, real: &str) -> bool {
    match error_code(example) {
        Some(code) => shown.starts_with(&format!("error[{code}]")),
        None => {
            shown.split_inclusive("panicked at").next()
                == real.split_inclusive("panicked at").next()
        }
    }
}

#[test]
fn every_example_does_what_the_book_says() {
    let update = env::var("LUDUS_BOOK").is_ok_and(|value| value == "update");
    let pages: Vec<_> = pages()
        .map(|(path, text)| (examples(&path, &text), path, text))
        .collect();
    let mut built = build(pages.iter().flat_map(|(examples, ..)| examples));

    let mut faults = Vec::new();
    for (examples, path, text) in &pages {
        let mut lines: Vec<String> = text.lines().map(|line| format!("{line}\n")).collect();
        // From the end, so that an update moves no line that is still to be updated.
        for example in examples.iter().rev() {
            let built = built.remove(&example.name).unwrap_or_default();
            if let Some(ticked) = &example.ticked {
                let right = right_answers(&built);
                if !right.contains(ticked) {
                    faults.push(format!(
                        "{}: the right answer is {}",
                        example.name, right[0]
                    ));
                }
                continue;
            }
            match (outcome(example, &built), &example.shown) {
                (Err(fault), _) => faults.push(format!("{}: {fault}", example.name)),
                (Ok(real), Some((fence, shown))) if update => {
                    lines.splice(*fence..fence + shown.lines().count(), [real]);
                }
                (Ok(real), Some((_, shown))) if !agrees(example, shown, &real) => {
                    faults.push(format!("{}: it really prints:\n{real}", example.name));
                }
                _ => {}
            }
        }
        if update {
            fs::write(path, lines.concat()).unwrap();
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn a_question_about_what_code_does_has_code_that_is_run() {
    for (path, text) in pages() {
        let claims = ["] It prints", "] It panics", "] It does not compile"];
        for (at, claim) in claims.iter().flat_map(|claim| text.match_indices(claim)) {
            let (earlier, _) = text[..at].rsplit_once("\n\n").unwrap();
            let fence = earlier
                .strip_suffix("```")
                .and_then(|code| code.rsplit("```").next());
            assert!(
                fence.is_some_and(|fence| fence.starts_with("rust,question")),
                "{}: no `rust,question` comes before \"{claim}\", on line {}",
                path.display(),
                text[..at].lines().count()
            );
        }
    }
}
