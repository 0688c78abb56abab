//! Finds the doc tests in some code, by the rules of rustdoc.

/// One fenced block that `cargo test` would run.
pub struct Example {
    pub code: String,
    pub should_panic: bool,
}

/// The examples in the `///` comments of `source`. An unclosed block ends with its comment.
pub fn find(source: &str) -> Vec<Example> {
    let mut blocks: Vec<(&str, String)> = Vec::new();
    let mut is_inside = false;
    for line in source.lines().map(str::trim) {
        let Some(text) = line.strip_prefix("///").map(str::trim) else {
            // An empty line or a plain comment does not end a doc comment.
            is_inside &= line.is_empty() || line.starts_with("//");
            continue;
        };
        if text.starts_with("```") || text.starts_with("~~~") {
            is_inside = !is_inside;
            if is_inside {
                blocks.push((text.trim_start_matches(['`', '~']), String::new()));
            }
        } else if is_inside && let Some((_, code)) = blocks.last_mut() {
            *code += revealed(text);
            code.push('\n');
        }
    }
    blocks.into_iter().filter_map(example).collect()
}

/// A line that begins with `# ` is hidden from the reader, but it is compiled.
fn revealed(line: &str) -> &str {
    match line {
        "#" => "",
        _ => line.strip_prefix("# ").unwrap_or(line),
    }
}

fn example((tags, code): (&str, String)) -> Option<Example> {
    let should_panic = tags.contains("should_panic");
    let is_run = |tag| matches!(tag, "" | "rust" | "should_panic" | "edition2024");
    let runs = tags.split([',', ' ']).all(is_run);
    runs.then_some(Example { code, should_panic })
}
