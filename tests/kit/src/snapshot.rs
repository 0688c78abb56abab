//! Snapshots are written from the reference, by insta, and only ever read for a learner.
//!
//! insta's own failure advises accepting the new value, after which a wrong board would pass for
//! ever. So a learner's checks are built without it, which also makes them quicker to link.

use std::fs;
use std::path::PathBuf;

/// Compares the reference's text with its snapshot, or records it, as insta's settings say.
#[cfg(feature = "reference")]
pub fn assert(name: &str, text: &str) {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(folder());
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(name, text));
}

/// The text of a snapshot, which follows a header between two `---` lines.
pub fn read(name: &str) -> String {
    let file = fs::read_to_string(folder().join(format!("{name}.snap"))).unwrap_or_default();
    match file.replace("\r\n", "\n").split_once("\n---\n") {
        Some((_, text)) => text.trim_end().to_owned(),
        None => crate::wire::fail(&format!(
            "The course's snapshot {name}.snap, under tests/, is missing or damaged. \
             Your code is not the cause. Restore the file from a fresh copy of the course."
        )),
    }
}

/// `tests/<lesson>/snapshots`, for the lesson or solution that is being tested.
fn folder() -> PathBuf {
    let subject = crate::subject();
    let lesson = subject.file_name().unwrap_or_default();
    subject.join("../../tests").join(lesson).join("snapshots")
}
