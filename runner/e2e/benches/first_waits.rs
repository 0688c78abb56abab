//! Times the three builds that a new learner waits for, beside those of another revision.
//!
//!     cargo bench -p ludus-e2e --bench first_waits -- [REVISION]
//!
//! Both sides are fresh clones, so it needs git and the course's history, and sees only what has
//! been committed. With no revision, the other side is the commit before this one.

use std::path::Path;

use ludus_e2e::timing::{cargo, command, heading, median, row, time};

const ROUNDS: usize = 3;

/// In the order in which a learner meets them: cargo's arguments, and words that show that the
/// command worked.
const WAITS: [(&str, &str); 3] = [
    ("test", "lessons solved"),
    ("run -- book --build", "index.html"),
    ("run -- play othello", "Black"),
];

fn first_waits(revision: &str) -> [f64; 3] {
    let folder = tempfile::tempdir().unwrap();
    let course = folder.path();
    let mut clone = command("git", course, "clone --quiet");
    clone
        .arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."))
        .arg(".");
    let checkout = command("git", course, &format!("checkout --quiet {revision}"));
    // Downloads are left out: they measure the network.
    for mut step in [clone, checkout, cargo(course, "fetch --quiet")] {
        assert!(step.status().unwrap().success(), "{step:?}");
    }
    WAITS.map(|(args, words)| time(cargo(course, args), words).1)
}

fn main() {
    let other = std::env::args().skip(1).find(|arg| !arg.starts_with('-'));
    let other = other.as_deref().unwrap_or("HEAD~");
    let rounds = [(); ROUNDS].map(|()| ["HEAD", other].map(first_waits));
    heading();
    for (wait, (args, _)) in WAITS.into_iter().enumerate() {
        let [ours, theirs] =
            [0, 1].map(|side| median(rounds.map(|round| round[side][wait]).into()));
        row(&format!("first cargo {args}"), ours, theirs);
    }
}
