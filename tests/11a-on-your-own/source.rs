//! Reads a drill's code, for the rules that no answer can show.

/// The names, keywords and numbers in some code.
pub fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_')
}

/// A file in `drills`, without its comments and strings. A missing file has no code.
pub fn code(id: &str) -> String {
    let text = kit::drill(id);
    let mut rest = text.as_str();
    let mut code = String::new();
    loop {
        let marks = [("//", "\n"), ("/*", "*/"), ("\"", "\"")].into_iter();
        let found = marks.filter_map(|(open, close)| Some((rest.find(open)?, open, close)));
        let Some((at, open, close)) = found.min() else {
            return code + rest;
        };
        code = code + &rest[..at] + " ";
        let inside = &rest[at + open.len()..];
        rest = inside.split_once(close).map_or("", |(_, after)| after);
    }
}
