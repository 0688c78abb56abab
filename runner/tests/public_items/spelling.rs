//! Writes a piece of Rust on one line, in the same way however the source lays it out.

use quote::{ToTokens, quote};
use syn::visit_mut::{self, VisitMut};
use syn::{FnArg, Generics, Receiver, Signature, Type, parse_quote};

/// Tokens are printed with a space between each two, and a list that is wrapped ends in a comma.
const TIDY: &[(&str, &str)] = &[
    (" :", ":"),
    (":: ", "::"),
    (" <", "<"),
    ("< ", "<"),
    (" >", ">"),
    (" ,", ","),
    (" ;", ";"),
    ("& ", "&"),
    ("Fn (", "Fn("),
    ("FnMut (", "FnMut("),
    (",>", ">"),
    (",)", ")"),
];

/// Puts this type in place of `Self`.
pub struct SelfIs(pub Type);

impl VisitMut for SelfIs {
    fn visit_type_mut(&mut self, ty: &mut Type) {
        if *ty == parse_quote!(Self) {
            *ty = self.0.clone();
        } else {
            visit_mut::visit_type_mut(self, ty);
        }
    }
}

pub fn text(tokens: impl ToTokens) -> String {
    let mut text = tokens.to_token_stream().to_string();
    for (untidy, tidy) in TIDY {
        text = text.replace(untidy, tidy);
    }
    text.trim_end_matches(',').to_owned()
}

/// Without the names of the function and its parameters.
pub fn signature(sig: &Signature) -> String {
    let Signature {
        constness,
        asyncness,
        safety,
        generics,
        output,
        ..
    } = sig;
    let inputs = sig.inputs.iter().map(|input| match input {
        FnArg::Typed(parameter) => text(&parameter.ty),
        FnArg::Receiver(receiver) => text(Receiver {
            mutability: None,
            ..receiver.clone()
        }),
    });
    let inputs = inputs.collect::<Vec<_>>().join(", ");
    let head = text(quote!(#constness #asyncness #safety fn #generics));
    let clause = &generics.where_clause;
    let tail = text(quote!(#output #clause));
    format!("{head}({inputs}) {tail}").trim_end().to_owned()
}

pub fn generics(generics: &Generics) -> String {
    let clause = &generics.where_clause;
    text(quote!(#generics #clause))
}

pub fn bounds(bounds: impl ToTokens) -> String {
    match text(bounds).as_str() {
        "" => String::new(),
        bounds => format!(": {bounds}"),
    }
}

pub fn braces(names: &[String]) -> String {
    match names {
        [] => "{}".into(),
        _ => format!("{{ {} }}", names.join(", ")),
    }
}

pub fn sorted(names: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut names = Vec::from_iter(names);
    names.sort();
    names
}
