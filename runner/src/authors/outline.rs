//! The starter of an exercise that is a whole module, in which the learner designs all but the
//! public signatures. It reads code as rustfmt lays it out.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};

use crate::authors::anchors::with_body;

/// What is public in `code`, and the imports that this still needs. Each function that `bodies`
/// names gets that body.
pub fn outline(code: &str, bodies: &BTreeMap<&str, String>) -> Result<String> {
    let (imports, rest): (Vec<_>, Vec<_>) =
        items(code).partition(|item| heading(item).starts_with("use "));
    let rest = public(rest, bodies)?;
    for (name, body) in bodies {
        ensure!(rest.contains(body), "there is no function `{name}`");
    }

    let code = rest.lines().filter(|line| !line.contains("// "));
    let used = Vec::from_iter(code.flat_map(words).filter(|&word| word != "self"));
    let (mut text, mut gap) = (String::new(), "");
    for import in imports {
        if import.starts_with('\n') && !text.is_empty() {
            gap = "\n";
        }
        let named = import.replace("::{self", ",");
        let mut names = named
            .split([',', ';'])
            .filter_map(|path| words(path).last());
        if names.any(|name| used.contains(&name)) {
            text += &format!("{}{}", std::mem::take(&mut gap), import.trim_start());
        }
    }
    Ok(format!("{text}\n{rest}").trim_start().to_owned())
}

fn public(items: Vec<String>, bodies: &BTreeMap<&str, String>) -> Result<String> {
    let mut kept = Vec::new();
    for item in &items {
        let (item, heading) = (item.trim_start(), heading(item));
        let name = words(heading).skip_while(|&word| word != "fn").nth(1);
        if let Some(body) = name.and_then(|name| bodies.get(name)) {
            kept.push(with_body(item, body)?);
        } else if heading.starts_with("impl") && heading.ends_with('{') {
            let (top, inside) = opened(item, heading)?;
            let inside = public(self::items(&inside).collect(), bodies)?;
            if bodies.values().any(|body| inside.contains(body)) {
                kept.push(format!("{top}{}}}\n", textwrap::indent(&inside, "    ")));
            }
        } else if heading.starts_with("pub struct") && heading.ends_with('{') {
            let (top, fields) = opened(item, heading)?;
            kept.push(if fields.contains("pub ") {
                item.to_owned()
            } else {
                format!("{top}    // Choose its fields.\n}}\n")
            });
        } else if heading.starts_with("pub ") || heading.starts_with("type ") {
            kept.push(item.to_owned());
        }
    }
    Ok(kept.join("\n"))
}

/// Each has the comments and the empty lines that stand above it.
fn items(code: &str) -> impl Iterator<Item = String> {
    let mut item = String::new();
    code.lines().filter_map(move |line| {
        item += &format!("{line}\n");
        let is_last = !line.starts_with([' ', '/']) && line.ends_with([';', '}']);
        is_last.then(|| std::mem::take(&mut item))
    })
}

/// An item's first line of code.
fn heading(item: &str) -> &str {
    let mut lines = item.lines().filter(|line| !line.is_empty());
    lines.find(|line| !is_remark(line)).unwrap_or_default()
}

fn is_remark(line: &str) -> bool {
    line.trim_start().starts_with(['/', '#'])
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    let pieces = code.split(|c: char| !c.is_alphanumeric() && c != '_');
    pieces.filter(|word| !word.is_empty())
}

/// An item up to its opening brace, and what is inside its braces, without the margin.
fn opened(item: &str, heading: &str) -> Result<(String, String)> {
    let (above, below) = item
        .split_once(&format!("{heading}\n"))
        .context("an item has no heading")?;
    let inside = below.strip_suffix("}\n").context("an item is not closed")?;
    Ok((format!("{above}{heading}\n"), textwrap::dedent(inside)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    const MODULE: &str = "\
use std::io::{self, Read};
use std::mem;

use game::Game;
use turns::Disc;

const SECRET: u8 = 1;

/// Knows no Game.
pub struct Seat {
    game: Game,
}

impl Seat {
    /// Sits.
    pub async fn sit(&self, side: Disc) -> io::Result<()> {
        if true {
            mem::drop(side);
        }
    }

    fn helper() {}
}

struct Hidden;

impl Hidden {
    pub fn new() {}
}
";

    #[test]
    fn only_what_is_public_is_left_with_its_imports() {
        let wanted = "\
use std::io::{self, Read};

use turns::Disc;

/// Knows no Game.
pub struct Seat {
    // Choose its fields.
}

impl Seat {
    /// Sits.
    pub async fn sit(&self, side: Disc) -> io::Result<()> {
        todo!()
    }
}
";
        let bodies = [("sit", "todo!()".to_owned())].into();
        assert_eq!(outline(MODULE, &bodies).unwrap(), wanted);
    }

    #[test]
    fn a_task_must_name_a_function() {
        let error = outline(MODULE, &[("stand", "todo!()".to_owned())].into()).unwrap_err();
        assert_eq!(error.to_string(), "there is no function `stand`");
    }
}
