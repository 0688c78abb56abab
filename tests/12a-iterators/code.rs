//! Reads a drill's text, for the rules that no result can show.

/// Whether the drill's code has one of these words or signs, outside comments and quotes.
pub fn has_any(drill: &str, wanted: &[&str]) -> bool {
    let text = kit::drill(drill);
    let mut rest = text.as_str();
    while let Some(first) = rest.chars().next() {
        if let Some(comment) = rest.strip_prefix("//") {
            rest = after(comment, "\n");
        } else if let Some(comment) = rest.strip_prefix("/*") {
            rest = after(comment, "*/");
        } else if let Some(quoted) = rest.strip_prefix('"') {
            rest = after_quote(quoted);
        } else {
            let word = rest.find(|c: char| !c.is_alphanumeric() && c != '_');
            let (token, others) = rest.split_at(word.unwrap_or(rest.len()).max(first.len_utf8()));
            if wanted.contains(&token) {
                return true;
            }
            rest = others;
        }
    }
    false
}

fn after<'a>(text: &'a str, mark: &str) -> &'a str {
    text.split_once(mark).map_or("", |(_, rest)| rest)
}

/// What follows the quote that closes a text. A quote after a backslash does not close it.
fn after_quote(text: &str) -> &str {
    let mut letters = text.chars();
    while let Some(letter) = letters.next() {
        match letter {
            '"' => break,
            '\\' => _ = letters.next(),
            _ => {}
        }
    }
    letters.as_str()
}
