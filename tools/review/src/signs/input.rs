//! `unwrap` on what a person has typed, or has named on the command line.

use std::collections::BTreeSet;

use syn::{Expr, Stmt};

use super::{blocks, bound, start_of, variable, walk};
use crate::Finding;
use crate::source::{Function, mentions, text};

/// The steps that a person can make fail.
const FALLIBLE: [&str; 7] = [
    "first",
    "get",
    "next",
    "nth",
    "parse",
    "strip_prefix",
    "to_digit",
];

pub fn find(function: &Function, all: &[Function]) -> Vec<Finding> {
    // A function that reads a line and returns it as text.
    let gives_text =
        |it: &&Function| mentions(it.body, "stdin") && mentions(&it.signature.output, "String");
    let readers = Vec::from_iter(all.iter().filter(gives_text).map(Function::name));
    let mut typed = BTreeSet::new();
    walk(function.body, |expr| {
        if let Expr::MethodCall(call) = expr
            && call.method == "read_line"
            && mentions(function.body, "stdin")
        {
            typed.extend(call.args.iter().filter_map(|it| variable(start_of(it))));
        }
    });
    let is_typed = |expr: &Expr, typed: &BTreeSet<String>| match start_of(expr) {
        Expr::Call(call) => {
            let name = text(&call.func);
            let name = name.rsplit("::").next().unwrap_or_default();
            matches!(name, "args" | "stdin") || readers.iter().any(|it| it == name)
        }
        other => variable(other).is_some_and(|it| typed.contains(&it)),
    };
    blocks(function.body, &mut |block| {
        for statement in &block.stmts {
            let (pattern, value) = match statement {
                Stmt::Local(it) if let Some(value) = &it.init => (&it.pat, &value.expr),
                Stmt::Expr(Expr::ForLoop(it), _) => (&*it.pat, &it.expr),
                _ => continue,
            };
            if is_typed(value, &typed) {
                typed.extend(bound(pattern));
            }
        }
    });

    let mut found = Vec::new();
    walk(function.body, |expr| {
        let Expr::MethodCall(call) = expr else { return };
        let can_fail = match &*call.receiver {
            Expr::MethodCall(step) => {
                FALLIBLE.iter().any(|it| step.method == it) && is_typed(expr, &typed)
            }
            Expr::Call(open) => {
                text(&open.func).ends_with("read_to_string")
                    && open.args.iter().any(|it| is_typed(it, &typed))
            }
            _ => false,
        };
        if can_fail && (call.method == "unwrap" || call.method == "expect") {
            let finding = Finding::new(
                "input",
                &function.file.name,
                call.method.span().start().line,
            );
            found.push(finding.with("call", &call.method));
        }
    });
    found
}
