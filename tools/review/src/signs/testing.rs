//! An `if` that tests a value, and then an `unwrap` of the same. Clippy sees only a plain variable.

use syn::{BinOp, Expr};

use super::{walk, walk_within};
use crate::Finding;
use crate::source::{self, Function, text, words};

const TESTS: [&str; 4] = ["is_err", "is_none", "is_ok", "is_some"];
/// Each gives another value every time.
const TAKES: [&str; 6] = ["next", "pop", "pop_back", "pop_front", "recv", "take"];

pub fn find(function: &Function) -> Vec<Finding> {
    let (mut tested, mut found) = (Vec::new(), Vec::new());
    walk(function.body, |expr| match expr {
        Expr::If(it) => walk_within(&it.cond, |part| tested.extend(subject(part).map(words))),
        Expr::Assign(it) => tested.retain(|known| !known.contains(&text(&it.left))),
        Expr::MethodCall(call) if call.method == "unwrap" => {
            let value = words(&call.receiver);
            if tested.contains(&value) && !value.iter().any(|it| TAKES.contains(&&**it)) {
                let line = *source::lines(&call.method).start();
                found.push(Finding::new("tested_twice", &function.file.name, line));
            }
        }
        _ => {}
    });
    found
}

fn subject(test: &Expr) -> Option<&Expr> {
    match test {
        Expr::MethodCall(it) if TESTS.iter().any(|name| it.method == name) => Some(&it.receiver),
        Expr::Binary(it) if matches!(it.op, BinOp::Eq(_) | BinOp::Ne(_)) => {
            (text(&it.right) == "None").then_some(&it.left)
        }
        _ => None,
    }
}
