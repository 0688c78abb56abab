//! Finds a pattern among a file's tokens. The top of `table.toml` says how a pattern is written.

use std::ops::Range;

use super::tokens::{Kind, Token, tokens};

/// The most tokens that `…` passes over, so that a huge array cannot make a report slow.
const REACH: usize = 200;

pub struct Code<'a> {
    pub tokens: Vec<Token<'a>>,
    /// Which of them the compiler points at.
    pub marked: Range<usize>,
}

impl<'a> Code<'a> {
    /// A mark on the space between two tokens counts as one on the second.
    pub fn new(source: &'a str, mark: Range<usize>) -> Self {
        let tokens = tokens(source);
        let first = tokens.partition_point(|token| token.bytes.end <= mark.start);
        let end = tokens.partition_point(|token| token.bytes.start < mark.end);
        Self {
            tokens,
            marked: first..end,
        }
    }

    /// For each place where the pattern fits, the token at its `^`, or else its first.
    pub fn find(&self, pattern: &str) -> impl Iterator<Item = &Token<'a>> {
        let items: Vec<_> = pattern.split_whitespace().collect();
        let is_anchored = items.contains(&"^");
        (0..self.tokens.len())
            .filter(move |&at| self.fits(&items, at))
            .filter_map(move |at| {
                let at = if is_anchored { self.marked.start } else { at };
                self.tokens.get(at)
            })
    }

    fn fits(&self, items: &[&str], at: usize) -> bool {
        let Some((&item, rest)) = items.split_first() else {
            return true;
        };
        let token = self.tokens.get(at);
        let group = |opening| {
            let end = token
                .filter(|token| token.text == opening)
                .and_then(|_| self.after(at));
            end.is_some_and(|end| self.fits(rest, end))
        };
        match item {
            "^" => at == self.marked.start && self.fits(rest, at),
            "$" => at == self.marked.end && self.fits(rest, at),
            "START" => self.starts_a_statement(at) && self.fits(rest, at),
            "EOL" => self.starts_a_line(at) && self.fits(rest, at),
            "~EOL" => !self.starts_a_line(at) && self.fits(rest, at),
            "SPACE" => self.follows_a_space(at) && self.fits(rest, at),
            "(…)" => group("("),
            "{…}" => group("{"),
            "…" => {
                let step = |&at: &usize| match self.tokens.get(at)?.text {
                    ";" | "{" | ")" | "]" | "}" => None,
                    _ => self.after(at),
                };
                let mut places = std::iter::successors(Some(at), step).take(REACH);
                places.any(|at| self.fits(rest, at))
            }
            _ => {
                token.is_some_and(|token| chooses(item, |choice| is(token, choice)))
                    && self.fits(rest, at + 1)
            }
        }
    }

    /// The place after a token, or after all that it opens.
    fn after(&self, at: usize) -> Option<usize> {
        let mut depth = 0;
        let length = self.tokens[at..].iter().position(|token| {
            depth += token.depth();
            depth <= 0
        })?;
        Some(at + length + 1)
    }

    fn starts_a_statement(&self, at: usize) -> bool {
        at == 0 || matches!(self.tokens[at - 1].text, ";" | "{" | "}")
    }

    fn follows_a_space(&self, at: usize) -> bool {
        let pair = self.tokens.get(at.saturating_sub(1)..=at);
        matches!(pair, Some([before, token]) if before.bytes.end < token.bytes.start)
    }

    fn starts_a_line(&self, at: usize) -> bool {
        let line = |at: usize| self.tokens.get(at).map(|token| token.line);
        at == 0 || line(at - 1) != line(at)
    }
}

/// Whether `a|b` has a choice that `holds`, or `~a|b` has none.
pub fn chooses(item: &str, holds: impl Fn(&str) -> bool) -> bool {
    match item.strip_prefix('~') {
        Some(choices) => !choices.split('|').any(holds),
        None if item == "|" => holds(item),
        None => item.split('|').any(holds),
    }
}

fn is(token: &Token, choice: &str) -> bool {
    let is_text = token.kind == Kind::Text;
    match choice {
        "NAME" => token.is_name(),
        "VARIABLE" => {
            token.is_name()
                && token.text.starts_with(char::is_lowercase)
                && !matches!(token.text, "true" | "false")
        }
        "VALUE" => token.ends_a_value(),
        "NUMBER" => token.kind == Kind::Number,
        "CHAR" => token.kind == Kind::Char,
        "TEXT" => is_text,
        "LETTER" => is_text && token.text.replace('\\', "").chars().count() == r#""a""#.len(),
        "PLACEHOLDER" => is_text && placeholders(token.text).any(is_plain_name),
        "CALCULATION" => is_text && placeholders(token.text).any(is_calculation),
        "QUOTED" => token.kind == Kind::Quoted,
        "TEMPLATE" => token.kind == Kind::Template,
        "HASH" => token.kind == Kind::Hash,
        "DIVISION" => token.kind == Kind::Division,
        "QUIET_DIVISION" => token.kind == Kind::QuietDivision,
        "LOGIC" => matches!(token.text, "&&" | "||"),
        "COMPARE" => matches!(token.text, "<" | "<=" | ">" | ">=" | "==" | "!="),
        "ARITHMETIC" => matches!(
            token.text,
            "+" | "-" | "*" | "/" | "%" | "+=" | "-=" | "*=" | "/="
        ),
        _ => token.text == choice,
    }
}

/// What each pair of braces in a text holds, up to any `:`. Two `{` in a row open nothing.
fn placeholders(text: &str) -> impl Iterator<Item = &str> {
    let opened = text.split("{{").flat_map(|part| part.split('{').skip(1));
    opened.filter_map(|rest| rest.split_once('}')?.0.split(':').next())
}

fn is_plain_name(inside: &str) -> bool {
    matches!(&tokens(inside)[..], [only] if only.is_name())
}

fn is_calculation(inside: &str) -> bool {
    inside.contains(['+', '-', '*', '/', '%', '.', '(', '[']) && !inside.contains('"')
}
