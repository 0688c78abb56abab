//! A clone that is only looked at. Clippy sees one only if the original is never used again.

use syn::{BinOp, Expr, ExprMethodCall};

use super::{arguments, macros, start_of, variable, walk};
use crate::Finding;
use crate::source::{Function, mentions};

/// Each borrows what it is called on, and gives something that owes nothing to it.
const LOOKS: [&str; 13] = [
    "clone",
    "contains",
    "contains_key",
    "ends_with",
    "is_empty",
    "join",
    "len",
    "parse",
    "replace",
    "starts_with",
    "to_lowercase",
    "to_string",
    "to_uppercase",
];
const FORMATS: [&str; 6] = ["eprintln", "format", "print", "println", "write", "writeln"];

pub fn find(function: &Function) -> Vec<Finding> {
    let mut found = Vec::new();
    let mut add = |expr: &Expr| {
        found.extend(cloned(expr).map(|call| {
            let line = call.method.span().start().line;
            Finding::new("clones", &function.file.name, line).with("call", ".clone()")
        }));
    };
    for call in macros(function.body, &FORMATS) {
        arguments(call).iter().for_each(&mut add);
    }
    walk(function.body, |expr| match expr {
        Expr::Binary(it) if matches!(it.op, BinOp::Eq(_) | BinOp::Ne(_)) => {
            add(&it.left);
            add(&it.right);
        }
        Expr::MethodCall(it) if LOOKS.iter().any(|name| it.method == name) => {
            add(&it.receiver);
            for arg in &it.args {
                borrowed(arg).inspect(|it| add(it));
            }
        }
        // A loop that changes the original does need its own copy.
        Expr::ForLoop(it) => {
            let over = match &*it.expr {
                Expr::MethodCall(call) if call.method == "iter" || call.method == "chars" => {
                    Some(&*call.receiver)
                }
                other => borrowed(other),
            };
            let is_left_alone = |over: &&Expr| {
                variable(start_of(over)).is_some_and(|name| !mentions(&it.body, &name))
            };
            over.filter(is_left_alone).inspect(|it| add(it));
        }
        Expr::Call(it) => {
            for arg in it.args.iter().filter_map(borrowed) {
                let name = variable(start_of(arg)).unwrap_or_default();
                // Another argument may move the original, or change it.
                let is_safe = |other: &Expr| {
                    !mentions(other, &name) || borrowed(other).is_some() || cloned(other).is_some()
                };
                if it.args.iter().all(is_safe) {
                    add(arg);
                }
            }
        }
        _ => {}
    });
    found
}

fn cloned(expr: &Expr) -> Option<&ExprMethodCall> {
    match expr {
        Expr::MethodCall(call) if call.method == "clone" && call.args.is_empty() => Some(call),
        _ => None,
    }
}

/// What is after a plain `&`.
fn borrowed(expr: &Expr) -> Option<&Expr> {
    match expr {
        Expr::Reference(it) if it.mutability.is_none() => Some(&it.expr),
        _ => None,
    }
}
