//! Asks clippy, and keeps what the table has words for.

use std::collections::BTreeSet;

use anyhow::Result;
use ludus::authors::lesson::Lesson;
use ludus::judge::Judge;
use ludus::judge::verdict::{Lint, Place};
use ludus::learner::work::Work;
use syn::{Expr, Stmt};

use crate::Finding;
use crate::signs::walk;
use crate::source::{self, File, Function, Source};
use crate::table::ROWS;

const SETTINGS: &str = "too-many-lines-threshold = 60
excessive-nesting-threshold = 5
avoid-breaking-exported-api = false
";
/// Lessons switch these off, because everything is unused beside a `todo!()`.
const UNUSED: [&str; 3] = ["dead_code", "unused_imports", "unused_mut"];
/// Fewer lines than this are not worth a function, as the first step.
const SHORTEST_PART: usize = 8;

/// With each place from the lesson's folder. `None` if the lesson does not compile.
pub fn ask(judge: &Judge, lesson: &Lesson, work: &Work) -> Result<Option<Vec<Lint>>> {
    let ours = ROWS.values().flat_map(|row| &row.lints);
    let wanted = ours.map(|name| format!("clippy::{name}"));
    let wanted = Vec::from_iter(wanted.chain(UNUSED.map(str::to_owned)));
    let mut said = judge.lints(lesson, work, &wanted, SETTINGS)?;
    for lint in said.iter_mut().flatten() {
        lint.at.file = lint.at.file.replacen(&lesson.path(""), "", 1);
    }
    Ok(said)
}

pub fn findings(said: &[Lint], source: &Source) -> Vec<Finding> {
    let finding = |lint: &Lint| {
        let name = lint.name.strip_prefix("clippy::")?;
        let (kind, _) = ROWS
            .iter()
            .find(|(_, row)| row.lints.iter().any(|it| it == name))?;
        let (file, function) = (source.file(&lint.at.file)?, source.function_at(&lint.at)?);
        let finding = Finding::new(kind, &file.name, lint.at.line);
        match kind.as_str() {
            "long" => Some(long(finding, &function)),
            _ if !file.is_own(lint.at.line) => None,
            "clones" => Some(finding.with("call", copier(&lint.marked)?)),
            "owned" => owned(finding, lint, &function, source),
            "slices" => {
                let (sign, owned) = lint.marked.split_at(lint.marked.find(char::is_uppercase)?);
                let borrowed = format!("{sign}{}", borrowed(owned)?);
                Some(
                    finding
                        .with("type", &lint.marked)
                        .with("borrowed", borrowed),
                )
            }
            "indexing" => indexing(lint, &function),
            // For an `if let`, that would need a chain, which the book does not teach.
            "two_ifs" if lint.marked.contains("if let") => None,
            _ => Some(finding),
        }
    };
    said.iter().filter_map(finding).collect()
}

/// The compiler's own, unless a `todo!()` may be their cause.
pub fn warnings(said: &[Lint], source: &Source) -> Vec<(Place, String)> {
    let is_finished = |file: &File| !file.text.contains("todo!(");
    let mut library = source.files.iter().filter(|it| it.name.starts_with("src/"));
    let is_library_finished = library.all(is_finished);
    let is_shown = |lint: &&Lint| {
        let file = source.file(&lint.at.file);
        !lint.name.starts_with("clippy::")
            && file.is_some_and(|it| is_finished(it) && it.is_own(lint.at.line))
            && (is_library_finished || !lint.at.file.starts_with("src/"))
    };
    let shown = said.iter().filter(is_shown);
    let shown = BTreeSet::from_iter(shown.map(|it| (it.at.clone(), it.message.clone())));
    shown.into_iter().collect()
}

/// Names the largest loop or branch that is still well short of the whole.
fn long(finding: Finding, function: &Function) -> Finding {
    let (length, mut parts) = (function.lines().count(), Vec::new());
    walk(function.body, |it| {
        if matches!(
            it,
            Expr::ForLoop(_) | Expr::While(_) | Expr::Loop(_) | Expr::If(_) | Expr::Match(_)
        ) {
            parts.push((source::lines(it), source::mentions(it, "return")));
        }
    });
    parts.retain(|(part, _)| (SHORTEST_PART..=length / 2).contains(&part.clone().count()));
    let part = parts
        .iter()
        .rev()
        .max_by_key(|(part, _)| part.end() - part.start());
    let part = part.map(|(lines, returns)| {
        let care = match returns {
            true => " Let it return what its caller must know, such as a new count, or that the game is over.",
            false => "",
        };
        format!(
            "Lines {} could be a function.{care}",
            source::from_to(lines)
        )
    });
    (finding.sized(length / 2).with("name", function.name()))
        .with("length", length)
        .with("part", part.unwrap_or_default())
}

/// The call that copies, in what clippy has marked. `to_string` may be all that makes two types meet.
fn copier(marked: &str) -> Option<&'static str> {
    let calls = [
        ".clone()",
        ".to_vec()",
        ".to_owned()",
        ".to_string()",
        "String::from",
    ];
    calls.into_iter().find(|call| marked.contains(call))
}

/// To take a value of one's own type is often the point, so that counts only if a caller clones.
fn owned(finding: Finding, lint: &Lint, function: &Function, source: &Source) -> Option<Finding> {
    let mut is_cloned = false;
    for caller in source.functions() {
        walk(caller.body, |it| {
            let (name, args) = match it {
                Expr::Call(call) => (source::text(&call.func), &call.args),
                Expr::MethodCall(call) => (call.method.to_string(), &call.args),
                _ => return,
            };
            is_cloned |= name.rsplit("::").next() == Some(&function.name())
                && args.iter().any(|it| source::text(it).ends_with(".clone()"));
        });
    }
    let kind = &lint.marked;
    let borrowed = borrowed(kind).or_else(|| is_cloned.then(|| kind.clone()))?;
    Some(
        finding
            .with("type", kind)
            .with("borrowed", format!("&{borrowed}")),
    )
}

fn borrowed(owned: &str) -> Option<String> {
    match owned
        .strip_prefix("Vec<")
        .and_then(|it| it.strip_suffix('>'))
    {
        Some(item) => Some(format!("[{item}]")),
        None => (owned == "String").then(|| "str".to_owned()),
    }
}

/// Clippy also speaks of a loop that needs its number, or that goes along the second index of a grid.
fn indexing(lint: &Lint, function: &Function) -> Option<Finding> {
    let quoted = Vec::from_iter(lint.message.split('`').skip(1).step_by(2));
    let &[counter, list] = &quoted[..] else {
        return None;
    };
    let mut is_plain = false;
    walk(function.body, |it| {
        if let Expr::ForLoop(it) = it
            && *source::lines(&it.expr).start() == lint.at.line
        {
            let is_read = |it: &Stmt| source::text(it).contains(&format!("{list}[{counter}]"));
            is_plain = it.body.stmts.iter().any(is_read) && lint.marked.starts_with("0..");
        }
    });
    let is_whole = !["mut ", "iter_mut", ".take(", ".skip("]
        .iter()
        .any(|it| lint.advice.contains(it));
    let kind = if lint.message.contains("only used") {
        "indexing"
    } else {
        "numbering"
    };
    (is_plain && is_whole)
        .then(|| Finding::new(kind, &lint.at.file, lint.at.line).with("list", list))
}
