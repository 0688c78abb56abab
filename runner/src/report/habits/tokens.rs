//! Cuts a file into tokens. The file does not compile and may be half Python, so nothing is refused.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// A name or a keyword.
    Word,
    Number,
    Text,
    Char,
    Lifetime,
    Symbol,
    /// Text between single quotes.
    Quoted,
    /// Text between backticks.
    Template,
    /// A comment that begins with `#`.
    Hash,
    /// A `//` comment that reads as a division, and hides a `;` or a bracket that the code needs.
    Division,
    /// One that reads as a division, in code that can do without it.
    QuietDivision,
}

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub bytes: Range<usize>,
    /// Where it begins, counted from 1.
    pub line: usize,
}

/// The longer of two that begin alike comes first.
const SYMBOLS: [&str; 22] = [
    "===", "!==", "..=", "...", "::", "->", "=>", "==", "!=", "<=", ">=", "&&", "||", "..", "+=",
    "-=", "*=", "/=", "**", "++", "--", "??",
];

/// Those that cannot stand for a value, as `self` and `true` can.
const KEYWORDS: [&str; 27] = [
    "as", "break", "const", "continue", "dyn", "else", "enum", "fn", "for", "if", "impl", "in",
    "let", "loop", "match", "mod", "move", "mut", "pub", "ref", "return", "static", "struct",
    "trait", "use", "where", "while",
];

impl Token<'_> {
    pub fn is_name(&self) -> bool {
        self.kind == Kind::Word && !KEYWORDS.contains(&self.text)
    }

    /// Whether an expression may end here.
    pub fn ends_a_value(&self) -> bool {
        self.is_name()
            || matches!(self.kind, Kind::Number | Kind::Text | Kind::Char)
            || matches!(self.text, ")" | "]")
    }

    /// How much deeper in brackets the next token is.
    pub fn depth(&self) -> isize {
        match self.text {
            "(" | "[" | "{" => 1,
            ")" | "]" | "}" => -1,
            _ => 0,
        }
    }
}

/// Comments are left out, except those that read as a division.
pub fn tokens(source: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let (mut start, mut line) = (0, 1);
    while start < source.len() {
        let rest = &source[start..];
        let (kind, length) = next(rest, tokens.last());
        let text = &rest[..length];
        let kind = kind.or_else(|| division(&tokens, line, text, &rest[length..]));
        let bytes = start..start + length;
        tokens.extend(kind.map(|kind| Token {
            kind,
            text,
            bytes,
            line,
        }));
        line += text.matches('\n').count();
        start += length;
    }
    tokens
}

