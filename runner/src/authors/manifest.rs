//! Turns a solution's `Cargo.toml` into its lesson's, and keeps the layout.

use anyhow::Result;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

const SOLUTION: &str = "solution-";

/// Packages are called `lesson-`. Drills get `test = false`, so that a broken one stops nothing
/// else. The checks lose the feature that can write snapshots.
pub fn for_learner(solution: &str) -> Result<String> {
    let manifest = DeTable::parse(solution)?.into_inner();
    let rename = |at: usize| (at..at + SOLUTION.len(), "lesson-");
    let append = |value: &Spanned<DeValue>, text| (value.span().end..value.span().end, text);

    let mut changes = Vec::new();
    if let Some(name) = manifest.get("package").and_then(|p| field(p, "name"))
        && starts_with(name, SOLUTION)
    {
        changes.push(rename(name.span().start + "\"".len()));
    }
    let sections = ["dependencies", "dev-dependencies"].map(|kind| manifest.get(kind));
    let sections = sections.into_iter().flatten();
    for (name, source) in sections.filter_map(|s| s.get_ref().as_table()).flatten() {
        if name.get_ref().starts_with(SOLUTION) {
            changes.push(rename(name.span().start));
        } else if let ("ludus-kit", Some(path)) = (&**name.get_ref(), field(source, "path")) {
            changes.push(append(path, ", default-features = false"));
        }
    }
    let tests = manifest.get("test").and_then(|t| t.get_ref().as_array());
    let paths = tests.into_iter().flatten().filter_map(|t| field(t, "path"));
    let drills = paths.filter(|path| starts_with(path, "drills/"));
    changes.extend(drills.map(|path| append(path, "\ntest = false")));

    let mut text = solution.to_owned();
    changes.sort_by_key(|(range, _)| range.start);
    for (range, new) in changes.into_iter().rev() {
        text.replace_range(range, new);
    }
    Ok(text)
}

fn field<'a, 'i>(table: &'a Spanned<DeValue<'i>>, key: &str) -> Option<&'a Spanned<DeValue<'i>>> {
    table.get_ref().get(key)
}

fn starts_with(value: &Spanned<DeValue>, start: &str) -> bool {
    (value.get_ref().as_str()).is_some_and(|text| text.starts_with(start))
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn only_names_and_wiring_change() {
        let solution = "# A solution-like comment\n[package]\nname = 'solution-02-b'\n\
                        [dependencies]\nsolution-01-a.path = '../01-a'\n\
                        [dev-dependencies]\nludus-kit = {path='kit'}\n\
                        [[test]]\npath='drills/c.rs'\n";
        let lesson = "# A solution-like comment\n[package]\nname = 'lesson-02-b'\n\
                      [dependencies]\nlesson-01-a.path = '../01-a'\n\
                      [dev-dependencies]\nludus-kit = {path='kit', default-features = false}\n\
                      [[test]]\npath='drills/c.rs'\ntest = false\n";
        assert_eq!(for_learner(solution).unwrap(), lesson);
    }
}
