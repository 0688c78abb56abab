//! Printing where the rules are.

use ludus::authors::lesson::Lesson;
use syn::{Expr, ReturnType};

use super::counting::is_comparison;
use super::{macros, walk, walk_within};
use crate::Finding;
use crate::source::{self, Function, from_to, text};

const PRINTS: [&str; 2] = ["print", "println"];
const INPUT_OR_OUTPUT: [&str; 8] = [
    "eprintln",
    "exit",
    "fs",
    "print",
    "println",
    "read_line",
    "stdin",
    "writeln",
];
const FEWEST_LINES: usize = 10;

pub fn find(function: &Function, all: &[Function], lesson: &Lesson) -> Vec<Finding> {
    let file = &function.file.name;
    if !lesson.is_project {
        // Some exercises do warn on standard error, and a drill is a program of its own.
        let calls = macros(function.body, &["dbg", "print", "println"]).into_iter();
        let finding = |call: &syn::Macro| {
            Finding::new("prints", file, *source::lines(call).start())
                .with("call", text(&call.path))
        };
        return calls
            .filter(|_| file.starts_with("src/"))
            .map(finding)
            .collect();
    }
    if macros(function.body, &PRINTS).is_empty() {
        return Vec::new();
    }
    let mut comparisons = 0;
    walk(function.body, |it| comparisons += usize::from(compares(it)));
    let reads = reaching(all, &["stdin", "read_line", "lines", "BufRead"]);
    // These say only how a command ended.
    let has_value = match &function.signature.output {
        ReturnType::Default => false,
        ReturnType::Type(_, kind) => !["()", "ExitCode", "!"]
            .iter()
            .any(|it| text(kind).contains(it)),
    };
    if has_value && comparisons >= 2 && !reads.contains(&function.name()) {
        let finding = Finding::new("mixed", file, *function.lines().start());
        return vec![finding.with("name", function.name())];
    }

    let (loud, mut quiet) = (reaching(all, &INPUT_OR_OUTPUT), None);
    walk(function.body, |expr| {
        let (mut loops, mut decides) = (0, false);
        if quiet.is_none() && is_loop(expr) && source::lines(expr).count() >= FEWEST_LINES {
            walk_within(expr, |it| {
                (loops, decides) = (loops + usize::from(is_loop(it)), decides || compares(it))
            });
            let words = source::words(expr);
            let is_loud = |word: &String| loud.contains(word) || word.starts_with("push");
            if loops >= 2 && decides && !words.iter().any(is_loud) {
                quiet = Some(source::lines(expr));
            }
        }
    });
    let finding = |lines| {
        let finding = Finding::new("buried", file, *std::ops::RangeInclusive::start(&lines));
        finding
            .with("lines", from_to(&lines))
            .with("name", function.name())
    };
    Vec::from_iter(quiet.map(finding))
}

/// These `words`, and the name of each function that leads to one of them.
fn reaching(all: &[Function], words: &[&str]) -> Vec<String> {
    let mut names = Vec::from_iter(words.iter().map(|&it| it.to_owned()));
    let mut rest = Vec::from_iter(all.iter().map(|it| {
        (
            it.name(),
            [source::words(it.signature), source::words(it.body)].concat(),
        )
    }));
    while let Some(place) = rest
        .iter()
        .position(|(_, words)| words.iter().any(|it| names.contains(it)))
    {
        names.push(rest.swap_remove(place).0);
    }
    names
}

fn is_loop(expr: &Expr) -> bool {
    matches!(expr, Expr::ForLoop(_) | Expr::While(_) | Expr::Loop(_))
}

fn compares(expr: &Expr) -> bool {
    matches!(expr, Expr::Binary(it) if is_comparison(&it.op))
}
