//! Finds an exercise in a solution.
//!
//! The only marker is mdBook's, so the book includes the very lines that are cut out here:
//! `// ANCHOR: id` before an exercise and `// ANCHOR_END: id` after it.

use anyhow::{Context, Result};

pub const OPEN: &str = "// ANCHOR: ";
const CLOSE: &str = "// ANCHOR_END: ";

/// Where the first function in `code` starts, and its text up to the brace, margin included.
pub fn signature(code: &str) -> Option<(usize, &str)> {
    let mut start = 0;
    for line in code.split_inclusive('\n') {
        let opening = line.trim_start().trim_start_matches("pub ");
        if opening.trim_start_matches("async ").starts_with("fn ") {
            let (signature, _) = code[start..].split_once(" {\n")?;
            return Some((start, signature));
        }
        start += line.len();
    }
    None
}

/// The names of the anchors in a file.
pub fn names(text: &str) -> impl Iterator<Item = &str> {
    text.split(OPEN)
        .skip(1)
        .filter_map(|rest| rest.lines().next())
}

/// The lines between a pair of anchors.
pub fn anchored<'a>(text: &'a str, id: &str) -> Option<&'a str> {
    let (_, rest) = text.split_once(&format!("{OPEN}{id}\n"))?;
    let (code, _) = rest.split_once(&format!("{CLOSE}{id}\n"))?;
    Some(code.trim_end_matches(' '))
}

/// Replaces the body of the first function in `code`, which rustfmt has laid out.
pub fn with_body(code: &str, body: &str) -> Result<String> {
    let (start, signature) = signature(code).context("there is no function")?;
    let margin = &signature[..signature.len() - signature.trim_start().len()];
    let open = start + signature.len() + " {\n".len();
    let close = code[open - 1..]
        .find(&format!("\n{margin}}}"))
        .context("the function is not closed")?;
    let body = textwrap::indent(body.trim_end(), &format!("{margin}    "));
    Ok(format!(
        "{}{body}\n{}",
        &code[..open],
        &code[open + close..]
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn an_anchor_is_not_confused_with_a_longer_one() {
        let text = "// ANCHOR: flip_all\na\n// ANCHOR_END: flip_all\n  // ANCHOR: flip\n  b\n  // ANCHOR_END: flip\n";
        assert_eq!(anchored(text, "flip"), Some("  b\n"));
        assert_eq!(names(text).collect::<Vec<_>>(), ["flip_all", "flip"]);
    }
}
