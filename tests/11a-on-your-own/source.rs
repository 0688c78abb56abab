//! Reads a drill's code, for the rules that no answer can show.

/// The first of `words` that the drill uses outside its comments and strings.
pub fn first_used<'a>(id: &str, words: &[&'a str]) -> Option<&'a str> {
    let code = without_prose(&kit::drill(id));
    let mut used = code.split(|c: char| !c.is_alphanumeric() && c != '_');
    used.find_map(|word| words.iter().copied().find(|&wanted| wanted == word))
}

fn without_prose(mut rest: &str) -> String {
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
