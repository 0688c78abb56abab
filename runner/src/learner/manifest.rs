//! A lesson's `Cargo.toml`: the course's wiring, and the crates that the learner added.

use toml::de::DeTable;
use toml::{Table, Value};

use crate::system::files::{self, Files};

const KINDS: [&str; 3] = ["dependencies", "dev-dependencies", "build-dependencies"];

/// One crate that a manifest lists.
pub struct Dependency<'a> {
    /// The keys that lead to its table, such as `target`, `cfg(unix)`, `dependencies`.
    pub section: Vec<&'a str>,
    pub name: &'a str,
    pub source: &'a Value,
}

impl Dependency<'_> {
    /// The name of its folder, if it is on this computer.
    pub fn folder(&self) -> Option<&str> {
        let path = self.source.get("path")?.as_str()?;
        path.split(['/', '\\']).rfind(|part| !part.is_empty())
    }

    /// Whether the lesson's own code may use it, on every system.
    pub fn is_plain(&self) -> bool {
        self.section == ["dependencies"]
    }

    fn is_in(&self, manifest: &Table) -> bool {
        dependencies(manifest).any(|d| (&d.section, d.name) == (&self.section, self.name))
    }

    /// Whether some source seems to use it. A lesson's library is named after its word.
    pub fn is_used(&self, sources: &Files) -> bool {
        let word = self.folder().and_then(|folder| folder.split_once('-'));
        let library = word.map_or(self.name, |(_, word)| word).replace('-', "_");
        let uses = [format!("{library}::"), format!("use {library}")];
        let sources = sources.iter().filter(|(name, _)| name.ends_with(".rs"));
        let mut texts = sources.map(|(_, bytes)| files::text(bytes));
        texts.any(|text| uses.iter().any(|words| text.contains(words)))
    }
}

pub fn dependencies(manifest: &Table) -> impl Iterator<Item = Dependency<'_>> {
    let targets = manifest.get("target").and_then(Value::as_table);
    let targets = (targets.into_iter().flatten())
        .filter_map(|(name, table)| Some((vec!["target", name], table.as_table()?)));
    let mut found = Vec::new();
    for (keys, table) in [(Vec::new(), manifest)].into_iter().chain(targets) {
        for kind in KINDS {
            let crates = table.get(kind).and_then(Value::as_table);
            found.extend(
                crates
                    .into_iter()
                    .flatten()
                    .map(|(name, source)| Dependency {
                        section: [&keys[..], &[kind]].concat(),
                        name,
                        source,
                    }),
            );
        }
    }
    found.into_iter()
}

/// The crates that `manifest` lists and `other` does not.
pub fn beyond<'a>(manifest: &'a Table, other: &Table) -> Vec<Dependency<'a>> {
    let all = dependencies(manifest);
    all.filter(|listed| !listed.is_in(other)).collect()
}

/// Today's manifest, with the learner's own crates and the features that they switched on. Another
/// lesson stays only while their `sources` use it, because it could still block this one.
pub fn merged(theirs: &Table, mut today: Table, sources: &Files) -> Table {
    for own in beyond(theirs, &today) {
        if own.folder().is_none() || own.is_used(sources) {
            table_at(&mut today, &own.section).insert(own.name.to_owned(), own.source.clone());
        }
    }
    for listed in dependencies(theirs).filter(|listed| listed.folder().is_none()) {
        let features = listed.source.get("features").and_then(Value::as_array);
        let source = table_at(&mut today, &listed.section).get_mut(listed.name);
        if let (Some(features), Some(source)) = (features, source) {
            if let Value::String(version) = source {
                *source = Table::from_iter([("version".into(), version.as_str().into())]).into();
            }
            let all = source.get("features").and_then(Value::as_array);
            let all = [all.map_or(&[][..], Vec::as_slice), features].concat();
            if let Some(source) = source.as_table_mut() {
                source.insert("features".into(), all.into());
            }
        }
    }
    today.extend(
        theirs
            .get("features")
            .map(|own| ("features".into(), own.clone())),
    );
    today
}

/// The table that `keys` lead to. It is made if it is not there.
pub fn table_at<'a>(table: &'a mut Table, keys: &[&str]) -> &'a mut Table {
    keys.iter().fold(table, |table, &key| {
        let inner = table.entry(key).or_insert_with(|| Table::new().into());
        if !inner.is_table() {
            *inner = Table::new().into();
        }
        inner.as_table_mut().expect("it was just made a table")
    })
}

/// The text of a manifest with a line added for each of `crates`, and no other change. `None` if it
/// is laid out in a way that has no place for such a line.
pub fn with_lines(text: &str, crates: &[Dependency]) -> Option<String> {
    let mut text = text.to_owned();
    let newline = if text.contains('\r') { "\r\n" } else { "\n" };
    for listed in crates {
        let line = format!("{} = {}{newline}", listed.name, listed.source);
        match heading_end(&text, &listed.section) {
            Some(at) => text.insert_str(at, &line),
            None => {
                let quote = |key: &&str| {
                    if key.contains(['(', '.']) {
                        Value::from(*key).to_string()
                    } else {
                        (*key).to_owned()
                    }
                };
                let heading = Vec::from_iter(listed.section.iter().map(quote)).join(".");
                text += &format!("{newline}[{heading}]{newline}{line}");
            }
        }
    }
    let changed = text.parse().ok()?;
    let is_right = crates.iter().all(|listed| listed.is_in(&changed));
    is_right.then_some(text)
}

/// Where the line after a table's heading begins.
fn heading_end(text: &str, keys: &[&str]) -> Option<usize> {
    let manifest = DeTable::parse(text).ok()?.into_inner();
    let mut table = manifest.get(*keys.first()?)?;
    for &key in &keys[1..] {
        table = table.get_ref().get(key)?;
    }
    let start = table.span().start;
    Some(start + text[start..].find('\n')? + 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    fn table(text: &str) -> Table {
        text.parse().unwrap()
    }

    #[test]
    fn the_learner_keeps_crates_and_features_but_not_wiring() {
        let today = "lib.path = 'src/lib.rs'\n[dependencies]\nclap = '4'\na.path = '../01-a'";
        let theirs = "lib.path = 'other.rs'\n[dependencies]\nrand = '1'\na.path = 'elsewhere'\n\
                      clap = { version = '3', features = ['env'] }\n\
                      b.path = '../02-used-here'\nc.path = '../03-unused'";
        let wanted = "lib.path = 'src/lib.rs'\n[dependencies]\na.path = '../01-a'\n\
                      clap = { version = '4', features = ['env'] }\nb.path = '../02-used-here'\n\
                      rand = '1'";
        let sources = [("src/lib.rs".into(), "use used_here::f;".into())].into();
        assert_eq!(
            merged(&table(theirs), table(today), &sources),
            table(wanted)
        );
    }

    #[test]
    fn lines_are_added_in_their_own_tables() {
        let today = table("dependencies.a = '1'\ntarget.'cfg(unix)'.dependencies.b = '2'");
        let crates = beyond(&today, &Table::new());
        assert_eq!(
            with_lines("[dependencies] # mine\r\nz = '9'\r\n", &crates).unwrap(),
            "[dependencies] # mine\r\na = \"1\"\r\nz = '9'\r\n\
             \r\n[target.\"cfg(unix)\".dependencies]\r\nb = \"2\"\r\n"
        );
        assert_eq!(with_lines("dependencies = { z = '9' }\n", &crates), None);
    }
}
