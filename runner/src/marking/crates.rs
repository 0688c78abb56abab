//! The manifest under which a student's lesson is built. It is written afresh, because theirs could
//! name a build script, a compiler flag or a crate from anywhere.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use serde::Deserialize;
use toml::{Table, Value};

use crate::authors::course::Course;
use crate::authors::lesson::Lesson;
use crate::learner::manifest::table_at;
use crate::system::files;

/// The crates that the course has downloaded, each with its versions, oldest first.
pub struct Stock(BTreeMap<String, Vec<String>>);

#[derive(Deserialize)]
struct Lock {
    package: Vec<Locked>,
}

#[derive(Deserialize)]
struct Locked {
    name: String,
    version: String,
    source: Option<String>,
}

impl Stock {
    pub fn read(course: &Course) -> Result<Self> {
        let text = files::read_text(&course.root.join("Cargo.lock"))?;
        let lock: Lock = toml::from_str(&text).context("cannot read the course's Cargo.lock")?;
        let mut stock = BTreeMap::<_, Vec<_>>::new();
        for locked in lock.package.into_iter().filter(|p| p.source.is_some()) {
            stock.entry(locked.name).or_default().push(locked.version);
        }
        Ok(Self(stock))
    }

    /// The course's version of a crate: of the series that was asked for, or else the newest.
    fn version(&self, name: &str, asked: &str) -> Option<&str> {
        let versions = self.0.get(name)?;
        let same = versions.iter().find(|own| series(own) == series(asked));
        same.or(versions.last()).map(String::as_str)
    }
}

/// The part of a version that its compatible ones share: `2` of `2.3.0`, and `0.9` of `^0.9.1`.
fn series(version: &str) -> Vec<&str> {
    let parts = version.trim_start_matches(['^', '~', '=', ' ']).split('.');
    let length = 1 + parts.clone().take_while(|&part| part == "0").count();
    parts.take(length).collect()
}

/// The course's manifest for `lesson`, with the student's crates as far as the course has them.
/// Also the names of those that it has not.
pub fn manifest(
    course: &Course,
    stock: &Stock,
    lesson: &Lesson,
    theirs: &Table,
) -> Result<(Table, Vec<String>)> {
    let mut manifest: Table = lesson.manifest.parse()?;
    if lesson.is_project {
        // Their `main.rs` calls their library by the package's name.
        for (table, key) in [("package", "name"), ("package", "edition"), ("lib", "name")] {
            if let Some(word @ Value::String(_)) = theirs.get(table).and_then(|t| t.get(key)) {
                table_at(&mut manifest, &[table]).insert(key.into(), word.clone());
            }
        }
    }
    let mut lacking = Vec::new();
    let listed = theirs.get("dependencies").and_then(Value::as_table);
    for (name, source) in listed.into_iter().flatten() {
        let crates = table_at(&mut manifest, &["dependencies"]);
        let text = |key| source.get(key).and_then(Value::as_str);
        let mut entry = Table::new();
        if let Some(path) = text("path") {
            let folder = path.split(['/', '\\']).rfind(|part| !part.is_empty());
            let mut earlier = course.lessons.iter().take_while(|l| l.id != lesson.id);
            match earlier.find(|other| Some(other.id.as_str()) == folder) {
                _ if crates.contains_key(name) => continue,
                Some(other) => entry.insert("path".into(), format!("../{}", other.id).into()),
                None => {
                    lacking.push(name.clone());
                    continue;
                }
            };
        } else {
            let asked = text("version").or(source.as_str()).unwrap_or_default();
            match stock.version(text("package").unwrap_or(name), asked) {
                // A crate of the course's own, such as an earlier lesson, stays what it is.
                _ if crates
                    .get(name)
                    .is_some_and(|own| own.get("path").is_some()) =>
                {
                    continue;
                }
                Some(version) => entry.insert("version".into(), version.into()),
                None => {
                    lacking.push(name.clone());
                    continue;
                }
            };
        }
        for key in ["package", "features", "default-features"] {
            entry.extend(source.get(key).map(|value| (key.into(), value.clone())));
        }
        crates.insert(name.clone(), entry.into());
    }
    Ok((manifest, lacking))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crate_comes_in_the_series_asked_for_or_else_the_newest() {
        let versions = ["0.8.5", "0.9.2", "1.0.3"].map(String::from).to_vec();
        let stock = Stock([("rand".to_owned(), versions)].into());
        for (asked, given) in [("0.8", "0.8.5"), ("^0.9.7", "0.9.2"), ("1", "1.0.3")] {
            assert_eq!(stock.version("rand", asked), Some(given));
        }
        assert_eq!(stock.version("rand", "*"), Some("1.0.3"));
        assert_eq!(stock.version("regex", "1"), None);
    }
}
