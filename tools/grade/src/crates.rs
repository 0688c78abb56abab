//! Downloads a student's crates, since there is no network where they are built.
//!
//! That happens outside the sandbox, so cargo never sees the student's own files, which could name
//! any program, folder or address. It gets a list of crates from crates.io, written afresh.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Result, bail};
use ludus::authors::course::Course;
use ludus::authors::lesson::{LOCK, MANIFEST};
use ludus::learner::manifest::dependencies;
use ludus::system::{files, process, style};
use toml::{Table, Value, toml};

const CRATES_IO: &str = "registry+https://github.com/rust-lang/crates.io-index";

/// What some manifests ask for.
#[derive(Default)]
pub struct Order {
    /// Each crate's name in the manifest, its name on crates.io, and the versions that will do.
    crates: BTreeSet<[String; 3]>,
    /// By the first of those names. They may be asked for in several places.
    features: BTreeMap<String, BTreeSet<String>>,
    has_defaults: BTreeSet<String>,
    /// The crates that are from git, or from another registry.
    pub elsewhere: Vec<String>,
}

impl Order {
    pub fn add(&mut self, manifest: &Table) {
        let workspace = manifest.get("workspace").and_then(Value::as_table);
        for listed in [manifest]
            .into_iter()
            .chain(workspace)
            .flat_map(dependencies)
        {
            let (name, source) = (listed.name.to_owned(), listed.source);
            let text = |key| source.get(key).and_then(Value::as_str);
            let features = self.features.entry(name.clone()).or_default();
            features.extend(texts(source.get("features")).map(str::to_owned));
            if ["git", "registry", "registry-index"]
                .into_iter()
                .any(|key| text(key).is_some())
            {
                self.elsewhere.push(name);
            } else if let (Some(version), None) =
                (source.as_str().or(text("version")), text("path"))
            {
                if source.get("default-features") != Some(&false.into()) {
                    self.has_defaults.insert(name.clone());
                }
                let package = text("package").unwrap_or(&name).to_owned();
                self.crates.insert([name, package, version.to_owned()]);
            }
        }
        let own = manifest.get("features").and_then(Value::as_table);
        let enabled = own
            .into_iter()
            .flatten()
            .flat_map(|(_, it)| texts(Some(it)));
        for (name, feature) in enabled.filter_map(|it| it.split_once('/')) {
            let features = self.features.entry(name.trim_end_matches('?').to_owned());
            features.or_default().insert(feature.to_owned());
        }
    }

    /// Gives a lock file whose crates are all here, at the versions of `theirs` if it has them.
    pub fn fetch(&self, course: &Course, theirs: Option<&Vec<u8>>) -> Result<Option<Vec<u8>>> {
        if self.crates.is_empty() {
            return Ok(None);
        }
        let ours = fs::read(course.root.join(LOCK))?;
        let known = locked(theirs.into_iter().chain([&ours]));
        let folder = tempfile::tempdir()?;
        let try_with = |options: &[&str]| {
            let package = Vec::from_iter(known.values().cloned());
            let lock = toml! { version = 4 package = package };
            fs::write(folder.path().join(LOCK), lock.to_string())?;
            fs::write(folder.path().join(MANIFEST), self.manifest().to_string())?;
            cargo_fetch(course, folder.path(), options)
        };
        // Offline, cargo makes do with any version that it has.
        let is_settled = |lock: &Vec<u8>| locked([lock]).keys().all(|it| known.contains_key(it));
        match try_with(&["--offline"]) {
            Ok(lock) if is_settled(&lock) => Ok(Some(lock)),
            offline => try_with(&[])
                .or_else(|error| offline.or(Err(error)))
                .map(Some),
        }
    }

    fn manifest(&self) -> Table {
        let mut crates = Table::new();
        for (number, [name, package, version]) in self.crates.iter().cloned().enumerate() {
            let features = Vec::from_iter(self.features[&name].iter().cloned());
            let defaults = self.has_defaults.contains(&name);
            let entry = toml! {
                package = package
                version = version
                features = features
                default-features = defaults
            };
            crates.insert(format!("crate-{number}"), entry.into());
        }
        toml! {
            package = { name = "their-crates", edition = "2024" }
            lib.path = "none.rs"
            workspace = {}
            dependencies = crates
        }
    }
}

fn texts(list: Option<&Value>) -> impl Iterator<Item = &str> {
    let items = list.and_then(Value::as_array).into_iter().flatten();
    items.filter_map(Value::as_str)
}

/// The entries from crates.io in some lock files, by name and version.
fn locked<'a>(locks: impl IntoIterator<Item = &'a Vec<u8>>) -> BTreeMap<[String; 2], Table> {
    let mut all = BTreeMap::new();
    for lock in locks {
        let lock: Table = files::text(lock).parse().unwrap_or_default();
        let entries = lock.get("package").and_then(Value::as_array);
        for entry in entries.into_iter().flatten().filter_map(Value::as_table) {
            let text = |key| entry.get(key).and_then(Value::as_str).unwrap_or_default();
            if text("source") == CRATES_IO {
                all.entry(["name", "version"].map(|key| text(key).to_owned()))
                    .or_insert_with(|| entry.clone());
            }
        }
    }
    all
}

/// Cargo starts in the course, so that it has the teacher's settings.
fn cargo_fetch(course: &Course, folder: &Path, options: &[&str]) -> Result<Vec<u8>> {
    let mut cargo = process::cargo();
    cargo.current_dir(&course.root).env("CARGO_NET_RETRY", "1");
    cargo.args(["fetch", "--quiet", "--color=never", "--target=host-tuple"]);
    cargo.args(options).arg("--manifest-path");
    let output = cargo.arg(folder.join(MANIFEST)).output()?;
    if !output.status.success() {
        let said = String::from_utf8_lossy(&output.stderr);
        let cause = said.lines().find_map(|line| line.strip_prefix("error: "));
        bail!("{}", style::one_line(cause.unwrap_or(&said)));
    }
    Ok(fs::read(folder.join(LOCK))?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_crates_from_crates_io_are_asked_for_with_every_feature_that_is_named() {
        let mut order = Order::default();
        order.add(&toml! {
            features.fast = ["dice?/simd"]
            workspace.dependencies.dice = { package = "rand", version = "0.8", default-features = false }
            patch.crates-io.rand.git = "file:///elsewhere"
            [dependencies]
            dice = { workspace = true, features = ["std"] }
            far = { git = "file:///elsewhere", version = "1" }
            near = { path = "/elsewhere", version = "1" }
        });
        let wanted = toml! {
            crate-0 = { package = "rand", version = "0.8", features = ["simd", "std"], default-features = false }
        };
        assert_eq!(order.manifest()["dependencies"], wanted.into());
        assert!(!order.manifest().to_string().contains("elsewhere"));
        assert_eq!(order.elsewhere, ["far"]);
    }
}
