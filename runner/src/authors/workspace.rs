//! The files in `lessons/` that belong to no one lesson.

use anyhow::Result;

use crate::authors::course::Course;
use crate::authors::ledger::Ledger;
use crate::authors::lesson::{LIBRARY, MAIN};
use crate::system::files::{self, Files};

/// The end of the `[workspace]` table, in `lessons/` and in the runner's private copy alike. The
/// copy keeps warnings of unused variables, because they often explain a wrong answer.
pub const SHARED_SETTINGS: &str = r#"resolver = "3"

[workspace.package]
edition = "2024"

# Beside a `todo!()`, everything is unused.
[workspace.lints.rust]
dead_code = "allow"
unused_imports = "allow"
unused_mut = "allow"
"#;

pub const SIGNPOST: &str = "signpost";

const SIGNPOST_MANIFEST: &str = r#"# What cargo runs in `lessons/` itself, where it would otherwise test every lesson at once.
[package]
name = "signpost"
edition.workspace = true

[[bin]]
name = "signpost"
path = "main.rs"
test = false

[[test]]
name = "directions"
path = "directions.rs"
harness = false
"#;

const SIGNPOST_MAIN: &str = r#"fn main() {
    println!("You are in lessons/. Go up one folder (cd ..) and type the same command there.");
}
"#;

const CARGO_CONFIG: &str = r#"# A failing test never replaces its snapshot, unless you ask with `cargo insta`.
[env]
INSTA_UPDATE = "no"
"#;

pub fn manifest(course: &Course) -> String {
    // Listed one by one, so that a stray folder such as `06-board copy` breaks nothing.
    let [members, projects] = [false, true].map(|is_project| {
        let lessons = course.lessons.iter().filter(|l| l.is_project == is_project);
        String::from_iter(lessons.map(|lesson| format!("    \"{}\",\n", lesson.id)))
    });
    format!(
        "# Your lessons. You will not need to edit this file.\n\
         [workspace]\nmembers = [\n{members}    \"signpost\",\n]\n\
         # A project is a package of its own, as if `cargo new` had made it anywhere else.\n\
         exclude = [\n{projects}]\n\
         default-members = [\"signpost\"]\n{SHARED_SETTINGS}unused_variables = \"allow\"\n"
    )
}

pub fn files(course: &Course) -> Files {
    let manifest = manifest(course);
    let files = [
        ("Cargo.toml", manifest.as_str()),
        (".cargo/config.toml", CARGO_CONFIG),
        ("signpost/Cargo.toml", SIGNPOST_MANIFEST),
        ("signpost/main.rs", SIGNPOST_MAIN),
        ("signpost/directions.rs", "include!(\"main.rs\");\n"),
    ];
    files.map(|(name, text)| (name.into(), text.into())).into()
}

/// The file that makes `cargo fmt` in the course's folder format the lessons.
pub const FORMATTED: &str = "tests/signpost/formatted.rs";
/// The widest that rustfmt lets an attribute's arguments be on one line.
const ATTRIBUTE_WIDTH: usize = 70;

pub fn formatted(course: &Course) -> String {
    let mut text =
        "//! `ludus dev sync` writes this. Rustfmt follows each of these paths that exists.\n\n"
            .to_owned();
    for lesson in &course.lessons {
        let drills = lesson.exercises.iter().filter(|e| e.is_drill());
        for file in [LIBRARY, MAIN].into_iter().chain(drills.map(|e| &*e.file)) {
            let path = format!("path = \"../../{}\"", lesson.path(file));
            // Rustfmt formats this file too, and must find nothing to change.
            text += &if "false, ".len() + path.len() <= ATTRIBUTE_WIDTH {
                format!("#[cfg_attr(false, {path})]\n")
            } else {
                format!("#[cfg_attr(\n    false,\n    {path}\n)]\n")
            };
        }
    }
    text + "mod lessons;\n"
}

/// The ledger of [`files`].
pub fn ledger(course: &Course) -> Ledger {
    Ledger::read(&course.root.join("tests"))
}

pub fn write(course: &Course) -> Result<()> {
    for (name, contents) in files(course) {
        files::update(&course.root.join("lessons").join(name), &contents)?;
    }
    files::update(&course.root.join(FORMATTED), formatted(course).as_bytes())
}

/// Why the lessons could not be built under this `lessons/Cargo.toml`, if they could not.
pub fn fault(manifest: &[u8]) -> Option<String> {
    let manifest = match files::text(manifest).parse::<toml::Table>() {
        Ok(manifest) => manifest,
        Err(error) => return Some(error.to_string()),
    };
    let lacks = |key: &&str| {
        manifest
            .get("workspace")
            .and_then(|table| table.get(key))
            .is_none()
    };
    let key = ["members", "package", "lints"].into_iter().find(lacks)?;
    Some(format!("it has lost `workspace.{key}`"))
}
