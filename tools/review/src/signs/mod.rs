//! What clippy cannot see. These go by how the code is written, and know no types.

mod clones;
mod counting;
mod input;
mod pasted;
mod printing;
mod strings;
mod testing;

use ludus::authors::lesson::MAIN;
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Block, Expr, Item, Macro, Token};

use crate::Finding;
use crate::source::Source;

pub fn all(source: &Source) -> Vec<Finding> {
    let functions = source.functions();
    let mut found = Vec::new();
    for function in &functions {
        found.extend(clones::find(function));
        found.extend(counting::find(function));
        let tested = testing::find(function);
        let unguarded = input::find(function, &functions).into_iter();
        found.extend(unguarded.filter(|it| tested.iter().all(|other| other.at != it.at)));
        found.extend(tested);
        found.extend(printing::find(function, &functions, source.lesson));
    }
    found.extend(strings::find(source, &functions));
    found.retain(|it| {
        source
            .file(&it.at.file)
            .is_some_and(|file| file.is_own(it.at.line))
    });
    found.extend(pasted::find(&functions));
    if source.lesson.is_project && !source.has_tests {
        found.push(Finding::new("untested", MAIN, 1));
    }
    found
}

/// Calls `visit` with each expression, outermost first. An inner function has a walk of its own.
pub fn walk(block: &Block, mut visit: impl FnMut(&Expr)) {
    Walker(&mut visit).visit_block(block);
}

fn walk_within(expr: &Expr, mut visit: impl FnMut(&Expr)) {
    Walker(&mut visit).visit_expr(expr);
}

struct Walker<'a>(&'a mut dyn FnMut(&Expr));

impl Visit<'_> for Walker<'_> {
    fn visit_expr(&mut self, expr: &Expr) {
        (self.0)(expr);
        visit::visit_expr(self, expr);
    }

    fn visit_macro(&mut self, call: &Macro) {
        arguments(call).iter().for_each(|it| self.visit_expr(it));
    }

    fn visit_item(&mut self, _: &Item) {}
}

/// Calls `visit` with each block, this one first.
fn blocks<'a>(block: &'a Block, visit: &mut dyn FnMut(&'a Block)) {
    struct Blocks<'a, 'v>(&'v mut dyn FnMut(&'a Block));
    impl<'a> Visit<'a> for Blocks<'a, '_> {
        fn visit_block(&mut self, block: &'a Block) {
            (self.0)(block);
            visit::visit_block(self, block);
        }

        fn visit_item(&mut self, _: &Item) {}
    }
    Blocks(visit).visit_block(block);
}

/// Each call of a macro that has one of these names.
fn macros<'a>(block: &'a Block, names: &[&str]) -> Vec<&'a Macro> {
    struct Macros<'a>(Vec<&'a Macro>);
    impl<'a> Visit<'a> for Macros<'a> {
        fn visit_macro(&mut self, call: &'a Macro) {
            self.0.push(call);
        }

        fn visit_item(&mut self, _: &Item) {}
    }
    let mut all = Macros(Vec::new());
    all.visit_block(block);
    all.0
        .retain(|call| names.iter().any(|name| call.path.is_ident(name)));
    all.0
}

/// Those of a macro that is called as a function is.
fn arguments(call: &Macro) -> Vec<Expr> {
    let parsed = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
    parsed.into_iter().flatten().collect()
}

/// The variable that an expression is.
fn variable(expr: &Expr) -> Option<String> {
    match expr {
        Expr::Path(it) => it.path.get_ident().map(ToString::to_string),
        _ => None,
    }
}

/// What a chain of methods, fields and indexes begins with.
fn start_of(expr: &Expr) -> &Expr {
    match expr {
        Expr::MethodCall(it) => start_of(&it.receiver),
        Expr::Field(it) => start_of(&it.base),
        Expr::Index(it) => start_of(&it.expr),
        Expr::Reference(it) => start_of(&it.expr),
        Expr::Paren(it) => start_of(&it.expr),
        Expr::Try(it) => start_of(&it.expr),
        Expr::Unary(it) => start_of(&it.expr),
        _ => expr,
    }
}

/// The name that a `let` gives, if it gives just one.
fn bound(pattern: &syn::Pat) -> Option<String> {
    match pattern {
        syn::Pat::Ident(it) => Some(it.ident.to_string()),
        syn::Pat::Type(it) => bound(&it.pat),
        _ => None,
    }
}
