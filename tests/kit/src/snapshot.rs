//! Snapshots are written from the reference and only ever read for a learner.
//!
//! insta's own failure advises accepting the new value, after which a wrong board would pass for
//! ever. So a learner's answer never reaches `assert_snapshot!`, whatever `INSTA_*` says.

use std::env;
use std::path::PathBuf;

pub fn subject_is_reference() -> bool {
    env::var("CARGO_PKG_NAME").is_ok_and(|name| name.starts_with("solution-"))
}

pub fn assert(name: &str, text: &str) {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(folder());
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(name, text));
}

pub fn read(name: &str) -> String {
    let path = folder().join(format!("{name}.snap"));
    match insta::Snapshot::from_file(&path) {
        Ok(snapshot) => snapshot.as_text().map(ToString::to_string),
        Err(_) => None,
    }
    .unwrap_or_else(|| {
        crate::wire::fail(&format!(
            "The course's snapshot {name}.snap, under tests/, is missing or damaged. \
             Your code is not the cause. Restore the file from a fresh copy of the course."
        ))
    })
}

/// `tests/<lesson>/snapshots`, for the lesson or solution that is being tested.
fn folder() -> PathBuf {
    let subject = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    let lesson = subject.file_name().unwrap_or_default();
    subject.join("../../tests").join(lesson).join("snapshots")
}
