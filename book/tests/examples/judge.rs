//! Runs an example, and compares what it does with what the book says.

use std::process::{Command, Stdio};

use crate::build::Built;
use crate::find::Example;

/// What the example prints, or how it fails to do what its fence says.
pub fn outcome(example: &Example, built: &Built) -> Result<String, String> {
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
            if run.status.success() == example.tags.contains(&"should_panic") {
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
pub fn right_answers(built: &Built) -> Vec<String> {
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

/// Of an example that must not compile. It is empty for an error that has no code.
fn error_code<'a>(example: &Example<'a>) -> Option<&'a str> {
    let code = example.tags.iter().find(|tag| tag.starts_with("E0"));
    let is_refused = example.tags.contains(&"compile_fail");
    is_refused.then(|| code.copied().unwrap_or_default())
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

/// The wording of errors and panics is not compared. It changes between versions of Rust, and an
/// error quotes the standard library only where its source is installed. But an error that has no
/// code is known by its first line.
pub fn agrees(example: &Example, shown: &str, real: &str) -> bool {
    match error_code(example) {
        Some("") => shown.lines().next() == real.lines().next(),
        Some(code) => shown.starts_with(&format!("error[{code}]")),
        None => {
            shown.split_inclusive("panicked at").next()
                == real.split_inclusive("panicked at").next()
        }
    }
}
