//! The manifest under which a student's lesson is built. It is written afresh, because theirs could
//! name a build script, a compiler flag or a crate from anywhere.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use ludus::authors::course::Course;
use ludus::authors::lesson::Lesson;
use ludus::learner::manifest::{Dependency, dependencies, table_at};
use ludus::system::files;
use serde::Deserialize;
use toml::{Table, Value};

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
    for listed in dependencies(theirs).filter(Dependency::is_plain) {
        let crates = table_at(&mut manifest, &["dependencies"]);
        // A crate of the course's own, such as an earlier lesson, stays what it is.
        let is_wired = |own: &Value| own.get("path").is_some() || listed.folder().is_some();
        if crates.get(listed.name).is_some_and(is_wired) {
            continue;
        }
        let Some((key, value)) = origin(course, stock, lesson, &listed) else {
            lacking.push(listed.name.to_owned());
            continue;
        };
        let mut entry = Table::from_iter([(key.into(), value.into())]);
        for key in ["package", "features", "default-features"] {
            let value = listed.source.get(key);
            entry.extend(value.map(|value| (key.into(), value.clone())));
        }
        crates.insert(listed.name.to_owned(), entry.into());
    }
    Ok((manifest, lacking))
}

/// Where the course has a student's crate, as a key of its entry and that key's value.
fn origin(
    course: &Course,
    stock: &Stock,
    lesson: &Lesson,
    listed: &Dependency,
) -> Option<(&'static str, String)> {
    if let Some(folder) = listed.folder() {
        let mut earlier = course.lessons.iter().take_while(|l| l.id != lesson.id);
        let is_earlier = earlier.any(|other| other.id == folder);
        return is_earlier.then(|| ("path", format!("../{folder}")));
    }
    let text = |key| listed.source.get(key).and_then(Value::as_str);
    let asked = text("version").or(listed.source.as_str());
    let name = text("package").unwrap_or(listed.name);
    let version = stock.version(name, asked.unwrap_or_default())?;
    Some(("version", version.to_owned()))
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