/// The kind and length of what `rest` begins with. Spaces and comments have no kind.
fn next(rest: &str, before: Option<&Token>) -> (Option<Kind>, usize) {
    let run = |of: fn(char) -> bool| rest.find(|c| !of(c)).unwrap_or(rest.len());
    let line = || &rest[..run(|c| c != '\n')];
    let first = rest.chars().next().unwrap_or_default();
    let (kind, length) = match first {
        _ if first.is_whitespace() => return (None, run(char::is_whitespace)),
        '/' if rest.starts_with("//") => return (None, line().len()),
        '/' if rest.starts_with("/*") => return (None, block_comment(rest)),
        '#' if rest.starts_with("# ") && !rest.starts_with("# [") => (Kind::Hash, line().len()),
        '"' => (Kind::Text, closed(rest, '"').unwrap_or(rest.len())),
        '`' => closed(line(), '`').map_or((Kind::Symbol, 1), |end| (Kind::Template, end)),
        '\'' => single_quote(line(), before),
        '0'..='9' => (Kind::Number, number(rest)),
        _ if is_in_word(first) => match raw_text(rest) {
            Some(length) => (Kind::Text, length),
            None => (Kind::Word, run(is_in_word)),
        },
        _ => {
            let symbol = SYMBOLS.iter().find(|symbol| rest.starts_with(*symbol));
            (Kind::Symbol, symbol.map_or(first.len_utf8(), |s| s.len()))
        }
    };
    (Some(kind), length)
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn word(rest: &str) -> usize {
    rest.find(|c| !is_in_word(c)).unwrap_or(rest.len())
}

fn number(rest: &str) -> usize {
    let whole = word(rest);
    match rest[whole..].strip_prefix('.') {
        Some(part) if part.starts_with(|c: char| c.is_ascii_digit()) => whole + 1 + word(part),
        _ => whole,
    }
}

/// The length of what `rest` opens with a quote, if the quote is closed.
fn closed(rest: &str, quote: char) -> Option<usize> {
    let mut chars = rest.char_indices().skip(1);
    while let Some((at, c)) = chars.next() {
        if c == quote {
            return Some(at + 1);
        } else if c == '\\' {
            chars.next();
        }
    }
    None
}

fn raw_text(rest: &str) -> Option<usize> {
    let hashes = rest.strip_prefix('r').or(rest.strip_prefix("br"))?;
    let inside = hashes.trim_start_matches('#').strip_prefix('"')?;
    let end = format!("\"{}", &hashes[..hashes.len() - inside.len() - 1]);
    let length = inside.find(&end).map_or(inside.len(), |at| at + end.len());
    Some(rest.len() - inside.len() + length)
}

fn block_comment(rest: &str) -> usize {
    let (mut depth, mut at) = (0, 0);
    while let Some(pair) = rest.as_bytes().get(at..at + 2) {
        match pair {
            b"/*" => (depth, at) = (depth + 1, at + 2),
            b"*/" if depth == 1 => return at + 2,
            b"*/" => (depth, at) = (depth - 1, at + 2),
            _ => at += 1,
        }
    }
    rest.len()
}

fn single_quote(line: &str, before: Option<&Token>) -> (Kind, usize) {
    let lifetime = (Kind::Lifetime, 1 + word(&line[1..]));
    let Some(end) = closed(line, '\'') else {
        return lifetime;
    };
    let inside = &line[1..end - 1];
    let is_escape = inside.starts_with('\\') && (inside.len() == 2 || inside.ends_with('}'));
    let is_label = [": loop", ": for ", ": while "]
        .iter()
        .any(|start| line[lifetime.1..].starts_with(start));
    if inside.chars().count() == 1 || is_escape {
        (Kind::Char, end)
    } else if is_label
        || line[end..].starts_with(is_in_word)
        || before.is_some_and(|token| matches!(token.text, "&" | "<" | "break" | "continue"))
    {
        lifetime
    } else {
        (Kind::Quoted, end)
    }
}

/// Whether a comment is Python's `//`: it follows a value on the same line, and holds a calculation
/// with numbers and with names from the code above. Prose has two words in a row, or an unknown one.
fn division(before: &[Token], line: usize, comment: &str, after: &str) -> Option<Kind> {
    let divisor = comment.strip_prefix("//")?;
    before
        .last()
        .filter(|last| last.line == line && last.ends_a_value())?;
    // A real comment may follow the division.
    let divisor = divisor.strip_prefix('=').unwrap_or(divisor);
    let divisor = tokens(divisor.split("//").next()?);
    let (first, last) = (divisor.first()?, divisor.last()?);
    let is_known = |name: &Token| before.iter().any(|token| token.text == name.text);
    let is_operand = |token: &Token| matches!(token.kind, Kind::Word | Kind::Number);
    let is_prose = divisor.windows(2).any(|pair| {
        pair[0].ends_a_value() && is_operand(&pair[1]) && !matches!(pair[1].text, "as" | "else")
    });
    let begins_well = match first.kind {
        Kind::Word => first.is_name() && is_known(first),
        kind => kind == Kind::Number || first.text == "(",
    };
    if is_prose || !begins_well || divisor.iter().any(|token| token.text == ":") {
        return None;
    }

    let code_goes_on = !after.trim_start().starts_with(['}', ')', ']', ';', '.']);
    let is_balanced = divisor.iter().map(Token::depth).sum::<isize>() == 0;
    let is_arithmetic = |token: &Token| match token.kind {
        Kind::Word => token.text == "as" || is_known(token),
        kind => kind == Kind::Number || "+-*/%();".contains(token.text),
    };
    if !is_balanced || (matches!(last.text, ";" | ",") && code_goes_on) {
        Some(Kind::Division)
    } else if !code_goes_on && divisor.iter().all(is_arithmetic) {
        Some(Kind::QuietDivision)
    } else {
        None
    }
}
