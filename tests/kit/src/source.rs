//! Reads a drill's code, for the rare rule that no answer can show.

/// The file `drills/<id>.rs`, with a space for each comment and nothing between any quotes. A
/// missing file has no code.
pub fn code(id: &str) -> String {
    bare(&crate::drill_file(id))
}

/// The words and signs of some code. A sign is one character.
pub fn tokens(mut code: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = code.chars().next() {
        let (token, rest) = code.split_at(word(code).len().max(first.len_utf8()));
        if !first.is_whitespace() {
            tokens.push(token);
        }
        code = rest;
    }
    tokens
}

/// The first of these words or signs that a drill's [`code`] has.
pub fn first_of<'a>(id: &str, wanted: &[&'a str]) -> Option<&'a str> {
    let code = code(id);
    let find = |token| wanted.iter().copied().find(|&own| own == token);
    tokens(&code).into_iter().find_map(find)
}

fn bare(mut text: &str) -> String {
    let mut code = String::new();
    while let Some(first) = text.chars().next() {
        let (kept, rest) = if text.starts_with("//") {
            (" ", &text[text.find('\n').unwrap_or(text.len())..])
        } else if let Some(comment) = text.strip_prefix("/*") {
            (" ", after_comment(comment))
        } else if let Some(quoted) = text.strip_prefix('"') {
            ("\"\"", after_quote(quoted, '"'))
        } else if let Some(rest) = after_raw_string(text) {
            ("\"\"", rest)
        } else if is_char(text) {
            ("''", after_quote(&text[1..], '\''))
        } else {
            text.split_at(word(text).len().max(first.len_utf8()))
        };
        code += kept;
        text = rest;
    }
    code
}

/// The name, keyword or number that `text` begins with, which may be empty.
fn word(text: &str) -> &str {
    let end = text.find(|c: char| !c.is_alphanumeric() && c != '_');
    &text[..end.unwrap_or(text.len())]
}

/// A lifetime begins with a quote too, but has no second one after its first letter.
fn is_char(text: &str) -> bool {
    text.starts_with("'\\") || (text.starts_with('\'') && text.chars().nth(2) == Some('\''))
}

fn after_comment(mut text: &str) -> &str {
    let mut depth = 1;
    while let (1.., Some(first)) = (depth, text.chars().next()) {
        let (change, length) = match text.get(..2) {
            Some("/*") => (1, 2),
            Some("*/") => (-1, 2),
            _ => (0, first.len_utf8()),
        };
        depth += change;
        text = &text[length..];
    }
    text
}

fn after_quote(text: &str, quote: char) -> &str {
    let mut letters = text.chars();
    while let Some(letter) = letters.next().filter(|&letter| letter != quote) {
        if letter == '\\' {
            letters.next();
        }
    }
    letters.as_str()
}

fn after_raw_string(text: &str) -> Option<&str> {
    let prefix = Some(word(text)).filter(|word| ["r", "br", "cr"].contains(word))?;
    let fenced = &text[prefix.len()..];
    let (hashes, quoted) = fenced.split_at(fenced.find(|c| c != '#')?);
    let closed = quoted.strip_prefix('"')?.split_once(&format!("\"{hashes}"));
    Some(closed.map_or("", |(_, rest)| rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_go_and_keep_words_apart() {
        assert_eq!(bare("a // b \" /*\nc //! d"), "a  \nc  ");
        assert_eq!(bare("a/* é /* c */ \" // */d/**/e/*/ */f"), "a d e f");
    }

    #[test]
    fn strings_are_emptied_and_hide_no_code() {
        assert_eq!(bare(r#"a("// \" /*", b"\\") + c"#), r#"a("", b"") + c"#);
        assert_eq!(bare(r###"r"\" a br##"x"# //"## b"###), r#""" a "" b"#);
        assert_eq!(bare(r#"r#match for"\"" r"#), r#"r#match for"" r"#);
    }

    #[test]
    fn a_char_is_emptied_and_a_lifetime_stays() {
        assert_eq!(
            bare(r#"'"' a '\'' '\\' '●' '\u{22}' b"#),
            "'' a '' '' '' '' b"
        );
        let code = "fn f<'a,'b>(x: &'a str) { 'l: loop {} }";
        assert_eq!(bare(code), code);
    }

    #[test]
    fn whatever_is_left_open_runs_to_the_end() {
        for open in ["/* /* */ b", "\"b\\", "r#\"b\"", "'\\"] {
            assert!(!bare(&format!("a {open}")).contains('b'), "{open}");
        }
    }

    #[test]
    fn a_token_is_a_whole_word_or_one_sign() {
        let wanted = ["for_each", "(", "|", "é1", "|", "60", ")"];
        assert_eq!(tokens("for_each(|é1|\n 60)"), wanted);
    }
}
