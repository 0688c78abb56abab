//! A `while` that is a `for` over a range.

use syn::{BinOp, Expr, ExprWhile, Stmt};

use super::{blocks, bound, start_of, variable, walk};
use crate::Finding;
use crate::source::{self, Function, mentions, text, words};

pub fn find(function: &Function) -> Vec<Finding> {
    let mut found = Vec::new();
    blocks(function.body, &mut |block| {
        for (place, statement) in block.stmts.iter().enumerate() {
            if let Stmt::Expr(Expr::While(it), _) = statement
                && let Some((name, range)) =
                    counted(it, &block.stmts[..place], &block.stmts[place + 1..])
            {
                let finding =
                    Finding::new("counting", &function.file.name, *source::lines(it).start());
                let mut work = it.body.stmts.iter().rev().skip(1);
                let is_read = work.any(|it| mentions(it, &name));
                let finding = finding.with("counter", if is_read { &name } else { "_" });
                found.push(finding.with("name", name).with("range", range));
            }
        }
    });
    found
}

/// The counter and its range, given the statements round the loop.
fn counted(it: &ExprWhile, before: &[Stmt], after: &[Stmt]) -> Option<(String, String)> {
    let Expr::Binary(test) = &*it.cond else {
        return None;
    };
    let dots = match test.op {
        BinOp::Lt(_) => "..",
        BinOp::Le(_) => "..=",
        _ => return None,
    };
    let name = variable(&test.left)?;
    let Stmt::Local(first) = before.iter().rfind(|other| mentions(other, &name))? else {
        return None;
    };
    let start = first
        .init
        .as_ref()
        .filter(|_| bound(&first.pat).as_ref() == Some(&name))?;
    let step = words(it.body.stmts.last()?).concat();
    let is_step =
        [format!("{name}+=1"), format!("{name}={name}+1")].contains(&step.replace(';', ""));

    // Nothing else may change the counter, or the end of the range.
    let (end, mut changes) = (words(&test.right), 0);
    walk(&it.body, |expr| {
        let changed = match expr {
            Expr::Assign(it) => &it.left,
            Expr::Binary(it) if text(&it.op).ends_with('=') && !is_comparison(&it.op) => &it.left,
            Expr::Reference(it) if it.mutability.is_some() => &it.expr,
            Expr::MethodCall(it) if !matches!(&*it.method.to_string(), "len" | "get" | "clone") => {
                changes += usize::from(variable(&it.receiver).is_some_and(|it| end.contains(&it)));
                return;
            }
            Expr::Continue(_) => return changes += 1,
            _ => return,
        };
        let is_item = matches!(**changed, Expr::Index(_));
        let changed = variable(start_of(changed)).filter(|_| !is_item);
        changes += usize::from(changed.is_some_and(|it| it == name || end.contains(&it)));
    });
    // A later `let` of the same name is another variable.
    let is_new =
        |it: &Stmt| matches!(it, Stmt::Local(it) if bound(&it.pat).as_ref() == Some(&name));
    let is_used_later = after
        .iter()
        .find(|it| mentions(it, &name))
        .is_some_and(|it| !is_new(it));
    let range = format!("{}{dots}{}", text(&start.expr), text(&test.right));
    (is_step && changes == 1 && !is_used_later).then_some((name, range))
}

pub fn is_comparison(sign: &BinOp) -> bool {
    use BinOp::{Eq, Ge, Gt, Le, Lt, Ne};
    matches!(sign, Eq(_) | Ne(_) | Lt(_) | Le(_) | Gt(_) | Ge(_))
}
