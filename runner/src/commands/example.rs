//! What the book's Run button asks for. Its server passes the request in, and the reply back.

use std::collections::BTreeSet;
use std::io;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::json;
use toml::{Table, Value, toml};

use crate::authors::course::Course;
use crate::judge::Judge;
use crate::judge::example::{Example, MEMORY_MEGABYTES, OUTPUT_MEGABYTES, SECONDS};
use crate::report::{self, tokens::tokens};
use crate::system::process::End;

/// Of a program that was stopped for printing too much.
const LINES_OF_A_FLOOD: usize = 100;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Request {
    code: String,
    input: String,
    args: String,
    test: bool,
}

pub fn example(course: &Course) -> Result<ExitCode> {
    let request: Request = serde_json::from_reader(io::stdin().lock())?;
    // The program has a session of its own, so nothing else would end it with the book.
    let stop = Arc::new(AtomicBool::new(false));
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::clone(&stop))?;
    for &signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(&stop))?;
    }
    let mut judge = Judge::new(course);
    judge.cancel = Some(&stop);
    judge.on_progress = &|_| {};
    let outcome = judge.example(&Example {
        code: &request.code,
        crates: crates(course, &request.code),
        is_test: request.test,
        args: shlex::split(&request.args).context("a quotation in the arguments is not closed")?,
        input: &request.input,
    })?;

    let note = (outcome.first_error).and_then(|error| report::habit_in(&request.code, &error));
    let mut reply = json!({ "compiler": outcome.said.concat(), "note": note });
    if let Some((printed, end)) = outcome.run {
        let mut printed = String::from_utf8_lossy(&printed).into_owned();
        if matches!(end, End::Stopped) {
            let lines = printed.split_inclusive('\n').take(LINES_OF_A_FLOOD);
            printed = lines
                .flat_map(str::chars)
                .take(80 * LINES_OF_A_FLOOD)
                .collect();
        }
        reply["ending"] = ending(&end, &printed).into();
        reply["printed"] = anstream::adapter::strip_str(&printed).to_string().into();
    }
    say!("{reply}");
    Ok(ExitCode::SUCCESS)
}

/// Nothing is said of a program that ended well, or that has said itself that it panicked.
fn ending(end: &End, printed: &str) -> Option<String> {
    Some(match end {
        End::TimedOut => {
            format!("It was stopped after {SECONDS} seconds. Is there an endless loop?")
        }
        End::Stopped => format!(
            "It was stopped when it had printed {OUTPUT_MEGABYTES} MB. That was the start of it."
        ),
        End::Exited(status) if status.success() || printed.contains("panicked at") => return None,
        End::Exited(_) if printed.contains("memory allocation of ") => {
            format!("It was stopped when it asked for more than {MEMORY_MEGABYTES} MB of memory.")
        }
        End::Exited(status) => match status.code() {
            Some(code) => format!("It ended with exit code {code}."),
            None => "It crashed.".to_owned(),
        },
    })
}

/// Those that the code names, so that nobody waits for tokio in chapter 1. A lesson's crate is its
/// solution, whose output the book prints.
fn crates(course: &Course, code: &str) -> Table {
    let (mut named, mut own) = (BTreeSet::new(), BTreeSet::new());
    for pair in tokens(code).windows(2) {
        match (pair[0].text, pair[1].text) {
            (name, "::") | ("use" | "crate", name) => _ = named.insert(name),
            ("mod", name) => _ = own.insert(name),
            _ => {}
        }
    }
    let is_named = |name: &str| named.contains(name) && !own.contains(name);
    let mut crates = toml! {
        anyhow = "1"
        clap = { version = "4", features = ["derive"] }
        fastrand = "2"
        insta = { version = "1", default-features = false }
        oorandom = "11"
        serde = { version = "1", features = ["derive"] }
        serde_json = "1"
        thiserror = "2"
        tokio-util = "0.7"
        tracing = "0.1"
        tracing-subscriber = { version = "0.3", default-features = false, features = ["fmt"] }
        [tokio]
        version = "1"
        features = ["io-util", "macros", "net", "rt-multi-thread", "signal", "test-util"]
    };
    crates.retain(|name, _| is_named(&name.replace('-', "_")));
    let mut add = |package: String, folder: String| {
        let path = course.root.join(folder).display().to_string();
        crates.insert(package, Value::Table(toml! { path = path }));
    };
    if is_named("tabletop") {
        add("tabletop".into(), "games/tabletop".into());
    }
    for lesson in course
        .lessons
        .iter()
        .filter(|it| it.library().is_some_and(|it| is_named(&it)))
    {
        add(
            format!("solution-{}", lesson.id),
            format!("solutions/{}", lesson.id),
        );
    }
    crates
}
