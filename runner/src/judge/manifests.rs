//! The manifests under which the workshop builds.

use toml::{Table, Value, toml};

use super::target::Target;
use crate::authors::checks::FOLDERS;
use crate::authors::lesson::{Lesson, MANIFEST};
use crate::authors::workspace::SHARED_SETTINGS;
use crate::learner::manifest::{dependencies, table_at};
use crate::system::files::Files;

/// The workshop's own `Cargo.toml`. Cargo builds its default members, so the name of the learner's
/// package does not matter.
pub fn workspace(lesson: &Lesson, game: Option<&str>, targets: &[&Target]) -> String {
    let (mut tests, mut members) = (Vec::new(), Vec::new());
    for target in targets {
        let (name, path) = match target {
            Target::Drill { name, file } => (name.as_str(), lesson.path(file)),
            Target::Stages { name } => (name.as_str(), format!("tests/{}/checks.rs", lesson.id)),
            Target::Program if lesson.is_project => continue,
            Target::Checks | Target::Program => {
                members.push(game.map_or_else(|| format!("lessons/{}", lesson.id), str::to_owned));
                continue;
            }
        };
        tests.push(toml! { name = name path = path });
    }
    let mut manifest: Table = format!("[workspace]\n{SHARED_SETTINGS}")
        .parse()
        .expect("the shared settings are TOML");
    let (mut defaults, exclude) = (members.clone(), FOLDERS.to_vec());
    if !tests.is_empty() {
        manifest.extend(own_package(lesson, tests));
        // It is a member anyway. Listed as one, it would cancel `exclude`, and cargo would go online
        // to look for the kit's optional crates.
        defaults.push(".".to_owned());
    }
    table_at(&mut manifest, &["workspace"]).extend(toml! {
        members = members
        default-members = defaults
        exclude = exclude
    });
    manifest.extend(profile());
    manifest.to_string()
}

/// Tuned for the time from an edit to its verdict, most of which is linking. Two crates that never
/// change are optimised a little, once: clap is then smaller to link, and the kit quicker to run.
/// So are a project's checks, which no edit touches.
fn profile() -> Table {
    toml! {
        [profile.dev]
        debug = false
        strip = true
        codegen-units = 8
        package.clap_builder.opt-level = 1
        package.ludus-kit.opt-level = 1
        package.ludus-stages.opt-level = 1
    }
}

/// The package that owns the tests which use no lesson's library. So a drill is truly on its own.
fn own_package(lesson: &Lesson, tests: Vec<Table>) -> Table {
    let (name, kit) = if lesson.is_project {
        ("ludus-stages", kit("tests/kit", &["talk"]))
    } else {
        ("ludus-drills", kit("tests/kit", &[]))
    };
    let mut package = toml! {
        test = tests
        package.name = name
        package.edition.workspace = true
        package.autotests = false
        dev-dependencies.ludus-kit = kit
        lints.workspace = true
    };
    add_crates_of_drills(lesson, &mut package);
    package
}

/// The kit's features, and each of the lesson's downloaded crates that a drill's solution names.
fn add_crates_of_drills(lesson: &Lesson, package: &mut Table) {
    let manifest = match lesson.solution.get(MANIFEST) {
        Some(own) if lesson.is_project => own,
        _ => &lesson.manifest,
    };
    let manifest = manifest.parse().unwrap_or_default();
    let drills = lesson.exercises.iter().filter(|e| e.is_drill());
    let code = String::from_iter(drills.map(|drill| lesson.solution[&drill.file].as_str()));
    for listed in dependencies(&manifest) {
        if let ("ludus-kit", Some(features)) = (listed.name, listed.source.get("features")) {
            let kit = table_at(package, &["dev-dependencies", "ludus-kit"]);
            kit.insert("features".into(), features.clone());
        } else if listed.folder().is_none() && code.contains(&format!("{}::", listed.name)) {
            table_at(package, &listed.section).insert(listed.name.into(), listed.source.clone());
        }
    }
}

fn kit(path: &str, features: &[&str]) -> Value {
    let features = features.to_vec();
    Value::Table(toml! {
        path = path
        default-features = false
        features = features
    })
}

/// A lesson's manifest as the workshop needs it. `prints` is whether its library uses the kit.
pub fn member(mut manifest: Table, runs: bool, prints: bool) -> String {
    if !runs {
        // Cargo builds a package's programs with its tests. Leaving them out saves a link on every
        // edit, and lets the learner experiment in `main.rs` without stopping the checks.
        manifest.remove("bin");
        table_at(&mut manifest, &["package"]).insert("autobins".into(), false.into());
    }
    with_kit(manifest, prints)
}

/// A project's manifest, as the root of a workspace, so that cargo looks for none above it.
pub fn project(mut manifest: Table, files: &Files, uses_kit: bool) -> String {
    let inner = Vec::from_iter(files.keys().filter_map(|it| it.strip_suffix("/Cargo.toml")));
    let workspace = manifest
        .entry("workspace")
        .or_insert(toml! { exclude = inner }.into());
    if let Some(workspace) = workspace.as_table_mut() {
        workspace.remove("default-members");
    }
    manifest.extend(profile());
    with_kit(manifest, uses_kit)
}

fn with_kit(mut manifest: Table, is_used: bool) -> String {
    if is_used {
        let kit = kit("../../tests/kit", &[]);
        table_at(&mut manifest, &["dependencies"]).insert("ludus-kit".into(), kit);
    }
    manifest.to_string()
}
