//! Text that only ever holds one of a few values, and is compared with them.

use std::collections::{BTreeMap, BTreeSet};

use syn::visit::Visit;
use syn::{BinOp, Block, Expr, Field, Lit, Member, Stmt};

use super::{blocks, bound, variable, walk};
use crate::Finding;
use crate::source::{self, Function, Source, text};

/// Each gives the same text in another form.
const SAME_TEXT: [&str; 6] = ["as_ref", "as_str", "clone", "into", "to_owned", "to_string"];
/// The only other methods that are known to leave it as it is.
const LOOKS: [&str; 5] = ["contains", "is_empty", "len", "starts_with", "to_lowercase"];
const MOST_VALUES: usize = 8;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Holder {
    /// By its function's place in the list, and its name.
    Variable(usize, String),
    Field(String),
    /// What the function of this name returns.
    Return(String),
}

#[derive(Default)]
struct Facts {
    /// Its file, its line, and what to call it.
    declared: Option<(String, usize, String)>,
    values: BTreeSet<String>,
    /// Whose values it is given.
    sources: BTreeSet<Holder>,
    /// Whether it may be given any other value.
    is_open: bool,
    is_compared: bool,
}

#[derive(Default)]
struct Flow(BTreeMap<Holder, Facts>);

pub fn find(source: &Source, functions: &[Function]) -> Vec<Finding> {
    let mut flow = Flow::default();
    for file in &source.files {
        Fields(&mut flow, &file.name).visit_file(&file.syntax);
    }
    for (place, function) in functions.iter().enumerate() {
        flow.follow(place, function);
    }
    let mut found = Vec::new();
    for (holder, facts) in flow.0.iter().filter(|(_, facts)| facts.is_compared) {
        let values = flow
            .values(holder, &mut BTreeSet::new())
            .unwrap_or_default();
        if let Some((file, line, name)) = &facts.declared
            && let [earlier @ .., last] = &Vec::from_iter(values)[..]
            && (1..MOST_VALUES).contains(&earlier.len())
        {
            let values = format!("{} or {last}", earlier.join(", "));
            found.push(
                Finding::new("strings", file, *line)
                    .with("name", name)
                    .with("values", values),
            );
        }
    }
    found
}

struct Fields<'a>(&'a mut Flow, &'a str);

impl Visit<'_> for Fields<'_> {
    fn visit_field(&mut self, field: &Field) {
        if let Some(name) = &field.ident {
            let facts = self.0.of(Holder::Field(name.to_string()));
            // Two structs have a field of this name, and there is no telling whose is meant.
            facts.is_open |= facts.declared.is_some();
            let words = format!("The field `{name}`");
            facts.declared = Some((self.1.to_owned(), name.span().start().line, words));
        }
    }
}

impl Flow {
    fn of(&mut self, holder: Holder) -> &mut Facts {
        self.0.entry(holder).or_default()
    }

    /// `None` if it may hold others too.
    fn values(&self, holder: &Holder, seen: &mut BTreeSet<Holder>) -> Option<BTreeSet<String>> {
        let facts = self
            .0
            .get(holder)
            .filter(|it| it.declared.is_some() && !it.is_open)?;
        let mut values = facts.values.clone();
        for source in &facts.sources {
            if seen.insert(source.clone()) {
                values.extend(self.values(source, seen)?);
            }
        }
        Some(values)
    }

    fn follow(&mut self, place: usize, function: &Function) {
        let (file, returned) = (&function.file.name, Holder::Return(function.name()));
        let facts = self.of(returned.clone());
        facts.is_open |= facts.declared.is_some();
        let words = format!("What `{}` returns", function.name());
        facts.declared = Some((file.clone(), *function.lines().start(), words));
        self.give_last(place, &returned, function.body);
        self.declare_variables(place, function);

        walk(function.body, |expr| match expr {
            Expr::Return(it) => it
                .expr
                .iter()
                .for_each(|value| self.give(place, &returned, value)),
            Expr::Assign(it) => holder(place, &it.left)
                .iter()
                .for_each(|to| self.give(place, to, &it.right)),
            Expr::Struct(it) => {
                for field in &it.fields {
                    self.give(place, &Holder::Field(text(&field.member)), &field.expr);
                }
            }
            Expr::Binary(it) if matches!(it.op, BinOp::Eq(_) | BinOp::Ne(_)) => {
                for (one, other) in [(&it.left, &it.right), (&it.right, &it.left)] {
                    if let (Some(holder), Some(_)) = (holder(place, one), literal(other)) {
                        self.of(holder).is_compared = true;
                    }
                }
            }
            Expr::Match(it) if it.arms.iter().any(|arm| text(&arm.pat).starts_with('"')) => {
                holder(place, &it.expr)
                    .into_iter()
                    .for_each(|it| self.of(it).is_compared = true);
            }
            Expr::Binary(it) if matches!(it.op, BinOp::AddAssign(_)) => self.open(place, &it.left),
            Expr::Reference(it) if it.mutability.is_some() => self.open(place, &it.expr),
            Expr::MethodCall(it)
                if !SAME_TEXT.iter().chain(&LOOKS).any(|name| it.method == name) =>
            {
                self.open(place, &it.receiver);
            }
            _ => {}
        });
    }

