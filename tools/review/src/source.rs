//! The files of a lesson that the learner has written in, parsed.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use anyhow::Result;
use ludus::authors::derive;
use ludus::authors::lesson::{Lesson, MAIN};
use ludus::judge::verdict::Place;
use ludus::learner::folder::Named;
use ludus::learner::owner;
use ludus::learner::work::Work;
use ludus::system::files;
use proc_macro2::TokenTree;
use quote::ToTokens;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Block, ImplItemFn, ItemFn, ItemMod, Signature};

pub struct Source<'a> {
    pub lesson: &'a Lesson,
    pub files: Vec<File>,
    /// Whether any file of the lesson has a test.
    pub has_tests: bool,
}

pub struct File {
    /// From the lesson's folder.
    pub name: String,
    pub text: String,
    pub syntax: syn::File,
    /// The lines of its starter, trimmed.
    given: BTreeSet<String>,
}

/// One that is not a test, or inside one.
#[derive(Clone, Copy)]
pub struct Function<'a> {
    pub file: &'a File,
    pub signature: &'a Signature,
    pub body: &'a Block,
}

impl<'a> Source<'a> {
    pub fn read(lesson: &'a Lesson, work: &Work) -> Result<Self> {
        let (found, starter) = (work.found(lesson), derive::starter(lesson)?);
        let named = Named::in_sources(&work.package(lesson).files);
        let (mut files, mut has_tests) = (Vec::new(), false);
        for name in found.files.keys().filter(|name| name.ends_with(".rs")) {
            let text = work.text(lesson, name);
            has_tests |= text.contains("#[test]");
            let is_built = match name.as_str() {
                MAIN => lesson.is_project,
                name => starter.contains_key(name) || name == "src/lib.rs" || named.has(name),
            };
            if is_built
                && !name.contains("tests/")
                && owner::is_work(lesson, found, name)?
                && let Ok(syntax) = syn::parse_file(&text)
            {
                let given = starter.get(name).filter(|_| !lesson.is_project);
                let given = given.map(|it| files::text(it)).unwrap_or_default();
                files.push(File {
                    name: name.clone(),
                    given: given.lines().map(|line| line.trim().to_owned()).collect(),
                    text,
                    syntax,
                });
            }
        }
        Ok(Self {
            lesson,
            files,
            has_tests,
        })
    }

    pub fn file(&self, name: &str) -> Option<&File> {
        self.files.iter().find(|file| file.name == name)
    }

    pub fn functions(&self) -> Vec<Function<'_>> {
        let of_file = |file| {
            let mut finder = Finder(file, Vec::new());
            finder.visit_file(&finder.0.syntax);
            finder.1
        };
        self.files.iter().flat_map(of_file).collect()
    }

    /// The innermost.
    pub fn function_at(&self, at: &Place) -> Option<Function<'_>> {
        self.functions().into_iter().rfind(|it| it.holds(at))
    }
}

impl File {
    pub fn line(&self, number: usize) -> &str {
        self.text.lines().nth(number - 1).unwrap_or_default()
    }

    /// Whether the learner wrote this line, or changed it.
    pub fn is_own(&self, number: usize) -> bool {
        !self.given.contains(self.line(number).trim())
    }
}

impl Function<'_> {
    pub fn name(&self) -> String {
        self.signature.ident.to_string()
    }

    pub fn lines(&self) -> RangeInclusive<usize> {
        self.signature.fn_token.span.start().line..=*lines(self.body).end()
    }

    pub fn holds(&self, at: &Place) -> bool {
        at.file == self.file.name && self.lines().contains(&at.line)
    }
}

struct Finder<'a>(&'a File, Vec<Function<'a>>);

impl<'a> Finder<'a> {
    fn add(&mut self, attributes: &[Attribute], signature: &'a Signature, body: &'a Block) {
        if !is_for_tests(attributes) {
            self.1.push(Function {
                file: self.0,
                signature,
                body,
            });
            self.visit_block(body);
        }
    }
}

impl<'a> Visit<'a> for Finder<'a> {
    fn visit_item_fn(&mut self, it: &'a ItemFn) {
        self.add(&it.attrs, &it.sig, &it.block);
    }

    fn visit_impl_item_fn(&mut self, it: &'a ImplItemFn) {
        self.add(&it.attrs, &it.sig, &it.block);
    }

    fn visit_item_mod(&mut self, it: &'a ItemMod) {
        if !is_for_tests(&it.attrs) {
            visit::visit_item_mod(self, it);
        }
    }
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|it| mentions(it, "test"))
}

pub fn lines(code: &impl Spanned) -> RangeInclusive<usize> {
    let span = code.span();
    span.start().line..=span.end().line
}

/// Such as "3 to 9".
pub fn from_to(lines: &RangeInclusive<usize>) -> String {
    format!("{} to {}", lines.start(), lines.end())
}

/// Its names, values and signs, and an opening bracket for each pair. Each sign is one character.
pub fn words(code: &impl ToTokens) -> Vec<String> {
    let word = |token: TokenTree| match token {
        TokenTree::Group(group) => {
            let opening = format!("{:?}", group.delimiter());
            [vec![opening], words(&group.stream())].concat()
        }
        other => vec![other.to_string()],
    };
    code.to_token_stream().into_iter().flat_map(word).collect()
}

/// Also where a format string has it between braces.
pub fn mentions(code: &impl ToTokens, name: &str) -> bool {
    let gaps = [format!("{{{name}}}"), format!("{{{name}:")];
    let is_it = |word: &String| word == name || gaps.iter().any(|gap| word.contains(gap));
    words(code).iter().any(is_it)
}

/// As it was written.
pub fn text(code: &impl Spanned) -> String {
    code.span().source_text().unwrap_or_default()
}
