//! Makes the paths in a text into links, on a terminal that has them.

use std::env;
use std::io::{self, IsTerminal};
use std::path::Path;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'/')
    .remove(b':')
    .remove(b'.')
    .remove(b'-')
    .remove(b'_');

/// Links each path that begins with `lessons` and names a file in `root`.
pub fn add(text: &str, root: &Path) -> String {
    // VS Code makes links of paths by itself, and its own lead to the line as well.
    let is_vs_code = env::var("TERM_PROGRAM").as_deref() == Ok("vscode");
    if io::stdout().is_terminal() && supports_hyperlinks::supports_hyperlinks() && !is_vs_code {
        linked(text, root)
    } else {
        text.to_owned()
    }
}

fn linked(mut text: &str, root: &Path) -> String {
    let is_in_path = |c: char| c.is_alphanumeric() || "/\\._-".contains(c);
    let mut linked = String::new();
    while let Some(start) = text.find("lessons") {
        let (before, rest) = text.split_at(start);
        let end = rest.find(|c| !is_in_path(c)).unwrap_or(rest.len());
        let name = rest[..end].trim_end_matches('.');
        let file = root.join(name);
        linked += before;
        if file.is_file() {
            linked += &format!("\x1b]8;;{}\x1b\\{name}\x1b]8;;\x1b\\", address(&file));
        } else {
            linked += name;
        }
        text = &rest[name.len()..];
    }
    linked + text
}

fn address(file: &Path) -> String {
    let path = file
        .to_string_lossy()
        .replace(std::path::MAIN_SEPARATOR, "/");
    let path = utf8_percent_encode(path.trim_start_matches('/'), ESCAPED);
    format!("file:///{path}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::system::files;

    #[test]
    fn only_a_file_is_linked_and_its_address_is_escaped() {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().join("é #1");
        files::write(&root.join("lessons/a.rs"), b"").unwrap();
        let text = "3 lessons. See lessons/a.rs:7, lessons/b.rs and lessons/a.rs.";
        let linked = linked(text, &root);
        assert_eq!(anstream::adapter::strip_str(&linked).to_string(), text);
        let link = "/%C3%A9%20%231/lessons/a.rs\x1b\\lessons/a.rs\x1b]8;;\x1b\\";
        assert_eq!(linked.matches(link).count(), 2);
        assert_eq!(linked.matches("file:///").count(), 2);
    }
}