    /// A name that also comes from a parameter or a pattern may hold anything.
    fn declare_variables(&mut self, place: usize, function: &Function) {
        struct Patterns(Vec<String>);
        impl Visit<'_> for Patterns {
            fn visit_pat_ident(&mut self, it: &syn::PatIdent) {
                self.0.push(it.ident.to_string());
            }
        }
        let mut names = Patterns(Vec::new());
        names.visit_signature(function.signature);
        names.visit_block(function.body);
        blocks(function.body, &mut |block| {
            for statement in &block.stmts {
                if let Stmt::Local(local) = statement
                    && let Some(name) = bound(&local.pat)
                {
                    names
                        .0
                        .iter()
                        .position(|it| *it == name)
                        .map(|at| names.0.swap_remove(at));
                    let holder = Holder::Variable(place, name.clone());
                    let at = (
                        function.file.name.clone(),
                        *source::lines(local).start(),
                        format!("`{name}`"),
                    );
                    self.of(holder.clone()).declared.get_or_insert(at);
                    local
                        .init
                        .iter()
                        .for_each(|init| self.give(place, &holder, &init.expr));
                }
            }
        });
        for name in names.0 {
            self.of(Holder::Variable(place, name)).is_open = true;
        }
    }

    fn open(&mut self, place: usize, expr: &Expr) {
        // A method on a return value changes only that one.
        if let Some(holder @ (Holder::Variable(..) | Holder::Field(_))) = holder(place, expr) {
            self.of(holder).is_open = true;
        }
    }

    fn give(&mut self, place: usize, to: &Holder, value: &Expr) {
        match (value, literal(value), holder(place, value)) {
            (_, Some(literal), _) => _ = self.of(to.clone()).values.insert(literal),
            (Expr::If(it), ..) => {
                self.give_last(place, to, &it.then_branch);
                it.else_branch
                    .iter()
                    .for_each(|(_, other)| self.give(place, to, other));
            }
            (Expr::Match(it), ..) => it
                .arms
                .iter()
                .for_each(|arm| self.give(place, to, &arm.body)),
            (Expr::Block(it), ..) => self.give_last(place, to, &it.block),
            (Expr::Return(_) | Expr::Continue(_) | Expr::Break(_), ..) => {}
            (.., Some(source)) => _ = self.of(to.clone()).sources.insert(source),
            _ => self.of(to.clone()).is_open = true,
        }
    }

    fn give_last(&mut self, place: usize, to: &Holder, block: &Block) {
        match block.stmts.last() {
            Some(Stmt::Expr(value, None)) => self.give(place, to, value),
            Some(Stmt::Macro(it)) if it.semi_token.is_none() => self.of(to.clone()).is_open = true,
            _ => {}
        }
    }
}

/// Without what only changes its form.
fn bare(expr: &Expr) -> &Expr {
    match expr {
        Expr::MethodCall(it) if SAME_TEXT.iter().any(|name| it.method == name) => {
            bare(&it.receiver)
        }
        Expr::Call(it) if text(&it.func) == "String::from" && it.args.len() == 1 => {
            bare(&it.args[0])
        }
        Expr::Reference(it) => bare(&it.expr),
        Expr::Paren(it) => bare(&it.expr),
        _ => expr,
    }
}

/// With its quotes.
fn literal(expr: &Expr) -> Option<String> {
    match bare(expr) {
        Expr::Lit(it) if matches!(it.lit, Lit::Str(_)) => Some(text(it)),
        Expr::Call(it) if text(&it.func) == "String::new" => Some("\"\"".to_owned()),
        _ => None,
    }
}

fn holder(place: usize, expr: &Expr) -> Option<Holder> {
    match bare(expr) {
        Expr::Field(it) if let Member::Named(name) = &it.member => {
            Some(Holder::Field(name.to_string()))
        }
        Expr::Call(it) => Some(Holder::Return(
            text(&it.func).rsplit("::").next()?.to_owned(),
        )),
        Expr::MethodCall(it) => Some(Holder::Return(it.method.to_string())),
        other => Some(Holder::Variable(place, variable(other)?)),
    }
}
